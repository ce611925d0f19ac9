"""Cutting a list's text into rows of cells."""

import unicodedata
from collections.abc import Sized
from typing import NamedTuple

import regex

from pocket_soup.errors import RowError
from pocket_soup.pantry.lists.kinds import has_suffix

Cell = tuple[str, str]  # Its text, and the separator that followed it.

# The csv module wants one separator for a whole file, but a typed list may mix them.
_CELL = regex.compile(
    r"""(?: [ ]*+ "(?P<quoted> (?:[^"]|"")*+ )" [ ]*+ | (?P<plain> [^,;\t\n]* ) )
        (?P<end> [,;\t\n] | \Z )""",
    regex.VERBOSE,
)
_INVISIBLE = regex.compile(r"[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]")
_NO_CONTENT = regex.compile(r"(?m)^```\w*$|^[-=_*|: ]{3,}+$")  # From a chat: a fence or a rule.
_MARKDOWN_ROW = regex.compile(r"(?m)^\|(.*)\| *+$")
_MARKDOWN_BOLD = regex.compile(r"\*\*([^*\n]++)\*\*")
_COLUMNS = regex.compile(r"[;\t]|,(?!\d| +\p{L}| \d{4}$)")  # Not 1,5 or "Dec 24, 2026".
_MOST_CELLS = 2000


class Row(NamedTuple):
    line: int
    cells: list[Cell]


def split_rows(text: str) -> list[Row]:
    """Return the rows that are not blank, cut at every comma, semicolon and tab."""
    text = _MARKDOWN_ROW.sub(lambda row: row[1].replace("|", "\t"), _NO_CONTENT.sub("", text))
    return without_quotes(_split(_MARKDOWN_BOLD.sub(r"\1", text)))


def cleaned(text: str) -> str:
    return _INVISIBLE.sub("", regex.sub(r"\p{Zs}", " ", unicodedata.normalize("NFC", text)))


def without_quotes(rows: list[Row]) -> list[Row]:
    """Cut up the rows of a table that a spreadsheet took for one column."""
    lone = {row.line: texts[0] for row in rows if len(texts := filled(row.cells)) == 1}
    tabular = sum(bool(_COLUMNS.search(each)) for each in lone.values())
    if len(lone) < len(rows) or not is_most(tabular, rows):
        lone = {line: text for line, text in lone.items() if has_suffix(text)}
    cut = {line: _split(text.replace("\n", " ")) for line, text in lone.items()}
    rows = [Row(row.line, (cut.get(row.line) or [row])[0].cells) for row in rows]
    if sum(len(filled(row.cells)) for row in rows) > _MOST_CELLS:
        raise RowError(f"too many rows or columns: over {_MOST_CELLS:,} cells. Keep only the list")
    return rows


def filled(cells: list[Cell]) -> list[str]:
    return [text.strip() for text, _ in cells if text.strip()]


def joined(cells: list[Cell]) -> str:
    """Return the cells as they were written."""
    return tidy("".join(text + end for text, end in cells))


def tidy(text: str) -> str:
    return " ".join(text.split()).strip(" ,;\xad")


def is_most(count: int, among: Sized) -> bool:
    return 2 * count > len(among)


def _split(text: str) -> list[Row]:
    rows, line, next_line = [], 1, 1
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
