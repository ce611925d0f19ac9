"""Monster Soup as the table plays it: dealing, the rules in pictures, pausing, the ending."""

from random import randrange

from micropython import const

from soup.games.monster import bags, choice_view, flow, scoring, setup, view
from soup.games.monster.choices import OWN_CARDS, MonsterSetUp
from soup.games.monster.shelf import FACE_DOWN, Shelf
from soup.games.table import Table
from soup.logic import light, tunes
from soup.logic.bests import next_serial
from soup.logic.choices import BOX_PANTRY
from soup.logic.monster import MonsterSoup, deal_recipe
from soup.logic.record import fingerprint
from soup.logic.wording import N_
from soup.ui import art
from soup.ui.dialogs import draw_step, pick_answer, show_pages, show_until_a
from soup.ui.menu import Item

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.games.pantries import Card
    from soup.ui.pocket import Draw, Pocket


class MonsterTable(Table):
    HOW_TO = (
        ((art.BAG, art.BOWL), N_("Each monster needs a bag and a bowl.")),
        (
            (art.CARD_BACK, art.ICON_ARROW, art.CARD_BACK, art.CARD_BACK),
            N_("Each round the recipe grows by one card."),
        ),
        (
            (art.NO_PEEKING, art.HAND, art.ICON_ARROW, art.BAG),
            N_("On three, feel for the recipe. No looking!"),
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
        rows = setup.SetUpRows(self.pocket, set_up, self._open_shelf())
        return rows.draw_start, rows.options()

    def deal(self) -> None:
        cards = deal_recipe(self._open_shelf().in_the_bags(self._set_up.pantry), randrange)
        self.game.start(self._set_up, cards, next_serial(self.bests.monster_serial))
        self._cards, self._cards_round = [], 0

    def count(self) -> None:
        self.bests.count_monster_soup(self.game)

    async def move(self) -> None:
        teaching = not self.bests.monster_serial  # Until a game has been finished.
        if self.game.filling_bags:
            await self._fill_bags(teaching)
        else:
            await flow.move(self.pocket, self.game, self._recipe(), teaching)
        flow.skip_what_is_known(self.game, teaching)

    def celebrate(self) -> "Draw":
        pocket, game = self.pocket, self.game
        pocket.lights.play(light.PARTY, light.GREEN)
        pocket.sound(tunes.WIN)
        if game.keeps_score:
            names = [pocket.screen.words.say(scoring.NAMES[each]) for each in game.winners()]
            pocket.announce(N_("A crown for: {name}!"), name=", ".join(names))
        else:
            pocket.announce(N_("Most cubes wins!"))
        return lambda screen: view.draw_ending(screen, game)

    def pause_rows(self) -> "list[Item]":
        pocket, game = self.pocket, self.game
        rows = [self._fix_row()] if game.rounds_scored else []
        if game.between_rounds:
            label, swap = N_("Drop out"), lambda: scoring.swap_players(pocket, game)
            rows.append(Item(art.ICON_DOOR, label, art.HAND, swap, house_rule=True))
        if game.pantry != OWN_CARDS:
            rows.append(setup.bags_row(pocket, self._open_shelf(), game))
            self._cards_round = 0  # So the recipe is checked against the bags when play goes on.
        return rows

    def ending_rows(self) -> "list[Item]":
        return [self._fix_row()] if self.game.keeps_score else []

    def _fix_row(self) -> Item:
        recipe = self._recipe()
        return Item(
            art.ICON_PENCIL,
            N_("Fix cubes"),
            art.PENCIL,
            lambda: scoring.fix_cubes(self.pocket, self.game, recipe),
        )

    async def _fill_bags(self, teaching: bool) -> None:
        """Say what goes into the bags, and teach a new table what it must know."""
        pocket, game, set_up, shelf = self.pocket, self.game, self._set_up, self._open_shelf()
        pocket.lights.play(light.GLOW, light.GREEN)
        if teaching and not game.cursor:
            if game.pantry == BOX_PANTRY and await self._lacks_the_box():
                set_up.pantry = shelf.paths[1][0]  # Household.
                pocket.save(set_up)
                self.deal()
                return
            await show_until_a(pocket, lambda screen: draw_step(screen, *self.HOW_TO[0]))
        if pantry := shelf.pantry(game.pantry):
            things = fingerprint(str([each.card for each in pantry.ingredients]).encode())
            again = things == set_up.fetched and not teaching
            await bags.Things(pocket, shelf, pantry, game.players).fetch(game, again)
            set_up.fetched = things
        else:
            await show_until_a(pocket, lambda screen: choice_view.draw_fill(screen, True, False))
            set_up.fetched = 0
        pocket.save(set_up)
        if teaching:
            await show_pages(pocket, self.HOW_TO[2:6])
        shelf.replace_missing(game)
        game.go_on()

    async def _lacks_the_box(self) -> bool:
        answers = (art.ICON_MONSTER, N_("Yes")), (art.ICON_HOME, N_("No: Household"))
        return await pick_answer(self.pocket, view.draw_box_question, answers) == 1

    def _recipe(self) -> "list[Card]":
        """Return this round's cards, having made sure that they can all be found."""
        pocket, game = self.pocket, self.game
        if self._cards_round != game.round:
            shelf = self._open_shelf()
            if not game.over and shelf.replace_missing(game):
                pocket.save(game)
                pocket.notify(view.draw_recipe_changed)
            cards = shelf.recipe(game.pantry, game.cards)
            if game.pantry != OWN_CARDS and FACE_DOWN in cards and not (self._cards or game.over):
                pocket.notify(view.draw_pantry_changed)
            self._cards, self._cards_round, self._shelf = cards[: game.round], game.round, None
            for card in self._cards[:-1]:
                if card is not FACE_DOWN:
                    card.large = b""  # Only the new card is shown large, and memory is short.
        return self._cards

    def _open_shelf(self) -> Shelf:
        self._shelf = self._shelf or Shelf(self.pocket)
        return self._shelf


TABLE = MonsterTable
