"""Drawing recipe cards: one large, a whole recipe together, and the search below it."""

from micropython import const

from soup.logic.text import fits, text_width
from soup.logic.wording import clock_text
from soup.ui import art

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable

    from soup.games.pantries import Card
    from soup.ui.canvas import Canvas

_SIDE = const(32)
_TALL = const(42)  # A recipe's height, if a name needs a line of its own.
_GAP = const(6)
_NAME_WIDTH = const(53)  # In a row of cards, a name that is wider takes more lines.


def draw_large_card(screen: "Canvas", card: "Card", name_height: int) -> None:
    """Draw the picture on the left and the name beside it, or a long name above the picture."""
    name = card.shown_name(screen)
    if not card.large:
        screen.paragraph(name, 0, -1, 128, name_height, 3)
    elif fits(name, 70, name_height):
        screen.picture(card.large, 0, 2)
        screen.paragraph(name, 58, -1, 70, name_height, 2)
    else:
        screen.picture(card.small, 12, 30)
        screen.paragraph(name, 0, -1, 128, 30, 2)


def draw_recipe(screen: "Canvas", recipe: "list[Card]") -> int:
    """Draw the cards along the top, and return where the room below them begins."""
    if _draw_row(screen, recipe):
        return _SIDE
    pictured = [card for card in recipe if card.small]
    for index, card in enumerate(pictured):
        screen.picture(card.small, _SIDE * index, 0)
    names = sorted([card.name for card in recipe if not card.small], key=text_width, reverse=True)
    _draw_names(screen, names, _SIDE * len(pictured))
    return _TALL


def is_short(recipe: "list[Card]") -> bool:
    """Tell whether the recipe keeps to the upper half of the screen."""
    return bool(_row_widths(recipe))


def search(recipe: "list[Card]") -> "Callable[[Canvas, int], None]":
    """Return the drawing of a search at some tenths of a second. Only the clock is drawn anew."""
    still = b""

    def draw_still(screen: "Canvas") -> None:
        screen.picture(art.HAND_IN_BAG, 0, draw_recipe(screen, recipe) + 3)
        screen.picture(art.ICON_SHOUT, 116, _TALL)

    def draw(screen: "Canvas", tenths: int) -> None:
        nonlocal still
        still = still or screen.sketch(draw_still)
        screen.restore(still)
        screen.number(clock_text(tenths), 104 if tenths < 600 else 114, 40)
        if tenths < 600:  # Then the minutes take the bubbles' place.
            for x, rise in (33, tenths % 9), (39, (tenths + 5) % 9):
                screen.ellipse(x, 62 - 2 * rise, rise // 3, rise // 3, 1)
        screen.prompt(119, 55)  # Even in the middle of drumming.

    return draw


def _draw_names(screen: "Canvas", names: "list[str]", x: int) -> None:
    """Put one name below the pictures, which end at `x`, and the others beside them."""
    for last in names:
        others = [name for name in names if name != last]
        if text_width(last) <= 128 and (not others or fits(", ".join(others), 128 - x, _SIDE)):
            break
    else:  # They must run on, and a word may have to be cut.
        text = ", ".join(reversed(names))
        if not x:
            screen.paragraph(text, 0, -1, 128, _TALL)
            return
        last = text
        while text_width(last) > 128:
            last = last[last.find(" ") + 1 or 1 :]
        others = [text[: -len(last)].strip()]
    screen.paragraph(last, 0, _SIDE - 3, 128, 12)
    if len(others) > 1 and text_width(others[0]) <= 128 - x:
        for line, name in enumerate(others):
            screen.paragraph(name, x, 30 * line // len(others) - 1, 128 - x, 12)
    else:
        screen.paragraph(", ".join(others), x, -1, 128 - x, _SIDE)


def _draw_row(screen: "Canvas", recipe: "list[Card]") -> bool:
    x = 0
    for card, width in zip(recipe, _row_widths(recipe)):
        if card.small:
            screen.centred(card.small, x + width // 2, _SIDE // 2)
        else:
            screen.paragraph(card.name, x + _GAP // 2, 0, width - _GAP, _SIDE, 2)
        x += width
    return x > 0


def _row_widths(recipe: "list[Card]") -> "list[int]":
    """Share the screen's width among the cards, or return [] if a word would have to be cut."""
    widths = [_least_width(card) for card in recipe]
    spare = (128 - sum(widths)) // len(recipe)
    for card, width in zip(recipe, widths):
        if spare < 0 or not (card.small or fits(card.name, width + spare - _GAP, _SIDE)):
            return []
    return [width + spare for width in widths]


def _least_width(card: "Card") -> int:
    if card.small:
        return _SIDE
    longest_word = max(map(text_width, card.name.split(" ")))
    return max(longest_word, min(_NAME_WIDTH, text_width(card.name))) + _GAP
