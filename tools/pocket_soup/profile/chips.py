"""What each chip's pins can and cannot do, from ESP-IDF's GPIO tables and esptool's boot notes."""

from dataclasses import dataclass, field, replace
from typing import Any


def _pins(*spans: int | tuple[int, int]) -> tuple[int, ...]:
    pairs = [span if isinstance(span, tuple) else (span, span) for span in spans]
    return tuple(pin for first, last in pairs for pin in range(first, last + 1))


@dataclass(frozen=True)
class Chip:
    title: str
    pins: tuple[int, ...]  # Those that machine.Pin accepts.
    flash: tuple[int, ...]
    input_only: tuple[int, ...]  # These have no pull-up either.
    serial: tuple[int, ...]
    usb: tuple[int, ...]
    boot: int  # Low at reset starts the ROM's bootloader.
    straps: dict[int, str]  # The other strapping pins, and what they risk.
    wake: tuple[int, ...]
    adc: tuple[int, ...]
    i2c_buses: int
    touch: tuple[int, ...] = ()  # Only where the firmware reads pads.
    cautions: dict[int, str] = field(default_factory=dict)  # What some boards do with a pin.


CHIPS = {
    "esp32": Chip(
        title="ESP32",
        pins=_pins((0, 23), (25, 27), (32, 39)),
        flash=_pins((6, 11)),
        input_only=_pins((34, 39)),
        serial=(1, 3),
        usb=(),
        boot=0,
        straps={
            2: "high at reset, it blocks esptool",
            5: "its level at reset sets SDIO timing",
            12: "high at reset, it selects 1.8 V flash and the board may not boot",
            15: "low at reset, it silences the boot messages",
        },
        wake=_pins(0, 2, 4, (12, 15), (25, 27), (32, 39)),
        adc=_pins(0, 2, 4, (12, 15), (25, 27), (32, 39)),
        i2c_buses=2,
        touch=_pins(0, 2, 4, (12, 15), 27, 32, 33),
        cautions={
            **dict.fromkeys((16, 17), "is taken by PSRAM on WROVER modules"),
            20: 'exists only on PICO modules: if yours is one, add module = "pico"',
        },
    ),
    "esp32s3": Chip(
        title="ESP32-S3",
        pins=_pins((0, 21), (33, 48)),
        flash=_pins((26, 32)),
        input_only=(),
        serial=(43, 44),
        usb=(19, 20),
        boot=0,
        straps={
            3: "its level at reset selects the JTAG source",
            45: "high at reset, it selects 1.8 V flash and the board may not boot",
            46: "high at reset, it blocks esptool",
        },
        wake=_pins((0, 21)),
        adc=_pins((1, 20)),
        i2c_buses=2,
        cautions=dict.fromkeys(
            _pins((33, 37)), "is taken on modules with octal PSRAM or flash, such as the N16R8"
        ),
    ),
    "esp32c3": Chip(
        title="ESP32-C3",
        pins=_pins((0, 13), 20, 21),
        flash=_pins((12, 17)),
        input_only=(),
        serial=(20, 21),
        usb=(18, 19),
        boot=9,
        straps={
            2: "low at reset, the board may not boot",
            8: "low at reset, it blocks esptool, so pull it up with 10 kOhm",
        },
        wake=_pins((0, 5)),
        adc=_pins((0, 4)),
        i2c_buses=1,
        cautions={
            8: "most boards share with an LED of their own, under a pull-up: it may light too",
            11: "powers the flash memory, unless an eFuse has been burned to free it",
        },
    ),
}
# The ESP32 in a PICO-V3 package, whose memory is inside it and takes other pins.
PICO = replace(
    CHIPS["esp32"],
    title="ESP32-PICO",
    flash=(6, 9, 10, 11),
    cautions=dict.fromkeys((16, 17, 18, 23), "PICO modules do not bring out"),
)


def chip_of(settings: dict[str, Any]) -> Chip:
    is_pico = (settings["chip"], settings.get("module")) == ("esp32", "pico")
    return PICO if is_pico else CHIPS[settings["chip"]]
