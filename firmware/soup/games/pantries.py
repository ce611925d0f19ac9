"""The pantries on the device, as either game reads them, and the menu row that chooses one."""

from micropython import const

from soup.logic.choices import BOX_PANTRY, UPGRADED
from soup.logic.keypad import B
from soup.logic.pantry import PICTURES_BYTES, Pantry, split_pictures
from soup.logic.record import fingerprint
from soup.logic.text import fits
from soup.logic.wording import N_
from soup.ui import art
from soup.ui.menu import MIDDLE_X, MIDDLE_Y, Item
from soup.ui.options import Option

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.logic.choices import PantryChoices
    from soup.logic.pantry import Ingredient
    from soup.ui.canvas import Canvas, Picture
    from soup.ui.pocket import Pocket


class Card:
    """A thing, ready to be shown. Without pictures, its name stands in for them."""

    def __init__(self, name: str, small: "Picture", large: "Picture", built_in: bool) -> None:
        self.name = name
        self.small = small
        self.large = large
        self._built_in = built_in

    def shown_name(self, screen: "Canvas") -> str:
        """Translate a built-in name, and leave the family's words as they wrote them."""
        return screen.words.say(self.name) if self._built_in else self.name

    def announce(self, pocket: "Pocket") -> None:
        if self._built_in or not self.name:
            pocket.announce(self.name or N_("A picture"))
        else:
            pocket.announce("{name}", name=self.name)


class Pantries:
    """Keeps one pantry's index in memory, and reads pictures as they are wanted."""

    def __init__(self, pocket: "Pocket") -> None:
        self._pocket = pocket
        self._assets = assets = pocket.assets
        paths = ["/soup/pantries/household.pantry"]
        paths += [f"/pantries/{name}" for name in assets.files_in("/pantries", ".pantry")]
        # Each one's number and path, the two built-in ones first.
        self.paths = [(BOX_PANTRY, "/soup/pantries/monster.pantry")]
        self.paths += [(fingerprint(path.encode()), path) for path in paths]
        self._open: "Pantry | None" = None

    def offer_newest(self, set_up: "PantryChoices", pictured: bool) -> None:
        """Choose, once, a pantry of the family's that has arrived or changed."""
        stamps = b""
        for number, path in self.paths[2:]:
            try:
                head = self._assets.read(path, 0, 1536)
            except OSError:
                continue  # Whoever opens it says why it cannot be used.
            stamp = (number ^ fingerprint(head)).to_bytes(4, "little")
            stamps += stamp
            was_here = set_up.offered == UPGRADED and head.startswith(b'{"format": 1')
            if not (was_here or stamp in set_up.offered) and self.usable(number, pictured):
                set_up.pantry = number
        if stamps != set_up.offered:
            set_up.offered = stamps
            self._pocket.save(set_up)

    def usable(self, number: int, pictured: bool) -> bool:
        pantry = self.pantry(number)
        return bool(pantry and (pantry.pictured() or not pictured))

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

    def card(self, pantry: Pantry, ingredient: "Ingredient") -> Card:
        pictures = b""
        if ingredient.offset >= 0:
            offset = pantry.pictures_at + ingredient.offset
            pictures = self._assets.read(pantry.path, offset, PICTURES_BYTES)
        small, large = split_pictures(pictures)
        if (
            small
            and self._pocket.screen.in_colour
            and (at := pantry.colour_offset(ingredient)) >= 0
        ):
            twins = small, pantry.path, at
            return Card(ingredient.name, twins, twins, pantry.built_in)
        return Card(ingredient.name, small, large, pantry.built_in)

    def cover(self, pantry: Pantry) -> "Picture":
        """Return the picture that stands for a pantry: its first."""
        things = pantry.pictured()
        return (things and self.card(pantry, things[0]).small) or art.BASKET


class PantryRow(Option):
    """Steps through the pantries, and `without`: the name and picture of the choice of none."""

    def __init__(
        self,
        pantries: Pantries,
        set_up: "PantryChoices",
        without: "tuple[str, int]",
        pictured: bool,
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
                if self._pantries.usable(number, self.pictured):
                    self._numbers.append((number, ""))
        return self._numbers

    def name_of(self, screen: "Canvas", position: int) -> str:
        if not (pantry := self._pantries.pantry(self._usable()[position][0])):
            return screen.words.say(self.without[0])
        return _title(screen, pantry)

    def _draw_picture(self, screen: "Canvas") -> None:
        picture: "Picture" = self.without[1]
        if pantry := self._pantries.pantry(self._usable()[self.position()][0]):
            picture = self._pantries.cover(pantry)
        screen.centred(picture, MIDDLE_X, MIDDLE_Y - 3)


def draw_start_title(screen: "Canvas", pantry: Pantry) -> None:
    """Name the pantry below a start row's picture. Without a B button the foot is taken."""
    title, height = _title(screen, pantry), 22 if screen.buttons >> B & 1 else 12
    if screen.in_colour:  # Where a key stands below it.
        screen.paragraph(title, 19, 42, 96, 12)
    elif height > 12 or fits(title, 96, height):
        screen.paragraph(title, 19, 42, 96, height)


def _title(screen: "Canvas", pantry: Pantry) -> str:
    return screen.words.say(pantry.title) if pantry.built_in else pantry.title
