"""The things in a text file, a workbook or a folder, with their names checked."""

from pathlib import Path

from pocket_soup.errors import RowError
from pocket_soup.pantry.lists.beside import Beside
from pocket_soup.pantry.lists.exports import text_rows
from pocket_soup.pantry.lists.folder import read_folder
from pocket_soup.pantry.lists.letters import check_letters
from pocket_soup.pantry.lists.table import read_table
from pocket_soup.pantry.model import Thing
from pocket_soup.pantry.names import check_name, visible
from pocket_soup.pantry.remarks import Remarks, quote
from pocket_soup.textfile import read_text_and_page
from soup.logic.pantry import FEWEST_INGREDIENTS, MOST_INGREDIENTS

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # A zip, as .xlsx and .ods are; and .xls.
HOLDS = f"A pantry holds {FEWEST_INGREDIENTS} to {MOST_INGREDIENTS} ingredients"


def read_things(path: Path, language: str, remarks: Remarks) -> list[Thing]:
    """Return the things that are right. What is wrong with any other is among the remarks."""
    try:
        if path.is_dir():
            things, what, cure = read_folder(path, remarks), "pictures", "a picture of each"
        elif is_workbook(path):
            things, name = _read_workbook(path, language, remarks)
            what = f"rows in the sheet {quote(name)}"
            cure = "one on each row of the sheet that shows when it is saved"
        else:
            things, what, cure = _read_text(path, language, remarks), "rows", "one on each line"
    except RowError as error:
        raise remarks.refusal(0, str(error)) from error
    lines = sorted([thing.line for thing in things] + remarks.faulty_lines())
    if len(lines) > MOST_INGREDIENTS:
        fault = f"too many {what}. {HOLDS}, and this has {len(lines)}"
        raise remarks.refusal(lines[MOST_INGREDIENTS], fault)
    things = _well_named(things, remarks)
    if len(lines) < FEWEST_INGREDIENTS:
        remarks.blame_notes(FEWEST_INGREDIENTS)
        fault = f"too few {what}. {HOLDS}, {cure}, and this ends after {len(lines)}"
        remarks.fault(max(lines, default=0), fault)
    return things


def is_workbook(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(4) in _WORKBOOK_STARTS


def _read_text(path: Path, language: str, remarks: Remarks) -> list[Thing]:
    text, page = read_text_and_page(path, language)
    things = read_table(text_rows(text, remarks), None, Beside(path.parent), remarks)
    check_letters(things, page, remarks)
    return things


def _read_workbook(path: Path, language: str, remarks: Remarks) -> tuple[list[Thing], str]:
    # Slow to load, and most lists are plain text.
    from pocket_soup.pantry.lists.workbook.opening import active_sheet
    from pocket_soup.pantry.lists.workbook.rows import sheet_rows

    sheet = active_sheet(path, language)
    rows, header, pasted = sheet_rows(sheet, remarks)
    things = read_table(rows, header, Beside(path.parent, pasted), remarks)
    check_letters(things, None, remarks)
    return things, sheet.name


def _well_named(things: list[Thing], remarks: Remarks) -> list[Thing]:
    right: dict[str, Thing] = {}
    for thing in things:
        key = visible(thing.name).casefold()
        try:
            if not thing.nameless:
                check_name(thing.name, has_picture=bool(thing.picture))
            if (twin := right.setdefault(key, thing)) is not thing:
                place = f"line {twin.line}" if twin.line else twin.source
                raise RowError(f"the name {quote(thing.name)} is repeated from {place}. Change one")
        except RowError as error:
            remarks.fault(thing.line, str(error) if thing.line else f"{thing.source}: {error}")
    return list(right.values())
