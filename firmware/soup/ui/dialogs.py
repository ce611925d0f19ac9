"""The few dialogs that carry every game: go on, this or that, and are you sure."""

from soup.logic.keypad import LEFT, RIGHT, A
from soup.ui import art
from soup.ui.notices import draw_a_prompt
from soup.ui.pocket import Back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from soup.ui.canvas import Canvas
    from soup.ui.pocket import Draw, Pocket

    Answer = tuple[int, str]
    Page = tuple[tuple[int, ...], str]

ANSWERS_HEIGHT = 25
_NO_YES = ((art.ICON_CROSS, "No"), (art.ICON_TICK, "Yes"))


async def show_until_a(pocket: "Pocket", draw: "Draw", guard_ms: int = 0) -> None:
    scene = object()
    while await pocket.ask(draw, scene, guard_ms) != A:
        pass


async def pick_answer(
    pocket: "Pocket",
    draw: "Draw",
    answers: "tuple[Answer, Answer]",
    chosen: int = 0,
    guard_ms: int = 0,
    place: "tuple[int, int]" = (64 - ANSWERS_HEIGHT, 128),
) -> int:
    """Return 0 for the left answer or 1 for the right. `place` is the row's top and width."""
    top, width = place

    def draw_answers(screen: "Canvas") -> None:
        draw(screen)
        screen.fill_rect(0, top - 1, width, ANSWERS_HEIGHT + 2, 0)
        for index, (icon, word) in enumerate(answers):
            left, ink = index * width // 2, int(index != chosen)
            screen.tile(left + 1, top, width // 2 - 2, ANSWERS_HEIGHT, not ink)
            screen.centred(icon, left + width // 4, top + 8, ink)
            screen.label(word, left + width // 4, top + 15, ink)

    while (button := await pocket.ask(draw_answers, draw_answers, guard_ms)) != A:
        chosen = 0 if button == LEFT else 1 if button == RIGHT else 1 - chosen
    return chosen


async def confirm(pocket: "Pocket", question: str) -> bool:
    """Ask before throwing something away. It starts on no, and B is no as well."""

    def draw(screen: "Canvas") -> None:
        screen.picture(art.BIN, 4, 2)
        screen.paragraph(question, 40, 0, 88, 36)

    try:
        return await pick_answer(pocket, draw, _NO_YES) == 1
    except Back:
        return False


async def show_pages(pocket: "Pocket", pages: "tuple[Page, ...]") -> None:
    """Leaf through rows of pictures, each with a caption."""
    index = 0

    def draw(screen: "Canvas") -> None:
        pictures, caption = pages[index]
        draw_step(screen, pictures, caption)
        for page in range(len(pages)):
            screen.fill_rect(64 - 3 * len(pages) + 6 * page, 62, 4, 1 + (page == index), 1)

    while index < len(pages):
        index = max(0, index + (-1 if await pocket.ask(draw, draw) == LEFT else 1))


def draw_step(screen: "Canvas", pictures: "tuple[int, ...]", caption: str) -> None:
    """Draw a row of pictures that says what to do, the same in words, and the prompt for A."""
    loaded = [screen.load(picture) for picture in pictures]
    x = 65 - sum(packed[0] + 2 for packed in loaded) // 2
    for index, packed in enumerate(loaded):
        nudge = screen.beat % 2 if pictures[index] == art.ICON_ARROW else 0
        screen.picture(packed, x + nudge, 18 - packed[1] // 2)
        x += packed[0] + 2
    screen.paragraph(caption, 4, 36, 116, 24)
    draw_a_prompt(screen)
