"""Cutting a list's text into rows of cells, and telling what kind of thing a cell holds."""

import unicodedata
from collections.abc import Sized
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

import regex

from pocket_soup.errors import RowError

Cell = tuple[str, str]  # Its text, and the separator that followed it.

# The csv module wants one separator for a whole file, but a typed list may mix them.
_CELL = regex.compile(
    r"""(?: [ ]*+ "(?P<quoted> (?:[^"]|"")*+ )" [ ]*+ | (?P<plain> [^,;\t\n]* ) )
        (?P<end> [,;\t\n] | \Z )""",
    regex.VERBOSE,
)
_INVISIBLE = regex.compile(r"[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]")
# Excel's line that names the separator; and from a chat, a fence or a rule.
_NO_CONTENT = regex.compile(r"(?m)\A(?i:sep)=.$|^```\w*$|^[-=_*|: ]{3,}+$")
_MARKDOWN_ROW = regex.compile(r"(?m)^\|(.*)\| *+$")
_MARKDOWN_BOLD = regex.compile(r"\*\*([^*\n]++)\*\*")
_CAMERA_NAME = regex.compile(r"(IMG|DSC[FN]?|PXL)[_-]?\d{4}[\w-]*")
_OTHER_FORMATS = (".avif", ".bmp", ".dng", ".gif", ".tif", ".tiff")
_MOST_CELLS = 2000
_PICTOGRAPH = regex.compile(r"[\p{Extended_Pictographic}\p{Regional_Indicator}\u20e3]")
SUFFIXES = (".png", ".jpg", ".jpeg", ".heic", ".heif", ".webp", ".svg")


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[Cell]


class Kind(Enum):
    BLANK = auto()
    PICTURE = auto()  # Or what is left of one: a file of the wrong format, or a lost emoji's "?".
    WORDS = auto()
    FIGURES = auto()  # A number, a date, a code or a tick.


def split_rows(text: str) -> list[Row]:
    """Return the rows that are not blank, cut at every comma, semicolon and tab."""
    text = _INVISIBLE.sub("", regex.sub(r"\p{Zs}", " ", unicodedata.normalize("NFC", text)))
    text = _MARKDOWN_ROW.sub(lambda row: row[1].replace("|", "\t"), _NO_CONTENT.sub("", text))
    rows = _split(_MARKDOWN_BOLD.sub(r"\1", text))
    # A spreadsheet that took a table for one column has put quotes round each whole row.
    lone = [texts[0] for row in rows if len(texts := filled(row.cells)) == 1]
    tabular = sum(bool(regex.search(r"[;\t]|,(?!\d| +\p{L})", each)) for each in lone)
    one_column = len(lone) == len(rows) and is_most(tabular, rows)
    rows = [unquoted(row, one_column) for row in rows]
    if sum(len(filled(row.cells)) for row in rows) > _MOST_CELLS:
        raise RowError(f"too many rows or columns: over {_MOST_CELLS:,} cells. Keep only the list")
    return rows


def unquoted(row: Row, always: bool = False) -> Row:
    """Cut up a row that is a single cell, if it ends in a picture file's name."""
    texts = filled(row.cells)
    if len(texts) == 1 and (always or has_suffix(texts[0])):
        return Row(row.line, next(iter(_split(texts[0].replace("\n", " "))), row).cells)
    return row


def filled(cells: list[Cell]) -> list[str]:
    return [text.strip() for text, _ in cells if text.strip()]


def joined(cells: list[Cell]) -> str:
    """Return the cells as they were written."""
    return tidy("".join(text + end for text, end in cells))


def tidy(text: str) -> str:
    return " ".join(text.split()).strip(" ,;\xad")


def is_most(count: int, among: Sized) -> bool:
    return 2 * count > len(among)


def graphemes(text: str) -> list[str]:
    return regex.findall(r"\X", text)


def is_emoji(grapheme: str) -> bool:
    return grapheme not in "©®™" and bool(_PICTOGRAPH.search(grapheme))


def has_letter(text: str) -> bool:
    return any(letter.isalpha() for letter in text)


def has_suffix(text: str) -> bool:
    return text.strip().lower().endswith(SUFFIXES)


def is_file(text: str) -> bool:
    return has_suffix(text) or bool(_CAMERA_NAME.fullmatch(text))


def is_unusable(text: str) -> bool:
    """Excel writes #VALUE! for a picture that was pasted into a cell."""
    return text.lower().endswith(_OTHER_FORMATS) or text == "#VALUE!"


@lru_cache(4096)
def kind_of(text: str) -> Kind:
    text = text.strip()
    if not text:
        return Kind.BLANK
    lone_emoji = is_emoji(text) and len(graphemes(text)) == 1
    if lone_emoji or is_file(text) or is_unusable(text) or not text.strip("?"):
        return Kind.PICTURE
    first_word = regex.search(r"[\p{L}\p{N}]\S*", text)
    wordy = first_word and not regex.search(r"\p{N}", first_word[0])
    return Kind.WORDS if wordy else Kind.FIGURES


def _split(text: str) -> list[Row]:
    rows = []
    line = next_line = 1
    cells: list[Cell] = []
    for match in _CELL.finditer(text):
        cell = match["plain"] if match["quoted"] is None else match["quoted"].replace('""', '"')
        cells.append((cell, match["end"]))
        next_line += match[0].count("\n")
        if match["end"] in "\n":
            if filled(cells):
                rows.append(Row(line, cells))
            line, cells = next_line, []
    return rows
