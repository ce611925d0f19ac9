"""Where things go on home and in the dialogs."""

from micropython import const

from soup.logic.gauge import BARS
from soup.logic.keypad import LEFT, RIGHT
from soup.logic.text import text_width
from soup.ui import art
from soup.ui.notices import draw_a_prompt, draw_arrow

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Protocol, Sequence

    from soup.logic.gauge import Gauge
    from soup.logic.light import Colour
    from soup.ui.canvas import Canvas, Draw

    Answer = tuple[int, str]  # An icon and a word.

    class Door(Protocol):
        title: str
        colour: Colour
        picture: int | Draw
        icon: int


_ANSWERS_Y = const(41)
_ANSWERS_WIDTH = const(118)


def draw_home(screen: "Canvas", doors: "Sequence[Door]", index: int) -> None:
    left = _draw_door(screen, doors[index])
    screen.paragraph(screen.words.say(doors[index].title), left, 6, 128 - left, 46, 2)
    x = 65 - 9 * len(doors) // 2
    draw_arrow(screen, LEFT, x - 9, 57)
    for dot in range(len(doors)):
        screen.tile(x + 9 * dot, 57, 7, 7, dot == index)
    draw_arrow(screen, RIGHT, x + 9 * len(doors) + 3, 57)
    draw_a_prompt(screen)


def draw_status(screen: "Canvas", gauge: "Gauge", cannot_save: bool) -> None:
    if gauge.millivolts:
        screen.picture(art.BATTERY, 114, -1)
        screen.fill_rect(116, 2, 9 * gauge.bars // BARS, 3, 1)
    if cannot_save:
        screen.say("Not saving", 44, -2, 69)


def draw_waiting(screen: "Canvas", door: "Door") -> None:
    _draw_door(screen, door)
    screen.centred(art.HOURGLASS, 90, 30)


def draw_answers(screen: "Canvas", answers: "tuple[Answer, Answer]", chosen: int) -> None:
    """Draw two answers below a question, which has the rows above 41."""
    width, height = _ANSWERS_WIDTH, 64 - _ANSWERS_Y
    screen.fill_rect(0, _ANSWERS_Y, width, height, 0)
    words = [screen.words.say(word) for _, word in answers]
    left, right = text_width(words[0]), text_width(words[1])
    edge = max(left + 6, min(width // 2, width - right - 6))  # A long word takes more room.
    for at, (x, room) in enumerate(((0, edge - 1), (edge, width - edge - 1))):
        ink = int(at != chosen)
        screen.tile(x, _ANSWERS_Y, room, height, at == chosen)
        screen.centred(answers[at][0], x + room // 2, _ANSWERS_Y + 7, ink)
        screen.paragraph(words[at], x + 1, _ANSWERS_Y + 10, room - 2, 12, 1, ink)
    draw_arrow(screen, LEFT, edge - 8, _ANSWERS_Y + 4)  # The one on the lit tile does not show.
    draw_arrow(screen, RIGHT, edge + 3, _ANSWERS_Y + 4)


def draw_step(screen: "Canvas", pictures: "tuple[int, ...]", caption: str) -> None:
    """Draw a row of pictures that says what to do, the same in words, and the prompt for A."""
    loaded = [screen.load(picture) for picture in pictures]
    x = 65 - sum(packed[0] + 2 for packed in loaded) // 2
    for index, packed in enumerate(loaded):
        nudge = screen.beat % 2 if pictures[index] == art.ICON_ARROW else 0
        screen.picture(packed, x + nudge, 18 - packed[1] // 2)
        x += packed[0] + 2
    screen.say(caption, 0, 37, 118, 24)
    draw_a_prompt(screen)


def draw_page_marks(screen: "Canvas", count: int, index: int) -> None:
    for page in range(count):
        screen.fill_rect(64 - 3 * count + 6 * page, 62, 4, 2 if page == index else 1, 1)
    if index:
        draw_arrow(screen, LEFT, 0, 28)
    if index < count - 1:
        draw_arrow(screen, RIGHT, 124, 28)


def _draw_door(screen: "Canvas", door: "Door") -> int:
    """Return where the room beside its picture begins."""
    if isinstance(door.picture, int):
        screen.centred(door.picture, 20, 30)
        return 38
    door.picture(screen)
    return 53
