"""One pantry file in the place of another: whether it is the same pantry, and what it inherits."""

from dataclasses import replace
from pathlib import Path

from pocket_soup.errors import SoupError
from pocket_soup.pantry.file_format import decode, encode
from pocket_soup.pantry.model import Thing
from soup.logic import pantry as device
from soup.logic.record import TooNewError


def is_edit(new: bytes, old: bytes) -> bool:
    """Tell an edited pantry, which keeps most of the old things or adds none, from another one."""
    try:
        before = decode(old, Path()).things
    except SoupError as error:  # A damaged one has nothing left to lose.
        return not isinstance(error.__cause__, TooNewError)
    after = decode(new, Path()).things
    kept = sum(any(_is_same(thing, other) for other in after) for thing in before)
    return 2 * kept > len(before) or kept >= len(after)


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


def _is_same(old: Thing, new: Thing) -> bool:
    """A thing may get a new picture or a new name. But every camera has an IMG_0001."""
    same_picture = bool(old.card and new.card and old.card.small == new.card.small)
    return same_picture or (old.number == new.number and not old.nameless)
