"""Putting MicroPython on a board: fetching and checking the image, asking, and erasing."""

import os
import shutil
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from pocket_soup.build import PROFILE_FILE, Files
from pocket_soup.downloads import cached
from pocket_soup.errors import SoupError
from pocket_soup.flashing import esptool, kept
from pocket_soup.flashing.console import PROMPT, Console, NoAnswer
from pocket_soup.flashing.fitness import (
    require_chip,
    require_pins,
    require_version,
    wanted_profile,
)
from pocket_soup.flashing.image import (
    OFFICIAL_VERSION,
    Image,
    is_micropython_layout,
    official_name,
    read_image,
)
from pocket_soup.flashing.plan import Survey
from pocket_soup.flashing.remote import Remote
from pocket_soup.profile.chips import CHIPS
from pocket_soup.profile.reading import Profile
from pocket_soup.terminal import agrees, at_terminal

OFFICIAL = "official"
_SITE = "https://micropython.org/resources/firmware"
_SITE_TIMEOUT_S = 30
_FIRST_BOOT_S = 20


class DownloadError(SoupError):
    """The official image did not come. The command line adds how to go on with `file_name`."""

    def __init__(self, address: str, cause: object) -> None:
        super().__init__(
            f"Could not download MicroPython ({cause}), so nothing was changed. Fetch it in a "
            f"browser from\n  {address}"
        )
        self.file_name = address.rpartition("/")[2]


def offer(port: str, silence: NoAnswer, profile: Profile) -> None:
    """Offer MicroPython to a silent board, but only on the chip's own word that it has none."""
    if not silence.is_blank:
        partitions = esptool.read_partitions(port) if at_terminal() else None
        if partitions is None:
            raise silence
        if is_micropython_layout(partitions):
            raise SoupError(
                f"The board on {port} has MicroPython, but does not answer. Press its reset "
                "button and try again. If its program ignores Ctrl-C, --micropython official "
                "erases it, and everything else on the board."
            )
    print("The board has no MicroPython.", flush=True)
    if not agrees(
        f'Erase the whole board, and install MicroPython {OFFICIAL_VERSION} for "{profile.title}"?'
    ):
        raise SoupError("Nothing was changed. To install MicroPython, add --micropython official.")
    write(port, _download(profile))


def prepare(
    remote: Remote, survey: Survey | None, named: Profile | None, given: Image | None, yes: bool
) -> Image:
    """Do all that comes before erasing, and return the image. A silent board has no survey."""
    held = kept.kept_for(survey) if survey else {}
    profile = wanted_profile(named, held.get(PROFILE_FILE, survey.profile if survey else None))
    if survey:
        require_chip(profile, survey.machine)
    image = given or _download(profile)
    _require_fit(image, profile, remote.port)
    if survey:
        held |= kept.read_from_board(remote, survey)
    print(
        f"Installing MicroPython {'.'.join(map(str, image.version))} erases the whole board. "
        f"{_what_is_kept(held)}"
    )
    if not (yes or agrees("Erase it?")):
        raise SoupError("Nothing was changed. Add --yes to agree to erasing the board.")
    if survey:
        kept.keep(survey, held)
    return image


def write(port: str, image: Image) -> None:
    print("If the writing does not begin, hold the board's BOOT button until it does.", flush=True)
    esptool.write_image(port, image)
    _await_first_boot(port)


def _what_is_kept(kept: Files) -> str:
    if set(kept) - {PROFILE_FILE}:
        return "Its saves and pantries were read, and will be put back."
    return "No saves or pantries could be read from it, so nothing will be put back."


def _require_fit(image: Image, profile: Profile, port: str) -> None:
    if image.chip != profile.settings["chip"]:
        raise SoupError(
            f"{image.path} is for an {CHIPS[image.chip].title}, but the profile "
            f'"{profile.title}" is for an {profile.chip.title}. Name the right profile with '
            "--board, or use --micropython official."
        )
    require_version(image.version, f"{image.path} is")
    require_pins(profile, image.machine)
    if image.least_flash_mb > 4 and (has := esptool.flash_mb(port)) and has < image.least_flash_mb:
        raise SoupError(
            f"{image.path} boots only with {image.least_flash_mb} MB of flash, and the board has "
            f"{has}. Use MicroPython 1.26 or later, such as --micropython official."
        )


def _download(profile: Profile) -> Image:
    name = official_name(profile.settings["chip"])
    address = f"{os.environ.get('POCKET_SOUP_IMAGES', _SITE).rstrip('/')}/{name}"

    def fill(folder: Path) -> None:
        print(f"Downloading {address}, once...", flush=True)
        try:
            with (
                urlopen(address, timeout=_SITE_TIMEOUT_S) as reply,
                (folder / name).open("wb") as file,
            ):
                shutil.copyfileobj(reply, file)
            if read_image(folder / name).chip != profile.settings["chip"]:
                raise SoupError
        except (OSError, ValueError, HTTPException, SoupError) as error:
            cause = "what came is not that image" if isinstance(error, SoupError) else error
            raise DownloadError(address, cause) from error

    return read_image(cached(Path(name).stem, fill) / name)


def _await_first_boot(port: str) -> None:
    """Wait, with no Ctrl-C or reset, while MicroPython makes its filesystem."""
    try:
        with Console(port) as console:
            if console.hear(PROMPT, _FIRST_BOOT_S, b"\r", every_s=0.5):
                return
    except SoupError:
        pass  # A chip's own USB port comes back under another name.
    raise SoupError(
        "MicroPython is written, but has not started. Let go of BOOT, press the board's reset "
        "button, and flash again without --micropython; the port's name may have changed. Saves "
        "that were read are put back then."
    )
