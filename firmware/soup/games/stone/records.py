"""Stone Soup's page of the records: the soups cooked, and the fewest turns for each pot."""

from micropython import const

from soup.logic.bests import Bests
from soup.logic.stone import POTS, StoneSoup
from soup.ui import art

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.ui.canvas import Canvas
    from soup.ui.pocket import Pocket


def load_bests(pocket: "Pocket") -> Bests:
    bests, game = pocket.load(Bests()), StoneSoup()
    if pocket.saves.load(game):  # The power may have gone between its last move and its count.
        bests.count_stone_soup(game)
        pocket.save(bests)
    return bests


def draw_bests(screen: "Canvas", bests: Bests) -> None:
    screen.picture(art.CAULDRON_SMALL, 8, 16)
    screen.paragraph(screen.words.plural("{n} soup", "{n} soups", bests.stone_soups), 0, 49, 57, 12)
    screen.say("Fewest turns", 46, 14, 82)
    for index, pot in enumerate(POTS):
        y = 27 + 12 * index
        for place in range(pot.columns * pot.rows):
            screen.pixel(62 + place % pot.columns * 2, y + place // pot.columns * 2, 1)
        screen.label(str(bests.fewest_turns[index] or "-"), 98, y)
