"""What goes into the bags: fetching a pantry's things, and leaving out those that are missing."""

from micropython import const

from soup.games.monster import choice_view
from soup.logic import tunes
from soup.logic.pantry import Switches
from soup.ui.dialogs import pick

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.games.monster.shelf import Shelf
    from soup.logic.monster import MonsterSoup
    from soup.logic.pantry import Pantry
    from soup.ui.canvas import Canvas
    from soup.ui.pocket import Pocket


class Things:
    """A page for each of a pantry's things, on which it can be switched off."""

    def __init__(self, pocket: "Pocket", shelf: "Shelf", pantry: "Pantry", players: int) -> None:
        self._pocket = pocket
        self._shelf = shelf
        self._pantry = pantry
        self._players = players
        self._switches = pocket.load(Switches(pantry))
        self._shown = pantry.ingredients
        self._refused = False  # Told in the thing's place: a notice would swallow a held DOWN.

    async def browse(self) -> None:
        """Go round all of them, until A."""
        page = 0
        while True:
            self._turn_to(page)
            page = await pick(
                self._pocket, len(self._shown), self._draw, page, self._turn_to, self._toggle
            )
            if not self._refused:
                return

    async def fetch(self, game: "MonsterSoup", again: bool) -> None:
        """Lead through those that are on, to the page that fills the bags. `again` starts there."""
        every = self._pantry.ingredients
        self._shown = self._switches.switched_on()
        places = [every.index(thing) for thing in self._shown] + [len(every)]

        def draw(screen: "Canvas", page: int) -> None:
            if page < len(self._shown):
                self._draw(screen, page)
            else:
                choice_view.draw_fill(screen, False, again)

        def moved(page: int) -> None:
            game.cursor = places[page]
            self._turn_to(page)

        page = len([at for at in places[:-1] if again or at < game.cursor])
        while page < len(places):
            moved(page)
            self._pocket.save(game)  # The device may fall asleep while they search the house.
            page = await pick(self._pocket, len(places), draw, page, moved, self._toggle)
            page += not self._refused

    def _turn_to(self, page: int) -> None:
        self._refused = False
        if page < len(self._shown):
            self._card = self._shelf.card(self._pantry, self._shown[page])
            self._card.announce(self._pocket)

    def _draw(self, screen: "Canvas", page: int) -> None:
        if self._refused:
            choice_view.draw_too_few(screen)
        else:
            wanted = self._players if self._shown[page] in self._switches.switched_on() else 0
            choice_view.draw_thing(screen, self._card, wanted, page, len(self._shown))

    def _toggle(self, page: int, step: int) -> None:
        if page < len(self._shown):
            self._refused = not self._switches.toggle(self._shown[page])
            self._pocket.save(self._switches)
            if self._refused:
                self._pocket.sound(tunes.BUMP)
