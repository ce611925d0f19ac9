"""The few dialogs that carry every game. Only these turn arrows and taps into choices."""

from micropython import const

from soup.logic.keypad import DOWN, LEFT, RIGHT, UP, A, B
from soup.logic.wording import N_
from soup.ui import art, layout
from soup.ui.layout import draw_step as draw_step
from soup.ui.notices import draw_a_prompt
from soup.ui.pocket import Back

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable

    from soup.ui.canvas import Canvas
    from soup.ui.layout import Answer
    from soup.ui.pocket import Draw, Pocket

    Page = tuple[tuple[int, ...], str]


async def pick(
    pocket: "Pocket",
    count: int,
    draw: "Callable[[Canvas, int], None]",
    index: int = 0,
    moved: "Callable[[int], None] | None" = None,
    adjust: "Callable[[int, int], None] | None" = None,
    upright: bool = False,
    wraps: bool = True,
    question: bool = False,
) -> int:
    """Go round `count` things, and return the number of the one in hand at A.

    `moved` hears of each step. With `adjust`, the arrows that cross the row of things (or their
    column, if `upright`) call it with the thing in hand, and 1 for more or -1 for less. A tap takes
    a thing in hand, and either chooses it or adjusts it, by any number of steps.
    """
    while True:
        button = await pocket.ask(lambda screen: draw(screen, index), question)  # noqa: B023
        question = False
        before, step = index, None
        if pocket.finger and (choice := pocket.finger.choose(count, draw, index)):
            index, step = choice
        elif button != A:
            step = 1 if button in (DOWN, RIGHT) else -1
            if not adjust or (button in (UP, DOWN)) == upright:
                index = (index + step) % count if wraps else step_within(pocket, index, step, count)
                step = 0
            elif not upright:
                step = -step
        if moved and index != before:
            moved(index)
        if step is None:
            return index
        if adjust and step:
            adjust(index, step)


def step_within(pocket: "Pocket", index: int, step: int, count: int) -> int:
    """Step among `count` things, stopping at the ends unless the board is short of buttons."""
    if ~pocket.screen.buttons & (1 << UP | 1 << LEFT | 1 << B):
        return (index + step) % count
    return max(0, min(index + step, count - 1))


async def show_until_a(pocket: "Pocket", draw: "Draw", question: bool = False) -> None:
    while await pocket.ask(draw, question) != A:
        question = False


async def pick_answer(
    pocket: "Pocket",
    draw: "Draw",
    answers: "tuple[Answer, Answer]",
    chosen: int = 0,
    question: bool = False,
) -> int:
    """Return 0 for the left answer or 1 for the right. `draw` shows the question and the prompt."""

    def paint(screen: "Canvas", index: int) -> None:
        draw(screen)
        layout.draw_answers(screen, answers, index)

    return await pick(pocket, 2, paint, chosen, wraps=False, question=question)


async def confirm(pocket: "Pocket", question: str) -> bool:
    """Ask before throwing something away. It starts on no, and B is no as well."""

    def draw(screen: "Canvas") -> None:
        screen.picture(art.BIN, 4, 2)
        screen.say(question, 40, 0, 88, 38)
        draw_a_prompt(screen)

    try:
        answers = (art.ICON_CROSS, N_("No")), (art.ICON_TICK, N_("Yes"))
        return await pick_answer(pocket, draw, answers) == 1
    except Back:
        return False


async def leaf_through(pocket: "Pocket", count: int, draw: "Callable[[Canvas, int], None]") -> None:
    """Show numbered pages. A turns to the next, and after the last goes on."""

    def paint(screen: "Canvas", index: int) -> None:
        draw(screen, index)
        layout.draw_page_marks(screen, count, index)

    index = 0
    while index < count:
        index = await pick(pocket, count, paint, index, wraps=False) + 1


async def show_pages(pocket: "Pocket", pages: "tuple[Page, ...]") -> None:
    """Leaf through rows of pictures, each with a caption."""
    await leaf_through(pocket, len(pages), lambda screen, index: draw_step(screen, *pages[index]))
