"""Monster Soup as the table plays it: dealing, the rules in pictures, pausing, the ending."""

from random import randrange

from soup.games.loading import Borrowed
from soup.games.monster.card import FACE_DOWN
from soup.games.table import Table
from soup.logic import light, tunes
from soup.logic.bests import next_serial
from soup.logic.choices import MONSTER_SOUP, OWN_CARDS, MonsterSetUp
from soup.logic.monster import MonsterSoup, deal_recipe
from soup.ui import art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from soup.games.monster.card import Card
    from soup.games.monster.shelf import Shelf
    from soup.ui.menu import Item
    from soup.ui.pocket import Draw, Pocket


class MonsterTable(Table):
    NUMBER = MONSTER_SOUP
    HOW_TO = (
        ((art.BAG, art.BOWL), "Each monster has a full bag and a bowl."),
        (
            (art.CARD_BACK, art.ICON_ARROW, art.CARD_BACK, art.CARD_BACK),
            "Each round the recipe grows by one card.",
        ),
        ((art.HAND, art.ICON_ARROW, art.BAG), "On three, feel for it all. No looking!"),
        ((art.BOWL, art.ICON_ARROW, art.SHOUT), "All in your bowl? Shout Monster Soup!"),
        ((art.ICON_TICK, art.ICON_ARROW, art.SLIME), "All take one cube for each right find."),
        ((art.SLIME, art.ICON_ARROW, art.TROPHY), "After four rounds the most cubes win."),
    )

    game: MonsterSoup

    def __init__(self, pocket: "Pocket") -> None:
        super().__init__(pocket, MonsterSoup())
        self._set_up = pocket.load(MonsterSetUp())
        self._cards: "list[Card]" = []

    def set_up_rows(self) -> "tuple[Draw, list[Item]]":
        from soup.games.monster.setup import SetUpRows

        rows = SetUpRows(self.pocket, self._set_up, self._shelf())
        return rows.draw_start, rows.options()

    def deal(self) -> None:
        with Borrowed():
            cards = deal_recipe(self._shelf().in_the_bags(self._set_up.pantry), randrange)
        self.game.start(self._set_up, cards, next_serial(self.bests.monster_serial))
        self._cards = []

    def count(self) -> None:
        self.bests.count_monster_soup(self.game)

    async def move(self) -> None:
        from soup.games.monster import flow, view

        game = self.game
        if not self._cards:
            with Borrowed():
                self._cards = self._shelf().recipe(game.pantry, game.cards)
            if game.pantry != OWN_CARDS and FACE_DOWN in self._cards:
                self.pocket.notify(view.draw_pantry_changed)
        await flow.move(self.pocket, game, self._cards[: game.round])

    def celebrate(self) -> "Draw":
        from soup.games.monster import view

        self.pocket.lights.play(light.PARTY, light.GREEN)
        self.pocket.sound(tunes.WIN)
        return lambda screen: view.draw_ending(screen, self.game)

    def pause_rows(self) -> "list[Item]":
        from soup.games.monster.pausing import pause_rows

        return pause_rows(self.pocket, self.game)

    def _shelf(self) -> "Shelf":
        from soup.games.monster.shelf import Shelf

        return Shelf(self.pocket.storage)
