"""Monster Soup's page of the records: the games played, and the fastest find for each round."""

from micropython import const

from soup.logic.bests import Bests
from soup.logic.monster import MonsterSoup
from soup.logic.wording import short_clock_text
from soup.ui import cast

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.ui.canvas import Canvas
    from soup.ui.pocket import Pocket


def load_bests(pocket: "Pocket") -> Bests:
    bests, game = pocket.load(Bests()), MonsterSoup()
    if pocket.saves.load(game):  # The power may have gone between its last move and its count.
        bests.count_monster_soup(game)
        pocket.save(bests)
    return bests


def draw_bests(screen: "Canvas", bests: Bests) -> None:
    cast.draw_monster(screen, 0, 12, 21)
    soups = screen.words.plural("{n} soup", "{n} soups", bests.monster_soups)
    screen.paragraph(soups, 0, 49, 57, 12)
    screen.say("Fastest find", 46, 14, 82)
    for index, tenths in enumerate(bests.fastest_tenths):
        y = 27 + 9 * index
        for card in range(index + 1):
            screen.tile(58 + 6 * card, y, 5, 7)
        screen.label(short_clock_text(tenths) if tenths else "-", 100, y)
