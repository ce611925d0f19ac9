"""Putting MicroPython on a board: checking the image, asking, keeping its files, and erasing."""

import json

from pocket_soup.build import PROFILE_FILE, Files
from pocket_soup.errors import SoupError
from pocket_soup.flashing import esptool, remembered
from pocket_soup.flashing.image import (
    OFFICIAL_VERSION,
    Image,
    is_micropython_layout,
    official_image,
)
from pocket_soup.flashing.link import PROMPT, Link, NoAnswer
from pocket_soup.flashing.on_board.plan import dotted
from pocket_soup.flashing.remote import CURE, Remote
from pocket_soup.profile.chips import CHIPS
from pocket_soup.profile.pins import used_pins
from pocket_soup.profile.reading import Profile
from pocket_soup.terminal import agrees, at_terminal

_FIRST_BOOT_S = 20


def offer(link: Link, silence: NoAnswer, profile: Profile) -> None:
    """Offer MicroPython to a silent board, but only on the chip's own word that it has none."""
    if not silence.is_blank:
        if not (at_terminal() and esptool.is_installed()):
            raise silence
        with link.lent() as port:
            partitions = esptool.read_partitions(port)
        if partitions is None:
            raise silence
        if is_micropython_layout(partitions):
            raise SoupError(
                f"The board on {port} has MicroPython, but does not answer. Press its reset "
                "button and try again. If its program ignores Ctrl-C, --micropython official "
                "erases it, and everything else on the board."
            )
    print("The board has no MicroPython.", flush=True)
    esptool.require()
    if not agrees(
        f'Erase the whole board, and install MicroPython {OFFICIAL_VERSION} for "{profile.title}"?'
    ):
        raise SoupError("Nothing was changed. To install MicroPython, add --micropython official.")
    _write(link, official_image(profile.settings["chip"]))


def replace(
    link: Link, remote: Remote | None, profile: Profile, image: Image | None, yes: bool
) -> None:
    """Erase the board, and write the image or the official one. A silent board has no `remote`."""
    if remote:
        remote.require_chip(profile)
    image = image or official_image(profile.settings["chip"])
    _require_fit(image, profile)
    held = _keepsakes(remote) if remote else {}
    print(f"Installing MicroPython {dotted(image.version)} erases the whole board.", end=" ")
    if held.keys() - {PROFILE_FILE}:
        print("Its saves and pantries were read, and will be put back.")
    else:
        print("No saves or pantries could be read from it, so nothing will be put back.")
    if not (yes or agrees("Erase it?")):
        raise SoupError("Nothing was changed. Add --yes to agree to erasing the board.")
    if remote:
        remembered.keep(remote.survey.serial_number, held)
    _write(link, image)


def _keepsakes(remote: Remote) -> Files:
    held = remote.held | remote.keepsakes()
    if remote.survey.profile:
        held[PROFILE_FILE] = json.dumps(remote.survey.profile).encode()
    return held


def _require_fit(image: Image, profile: Profile) -> None:
    if image.chip != profile.settings["chip"]:
        raise SoupError(
            f"{image.path} is for an {CHIPS[image.chip].title}, but the profile "
            f'"{profile.title}" is for an {profile.chip.title}. Name the right profile with '
            "--board, or use --micropython official."
        )
    image.require_recent(CURE)
    uses = used_pins(profile.settings)
    if needed := [f"GPIO{pin} ({use})" for use, pin in uses.items() if pin in image.lacking_pins]:
        raise SoupError(
            f"{image.path} is a SPIRAM build, which has no {', '.join(needed)}, so nothing was "
            f"changed. {CURE} Or choose other pins."
        )


def _write(link: Link, image: Image) -> None:
    print("If the writing does not begin, hold the board's BOOT button until it does.", flush=True)
    with link.lent() as port:
        least_mb = image.least_flash_mb
        if least_mb > 4 and (has_mb := esptool.flash_mb(port)) and has_mb < least_mb:
            raise SoupError(
                f"{image.path} boots only with {least_mb} MB of flash, and the board has "
                f"{has_mb}. Use MicroPython 1.26 or later, such as --micropython official."
            )
        esptool.write_image(port, image)
    # No Ctrl-C or reset, while MicroPython makes its filesystem.
    if not link.hear(PROMPT, _FIRST_BOOT_S, b"\r", every_s=0.5):
        raise SoupError(
            "MicroPython is written, but has not started. Let go of BOOT, press the board's reset "
            "button, and flash again without --micropython. Saves that were read are put back then."
        )
