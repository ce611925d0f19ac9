"""Drawing the search on a colour glass."""

from micropython import const

from soup.games.monster.colour.pieces import draw_recipe
from soup.logic.keypad import A
from soup.logic.wording import clock_text
from soup.ui import art
from soup.ui.colour.paints import WHITE, rgb

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable

    from soup.games.pantries import Card
    from soup.ui.colour.canvas import Canvas


def search(recipe: "list[Card]") -> "Callable[[Canvas, int], None]":
    """Return the drawing of a search at some tenths of a second. A tap anywhere stops it."""

    def draw(screen: "Canvas", tenths: int) -> None:
        screen.clear(screen.shade(4), 192, False)
        draw_recipe(screen, recipe)
        screen.image(art.HAND_IN_BAG, 8, 128, 62, 62)
        for bubble in range(2):
            rise = (tenths + 5 * bubble) % 9
            screen.box(76 + 14 * bubble, 176 - 5 * rise, 5 + rise, 5 + rise, WHITE, 2 + rise // 2)
        screen.figures(clock_text(tenths), 250 if tenths < 600 else 300, 158)
        screen.key(40, 194, 240, screen.bottom - 196, rgb(0xE5484D), A)
        screen.image(art.ICON_SHOUT, 40, 193, 240, screen.bottom - 194)

    return draw
