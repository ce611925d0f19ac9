"""A pantry's ingredients as the device reads them, and which of them are switched off."""

import json
import struct

from soup.logic import const
from soup.logic.record import DamagedError, Record, TooNewError, check, fingerprint, read_fields

FORMAT = 2
FEWEST_INGREDIENTS = 4
MOST_INGREDIENTS = 24
SMALL_PX = const(32)
LARGE_PX = 56
COLOUR_PX = 40, 64, 112

_SMALL_BYTES = const(2 + SMALL_PX * SMALL_PX // 8)
PICTURES_BYTES = _SMALL_BYTES + 2 + LARGE_PX * LARGE_PX // 8


class Ingredient:
    """A row of the index. An offset is negative where it has no such pictures."""

    def __init__(self, name: str, card: int, offset: int, colour_offset: int, former: int) -> None:
        self.name = name  # Empty if its picture stands alone.
        self.card = card  # The number that saves hold: the fingerprint of its name.
        self.offset = offset  # From the pantry's `pictures_at`.
        self.colour_offset = colour_offset  # From the pantry's `colour_at`.
        self.former = former  # The number that the saves of 1.0.0 and 1.1.0 hold.


class Pantry:
    """A pantry file is one line of JSON, the index, then one-bit pictures, then colour ones.

    A board without colour has the same file, cut off at `colour_at`.
    """

    def __init__(self, path: str, number: int, index_line: bytes) -> None:
        self.path = path
        self.number = number
        self.built_in = path.startswith("/soup/")  # Then its words are the translators'.
        self.pictures_at = len(index_line)
        try:
            index = json.loads(index_line)
            if index["format"] > FORMAT:
                raise TooNewError("it is from a newer Pocket Soup")
            self.title = str(index["title"])
            rows = index["ingredients"]
            if index["format"] == 1:  # It numbered a card by its pictures too, and had no colour.
                rows = [(row[0], fingerprint(row[0].encode()), row[2], -1, row[1]) for row in rows]
            self.ingredients = [Ingredient(*row) for row in rows]
            self.colour_at = self.pictures_at + index.get("colour_at", 0)
        except (AttributeError, LookupError, TypeError):
            raise DamagedError("not a pantry")  # noqa: B904 (MicroPython warns at "from")
        check(FEWEST_INGREDIENTS <= len(self.ingredients) <= MOST_INGREDIENTS, "wrong length")

    def pictured(self) -> "list[Ingredient]":
        return [each for each in self.ingredients if each.offset >= 0]

    def colour_offset(self, ingredient: Ingredient) -> int:
        """Return where in the file its colour pictures start, or -1. The file may end sooner."""
        return self.colour_at + ingredient.colour_offset if ingredient.colour_offset >= 0 else -1

    def find(self, card: int) -> "Ingredient | None":
        for ingredient in self.ingredients:
            if card in (ingredient.card, ingredient.former):
                return ingredient
        return None


class Switches(Record):
    """The ingredients of one pantry that are not in the bags."""

    _SLOTS = MOST_INGREDIENTS - FEWEST_INGREDIENTS
    _LAYOUT = f"<{_SLOTS}I"

    def __init__(self, pantry: Pantry) -> None:
        self.NAME = f"off-{pantry.number:08x}"
        self._ingredients = pantry.ingredients
        self._off: "list[int]" = []

    def switched_on(self) -> "list[Ingredient]":
        return [each for each in self._ingredients if each.card not in self._off]

    def toggle(self, ingredient: Ingredient) -> bool:
        """Switch an ingredient on or off. Return False if that would leave too few."""
        if ingredient.card in self._off:
            self._off.remove(ingredient.card)
        elif len(self.switched_on()) > FEWEST_INGREDIENTS:
            self._off.append(ingredient.card)
        else:
            return False
        return True

    def pack(self) -> bytes:
        return struct.pack(self._LAYOUT, *(self._off + [0] * (self._SLOTS - len(self._off))))

    def unpack(self, payload: bytes) -> None:
        off = read_fields(self._LAYOUT, payload)
        self._off = []
        for ingredient in self._ingredients:  # The pantry may have shrunk since.
            if ingredient.card in off:
                self.toggle(ingredient)


def split_pictures(pictures: bytes) -> "tuple[bytes, bytes]":
    """Return the small and the large picture, both empty unless they are whole."""
    small, large = pictures[:_SMALL_BYTES], pictures[_SMALL_BYTES:]
    sizes = bytes((SMALL_PX, SMALL_PX, LARGE_PX, LARGE_PX))
    whole = len(pictures) == PICTURES_BYTES and small[:2] + large[:2] == sizes
    return (small, large) if whole else (b"", b"")
