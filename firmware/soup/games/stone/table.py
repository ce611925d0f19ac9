"""Stone Soup as the table plays it: dealing, the rules in pictures, and the ending."""

from random import randrange

from soup.games.table import Table
from soup.logic import light, tunes
from soup.logic.bests import next_serial
from soup.logic.choices import STONE_SOUP, StoneSetUp
from soup.logic.stone import POTS, StoneSoup, shuffle_cards
from soup.ui import art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from soup.ui.menu import Item
    from soup.ui.pocket import Draw, Pocket


class StoneTable(Table):
    NUMBER = STONE_SOUP
    HOW_TO = (
        (
            (art.CARD_BACK, art.CARD_BACK, art.ICON_ARROW, art.BUTTON_A),
            "Take turns to flip two cards with A.",
        ),
        (
            (art.CARROT, art.CARROT, art.ICON_ARROW, art.CAULDRON_SMALL),
            "Two the same go into the kettle.",
        ),
        (
            (art.CARROT, art.MUSHROOM, art.ICON_ARROW, art.CARD_BACK),
            "Others turn back. Remember where!",
        ),
        ((art.FIRE, art.ICON_ARROW, art.FIRE_OUT), "Each Fire Out makes the fire smaller."),
        (
            (art.MAGIC_STONE, art.FIRE_OUT, art.ICON_ARROW, art.CARD_BACK),
            "Once, the stone can turn a Fire Out back.",
        ),
        (
            (art.CAULDRON_SMALL, art.FIRE, art.ICON_ARROW, art.TROPHY),
            "Fill the kettle while the fire burns. All win!",
        ),
    )

    game: StoneSoup

    def __init__(self, pocket: "Pocket") -> None:
        super().__init__(pocket, StoneSoup())
        self._set_up = pocket.load(StoneSetUp())

    def set_up_rows(self) -> "tuple[Draw, list[Item]]":
        from soup.games.stone.setup import SetUpRows

        rows = SetUpRows(self._set_up)
        return rows.draw_start, rows.options()

    def deal(self) -> None:
        cards = shuffle_cards(POTS[self._set_up.pot], randrange)
        self.game.start(self._set_up, cards, next_serial(self.bests.stone_serial))

    def count(self) -> None:
        self.bests.count_stone_soup(self.game)

    async def move(self) -> None:
        from soup.games.stone import flow

        await flow.move(self.pocket, self.game)

    def celebrate(self) -> "Draw":
        from soup.games.stone import view

        game = self.game
        self.pocket.lights.play(light.PARTY if game.won else light.GLOW, light.BLUE)
        self.pocket.sound(tunes.WIN if game.won else tunes.LULLABY)
        return lambda screen: view.draw_ending(screen, game)
