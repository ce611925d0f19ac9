"""The cards in the pantries: those that may be dealt, and those that a recipe names."""

from random import choice

from micropython import const

from soup.games.pantries import Card, Pantries
from soup.logic.monster import ROUNDS, UNKNOWN_CARD
from soup.logic.pantry import Switches
from soup.logic.wording import N_
from soup.ui import art

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.logic.monster import MonsterSoup

FACE_DOWN = Card(N_("Turn your own card"), art.CARD_BACK, art.CARD_BACK_LARGE, True)


class Shelf(Pantries):
    def in_the_bags(self, number: int) -> "list[int]":
        """Return the cards that may be dealt. The table's own are unknown."""
        if not (pantry := self.pantry(number)):
            return [UNKNOWN_CARD] * ROUNDS
        return [ingredient.card for ingredient in self._pocket.load(Switches(pantry)).switched_on()]

    def replace_missing(self, game: "MonsterSoup") -> bool:
        """Deal another card for each that is not in the bags. Tell whether one of them was up.

        A thing that has left the pantry since the bags were filled is still in them.
        """
        if not (pantry := self.pantry(game.pantry)):
            return False
        in_the_bags, seen = self.in_the_bags(game.pantry), False
        things = [pantry.find(card) if card != UNKNOWN_CARD else None for card in game.cards]
        dealt = [thing.card if thing else UNKNOWN_CARD for thing in things]
        for at, card in enumerate(dealt):
            if card not in in_the_bags and (card != UNKNOWN_CARD or game.filling_bags):
                spare = [other for other in in_the_bags if other not in dealt]
                game.cards[at] = dealt[at] = choice(spare)
                seen = seen or at < game.cards_up
        return seen

    def recipe(self, number: int, cards: "list[int]") -> "list[Card]":
        """Look up a game's cards. One that the pantry no longer has lies face down."""
        pantry = self.pantry(number)
        found = []
        for card in cards:
            ingredient = pantry.find(card) if pantry and card != UNKNOWN_CARD else None
            found.append(self.card(pantry, ingredient) if pantry and ingredient else FACE_DOWN)
        return found
