"""MicroPython images: which one a chip takes, fetching it, and whether a file is a whole one."""

import hashlib
import os
import re
import shutil
import struct
from dataclasses import dataclass
from http.client import HTTPException
from pathlib import Path
from typing import NamedTuple
from urllib.request import urlopen

from pocket_soup.downloads import cached
from pocket_soup.errors import SoupError
from pocket_soup.flashing.on_board.plan import OLDEST_MICROPYTHON, dotted

OFFICIAL = "official"
OFFICIAL_VERSION = "1.27.0"
OFFICIAL_SITE = "https://micropython.org/resources/firmware"
_SITE_TIMEOUT_S = 30
_OFFICIAL_DATE = "20251209"
PARTITIONS_AT = 0x8000
_APP_AT = 0x10000
_HEADER_BYTES = 24
_MOST_BYTES = 16 * 1024 * 1024
FINDS_FLASH_SIZE = (1, 26)  # Older builds boot only with as much flash as they were made for.
# A board is asked which pins it has. An image can only be told by how its name ends.
KEPT_FOR_PSRAM = {"SPIRAM with ESP32": [16, 17], "Octal-SPIRAM with ESP32S3": [33, 34, 35, 36, 37]}


class _Build(NamedTuple):
    name: str
    chip_id: int  # As an image's header gives it.
    address: int


BUILDS = {
    "esp32": _Build("ESP32_GENERIC", 0, 0x1000),
    "esp32s3": _Build("ESP32_GENERIC_S3", 9, 0),
    "esp32c3": _Build("ESP32_GENERIC_C3", 5, 0),
}


@dataclass(frozen=True)
class Image:
    path: Path
    chip: str
    address: int
    version: tuple[int, ...]
    machine: str  # What it will call itself.
    least_flash_mb: int

    @property
    def lacking_pins(self) -> list[int]:
        machine = self.machine.replace("ESP32-", "ESP32")
        return next((pins for end, pins in KEPT_FOR_PSRAM.items() if machine.endswith(end)), [])

    def require_recent(self, cure: str) -> None:
        if self.version < OLDEST_MICROPYTHON:
            raise SoupError(
                f"{self.path} is MicroPython {dotted(self.version)}, and Pocket Soup needs "
                f"{dotted(OLDEST_MICROPYTHON)} or later. {cure}"
            )


class DownloadError(SoupError):
    """The official image did not come. The command line adds how to go on with `file_name`."""

    def __init__(self, address: str, cause: object) -> None:
        super().__init__(
            f"Could not download MicroPython ({cause}), so nothing was changed. Fetch it in a "
            f"browser from\n  {address}"
        )
        self.file_name = address.rpartition("/")[2]


def official_name(chip: str) -> str:
    return f"{BUILDS[chip].name}-{_OFFICIAL_DATE}-v{OFFICIAL_VERSION}.bin"


def official_image(chip: str) -> Image:
    name = official_name(chip)
    address = f"{os.environ.get('POCKET_SOUP_IMAGES', OFFICIAL_SITE).rstrip('/')}/{name}"

    def fill(folder: Path) -> None:
        print(f"Downloading {address}, once...", flush=True)
        try:
            with (
                urlopen(address, timeout=_SITE_TIMEOUT_S) as reply,
                (folder / name).open("wb") as file,
            ):
                shutil.copyfileobj(reply, file)
            if read_image(folder / name).chip != chip:
                raise SoupError
        except (OSError, ValueError, HTTPException, SoupError) as error:
            cause = "what came is not that image" if isinstance(error, SoupError) else error
            raise DownloadError(address, cause) from error

    return read_image(cached(Path(name).stem, fill) / name)


def read_image(path: Path) -> Image:
    with path.open("rb") as file:
        content = file.read(_MOST_BYTES + 1)

    def refusal(fault: str) -> SoupError:
        return SoupError(
            f"{path} {fault}. Take the .bin file for your chip from micropython.org/download, or "
            "use --micropython official."
        )

    if not content.startswith(b"\xe9") or not _HEADER_BYTES < len(content) <= _MOST_BYTES:
        raise refusal("is not a MicroPython image for an ESP32")
    chips = {build.chip_id: chip for chip, build in BUILDS.items()}
    if (chip := chips.get(int.from_bytes(content[12:14], "little"))) is None:
        raise refusal("is for a chip that is not an ESP32, ESP32-S3 or ESP32-C3")
    address = BUILDS[chip].address
    if not content.startswith(b"\xaa\x50", PARTITIONS_AT - address):
        raise refusal("is only part of an image, as an .app-bin is")
    if not _is_whole(content[_APP_AT - address :]):
        raise refusal("is cut short or damaged")
    if not (named := re.search(rb"MicroPython v(\d+)\.(\d+)(?:\.(\d+))?", content)):
        raise refusal("holds some other program than MicroPython")
    version = tuple(int(part or 0) for part in named.groups())
    machine = re.search(rb"\0([ -~]{1,80} with ESP32[\w-]*)\0", content)
    flash_mb = 1 << (content[3] >> 4) if version < FINDS_FLASH_SIZE else 0
    return Image(path, chip, address, version, machine[1].decode() if machine else "", flash_mb)


def is_micropython_layout(partitions: bytes) -> bool:
    """Tell whether a partition table has MicroPython's filesystem, or its size of program."""
    return b"vfs\0" in partitions or struct.pack("<I", 0x1F0000) + b"factory" in partitions


def _is_whole(app: bytes) -> bool:
    """Check a program against the SHA-256 that follows its segments and their checksum."""
    end = _HEADER_BYTES
    for _ in range(app[1] if len(app) > end else 0):
        end += 8 + int.from_bytes(app[end + 4 : end + 8], "little")
    end += 16 - end % 16
    return hashlib.sha256(app[:end]).digest() == app[end : end + 32]
