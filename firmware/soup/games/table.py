"""What happens around any game: continuing or starting, saving, pausing and playing again."""

from micropython import const

from soup.games.menus import pause, pick_after_ending, pick_new_game
from soup.logic.bests import Bests
from soup.logic.keypad import DOWN, UP, B
from soup.ui import art
from soup.ui.dialogs import show_until_a
from soup.ui.notices import draw_a_prompt
from soup.ui.pocket import Back

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from soup.ui.canvas import Canvas
    from soup.ui.dialogs import Page
    from soup.ui.menu import Item
    from soup.ui.pocket import Draw, Pocket


class Table:
    """A game's subclass supplies `deal`, `move` and `celebrate`, and what else it needs.

    Its `game` is a Record that can be made without arguments, and that tells when it is `over`.

    B anywhere in play raises Back, and the game is entered afresh after the pause. That works
    because all that a flow knows lives in the game, which is also why a save can resume it.
    """

    HOW_TO: "tuple[Page, ...]" = ()
    ENDS_ON_OFFER = False  # Whether the ending starts on its last row, and not on playing again.

    def __init__(self, pocket: "Pocket", game: "Any", bests: "Any" = None) -> None:
        self.pocket = pocket
        self.game = game
        self.bests = pocket.load(bests or Bests())
        self.ending = type(game)()  # The game before, kept until this one is over.
        self.ending.NAME = game.NAME.split("/")[0] + "-ending"
        self._before_down = b""

    def set_up_rows(self) -> "tuple[int | Draw, list[Item]]":
        """Return the picture of the row that starts a game, and the rows of options below it."""
        return art.FIRE, []

    def deal(self) -> None:
        """Start `game` anew from the set-up's choices."""
        raise NotImplementedError

    async def move(self) -> None:
        """Ask the game what comes next, and make that one move."""
        raise NotImplementedError

    def count(self) -> None:
        """Count `game` in `bests`, if it is decided. This is called again and again."""

    def celebrate(self) -> "Draw":
        """Start the ending's lights and tune, and return its picture, 50 pixels high."""
        raise NotImplementedError

    def pause_rows(self) -> "list[Item]":
        return []

    def ending_rows(self) -> "list[Item]":
        """Return what the ending offers besides playing again. One that opens True plays again."""
        return []

    def ending_picture(self, game: "Any") -> int:
        return art.TROPHY

    async def run(self, resume: bool) -> None:
        pocket = self.pocket
        if not pocket.screen.buttons >> B & 1:
            pocket.on_press = self._take_back_a_hold
        saved = pocket.saves.load(self.game)
        if saved:
            self._count()  # The power may have gone between the last move and its count.
        new = not (saved and resume) and await pick_new_game(self, saved)
        pocket.preferences.keep_door()
        while True:
            if new:
                if saved and self.game.over:
                    self.ending.unseal(self.game.seal())
                    pocket.save(self.ending)
                self.deal()
                self._save()
            pocket.game = self.game
            new = saved = await self._play()
            if not new:
                pocket.game = None
                return

    async def show_kept_ending(self) -> None:
        def draw(screen: "Canvas") -> None:
            ending(screen)
            draw_a_prompt(screen)

        game = self.game
        self.pocket.game = self.game = self.ending
        try:
            ending = self.celebrate()
            await show_until_a(self.pocket, draw)
        finally:
            self.pocket.game, self.game = None, game

    def _take_back_a_hold(self, button: int) -> None:
        """Where B is a held DOWN, the UP that comes with it cannot undo all that a DOWN may do."""
        if game := self.pocket.game:
            if button == B and self._before_down:
                game.unpack(self._before_down)
            if button != UP:
                self._before_down = game.pack() if button == DOWN else b""

    def _save(self) -> None:
        self.pocket.save(self.game)
        self._count()

    def _count(self) -> None:
        before = self.bests.pack()
        self.count()
        if self.bests.pack() != before:
            self.pocket.save(self.bests)

    async def _move(self) -> None:
        screen = self.pocket.screen
        screen.playing = True
        try:
            await self.move()
        finally:
            screen.playing = False

    async def _play(self) -> bool:
        """Play until the table leaves. Return True if it wants another game."""
        while not self.game.over:
            try:
                await self._move()
                self._save()
            except Back:
                self._save()
                if not await pause(self):
                    return False
        return await pick_after_ending(self)
