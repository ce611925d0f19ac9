"""The pantries on the device, as either game reads them, and the menu row that chooses one."""

from micropython import const

from soup.logic.choices import BOX_PANTRY
from soup.logic.pantry import PICTURES_BYTES, Pantry, split_pictures
from soup.logic.record import fingerprint
from soup.logic.wording import N_
from soup.ui import art
from soup.ui.menu import MIDDLE_X, MIDDLE_Y, Item
from soup.ui.options import Option

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from soup.logic.pantry import Ingredient
    from soup.ui.canvas import Canvas
    from soup.ui.devices import Assets


class Pantries:
    """Keeps one pantry's index in memory, and reads pictures as they are wanted."""

    def __init__(self, assets: "Assets") -> None:
        self._assets = assets
        paths = ["/soup/pantries/household.pantry"]
        paths += [f"/pantries/{name}" for name in assets.files_in("/pantries", ".pantry")]
        # Each one's number and path, the two built-in ones first.
        self.paths = [(BOX_PANTRY, "/soup/pantries/monster.pantry")]
        self.paths += [(fingerprint(path.encode()), path) for path in paths]
        self._open: "Pantry | None" = None

    def stamps(self) -> "list[tuple[int, bytes]]":
        """Return the number of each of the family's pantries, and a stamp of its index."""
        stamps = []
        for number, path in self.paths[2:]:
            try:
                stamp = number ^ fingerprint(self._assets.read(path, 0, 1536))
            except OSError:
                continue  # Whoever opens it says why it cannot be used.
            stamps.append((number, stamp.to_bytes(4, "little")))
        return stamps

    def pantry(self, number: int) -> "Pantry | None":
        if self._open and self._open.number == number:
            return self._open
        self._open = None
        for known, path in self.paths:
            if known == number:
                try:
                    self._open = Pantry(path, number, self._assets.read_line(path))
                except (OSError, ValueError) as error:
                    print(f"Cannot use {path}: {error}")
        return self._open

    def pictures(self, pantry: Pantry, ingredient: "Ingredient") -> "tuple[bytes, bytes]":
        pictures = b""
        if ingredient.offset >= 0:
            offset = pantry.pictures_at + ingredient.offset
            pictures = self._assets.read(pantry.path, offset, PICTURES_BYTES)
        return split_pictures(pictures)


class PantryRow(Option):
    """Steps through the pantries, and `without`: the name and picture of the choice of none."""

    def __init__(
        self, pantries: Pantries, set_up: "Any", without: "tuple[str, int]", pictured: bool
    ) -> None:
        item = Item(art.ICON_BASKET, N_("Pantry"), self._draw_picture)
        super().__init__(item, set_up, "pantry", self._usable)
        self._pantries = pantries
        self.without = without
        self.pictured = pictured  # Only a pantry with pictures will do.
        self._numbers: "list[tuple[int, str]]" = []

    def _usable(self) -> "list[tuple[int, str]]":
        if not self._numbers:  # Every pantry must be read for this, so it waits until it is shown.
            self._numbers = [(0, "")]
            for number, _ in self._pantries.paths:
                pantry = self._pantries.pantry(number)
                if pantry and (pantry.pictured() or not self.pictured):
                    self._numbers.append((number, ""))
        return self._numbers

    def _name(self, screen: "Canvas", value: int, name: str) -> str:
        if not (pantry := self._pantries.pantry(value)):
            return screen.words.say(self.without[0])
        return screen.words.say(pantry.title) if pantry.built_in else pantry.title

    def _draw_picture(self, screen: "Canvas") -> None:
        picture: "int | bytes" = self.without[1]
        if pantry := self._pantries.pantry(self._usable()[self._index(self._usable())][0]):
            things = pantry.pictured()
            picture = (things and self._pantries.pictures(pantry, things[0])[0]) or art.BASKET
        screen.centred(picture, MIDDLE_X, MIDDLE_Y - 3)
