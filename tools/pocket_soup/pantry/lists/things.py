"""The things that a list names, each with its one picture, or what is wrong with them."""

from pathlib import Path

import regex

from pocket_soup.errors import RowError, SoupError
from pocket_soup.pantry.lists.beside import Beside
from pocket_soup.pantry.lists.cells import graphemes, is_emoji, is_unusable, tidy
from pocket_soup.pantry.lists.folder import read_folder
from pocket_soup.pantry.lists.table import read_table
from pocket_soup.pantry.lists.workbook import is_workbook, read_workbook
from pocket_soup.pantry.model import PictureFile, Thing
from pocket_soup.pantry.names import check_name, visible
from pocket_soup.pantry.remarks import Remarks, quote
from pocket_soup.textfile import read_text
from soup.logic.pantry import FEWEST_INGREDIENTS, MOST_INGREDIENTS

# A code page has a "?" for each half of an emoji. One "?" after words is a question.
_LOST_EMOJI = regex.compile(r"^\?|\?\?|\ufffd")
_DASH_BY_PICTURE = regex.compile(r"^[-–—:=] | [-–—=]$| ?:$")


def read_things(path: Path, language: str, remarks: Remarks) -> list[Thing]:
    """Return the things that are right. What is wrong with any other is among the remarks."""
    is_folder = path.is_dir()
    beside = Beside(path if is_folder else path.parent)
    if is_folder:
        table = read_folder(path)
    else:
        text, notes = (
            read_workbook(path) if is_workbook(path) else (read_text(path, language=language), [])
        )
        try:
            table = read_table(text, beside)
        except RowError as error:
            raise SoupError(f"{path}: {error}.") from error
        table.notes += [(0, note) for note in notes]
    for note in table.notes:
        remarks.note(*note)
    rows = table.things
    what = "pictures" if is_folder else "rows"
    holds = f"A pantry holds {FEWEST_INGREDIENTS} to {MOST_INGREDIENTS} ingredients"
    if len(rows) > MOST_INGREDIENTS:
        remarks.fault(
            rows[MOST_INGREDIENTS].line, f"too many {what}. {holds}, and this has {len(rows)}"
        )
        remarks.refuse_if_faulty()
    things: list[Thing] = []
    for row in rows:
        try:
            thing = _thing(row.line, row.name, row.pictures, beside)
            _check_unique(thing, things)
            things.append(thing)
        except RowError as error:
            unnamed = not row.line and row.pictures[0] not in str(error)
            remarks.fault(row.line, f"{row.pictures[0]}: {error}" if unnamed else str(error))
    if len(rows) < FEWEST_INGREDIENTS:
        each = "a picture of each" if is_folder else "one on each line"
        fault = f"too few {what}. {holds}, {each}, and this ends after {len(rows)}"
        remarks.fault(rows[-1].line if rows else 0 if is_folder else 1, fault)
        for note in table.notes[:FEWEST_INGREDIENTS]:
            remarks.fault(*note)
    return things


def _check_unique(new: Thing, earlier: list[Thing]) -> None:
    for old in earlier:
        if visible(new.name).casefold() == visible(old.name).casefold():
            place = f"line {old.line}" if old.line else old.source
            raise RowError(f"the name {quote(new.name)} is repeated from {place}. Change one")


def _thing(line: int, text: str, pictures: list[str], beside: Beside) -> Thing:
    """Take a row's name, which may have an emoji at one end, and its cells that hold a picture."""
    letters = graphemes(text)
    inline = [letter for letter in letters if is_emoji(letter)]
    lost = [each for each in pictures if not each.strip("?")]
    unusable = [each for each in pictures if is_unusable(each)]
    usable = inline + [each for each in pictures if each not in lost + unusable]
    if unusable and not usable:
        raise RowError(f"{unusable[0]} is no PNG or JPEG, HEIC or WebP. Save it as one of those")
    if len(usable) > 1:
        raise RowError(f"there are two pictures, {usable[0]} and {usable[1]}. Keep one")
    if inline and inline[0] not in (letters[0], letters[-1]):
        raise RowError(f"{inline[0]} is inside the name. Put it at either end")

    name = tidy("".join(letter for letter in letters if letter not in inline))
    if inline:
        name = _DASH_BY_PICTURE.sub("", name)
    picture = "".join(usable)
    has_emoji = len(graphemes(picture)) == 1 and is_emoji(picture)
    if not has_emoji and (_LOST_EMOJI.search(name) or (lost and not (picture and name))):
        raise RowError(
            f"{quote(' '.join([name, *lost]).strip())} has a ? where an editor lost an emoji or "
            "a letter. Type it again and save as UTF-8"
        )
    if not name:
        raise RowError("the name is missing. Write it beside the picture, with a comma between")
    check_name(name, has_picture=bool(picture))
    if has_emoji or not picture:
        return Thing(name, picture or None, line=line)
    if not (path := beside.find(picture)):
        raise RowError(f"the picture {picture[:255]} is missing. Put it beside this file")
    return Thing(name, PictureFile(picture, path), line=line)
