"""The rows of Stone Soup's set-up."""

from micropython import const

from soup.games.pantries import PantryRow
from soup.logic.stone import POTS
from soup.logic.wording import N_
from soup.ui import art, cast
from soup.ui.menu import MIDDLE_X, MIDDLE_Y, Item, draw_house_mark
from soup.ui.options import OFF_ON, Option

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.games.pantries import Pantries
    from soup.games.stone.choices import StoneSetUp
    from soup.ui.canvas import Canvas

_PLAYERS = [(players, "{n}") for players in range(1, 7)]
_POTS = ((0, N_("Big (rulebook)")), (1, N_("Middle")), (2, N_("Little")))


class SetUpRows:
    def __init__(self, set_up: "StoneSetUp", pantries: "Pantries") -> None:
        self._pantries = pantries
        self._set_up = set_up

    def options(self) -> "list[Item]":
        set_up = self._set_up
        players = Item(art.ICON_PEOPLE, N_("Players"), self._draw_players)
        starter = Item(art.ICON_HEART, N_("Who likes soup best?"), self._draw_starter)
        pot = Item(art.ICON_POT, N_("Pot"), self._draw_pot, house_rule=True)
        daring = Item(art.ICON_BOLT, N_("Daring: one flame less"), art.FIRE_OUT, house_rule=True)
        marks = Item(art.ICON_MARK, N_("Mark the stone’s card"), _draw_mark, house_rule=True)
        hints = Item(art.ICON_BULB, N_("Hint at a seen pair"), art.BULB, house_rule=True)
        return [
            Option(players, set_up, "players", lambda: _PLAYERS),
            Option(starter, set_up, "starter", self._starters),
            Option(pot, set_up, "pot", lambda: _POTS),
            PantryRow(self._pantries, set_up, (N_("Vegetables"), art.CARROT), True),
            Option(daring, set_up, "daring", lambda: OFF_ON),
            Option(marks, set_up, "marks", lambda: OFF_ON),
            Option(hints, set_up, "hints", lambda: OFF_ON),
        ]

    def draw_start(self, screen: "Canvas") -> None:
        set_up = self._set_up
        self._draw_players(screen)
        if set_up.pot or set_up.daring or set_up.marks or set_up.hints:
            draw_house_mark(screen)

    def _draw_players(self, screen: "Canvas") -> None:
        players = self._set_up.players
        scale = 2 if players <= 3 else 1
        cast.draw_animals(screen, players, MIDDLE_X + 1, MIDDLE_Y - 8 * scale, 2, scale)

    def _starters(self) -> "list[tuple[int, str]]":
        players = range(self._set_up.players)
        return [(player, cast.ANIMALS[player][0]) for player in players]

    def _draw_starter(self, screen: "Canvas") -> None:
        animal = cast.ANIMALS[self._set_up.first_player][1]
        screen.centred(animal, MIDDLE_X - 28, MIDDLE_Y, 1, 2)
        screen.centred(art.ICON_HEART, MIDDLE_X, MIDDLE_Y)
        screen.centred(art.CAULDRON_SMALL, MIDDLE_X + 28, MIDDLE_Y)

    def _draw_pot(self, screen: "Canvas") -> None:
        pot = POTS[self._set_up.pot]
        left, top = MIDDLE_X - 3 * pot.columns, MIDDLE_Y - 3 * pot.rows
        for place in range(pot.columns * pot.rows):
            screen.rect(left + place % pot.columns * 6, top + place // pot.columns * 6, 5, 5, 1)


def _draw_mark(screen: "Canvas") -> None:
    screen.centred(art.CARD_MARKED, MIDDLE_X, MIDDLE_Y, 1, 2)
