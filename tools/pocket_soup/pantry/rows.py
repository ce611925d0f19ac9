"""A pantry's text as rows, and a row as a name and a picture, without looking at any file."""

from pocket_soup.pantry.entry import Entry as Entry
from pocket_soup.pantry.entry import entry_of
from pocket_soup.pantry.lists.cells import Kind, joined, kind_of, unquoted
from pocket_soup.pantry.lists.cells import Row as Row
from pocket_soup.pantry.lists.table import read_table


def read_rows(text: str) -> list[Row]:
    """Return the rows that list ingredients, each with only its name and its picture."""
    return [
        Row(thing.line, [(cell, "\t") for cell in (thing.name, *thing.pictures) if cell])
        for thing in read_table(text).things
    ]


def read_entry(row: Row) -> Entry:
    cells = unquoted(row).cells
    pictures = [text.strip() for text, _ in cells if kind_of(text) is Kind.PICTURE]
    return entry_of(joined([cell for cell in cells if cell[0].strip() not in pictures]), pictures)
