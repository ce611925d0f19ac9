"""Reading a pantry and checking all of it, before any device is touched."""

import os
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

from pocket_soup.errors import RowError, SoupError
from pocket_soup.pantry.cards.emoji import draw_emoji
from pocket_soup.pantry.cards.making import Card, make_cards
from pocket_soup.pantry.cards.pictures import pack
from pocket_soup.pantry.entry import entry_of
from pocket_soup.pantry.lists.beside import Beside
from pocket_soup.pantry.lists.cells import quote
from pocket_soup.pantry.lists.folder import read_folder
from pocket_soup.pantry.lists.table import Table, Thing, read_table
from pocket_soup.pantry.lists.workbook import is_workbook, read_workbook
from pocket_soup.pantry.names import LONGEST_NAME, check_name, device_names, is_spelt, visible
from pocket_soup.pantry.names import drawable as drawable
from pocket_soup.textfile import read_text
from soup.logic import pantry as device
from soup.logic import pantry as limits


@dataclass(frozen=True)
class Ingredient:
    name: str
    source: str  # The emoji or file name; empty when the name is shown instead.
    small: bytes = b""
    large: bytes = b""
    path: Path | None = field(default=None, compare=False)  # Of its picture file.
    warning: str = field(default="", compare=False)  # Why its card may not look like it.
    thumbnail: bytes = field(default=b"", compare=False, repr=False)  # For the preview.


@dataclass(frozen=True)
class Pantry:
    name: str
    ingredients: list[Ingredient]
    notes: list[str] = field(default_factory=list, compare=False)  # What was skipped or doubted.

    def describe(self) -> str:
        lines = [f"A pantry of {len(self.ingredients)} ingredients"]
        for number, each in enumerate(self.ingredients, 1):
            name = visible(each.name)
            lines.append(f"{number:2}. {name:{LONGEST_NAME}}  {each.source or '(no picture)'}")
        return "\n".join(lines)


def read_pantry(path: Path, language: str = "en") -> Pantry:
    """Return the pantry in a list, a workbook or a folder, or raise SoupError with every fault."""
    is_folder = path.is_dir()
    beside = Beside(path if is_folder else path.parent)
    table = read_folder(path) if is_folder else _read_list(path, beside, language)
    fewest, most = limits.FEWEST_INGREDIENTS, limits.MOST_INGREDIENTS
    things = table.things
    rows = "pictures" if is_folder else "rows"
    holds = f"A pantry holds {fewest} to {most} ingredients"
    if len(things) > most:
        fault = f"too many {rows}. {holds}, and this has {len(things)}"
        raise SoupError(_at(path, things[most].line, fault))

    ingredients, faults = _ingredients(things, beside)
    if len(things) < fewest:
        each = "a picture of each" if is_folder else "one on each line"
        fault = f"too few {rows}. {holds}, {each}, and this ends after {len(things)}"
        faults.append((things[-1].line if things else 0 if is_folder else 1, fault))
        faults += table.notes[:fewest]
    if faults:
        raise SoupError("\n".join(_at(path, *fault) for fault in faults))

    notes = table.notes + _doubts(things, ingredients)
    name = Path(os.path.abspath(path)).name if is_folder else path.stem
    return Pantry(
        unicodedata.normalize("NFC", name), ingredients, [_at(path, *note) for note in notes]
    )


def _at(path: Path, line: int, sentence: str) -> str:
    return f"{path}, line {line}: {sentence}." if line else f"{path}: {sentence}."


def _read_list(path: Path, beside: Beside, language: str) -> Table:
    if is_workbook(path):
        text, notes = read_workbook(path)
    else:
        text, notes = read_text(path, language=language), []
    try:
        table = read_table(text, beside)
    except RowError as error:
        raise SoupError(_at(path, 0, str(error))) from error
    table.notes += [(0, note) for note in notes]
    return table


def _ingredients(
    things: list[Thing], beside: Beside
) -> tuple[list[Ingredient], list[tuple[int, str]]]:
    """Return the ingredients that are right, and by its line what is wrong with each other."""
    found = (beside.find(picture) for thing in things for picture in thing.pictures)
    cards = make_cards(path for path in found if path)
    right: list[tuple[Thing, Ingredient]] = []
    faults = []
    for thing in things:
        try:
            ingredient = _ingredient(thing, beside, cards)
            _check_unique(ingredient, right)
            right.append((thing, ingredient))
        except RowError as error:
            unnamed = not thing.line and thing.pictures[0] not in str(error)
            faults.append((thing.line, f"{thing.pictures[0]}: {error}" if unnamed else str(error)))
    return [ingredient for _, ingredient in right], faults


def _ingredient(thing: Thing, beside: Beside, cards: dict[Path, Card | RowError]) -> Ingredient:
    entry = entry_of(thing.name, thing.pictures)
    check_name(entry.name, has_picture=bool(entry.file or entry.emoji))
    if entry.file:
        path = beside.find(entry.file)
        if path is None:
            raise RowError(f"the picture {entry.file[:255]} is missing. Put it beside this file")
        card = cards[path]
        if isinstance(card, RowError):
            raise card
        return Ingredient(
            entry.name, entry.file, card.small, card.large, path, card.warning, card.thumbnail
        )
    if entry.emoji:
        drawn = (draw_emoji(entry.emoji, size) for size in (device.SMALL_PX, device.LARGE_PX))
        pictures = [pack(picture) for picture in drawn if picture]
        if not pictures:
            raise RowError(f"the emoji {entry.emoji} cannot be drawn. Use another, or a PNG")
        return Ingredient(entry.name, entry.emoji, small=pictures[0], large=pictures[1])
    return Ingredient(entry.name, "")


def _check_unique(new: Ingredient, earlier: list[tuple[Thing, Ingredient]]) -> None:
    for thing, old in earlier:
        if visible(new.name).casefold() == visible(old.name).casefold():
            place = f"line {thing.line}" if thing.line else old.source
            raise RowError(f"the name {quote(new.name)} is repeated from {place}. Change one")
        if new.small and new.small == old.small:
            place = f" on line {thing.line}" if thing.line else ""
            raise RowError(f"{new.source} draws the same as {old.source}{place}. Change one")


def _doubts(things: list[Thing], ingredients: list[Ingredient]) -> list[tuple[int, str]]:
    """Return where the device will not show a thing as it was meant."""
    doubts = []
    shown = device_names([each.name for each in ingredients])
    for thing, each, name in zip(things, ingredients, shown, strict=True):
        if each.warning:
            doubts.append((thing.line, each.warning))
        if name != each.name:
            instead = quote(name) if is_spelt(name) else "the picture alone"
            doubt = f"the device lacks letters of {quote(each.name)}, so it shows {instead}"
            doubts.append((thing.line, doubt))
    return doubts
