"""Drawing recipe cards: one large, or a whole recipe together, with no name ever clipped."""

from soup.logic.wording import clock_text, short_clock_text
from soup.ui.canvas import text_width

TYPE_CHECKING = False
if TYPE_CHECKING:
    from soup.games.monster.card import Card
    from soup.ui.canvas import Canvas

_SIDE = 32
_GAP = 6
# Three lines of eight of the widest letters: any name of 24 fits.
_NAME_WIDTH = 53
_CORNERS = ((0, 0), (128 - _NAME_WIDTH, 0), (0, _SIDE), (128 - _NAME_WIDTH, _SIDE))


def draw_large_card(screen: "Canvas", card: "Card", name_height: int) -> None:
    if card.large:
        screen.picture(card.large, 0, 2)
        screen.paragraph(card.name, 60, 0, 68, name_height, 2)
    else:
        screen.paragraph(card.name, 0, 0, 128, name_height, 3)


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


def draw_running_clock(screen: "Canvas", recipe: "list[Card]", tenths: int) -> None:
    """Draw the clock over its last reading, in the room that the recipe leaves."""
    if fits_in_a_row(recipe):
        screen.fill_rect(0, _SIDE, 128, _SIDE, 0)
        draw_clock(screen, tenths, 38)
    else:
        screen.fill_rect(_NAME_WIDTH, 0, 128 - 2 * _NAME_WIDTH, 64, 0)
        screen.label(short_clock_text(tenths), 64, 28)


def draw_clock(screen: "Canvas", tenths: int, y: int) -> None:
    screen.number(clock_text(tenths), 93 if tenths < 600 else 105, y)


def _width(card: "Card") -> int:
    if card.small:
        return _SIDE
    return min(_NAME_WIDTH, text_width(card.name)) + _GAP


def _draw_card(screen: "Canvas", card: "Card", x: int, y: int, width: int) -> None:
    if card.small:
        screen.centred(card.small, x + width // 2, y + _SIDE // 2)
    else:
        screen.paragraph(card.name, x, y, width, _SIDE, 2)
