"""Menus: a rail of icons on the left, and the chosen row large beside it."""

from micropython import const

from soup.logic.keypad import LEFT, RIGHT, B
from soup.ui import art
from soup.ui.dialogs import pick
from soup.ui.notices import draw_a_prompt
from soup.ui.pocket import Back

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Awaitable, Callable

    from soup.ui.canvas import Canvas
    from soup.ui.pocket import Draw, Pocket

# The middle of a row's picture.
MIDDLE_X = const(73)
MIDDLE_Y = const(31)

_RAIL_ROWS = const(4)
_RAIL_PITCH = const(14)


class Item:
    """A row that A chooses. With `opens`, A shows that screen and comes back to the menu."""

    holds_value = False

    def __init__(
        self,
        icon: int,
        label: str,
        picture: "int | Draw",
        opens: "Callable[[], Awaitable[object]] | None" = None,
        house_rule: bool = False,
    ) -> None:
        self.icon = icon
        self.label = label
        self.picture = picture
        self.opens = opens
        self.house_rule = house_rule

    def adjust(self, pocket: "Pocket", button: int) -> None:
        """Take left or right, in a row that holds a value."""

    def is_house_rule(self) -> bool:
        return self.house_rule

    def draw(self, screen: "Canvas") -> None:
        screen.say(self.label, 19, 0, 109)
        if isinstance(self.picture, int):
            screen.centred(self.picture, MIDDLE_X, MIDDLE_Y)
        else:
            self.picture(screen)
        if self.is_house_rule():
            screen.centred(art.ICON_HOME, 113, 19)
            screen.say("house rule", 97, 24, 31, 22)
        self.draw_foot(screen)
        draw_a_prompt(screen)

    def draw_foot(self, screen: "Canvas") -> None:
        if not screen.buttons >> B & 1:
            screen.picture(art.HOLD_FOR_B, 20, 54)
            screen.say("Hold: back", 52, 52, 66)


async def pick_item(pocket: "Pocket", items: "list[Item]", start: "Item | None" = None) -> Item:
    """Run a menu until a row that opens nothing is chosen.

    A on a value means "yes, that one", and goes on to `start` or else to the next row.
    """

    def draw(screen: "Canvas", index: int) -> None:
        _draw_rail(screen, items, index)
        items[index].draw(screen)

    def adjust(index: int, step: int) -> None:
        items[index].adjust(pocket, RIGHT if step > 0 else LEFT)

    index = 0
    while True:
        index = await pick(pocket, len(items), draw, index, None, adjust, True)
        item = items[index]
        if item.holds_value:
            index = items.index(start) if start else (index + 1) % len(items)
        elif item.opens is None:
            return item
        else:
            try:
                await item.opens()
            except Back:
                pass


def draw_house_mark(screen: "Canvas") -> None:
    """Show on the row that starts a game that a house rule is on."""
    screen.picture(art.ICON_HOME, 116, 41)


def draw_switch(screen: "Canvas", on: bool, x: int, y: int) -> None:
    screen.tile(x, y, 18, 18, on)
    screen.picture(art.ICON_TICK if on else art.ICON_CROSS, x + 3, y + 3, 0 if on else 1)


def _draw_rail(screen: "Canvas", items: "list[Item]", index: int) -> None:
    first = max(0, min(index - 2, len(items) - _RAIL_ROWS))
    for row, item in enumerate(items[first : first + _RAIL_ROWS]):
        top = 4 + row * _RAIL_PITCH
        if first + row == index:
            screen.tile(0, top, 16, _RAIL_PITCH)
        screen.picture(item.icon, 2, top + 1, 0 if first + row == index else 1)
    if first:
        screen.picture(art.POINT_UP, 5, -1)
    if first + _RAIL_ROWS < len(items):
        screen.picture(art.POINT_DOWN, 5, 61)
    screen.vline(17, 0, 64, 1)
