"""The pantries on the device, and the cards that a game's recipe names in them."""

from soup.games.monster.card import FACE_DOWN, Card
from soup.logic.choices import OWN_CARDS
from soup.logic.monster import ROUNDS, UNKNOWN_CARD
from soup.logic.pantry import PICTURES_BYTES, Pantry, Switches

TYPE_CHECKING = False
if TYPE_CHECKING:
    from soup.logic.pantry import Ingredient
    from soup.ui.devices import Storage


class Shelf:
    """Keeps one pantry's index in memory, and reads pictures as they are wanted."""

    def __init__(self, storage: "Storage") -> None:
        self._storage = storage
        self._paths = storage.pantry_paths()
        self._open: "Pantry | None" = None

    def titles(self) -> "list[tuple[int, str]]":
        pantries = (self.pantry(number) for number, _ in self._paths)
        titles = [(pantry.number, pantry.title) for pantry in pantries if pantry]
        return titles + [(OWN_CARDS, "Our own cards")]

    def pantry(self, number: int) -> "Pantry | None":
        if self._open and self._open.number == number:
            return self._open
        for known, path in self._paths:
            if known == number:
                try:
                    self._open = Pantry(path, number, self._storage.read_line(path))
                except (OSError, ValueError) as error:
                    print(f"Cannot use {path}: {error}")
                    return None
                return self._open
        return None

    def card(self, pantry: Pantry, ingredient: "Ingredient") -> Card:
        pictures = b""
        if ingredient.offset >= 0:
            offset = pantry.pictures_at + ingredient.offset
            pictures = self._storage.read_part(pantry.path, offset, PICTURES_BYTES)
        return Card(ingredient.name, *ingredient.split_pictures(pictures))

    def in_the_bags(self, number: int) -> "list[int]":
        """Return the cards that may be dealt. The table's own are unknown."""
        pantry = self.pantry(number)
        if pantry is None:
            return [UNKNOWN_CARD] * ROUNDS
        switches = Switches(pantry)
        self._storage.load(switches)
        return [ingredient.card for ingredient in switches.switched_on()]

    def recipe(self, number: int, cards: "list[int]") -> "list[Card]":
        """Look up a game's cards. One that the pantry no longer has, exactly, lies face down."""
        pantry = self.pantry(number)
        found = []
        for card in cards:
            ingredient = pantry.find(card) if pantry and card != UNKNOWN_CARD else None
            found.append(self.card(pantry, ingredient) if pantry and ingredient else FACE_DOWN)
        return found
