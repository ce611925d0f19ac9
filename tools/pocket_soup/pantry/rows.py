"""Splitting a pantry's text into rows, and each row into a name and a picture."""

import unicodedata
from dataclasses import dataclass

import regex

from pocket_soup.errors import RowError
from pocket_soup.pantry.emoji import is_emoji

# The csv module wants one separator for a whole file, but here each row stands alone.
_CELL = regex.compile(
    r"""(?: [ ]* "(?P<quoted> (?:[^"]|"")* )" [ ]* | (?P<plain> [^,;\t\n]* ) )
        (?P<end> [,;\t\n] | \Z )""",
    regex.VERBOSE,
)
_PICTURE_FILE = regex.compile(r"\.(png|jpe?g)$", regex.IGNORECASE)
_UNUSABLE_PICTURE = regex.compile(r"\.(heic|heif|webp|avif|gif|svg|bmp|tiff?)$|^#VALUE!$", regex.I)
_LOST_EMOJI = regex.compile(r"^\?|[ ,;]\?+$|\?\?|\ufffd")
_NAME_WORDS = {"name", "ingredient", "item", "thing", "object", "label", "nom", "nombre", "zutat"}
_PICTURE_WORDS = {"picture", "emoji", "image", "icon", "photo", "pic", "file", "filename", "bild"}
_HEADER_WORDS = _NAME_WORDS | _PICTURE_WORDS | {"symbol", "or", "and", "of", "the", "optional"}
_MOST_TITLE_ROWS = 4


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[tuple[str, str]]  # Each cell's text, and the separator that followed it.


@dataclass(frozen=True)
class Entry:
    name: str
    emoji: str = ""
    file: str = ""


def read_rows(text: str) -> list[Row]:
    """Return the rows that list ingredients: no blank row, header, or title above the header."""
    text = regex.sub(r"[\u200b\u200e\u200f\u2060\xad]", "", unicodedata.normalize("NFC", text))
    text = regex.sub(r"\A(?i:sep)=.(?=\n)", "", regex.sub(r"\p{Zs}", " ", text))
    rows = _split(regex.sub(r"(?m)^```\w*$", "", text))  # The fence of a list pasted from a chat.
    for index, row in enumerate(rows[: _MOST_TITLE_ROWS + 1]):
        title_is_a_list = any(_has_picture(above) for above in rows[1:index])
        if _is_header(row, index) and not title_is_a_list:
            rows = rows[index + 1 :]
            break
    return [row for row in rows if not _is_header(row, _MOST_TITLE_ROWS)]


def read_entry(row: Row) -> Entry:
    cells = row.cells
    if len(cells) == 1 and _PICTURE_FILE.search(cells[0][0]):
        cells = _split(cells[0][0])[0].cells  # A spreadsheet may have quoted the whole row.
    files = [text.strip() for text, _ in cells if _PICTURE_FILE.search(text.strip())]
    rest = "".join(text + end for text, end in cells if text.strip() not in files)
    graphemes: list[str] = regex.findall(r"\X", _tidy(rest))
    emoji = [grapheme for grapheme in graphemes if is_emoji(grapheme)]
    if len(cells) > 1 and not (emoji or files):
        for text, _ in cells:
            if _UNUSABLE_PICTURE.search(text.strip()):
                raise RowError(f"{text.strip()} is no PNG or JPEG. Save one beside this file")
    if len(emoji) + len(files) > 1:
        raise RowError(f"there are two pictures, {' and '.join((emoji + files)[:2])}. Keep one")
    if emoji and emoji[0] not in (graphemes[0], graphemes[-1]):
        raise RowError(f"{emoji[0]} is inside the name. Put it at either end, with no third column")
    name = _tidy("".join(grapheme for grapheme in graphemes if grapheme not in emoji))
    if _LOST_EMOJI.search(name):
        raise RowError(
            f'"{name}" has a ? where an editor lost an emoji. Type it again and save as UTF-8'
        )
    if not name:
        raise RowError("the name is missing. Write it beside the picture, with a comma between")
    return Entry(name, "".join(emoji), "".join(files))


def _split(text: str) -> list[Row]:
    rows = []
    line = next_line = 1
    cells: list[tuple[str, str]] = []
    for match in _CELL.finditer(text):
        cell = match["plain"] if match["quoted"] is None else match["quoted"].replace('""', '"')
        if cell.strip():
            cells.append((cell, match["end"]))
        next_line += match[0].count("\n")
        if match["end"] in "\n":
            if cells:
                rows.append(Row(line, cells))
            line, cells = next_line, []
    return rows


def _tidy(text: str) -> str:
    return " ".join(text.split()).strip(" ,;")


def _has_picture(row: Row) -> bool:
    return any(is_emoji(text) or _PICTURE_FILE.search(text.strip()) for text, _ in row.cells)


def _is_header(row: Row, index: int) -> bool:
    """Tell a header from an ingredient. Further down, a lone "Photo" is a thing in a bag."""
    cells = [_words(text) for text, _ in row.cells]
    words = set().union(*cells)
    if _has_picture(row) or not words:
        return False
    if not words <= _HEADER_WORDS:  # As in "Toy, Emoji", the other column can be called anything.
        return index <= 1 and len(cells) > 1 and ({"emoji"} in cells or {"picture"} in cells)
    if index == 0 or len(cells) > 1:
        return True
    return bool(words & (_NAME_WORDS - {"label"} if index == 1 else {"name", "ingredient"}))


def _words(text: str) -> set[str]:
    plain = regex.sub(r"\p{M}", "", unicodedata.normalize("NFKD", text).casefold())
    return {word.removesuffix("s") for word in regex.findall(r"[^\W_]+", plain)}
