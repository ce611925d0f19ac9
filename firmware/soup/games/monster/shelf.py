"""The cards in the pantries: those that may be dealt, and those that a recipe names."""

from soup.games.pantries import Card, Pantries
from soup.logic.monster import ROUNDS, UNKNOWN_CARD
from soup.logic.pantry import Switches
from soup.logic.wording import N_
from soup.ui import art

FACE_DOWN = Card(N_("Your own card"), art.CARD_BACK, art.CARD_BACK_LARGE, True)


class Shelf(Pantries):
    def in_the_bags(self, number: int) -> "list[int]":
        """Return the cards that may be dealt. The table's own are unknown."""
        pantry = self.pantry(number)
        if pantry is None:
            return [UNKNOWN_CARD] * ROUNDS
        switches = Switches(pantry)
        self._pocket.load(switches)
        return [ingredient.card for ingredient in switches.switched_on()]

    def recipe(self, number: int, cards: "list[int]") -> "list[Card]":
        """Look up a game's cards. One that the pantry no longer has, exactly, lies face down."""
        pantry = self.pantry(number)
        found = []
        for card in cards:
            ingredient = pantry.find(card) if pantry and card != UNKNOWN_CARD else None
            found.append(self.card(pantry, ingredient) if pantry and ingredient else FACE_DOWN)
        return found
