"""A folder of pictures as a pantry, each named for its thing."""

import unicodedata
from pathlib import Path

import regex

from pocket_soup.pantry.lists.cells import (
    graphemes,
    has_suffix,
    is_emoji,
    is_file,
    is_unusable,
    tidy,
)
from pocket_soup.pantry.lists.table import Table, Thing
from pocket_soup.pantry.remarks import quote

# What macOS, Windows, Office and network drives leave in a folder.
_SYSTEM_FILE = regex.compile(
    r"(?i)[.$].*|~\$.*|(eh)?thumbs\.db|desktop\.ini|icon\r|__macosx|@eadir|.*:zone\.identifier",
    regex.DOTALL,
)
_NUMBER = regex.compile(r"(\d{1,2})[-.) ]+(?=\D)")


def read_folder(folder: Path) -> Table:
    """Return the pictures in the order of their names. A folder has no lines, so each is 0."""
    table = Table()
    files = []
    for path in sorted(folder.iterdir(), key=_in_order):
        if _SYSTEM_FILE.fullmatch(path.name):
            continue
        if path.is_file() and (has_suffix(path.name) or is_unusable(path.name)):
            files.append(path.name)
        else:
            table.notes.append((0, f"skipped {quote(path.name)}, which is not a picture"))
    for file, name in zip(files, _unnumbered([_name(file) for file in files]), strict=True):
        table.things.append(Thing(0, name, [file]))
        if is_file(Path(file).stem) and not has_suffix(Path(file).stem):
            table.notes.append((0, f"{file} has the camera's name. Name it for its thing"))
    return table


def _name(file: str) -> str:
    name = Path(file).stem
    if has_suffix(name):  # Windows hid the first ending, so somebody typed a second.
        name = Path(name).stem
    letters = graphemes(unicodedata.normalize("NFC", name).replace("_", " "))
    return tidy("".join(letter for letter in letters if not is_emoji(letter)))


def _unnumbered(names: list[str]) -> list[str]:
    """Drop numbers that only put the files in order. Those of "2 cents" and "5 cents" do not."""
    found = [match for name in names if (match := _NUMBER.match(name))]
    rests = [match.string[match.end() :] for match in found]
    counted = [int(match[1]) for match in found] == list(range(1, len(names) + 1))
    padded = len(found) == len(names) and any(name.startswith("0") for name in names)
    return rests if (counted or padded) and len(set(rests)) == len(names) else names


def _in_order(path: Path) -> tuple[str, str]:
    folded = unicodedata.normalize("NFD", path.stem).casefold()
    return regex.sub(r"\d+", lambda digits: digits[0].zfill(8), folded), path.name
