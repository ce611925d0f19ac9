"""One pantry file in the place of another: whether it is the same pantry, and what it inherits."""

from dataclasses import replace
from pathlib import Path

from pocket_soup.flashing.on_board import pantries
from pocket_soup.pantry.file_format import decode, encode
from soup.logic import pantry as device


def is_edit(new: bytes, old: bytes, same_list: bool | None = None) -> bool:
    """Tell an edited pantry from another one, as a board does."""
    return pantries.is_edit(pantries.things_in(new), pantries.things_in(old), same_list)


def inheriting(new: bytes, old: bytes) -> bytes:
    """Return the new file with the numbers that games saved by 1.0.0 and 1.1.0 know its things by.

    Only the first line of the old file is needed.
    """
    try:
        before = device.Pantry("", 0, old.partition(b"\n")[0]).ingredients
    except ValueError:
        return new
    formers = {each.card: each.former for each in before}
    pantry = decode(new, Path())
    things = [replace(each, former=formers.get(each.number, each.former)) for each in pantry.things]
    return encode(replace(pantry, things=things))
