"""Menus: a rail of icons on the left, and the chosen row large beside it."""

from soup.logic.keypad import DOWN, UP, A
from soup.ui import art
from soup.ui.pocket import Back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Awaitable, Callable

    from soup.ui.canvas import Canvas
    from soup.ui.pocket import Draw, Pocket

# The middle of a row's picture.
MIDDLE_X = 73
MIDDLE_Y = 31

_RAIL_ROWS = 4
_RAIL_PITCH = 14


class Item:
    """A row that A chooses. With `opens`, A shows that screen and comes back to the menu."""

    is_switch = is_list = False  # The two kinds of row that hold a value.

    def __init__(
        self,
        icon: int,
        label: str,
        picture: "int | Draw",
        opens: "Callable[[], Awaitable[None]] | None" = None,
        house_rule: bool = False,
    ) -> None:
        self.icon = icon
        self.label = label
        self.picture = picture
        self.opens = opens
        self.house_rule = house_rule

    def adjust(self, pocket: "Pocket", button: int) -> None:
        """Take left, right or A, in a row that holds a value."""

    def is_house_rule(self) -> bool:
        return self.house_rule

    def draw(self, screen: "Canvas") -> None:
        screen.label(self.label, MIDDLE_X, 3)
        if isinstance(self.picture, int):
            screen.centred(self.picture, MIDDLE_X, MIDDLE_Y)
        else:
            self.picture(screen)
        if self.is_house_rule():
            screen.centred(art.ICON_HOME, 115, 21)
            screen.label("house", 115, 29)
            screen.label("rule", 115, 38)
        self.draw_foot(screen)

    def draw_foot(self, screen: "Canvas") -> None:
        screen.centred(art.BUTTON_A, MIDDLE_X, 58 - screen.beat % 2)


async def pick_item(pocket: "Pocket", items: "list[Item]", start: "Item | None" = None) -> Item:
    """Run a menu until a row that opens nothing is chosen.

    A on a list's value means "yes, that one" and goes to `start`. With none, it takes the next.
    """
    index = 0

    def draw(screen: "Canvas") -> None:
        _draw_rail(screen, items, index)
        items[index].draw(screen)

    while True:
        button = await pocket.ask(draw, items)
        item = items[index]
        if button in (UP, DOWN):
            index = (index + (1 if button == DOWN else -1)) % len(items)
        elif button == A and item.is_list and start:
            index = items.index(start)
        elif item.is_list or item.is_switch:
            item.adjust(pocket, button)
        elif button == A:
            if item.opens is None:
                return item
            try:
                await item.opens()
            except Back:
                pass


def draw_house_mark(screen: "Canvas") -> None:
    """Show on the row that starts a game that a house rule is on."""
    screen.picture(art.ICON_HOME, 115, 51)


def draw_switch(screen: "Canvas", on: bool, x: int, y: int) -> None:
    screen.tile(x, y, 18, 18, on)
    screen.picture(art.ICON_TICK if on else art.ICON_CROSS, x + 3, y + 3, int(not on))


def _draw_rail(screen: "Canvas", items: "list[Item]", index: int) -> None:
    first = max(0, min(index - 2, len(items) - _RAIL_ROWS))
    for row, item in enumerate(items[first : first + _RAIL_ROWS]):
        top = 4 + row * _RAIL_PITCH
        if first + row == index:
            screen.tile(0, top, 16, _RAIL_PITCH)
        screen.picture(item.icon, 2, top + 1, int(first + row != index))
    if first:
        screen.picture(art.POINT_UP, 5, -1)
    if first + _RAIL_ROWS < len(items):
        screen.picture(art.POINT_DOWN, 5, 61)
    screen.vline(17, 0, 64, 1)
