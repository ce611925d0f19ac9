"""Where things go in a menu: a rail of icons on the left, and the chosen row large beside it."""

from micropython import const

from soup.logic.keypad import LEFT, RIGHT, B
from soup.ui import art
from soup.ui.notices import draw_a_prompt, draw_arrow

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from soup.ui.canvas import Canvas

    Item = Any  # Of `menu`, which imports this.

_RAIL_ROWS = const(4)
_RAIL_PITCH = const(14)


def draw_menu(screen: "Canvas", items: "list[Item]", index: int) -> None:
    _draw_rail(screen, items, index)
    item = items[index]
    screen.say(item.label, 19, 0, 109)
    item.draw_picture(screen)
    if item.is_house_rule():
        screen.centred(art.ICON_HOME, 113, 19)
        screen.say("house rule", 97, 24, 31, 22)
    if item.holds_value:
        draw_arrow(screen, LEFT, 20, 52)
        draw_arrow(screen, RIGHT, 112, 52)
        screen.paragraph(item.name_of(screen, item.position()), 25, 43, 86, 22)
    elif not screen.buttons >> B & 1:
        screen.picture(art.HOLD_FOR_B, 20, 54)
        screen.say("Hold: back", 52, 52, 66)
    draw_a_prompt(screen)


def draw_offers(screen: "Canvas", items: "list[Item]", index: int) -> None:
    """Draw what can follow an ending, below it."""
    x = 112 - 15 * len(items) if len(items) > 1 else 102
    if len(items) > 1:  # Alone, the offer leaves the game room for words of its own.
        screen.say(items[index].label, 0, 52, x - 6)
        draw_arrow(screen, LEFT, x - 5, 54)
        draw_arrow(screen, RIGHT, 112, 54)
    for at, item in enumerate(items):
        if at == index:
            screen.tile(x + 15 * at, 50, 14, 14)
        screen.picture(item.icon, x + 15 * at + 1, 51, int(at != index))
    draw_a_prompt(screen)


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
