"""The rows of Monster Soup's set-up."""

from micropython import const

from soup.games.monster import bags
from soup.games.monster.choices import OWN_CARDS
from soup.games.pantries import PantryRow, draw_start_title
from soup.logic.choices import BOX_PANTRY
from soup.logic.wording import N_
from soup.ui import art, cast
from soup.ui.menu import MIDDLE_X, MIDDLE_Y, Item, draw_house_mark
from soup.ui.notices import draw_notice
from soup.ui.options import OFF_ON, Option

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.games.monster.choices import MonsterSetUp
    from soup.games.monster.shelf import Shelf
    from soup.logic.monster import MonsterSoup
    from soup.ui.canvas import Canvas
    from soup.ui.pocket import Pocket

_PLAYERS = ((2, "{n}"), (3, "{n}"), (4, "{n}"))
_LIMITS = [(0, N_("No limit"))] + [(s, N_("{n} s for each")) for s in (5, 10, 15, 20, 30, 60)]


class SetUpRows:
    def __init__(self, pocket: "Pocket", set_up: "MonsterSetUp", shelf: "Shelf") -> None:
        self._pocket = pocket
        self._set_up = set_up
        self._shelf = shelf
        if set_up.pantry != OWN_CARDS and not shelf.pantry(set_up.pantry):
            set_up.pantry = BOX_PANTRY

    def options(self) -> "list[Item]":
        set_up = self._set_up
        players = Item(art.ICON_PEOPLE, N_("Monsters"), self._draw_players)
        limit = Item(art.ICON_TIMER, N_("Time limit"), art.HOURGLASS, house_rule=True)
        score = Item(art.ICON_CUBE, N_("Enter the cubes"), art.SLIME)
        return [
            Option(players, set_up, "players", lambda: _PLAYERS),
            PantryRow(self._shelf, set_up, (N_("Our own cards"), art.CARD_BACK), False),
            bags_row(self._pocket, self._shelf, set_up),
            Option(limit, set_up, "limit_s", lambda: _LIMITS),
            Option(score, set_up, "keeps_score", lambda: OFF_ON),
        ]

    def draw_start(self, screen: "Canvas") -> None:
        self._draw_players(screen)
        if pantry := self._shelf.pantry(self._set_up.pantry):
            draw_start_title(screen, pantry)
        else:
            screen.say("Our own cards", 19, 42, 96)
        if self._set_up.limit_s:
            draw_house_mark(screen)

    def _draw_players(self, screen: "Canvas") -> None:
        players = self._set_up.players
        for monster in range(players):
            middle = MIDDLE_X + (2 * monster + 1 - players) * 27 // 2
            cast.draw_monster(screen, monster, middle - 12, MIDDLE_Y - 14)


def bags_row(pocket: "Pocket", shelf: "Shelf", table: "MonsterSetUp | MonsterSoup") -> Item:
    async def browse() -> None:
        if pantry := shelf.pantry(table.pantry):
            await bags.Things(pocket, shelf, pantry, table.players).browse()
        else:
            pocket.notify(_draw_own_cards)

    return Item(art.ICON_TICK, N_("What is in the bags?"), art.BAG, browse)


def _draw_own_cards(screen: "Canvas") -> None:
    draw_notice(screen, art.CARD_BACK, N_("With your own cards, just leave some out of the pile."))
