"""The records screen."""

from soup.logic.bests import Bests
from soup.logic.monster import MonsterSoup
from soup.logic.stone import StoneSoup
from soup.logic.wording import short_clock_text
from soup.ui import art
from soup.ui.canvas import text_width
from soup.ui.dialogs import show_until_a

TYPE_CHECKING = False
if TYPE_CHECKING:
    from soup.ui.canvas import Canvas
    from soup.ui.pocket import Pocket

_POT_WIDTHS = (11, 8, 5)


async def show_records(pocket: "Pocket") -> None:
    bests = pocket.load(Bests())
    # A saved game may be waiting for its count, if the power went just after its last move.
    stone, monster = StoneSoup(), MonsterSoup()
    if pocket.storage.load(stone):
        bests.count_stone_soup(stone)
    if pocket.storage.load(monster):
        bests.count_monster_soup(monster)
    pocket.save(bests)
    await show_until_a(pocket, lambda screen: _draw_records(screen, bests))


def _draw_records(screen: "Canvas", bests: Bests) -> None:
    screen.vline(64, 0, 64, 1)
    screen.hline(0, 14, 128, 1)
    _draw_count(screen, art.ICON_POT, bests.stone_soups, 0)
    _draw_count(screen, art.ICON_MONSTER, bests.monster_soups, 68)

    screen.write("Fewest turns", 0, 18)
    for pot, turns in enumerate(bests.fewest_turns):
        width, y = _POT_WIDTHS[pot], 30 + 12 * pot
        screen.tile(6 - width // 2, y + 7 - width * 3 // 4, width, width * 3 // 4)
        screen.hline(5 - width // 2, y + 7 - width * 3 // 4, width + 2, 1)
        screen.write(("big", "middle", "little")[pot], 15, y)
        _write_right(screen, str(min(turns, 999)) if turns else "-", 62, y)

    screen.write("Fastest find", 68, 18)
    for index, tenths in enumerate(bests.fastest_tenths):
        y = 29 + 9 * index
        for card in range(index + 1):
            screen.tile(68 + 6 * card, y, 5, 7)
        _write_right(screen, short_clock_text(tenths) if tenths else "-", 126, y)


def _draw_count(screen: "Canvas", icon: int, soups: int, x: int) -> None:
    screen.picture(icon, x, 0)
    unit = " soup" if soups == 1 else " soups" if soups < 1000 else ""
    screen.write(str(soups) + unit, x + 15, 3)


def _write_right(screen: "Canvas", text: str, right: int, y: int) -> None:
    screen.write(text, right - text_width(text), y)
