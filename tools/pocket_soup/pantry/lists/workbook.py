"""A spreadsheet's workbook as the text of a list."""

import json
import subprocess
import sys
import zipfile
from pathlib import Path

from pocket_soup.errors import SoupError
from pocket_soup.pantry.lists.cells import has_suffix, is_unusable
from pocket_soup.pantry.remarks import quote
from soup.logic.pantry import FEWEST_INGREDIENTS

_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # A zip, as .xlsx and .ods are; and .xls.
_MOST_UNPACKED_MB = 8
_MOST_SECONDS = 30
_READER = Path(__file__).with_name("sheets.py")


def is_workbook(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(4) in _STARTS


def read_workbook(path: Path) -> tuple[str, list[str]]:
    """Return the first sheet that is long enough for a pantry, and notes on what was left."""
    parts = _parts(path)
    pasted = [name for name in parts if has_suffix(name) or is_unusable(name)]
    if sum(size for name, size in parts.items() if name not in pasted) > _MOST_UNPACKED_MB << 20:
        raise SoupError(
            f"{path} unpacks to over {_MOST_UNPACKED_MB} MB. Copy the list to a new workbook."
        )
    sheets = _sheets(path)
    fewest = FEWEST_INGREDIENTS
    lengths = {name: sum(map(bool, text.split("\n"))) for name, text in sheets.items()}
    chosen = max(sheets, key=lambda name: min(lengths[name], fewest), default="")
    notes = [f"skipped the sheet {quote(name)}" for name in sheets if name != chosen]
    if any("thumbnail" not in name.lower() for name in pasted):
        notes.append("skipped the pictures inside it. Save them beside it, and write their names")
    return sheets.get(chosen, ""), notes


def _parts(path: Path) -> dict[str, int]:
    """Return the size that each part says it unpacks to. An .xls is one part, and not packed."""
    try:
        with zipfile.ZipFile(path) as workbook:
            return {part.filename: part.file_size for part in workbook.infolist()}
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        return {"": path.stat().st_size}


def _sheets(path: Path) -> dict[str, str]:
    too_large = SoupError(
        f"{path} has a sheet that is far larger than a pantry. Copy the list to a new workbook."
    )
    command = [sys.executable, "-P", str(_READER), str(path)]
    try:
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_MOST_SECONDS
        )
    except subprocess.TimeoutExpired as error:
        raise too_large from error
    if done.returncode:
        raise too_large
    sheets: dict[str, str] | None = json.loads(done.stdout)
    if sheets is None:
        raise SoupError(
            f"{path} is no spreadsheet that can be read. "
            "Save it as .xlsx or .ods with no password, or as plain text."
        )
    return sheets
