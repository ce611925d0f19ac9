"""The ESP32 in a PICO-V3 package, whose memory is inside it and takes other pins."""

from dataclasses import replace

from pocket_soup.profile.chips import CHIPS, Chip
from pocket_soup.profile.keys import Settings

PICO = replace(
    CHIPS["esp32"],
    title="ESP32-PICO",
    flash=(6, 9, 10, 11),
    psram=(),
    cautions=dict.fromkeys((16, 17, 18, 23), "PICO modules do not bring out"),
)


def chip_of(settings: Settings) -> Chip:
    is_pico = (settings["chip"], settings.get("module")) == ("esp32", "pico")
    return PICO if is_pico else CHIPS[settings["chip"]]
