"""Menus: their rows, and going through them."""

from micropython import const

from soup.ui import art
from soup.ui.dialogs import pick
from soup.ui.menu_layout import draw_menu
from soup.ui.pocket import Back

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Awaitable, Callable

    from soup.ui.canvas import Canvas
    from soup.ui.pocket import Draw, Pocket

# The middle of a row's picture.
MIDDLE_X = const(73)
MIDDLE_Y = const(31)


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

    def adjust(self, pocket: "Pocket", step: int) -> None:
        """Move on so many values, in a row that holds one."""

    def is_house_rule(self) -> bool:
        return self.house_rule

    def draw_picture(self, screen: "Canvas") -> None:
        if isinstance(self.picture, int):
            screen.centred(self.picture, MIDDLE_X, MIDDLE_Y)
        else:
            self.picture(screen)


async def pick_item(pocket: "Pocket", items: "list[Item]", start: "Item | None" = None) -> Item:
    """Run a menu until a row that opens nothing is chosen.

    A on a value means "yes, that one", and goes on to `start` or else to the next row.
    """

    def draw(screen: "Canvas", index: int) -> None:
        draw_menu(screen, items, index)

    def adjust(index: int, step: int) -> None:
        items[index].adjust(pocket, step)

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
