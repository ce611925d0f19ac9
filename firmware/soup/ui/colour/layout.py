"""Where things go on home and in the dialogs, on a colour glass."""

from micropython import const

from soup.logic.gauge import BARS
from soup.logic.keypad import LEFT
from soup.logic.wording import N_
from soup.ui import art
from soup.ui.colour.font import LARGE, SMALL
from soup.ui.colour.paints import CREAM, GREEN, INK, WHITE, mix, rgb

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Sequence

    from soup.logic.gauge import Gauge
    from soup.ui.colour.canvas import Canvas
    from soup.ui.layout import Answer, Door

_DOORS_Y = const(160)
_ANSWERS_Y = const(128)
_BY_TOUCH = {
    "Take turns to flip two cards with A.": N_("Take turns to tap two cards."),
    "At the shout, press any button.": N_("At the shout, tap the screen."),
}


def draw_home(screen: "Canvas", doors: "Sequence[Door]", index: int) -> None:
    """One door is large, and a tap on it opens it. So does a tap on any in the row below."""
    _draw_large_door(screen, doors[index])
    screen.target(0, 0, 320, _DOORS_Y, (index, None))
    screen.go_key(170, 104, 120, 48)
    width, height = 312 // len(doors), screen.bottom - _DOORS_Y - 8
    for at, door in enumerate(doors):
        x, y = 4 + at * width, _DOORS_Y + 4
        screen.choice(x, y, width, height, at == index, (at, None), True)
        icon = door.icon or door.picture
        if isinstance(icon, int):
            screen.image(icon, x, y, width, height - 2)
        else:
            screen.inset(icon, x + width // 2 - 36, y + height // 2 - 41, 5)


def draw_status(screen: "Canvas", gauge: "Gauge", failing: bool) -> None:
    if gauge.millivolts:
        screen.box(282, 5, 30, 15, INK, 3)
        screen.box(312, 9, 3, 7, INK)
        screen.box(284, 7, 26, 11, WHITE, 1)
        screen.box(285, 8, 24 * gauge.bars // BARS, 9, GREEN)
    if failing:
        screen.wrap(screen.words.say("Not saving"), 120, 2, 158, 20, SMALL)


def draw_waiting(screen: "Canvas", door: "Door") -> None:
    _draw_large_door(screen, door)
    screen.image(art.HOURGLASS, 170, 104, 120, 48)


def draw_answers(screen: "Canvas", answers: "tuple[Answer, Answer]", chosen: int) -> None:
    screen.drop_prompt()
    height = screen.bottom - _ANSWERS_Y - 4
    width = 136 if screen.finger else 156  # Which leaves the corner free.
    for at, (icon, word) in enumerate(answers):
        x = 4 + width * at
        screen.choice(x, _ANSWERS_Y, width, height, at == chosen, (at, None))
        screen.image(icon, x, _ANSWERS_Y + 6, width, 42)
        screen.wrap(screen.words.say(word), x + 6, _ANSWERS_Y + 46, width - 12, height - 52)


def draw_step(screen: "Canvas", pictures: "tuple[int, ...]", caption: str) -> None:
    screen.clear(screen.shade(4), 192)
    screen.box(4, 6, 312, 108, CREAM, 12)
    widths = [34 if screen.load(picture)[0] < 14 else 82 for picture in pictures]
    widths = [66 if each == art.BUTTON_A else width for each, width in zip(pictures, widths)]
    while sum(widths) > 312:
        widths = [width - 1 for width in widths]
    x = 160 - sum(widths) // 2
    for picture, width in zip(pictures, widths):
        if picture == art.BUTTON_A and not screen.finger:
            screen.box(x + 5, 32, 56, 56, GREEN, 27)
            screen.caption(b"A", x + 5, 60, 56, LARGE, WHITE)
        else:
            nudge = screen.beat % 2 * 2 if picture == art.ICON_ARROW else 0
            screen.image(picture, x + nudge - 1, 18, width, 84)
        x += width
    caption = _BY_TOUCH.get(caption, caption) if screen.finger else caption
    screen.wrap(screen.words.say(caption), 4, 118, 312, 62)
    screen.prompt()


def draw_page_marks(screen: "Canvas", count: int, index: int) -> None:
    """A tap on the page turns it, and a key turns back."""
    screen.target(0, 0, 320, 192, (index, None))
    pitch = min(14, 300 // count)
    for page in range(count if count > 1 else 0):
        colour = INK if page == index else screen.shade(9)
        screen.box(163 + pitch * page - pitch * count // 2, 183, 7, 7, colour, 3)
    if index:
        screen.leaf_key(LEFT, 4, 194, screen.bottom - 196)


def _draw_large_door(screen: "Canvas", door: "Door") -> None:
    red, green, blue = door.colour
    screen.tint = mix(rgb(red << 16 | green << 8 | blue), rgb(0x78A0B4), 3)  # Less than an LED.
    screen.clear(screen.shade(4), _DOORS_Y, False)
    screen.box(8, 10, 140, 140, CREAM, 24)
    if isinstance(door.picture, int):
        screen.image(door.picture, 18, 20, 120, 120)
    else:
        screen.inset(door.picture, 6, 2, 10)
    screen.wrap(screen.words.say(door.title), 150, 20, 164, 80, LARGE)
