"""Where things go in a menu on a colour glass. Every row is in view, and can be touched."""

from micropython import const

from soup.logic.keypad import LEFT, RIGHT
from soup.ui import art
from soup.ui.colour.font import SMALL

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.ui.colour.canvas import Canvas
    from soup.ui.menu import Item
    from soup.ui.options import Option

_TABS_Y = const(160)
_VALUES_Y = const(116)
_VALUES_HEIGHT = const(42)


def draw_menu(screen: "Canvas", items: "list[Item]", index: int) -> None:
    # A set-up, even with no options, starts at a tap in the middle. A pause has more rows.
    if len(items) < 5 or any(item.holds_value for item in items):
        _draw_tabs(screen, items, index)
        _draw_page(screen, items[index], index)
    else:
        _draw_list(screen, items, index)


def draw_offers(screen: "Canvas", items: "list[Item]", index: int) -> None:
    width = (280 if screen.finger else 320) // len(items)
    for at, item in enumerate(items):
        _draw_row(screen, item, at, index, at * width, 194, width, screen.bottom - 194)


def _draw_list(screen: "Canvas", items: "list[Item]", index: int) -> None:
    """The first row has the whole width, and the others stand in pairs below it."""
    screen.clear(screen.shade(5))
    room = 196 if len(items) % 2 else screen.bottom - 6  # A last row on the left spares the corner.
    height = min(64, room // (len(items) // 2 + 1))
    _draw_row(screen, items[0], 0, index, 4, 4, 312, height)
    for at in range(1, len(items)):
        x, y = 160 - at % 2 * 156, 4 + (at + 1) // 2 * height
        _draw_row(screen, items[at], at, index, x, y, 156, height)


def _draw_row(
    screen: "Canvas", item: "Item", at: int, index: int, x: int, y: int, width: int, height: int
) -> None:
    screen.choice(x, y, width, height, at == index, (at, None), True)
    margin = max(4, width // 2 - 100)
    screen.image(item.icon, x + margin, y, 36, max(32, height - 3))
    label = screen.words.say(item.label)
    screen.wrap(label, x + margin + 37, y + 2, width - 2 * margin - 37, height - 7)


def _draw_tabs(screen: "Canvas", items: "list[Item]", index: int) -> None:
    """Two rows of icons. A tap shows that row's page, and one more does what the page does."""
    screen.clear(screen.shade(2), _TABS_Y)
    upper, height = (len(items) + 1) // 2, (screen.bottom - _TABS_Y) // 2
    for at, item in enumerate(items):
        if at < upper:
            width = 320 // upper
            x, y = at * width, _TABS_Y
        else:
            width = (280 if screen.finger else 320) // (len(items) - upper)
            x, y = (at - upper) * width, _TABS_Y + height
        does = at == index and not item.holds_value
        screen.choice(x, y, width, height, at == index, (at, None if does else 0), True)
        screen.image(item.icon, x, y, width, max(32, height - 3))


def _draw_page(screen: "Canvas", item: "Item", index: int) -> None:
    screen.wrap(screen.words.say(item.label), 4, 0, 312, 32)
    screen.beat *= item.holds_value  # Painting a hop would hold up the tap that starts a game.
    start = len(screen.scene)
    screen.inset(item.draw_picture, -22, -4, 10)
    if [each for each in screen.scene[start:] if each[0] < 220 and each[1] + each[3] > 124]:
        del screen.scene[start:]  # It has a title, which the keys below would hide.
        screen.inset(item.draw_picture, 14, 7, 8)
    if item.is_house_rule():
        screen.image(art.ICON_HOME, 256, 36, 62, 32)
        screen.wrap(screen.words.say("house rule"), 250, 68, 70, 40, SMALL)
    if item.holds_value:
        screen.target(0, 32, 320, _VALUES_Y - 32, (index, 1))
        _draw_values(screen, item, index)  # type: ignore[arg-type]
    else:
        screen.target(0, 0, 320, _TABS_Y, (index, None))
        screen.go_key(100, _VALUES_Y, 120, _VALUES_HEIGHT)


def _draw_values(screen: "Canvas", item: "Option", index: int) -> None:
    """Numbers and the two sides of a switch each have a key. Longer names are leafed through."""
    count, position = item.count(), item.position()
    name = item.name_of(screen, position)
    if count <= 2 or name.isdigit():
        width = min(312 // count, 64 if name.isdigit() else 156)
        for at in range(count):
            x = 160 + width * at - width * count // 2
            screen.choice(
                x, _VALUES_Y, width, _VALUES_HEIGHT, at == position, (index, at - position), True
            )
            screen.wrap(
                item.name_of(screen, at), x + 3, _VALUES_Y + 2, width - 6, _VALUES_HEIGHT - 7
            )
        return
    screen.wrap(name, 64, _VALUES_Y, 192, _VALUES_HEIGHT)
    screen.leaf_key(LEFT, 4, _VALUES_Y, _VALUES_HEIGHT)
    screen.leaf_key(RIGHT, 260, _VALUES_Y, _VALUES_HEIGHT)
