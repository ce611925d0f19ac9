"""A folder of pictures as a list of things, each named by its file."""

import unicodedata
from pathlib import Path

import regex

from pocket_soup.pantry.lists.cells import tidy
from pocket_soup.pantry.lists.kinds import graphemes, has_suffix, is_emoji, is_unusable
from pocket_soup.pantry.lists.marks import are_counted
from pocket_soup.pantry.lists.row import WRONG_FORMAT
from pocket_soup.pantry.model import PictureFile, Thing
from pocket_soup.pantry.names import LONGEST_NAME, MADE_UP_NAME, visible
from pocket_soup.pantry.remarks import Remarks, quote

# What macOS, Windows, Office and network drives leave in a folder.
_SYSTEM_FILE = regex.compile(
    r"(?i)[.$].*|~\$.*|(eh)?thumbs\.db|desktop\.ini|icon\r|__macosx|@eadir|.*:zone\.identifier",
    regex.DOTALL,
)
_NUMBER = regex.compile(r"(\d{1,2})([-.) ]+)(?=\D)")


def read_folder(folder: Path, remarks: Remarks) -> list[Thing]:
    """Return the pictures in the order of their names."""
    files = []
    for path in sorted(folder.iterdir(), key=_in_order):
        if _SYSTEM_FILE.fullmatch(path.name):
            continue
        if path.is_file() and has_suffix(path.name):
            files.append(path)
        elif path.is_file() and is_unusable(path.name):
            remarks.fault(0, f"{path.name} {WRONG_FORMAT}")
        else:
            remarks.note(0, f"skipped {quote(path.name)}, which is not a picture")
    things: list[Thing] = []
    for path, name in zip(files, _unnumbered([_name(path) for path in files]), strict=True):
        made_up = bool(MADE_UP_NAME.fullmatch(path.stem))
        nameless = made_up or not 0 < len(visible(name)) <= LONGEST_NAME
        if nameless and name.casefold() in ("", *(each.name.casefold() for each in things)):
            name = path.name
        things.append(Thing(name, PictureFile(path.name, path), nameless=nameless))
    if count := sum(thing.nameless for thing in things):
        remarks.note(
            0,
            f"{count} of the cards will show no name. "
            f"To give one a name, call its file so, in up to {LONGEST_NAME} characters",
        )
    return things


def _name(path: Path) -> str:
    name = path.stem
    if has_suffix(name):  # Windows hid the first ending, so somebody typed a second.
        name = Path(name).stem
    letters = graphemes(unicodedata.normalize("NFC", name).replace("_", " "))
    return tidy("".join(letter for letter in letters if not is_emoji(letter)))


def _unnumbered(names: list[str]) -> list[str]:
    """Drop numbers that only put the files in order. Those of "2 cents" and "5 cents" do not."""
    found = [match for name in names if (match := _NUMBER.match(name))]
    rests = [match.string[match.end() :] for match in found]
    in_order = [int(match[1]) for match in found] == list(range(1, len(names) + 1))
    counted = all(match[2] == " " for match in found) and are_counted(rests)
    padded = len(found) == len(names) and any(name.startswith("0") for name in names)
    only_order = padded or (in_order and not counted)
    return rests if only_order and len(set(rests)) == len(names) else names


def _in_order(path: Path) -> tuple[str, str]:
    folded = unicodedata.normalize("NFD", path.stem).casefold()
    return regex.sub(r"\d+", lambda digits: digits[0].zfill(8), folded), path.name
