"""The rows of Stone Soup's set-up."""

from micropython import const

from soup.games.pantries import PantryRow, draw_start_title
from soup.games.stone.choices import OWN_POT
from soup.logic.stone import EVERY_POT, POTS, pot_size_for
from soup.logic.wording import N_
from soup.ui import art, cast
from soup.ui.menu import MIDDLE_X, MIDDLE_Y, Item, draw_house_mark
from soup.ui.options import OFF_ON, Option

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.games.pantries import Pantries
    from soup.games.stone.choices import StoneSetUp
    from soup.logic.stone import Pot
    from soup.ui.canvas import Canvas

_PLAYERS = [(players, "{n}") for players in range(1, 7)]
_POTS = ((0, N_("Big (rulebook)")), (1, N_("Middle")), (2, N_("Little")))
_OWN_POT = ((OWN_POT, N_("Only our pictures")),)


def chosen_pot(set_up: "StoneSetUp", pantries: "Pantries") -> "Pot":
    if set_up.pot != OWN_POT:
        return POTS[set_up.pot]
    return EVERY_POT[pot_size_for(_own_pairs(set_up, pantries) or POTS[0].pairs)]


def _own_pairs(set_up: "StoneSetUp", pantries: "Pantries") -> int:
    """Return how many pictures the chosen pantry has, or 0 if they would not fill a pot."""
    pantry = pantries.pantry(set_up.pantry)
    pictures = len(pantry.pictured()) if pantry else 0
    return pictures if pictures >= POTS[-1].pairs else 0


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
            Option(pot, set_up, "pot", self._pots),
            PantryRow(self._pantries, set_up, (N_("Vegetables"), art.CARROT), True),
            Option(daring, set_up, "daring", lambda: OFF_ON),
            Option(marks, set_up, "marks", lambda: OFF_ON),
            Option(hints, set_up, "hints", lambda: OFF_ON),
        ]

    def draw_start(self, screen: "Canvas") -> None:
        set_up = self._set_up
        pantry = self._pantries.pantry(set_up.pantry)
        if pantry and pantry.pictured():
            screen.picture(self._pantries.cover(pantry), 21, 12)
            draw_start_title(screen, pantry)
            top = 12 if set_up.players > 3 else 19
            for player in range(set_up.players):
                row, column = divmod(player, 3)
                screen.picture(cast.ANIMALS[player][1], 61 + 18 * column, top + 16 * row)
        else:
            self._draw_players(screen)
        rulebook = chosen_pot(set_up, self._pantries) is POTS[0]
        if not rulebook or set_up.daring or set_up.marks or set_up.hints:
            draw_house_mark(screen)

    def _pots(self) -> "tuple[tuple[int, str], ...]":
        return _POTS + _OWN_POT if _own_pairs(self._set_up, self._pantries) else _POTS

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
        pot = chosen_pot(self._set_up, self._pantries)
        left, top = MIDDLE_X - 3 * pot.columns, MIDDLE_Y - 3 * pot.rows
        for place in range(pot.columns * pot.rows):
            screen.rect(left + place % pot.columns * 6, top + place // pot.columns * 6, 5, 5, 1)


def _draw_mark(screen: "Canvas") -> None:
    screen.centred(art.CARD_MARKED, MIDDLE_X, MIDDLE_Y, 1, 2)
