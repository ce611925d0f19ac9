"""Drawing recipe cards: one large, or a whole recipe together, with no name ever clipped."""

from micropython import const

from soup.logic.text import text_width
from soup.logic.wording import clock_text, short_clock_text

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.games.pantries import Card
    from soup.ui.canvas import Canvas

_SIDE = const(32)
_GAP = const(6)
# Three lines of eight of the widest letters: any name of 24 fits.
_NAME_WIDTH = const(53)
_CORNERS = ((0, 0), (128 - _NAME_WIDTH, 0), (0, _SIDE), (128 - _NAME_WIDTH, _SIDE))


def draw_large_card(screen: "Canvas", card: "Card", name_height: int) -> None:
    if card.large:
        screen.picture(card.large, 0, 2)
        screen.paragraph(card.shown_name(screen), 60, 0, 68, name_height, 2)
    else:
        screen.paragraph(card.shown_name(screen), 0, 0, 128, name_height, 3)


def fits_in_a_row(recipe: "list[Card]") -> bool:
    return sum(_width(card) for card in recipe) <= 128


def draw_recipe(screen: "Canvas", recipe: "list[Card]") -> None:
    """Draw the cards in a row along the top, or where names make that too long, in the corners."""
    if not fits_in_a_row(recipe):
        for index, card in enumerate(recipe):
            x, y = _CORNERS[index]
            _draw_card(screen, card, x, y, _NAME_WIDTH)
        return
    widths = [_width(card) for card in recipe]
    spare = (128 - sum(widths)) // len(recipe)
    x = 0
    for index, card in enumerate(recipe):
        _draw_card(screen, card, x + _GAP // 2, 0, widths[index] + spare - _GAP)
        x += widths[index] + spare


def draw_recipe_above(screen: "Canvas", recipe: "list[Card]") -> None:
    """Keep the recipe to the top half, where names may have to run on, after the pictures."""
    if fits_in_a_row(recipe):
        draw_recipe(screen, recipe)
        return
    names = ", ".join([card.name for card in recipe if not card.small])
    pictured = [card for card in recipe if card.small]
    if text_width(names) > 5 * (128 - _SIDE * len(pictured)) // 2:  # Too much for three lines.
        names, pictured = ", ".join([card.shown_name(screen) for card in recipe]), []
    for index, card in enumerate(pictured):
        screen.picture(card.small, _SIDE * index, 0)
    screen.paragraph(names, _SIDE * len(pictured), 0, 128 - _SIDE * len(pictured), _SIDE)


def draw_running_clock(screen: "Canvas", recipe: "list[Card]", tenths: int) -> None:
    """Draw the clock over its last reading, in the room that the recipe leaves."""
    if fits_in_a_row(recipe):
        screen.fill_rect(_SIDE - 2, _SIDE, 85, _SIDE, 0)
        draw_clock(screen, tenths, 38)
    else:
        screen.fill_rect(_NAME_WIDTH, 24, 128 - 2 * _NAME_WIDTH, 14, 0)
        screen.label(short_clock_text(tenths), 64, 28)


def draw_clock(screen: "Canvas", tenths: int, y: int) -> None:
    screen.number(clock_text(tenths), 101 if tenths < 600 else 114, y)


def _width(card: "Card") -> int:
    if card.small:
        return _SIDE
    return min(_NAME_WIDTH, text_width(card.name)) + _GAP


def _draw_card(screen: "Canvas", card: "Card", x: int, y: int, width: int) -> None:
    if card.small:
        screen.centred(card.small, x + width // 2, y + _SIDE // 2)
    else:
        screen.paragraph(card.shown_name(screen), x, y, width, _SIDE, 2)
