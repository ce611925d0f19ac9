"""The cards in the pantries: those that may be dealt, and those that a recipe names."""

from micropython import const

from soup.games.monster.card import FACE_DOWN, Card
from soup.games.pantries import Pantries
from soup.logic.monster import ROUNDS, UNKNOWN_CARD
from soup.logic.pantry import Pantry, Switches

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.logic.pantry import Ingredient
    from soup.ui.pocket import Pocket


class Shelf(Pantries):
    def __init__(self, pocket: "Pocket") -> None:
        super().__init__(pocket.assets)
        self._pocket = pocket

    def card(self, pantry: Pantry, ingredient: "Ingredient") -> Card:
        small, large = self.pictures(pantry, ingredient)
        return Card(ingredient.name, small, large, pantry.built_in)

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
