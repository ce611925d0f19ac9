"""What Monster Soup's colour screens are made of: a large card, a recipe, and a monster."""

from micropython import const

from soup.ui import cast
from soup.ui.colour.font import LARGE
from soup.ui.colour.paints import CREAM

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.games.pantries import Card
    from soup.ui.colour.canvas import Canvas


def draw_large_card(screen: "Canvas", card: "Card", x: int, width: int) -> None:
    """Draw the picture above its name, from the top of the glass down to its bar."""
    screen.box(x, 6, width, 180, CREAM, 12)
    name, top = card.shown_name(screen), 10
    if card.small:
        top = 128 if name else 184
        screen.image(card.large or card.small, x, 12, width, top - 12)
    screen.wrap(name, x + 4, top, width - 8, 184 - top, LARGE)


def draw_recipe(screen: "Canvas", recipe: "list[Card]", height: int = 124) -> None:
    """Draw the cards along the top. Names take the room that pictures leave, or two rows."""
    names = len([card for card in recipe if not card.small])
    rows = 2 if names and len(recipe) > 2 and height > 90 else 1
    height //= rows
    if rows > 1:
        size = wide = 158
    else:
        size = min(height + 4, 74 if names else 316 // len(recipe))
        wide = min(220, (316 - size * (len(recipe) - names)) // max(1, names))
    gap = 2 if height > 44 else 0
    x = 2 if rows > 1 else 160 - (names * wide + (len(recipe) - names) * size) // 2
    y = gap
    for card in recipe:
        width = size if card.small else wide
        if x + width > 320:
            x, y = 2, y + height
        screen.box(x + 2, y + gap, width - 4, height - 2 * gap, CREAM, 8)
        if card.small:
            screen.image(card.small, x + 2, y + gap, width - 4, height - 2 * gap)
        else:
            screen.wrap(card.name, x + 4, y + gap, width - 8, height - 2 * gap, LARGE)
        x += width


def draw_monster(screen: "Canvas", monster: int, x: int, y: int, size: int, face: int = 0) -> None:
    screen.inset(lambda _: cast.draw_monster(screen, monster, 0, 0, face), x, y, (size + 2) // 6)
