"""Running esptool as a program, and putting its failures into plain words."""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from pocket_soup.errors import SoupError
from pocket_soup.flashing.image import PARTITIONS_AT, Image
from pocket_soup.flashing.link import cannot_open
from pocket_soup.profile.reading import board_names
from pocket_soup.terminal import progress_bar

_FAST_BAUD, _SAFE_BAUD = "460800", "115200"


class _BrokeOff(SoupError):
    """esptool failed in a way that a slower try may mend."""


def is_installed() -> bool:
    return find_spec("esptool") is not None


def require() -> None:
    if not is_installed():
        raise SoupError(
            "Writing MicroPython takes esptool, which is not installed, as it has no ready-made "
            "package for some computers. Run `pip install esptool`, which may need a compiler, or "
            "use the Install page of `pocket-soup play`. Nothing was changed."
        )


def write_image(port: str, image: Image) -> None:
    """Erase the whole flash and write the image. esptool first makes sure of the chip."""
    command = ["write-flash", "--erase-all", hex(image.address), str(image.path.absolute())]
    with progress_bar("Writing MicroPython") as show:

        def follow(line: str) -> None:
            if percent := re.search(r"Writing at .*?([\d.]+) ?%", line):
                show(float(percent[1]))

        try:
            _run(port, ["--chip", image.chip, "--baud", _FAST_BAUD, *command], follow)
        except _BrokeOff:
            print("That broke off. Trying again, more slowly.", flush=True)
            _run(port, ["--chip", image.chip, "--baud", _SAFE_BAUD, *command], follow)


def flash_mb(port: str) -> int | None:
    found = re.search(r"flash size: (\d+)MB", _run(port, ["flash-id"]))
    return int(found[1]) if found else None


def read_partitions(port: str) -> bytes | None:
    """Return the chip's partition table, or None if no chip answers."""
    with tempfile.TemporaryDirectory() as folder:
        table = Path(folder, "table.bin")
        command = ["read-flash", hex(PARTITIONS_AT), "1024", str(table)]
        try:
            _run(port, ["--connect-attempts", "2", *command])
        except SoupError:
            return None
        return table.read_bytes()


def _run(port: str, words: list[str], on_line: Callable[[str], None] = lambda line: None) -> str:
    said = ""
    with subprocess.Popen(
        [sys.executable, "-uPm", "esptool", "--port", port, *words],
        env={**os.environ, "PYTHONIOENCODING": "utf-8", "NO_COLOR": "1", "COLUMNS": "500"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as process:
        for line in process.stdout or ():
            said += line
            on_line(line)
    if process.returncode:
        raise _failure(port, said)
    return said


def _failure(port: str, said: str) -> SoupError:
    if other := re.search(r"This chip is ([\w-]+),? not ([\w-]+)", said):
        return SoupError(
            f"The board is an {other[1]}, not an {other[2]}, so nothing was erased. Name its "
            f"profile with --board, or BOARD= for make. Built in are {', '.join(board_names())}."
        )
    if "Could not open" in said:
        return cannot_open(port)
    if "Failed to connect" in said:
        return SoupError(
            f"The chip on {port} did not start its loader. Hold the board's BOOT button (it may "
            "say IO0 or PRG), press and release reset, let go of BOOT, and run this again."
        )
    lines = said.strip().splitlines() or ["no reason given"]
    cause = next((line for line in reversed(lines) if "error" in line.lower()), lines[-1])
    return _BrokeOff(
        f"esptool could not write MicroPython ({cause.strip()}). The board may be empty now, but "
        "is not harmed. Try another cable or USB socket, and run this again."
    )
