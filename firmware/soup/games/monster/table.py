"""Monster Soup as the table plays it: dealing, the rules in pictures, pausing, the ending."""

from random import randrange

from micropython import const

from soup.games.monster import flow, view
from soup.games.monster.choices import OWN_CARDS, MonsterSetUp
from soup.games.monster.ingredients import gather, lacks_the_box
from soup.games.monster.pausing import fix_row, pause_rows
from soup.games.monster.setup import SetUpRows
from soup.games.monster.shelf import FACE_DOWN, Shelf
from soup.games.table import Table
from soup.logic import light, tunes
from soup.logic.bests import next_serial
from soup.logic.choices import BOX_PANTRY
from soup.logic.monster import TIP, MonsterSoup, deal_recipe
from soup.logic.wording import N_
from soup.ui import art
from soup.ui.dialogs import show_pages

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.games.pantries import Card
    from soup.ui.menu import Item
    from soup.ui.pocket import Draw, Pocket


class MonsterTable(Table):
    HOW_TO = (
        ((art.BAG, art.BOWL), N_("Each monster has a full bag and a bowl.")),
        (
            (art.CARD_BACK, art.ICON_ARROW, art.CARD_BACK, art.CARD_BACK),
            N_("Each round the recipe grows by one card."),
        ),
        (
            (art.NO_PEEKING, art.HAND, art.ICON_ARROW, art.BAG),
            N_("On three, feel for it all. No looking!"),
        ),
        (
            (art.MUSHROOM, art.ICON_CROSS, art.ICON_ARROW, art.BAG),
            N_("A wrong find goes back into the bag."),
        ),
        ((art.BOWL, art.ICON_ARROW, art.SHOUT), N_("All in your bowl? Shout Monster Soup!")),
        ((art.SHOUT, art.ICON_ARROW, art.BUTTON_A), N_("At the shout, press any button.")),
        (
            (art.CARROT, art.ICON_TICK, art.ICON_ARROW, art.SLIME),
            N_("All take one cube for each right find."),
        ),
        ((art.SLIME, art.ICON_ARROW, art.TROPHY), N_("After four rounds the most cubes win.")),
    )

    game: MonsterSoup

    def __init__(self, pocket: "Pocket") -> None:
        super().__init__(pocket, MonsterSoup())
        self._set_up = pocket.load(MonsterSetUp())
        self._cards: "list[Card]" = []
        self._cards_round = 0  # The round for which they were read.
        self._shelf: "Shelf | None" = None  # A large index is kept only until the cards are read.

    def set_up_rows(self) -> "tuple[Draw, list[Item]]":
        set_up = self._set_up
        self._open_shelf().offer_newest(set_up, False)
        rows = SetUpRows(self.pocket, set_up, self._open_shelf())
        return rows.draw_start, rows.options()

    def deal(self) -> None:
        self._deal(self.pocket.game is not None)  # Straight after an ending, the bags are at hand.

    def count(self) -> None:
        self.bests.count_monster_soup(self.game)

    async def move(self) -> None:
        if self.game.phase == TIP and self.game.round == 1:
            await self._fill_bags()
        else:
            await flow.move(self.pocket, self.game, self._recipe())

    def celebrate(self) -> "Draw":
        self.pocket.lights.play(light.PARTY, light.GREEN)
        self.pocket.sound(tunes.WIN)
        return lambda screen: view.draw_ending(screen, self.game)

    def pause_rows(self) -> "list[Item]":
        return pause_rows(self.pocket, self.game, self._recipe())

    def ending_rows(self) -> "list[Item]":
        return [fix_row(self.pocket, self.game, self._recipe())] if self.game.keeps_score else []

    def _deal(self, bags_filled: bool) -> None:
        cards = deal_recipe(self._open_shelf().in_the_bags(self._set_up.pantry), randrange)
        self.game.start(self._set_up, cards, next_serial(self.bests.monster_serial))
        if not bags_filled:
            self.game.fill_bags_first()
        self._cards, self._cards_round = [], 0

    async def _fill_bags(self) -> None:
        """Say what to gather and, until a game has been finished, what a new table must know."""
        pocket, game, shelf = self.pocket, self.game, self._open_shelf()
        pocket.lights.play(light.GLOW, light.GREEN)
        new_table = not self.bests.monster_serial
        if new_table and game.pantry == BOX_PANTRY and await lacks_the_box(pocket):
            self._set_up.pantry = shelf.paths[1][0]  # Household.
            pocket.save(self._set_up)
            self._deal(False)
            return
        await gather(pocket, shelf, game)
        if new_table:
            await show_pages(pocket, self.HOW_TO[3:6])
        game.go_on()

    def _recipe(self) -> "list[Card]":
        game = self.game
        if self._cards_round != game.round:
            cards = self._open_shelf().recipe(game.pantry, game.cards)
            changed = game.pantry != OWN_CARDS and FACE_DOWN in cards
            if changed and not (self._cards_round or game.over):
                self.pocket.notify(view.draw_pantry_changed)
            self._cards, self._cards_round, self._shelf = cards[: game.round], game.round, None
            for card in self._cards[:-1]:
                if card is not FACE_DOWN:
                    card.large = b""  # Only the new card is shown large, and memory is short.
        return self._cards

    def _open_shelf(self) -> Shelf:
        self._shelf = self._shelf or Shelf(self.pocket)
        return self._shelf


TABLE = MonsterTable
