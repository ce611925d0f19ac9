"""Stone Soup as the table plays it: dealing, the rules in pictures, and the ending."""

from random import randrange

from micropython import const

from soup.games.pantries import Pantries
from soup.games.stone import flow, view
from soup.games.stone.choices import StoneSetUp
from soup.games.stone.faces import VEGETABLES, deal_looks, read_faces
from soup.games.stone.setup import SetUpRows, chosen_pot
from soup.games.table import Table
from soup.logic import light, tunes
from soup.logic.bests import next_serial
from soup.logic.stone import POTS, StoneSoup, shuffle_cards
from soup.logic.wording import N_
from soup.ui import art
from soup.ui.menu import Item

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.games.stone.faces import Faces
    from soup.ui.pocket import Draw, Pocket


class StoneTable(Table):
    HOW_TO = (
        (
            (art.CARD_BACK, art.CARD_BACK, art.ICON_ARROW, art.BUTTON_A),
            N_("Take turns to flip two cards with A."),
        ),
        (
            (art.CARROT, art.CARROT, art.ICON_ARROW, art.CAULDRON_SMALL),
            N_("Two the same go into the kettle."),
        ),
        (
            (art.CARROT, art.MUSHROOM, art.ICON_ARROW, art.CARD_BACK),
            N_("Others turn back. Remember where!"),
        ),
        (
            (art.CAT, art.SHOUT, art.HAND, art.RABBIT),
            N_("Everyone helps: point, shout, tell each other!"),
        ),
        ((art.FIRE, art.ICON_ARROW, art.FIRE_OUT), N_("Each Fire Out makes the fire smaller.")),
        (
            (art.MAGIC_STONE, art.FIRE_OUT, art.ICON_ARROW, art.CARD_BACK),
            N_("Once, the stone can turn a Fire Out back."),
        ),
        (
            (art.CAULDRON_SMALL, art.FIRE, art.ICON_ARROW, art.TROPHY),
            N_("Fill the kettle while the fire burns. All win!"),
        ),
    )
    ENDS_ON_OFFER = True

    game: StoneSoup

    def __init__(self, pocket: "Pocket") -> None:
        super().__init__(pocket, StoneSoup())
        self._set_up = pocket.load(StoneSetUp())
        self._faces: "Faces" = []
        self._pantries: "Pantries | None" = None  # An index is kept only until the faces are read.

    def set_up_rows(self) -> "tuple[Draw, list[Item]]":
        self._open_pantries().offer_newest(self._set_up, True)
        rows = SetUpRows(self._set_up, self._open_pantries())
        return rows.draw_start, rows.options()

    def deal(self) -> None:
        set_up, pantries = self._set_up, self._open_pantries()
        pot = chosen_pot(set_up, pantries)
        self.game.start(set_up, shuffle_cards(pot, randrange), next_serial(self.bests.stone_serial))
        if pantry := pantries.pantry(set_up.pantry):
            self.game.looks = deal_looks(pantry, pot.pairs)
        self._faces = []

    def count(self) -> None:
        self.bests.count_stone_soup(self.game)

    async def move(self) -> None:
        self._faces = self._faces or self._read_faces()
        await flow.move(self.pocket, self.game, self._faces)

    def celebrate(self) -> "Draw":
        pocket, game, faces = self.pocket, self.game, self._read_faces()
        pocket.lights.play(light.PARTY if game.won else light.GLOW, light.BLUE)
        pocket.sound(tunes.WIN if game.won else tunes.LULLABY)
        won, lost = N_("The soup is ready. Everybody wins!"), N_("The fire fell asleep.")
        pocket.announce(won if game.won else lost)
        return lambda screen: view.draw_ending(screen, game, faces)

    def ending_rows(self) -> "list[Item]":
        game = self.game
        if game.won:
            return []
        if game.pot is not POTS[-1]:
            return [Item(art.ICON_EASIER, N_("An easier pot"), 0, self._make_easier)]
        if not game.hints:
            return [Item(art.ICON_BULB, N_("With hints"), 0, self._make_easier)]
        return []

    def ending_picture(self, game: StoneSoup) -> int:
        return art.TROPHY if game.won else art.FIRE_OUT

    async def _make_easier(self) -> bool:
        """Take the next pot down, or after the littlest all the help there is."""
        set_up, game = self._set_up, self.game
        smaller = [size for size, pot in enumerate(POTS) if pot.pairs < game.pot.pairs]
        set_up.pot = smaller[0] if smaller else game.pot_size
        set_up.daring = 0
        if not smaller:
            set_up.marks = set_up.hints = 1
        self.pocket.save(set_up)
        return True

    def _read_faces(self) -> "Faces":
        faces = VEGETABLES
        if self.game.looks:
            faces = read_faces(self._open_pantries(), self.pocket.screen, self.game)
        self._pantries = None
        return faces

    def _open_pantries(self) -> Pantries:
        self._pantries = self._pantries or Pantries(self.pocket)
        return self._pantries


TABLE = StoneTable
