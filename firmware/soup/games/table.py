"""What happens around any game: continuing or starting, saving, pausing and playing again."""

import asyncio

from micropython import const

from soup.games.menus import TableMenus
from soup.logic.bests import Bests
from soup.logic.keypad import DOWN, UP, B
from soup.ui.pocket import Back

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from soup.ui.pocket import Pocket


class Table(TableMenus):
    """A game's subclass supplies `deal`, `move` and `celebrate`, and any rows for the menus.

    Its `game` is a Record that can be made without arguments, and that tells when it is `over`.

    B anywhere in play raises Back, and the game is entered afresh after the pause. That works
    because all that a flow knows lives in the game, which is also why a save can resume it.
    """

    def __init__(self, pocket: "Pocket", game: "Any", bests: "Any" = None) -> None:
        super().__init__(pocket, game)
        self.bests = pocket.load(bests or Bests())
        self._before_down = b""

    def deal(self) -> None:
        """Start `game` anew from the set-up's choices."""
        raise NotImplementedError

    async def move(self) -> None:
        """Ask the game what comes next, and make that one move."""
        raise NotImplementedError

    def count(self) -> None:
        """Count `game` in `bests`, if it is decided. This is called again and again."""

    async def run(self, resume: bool) -> None:
        pocket = self.pocket
        if not pocket.screen.buttons >> B & 1:
            pocket.on_press = self._take_back_a_hold
        saved = pocket.saves.load(self.game)
        if saved:
            self._count()  # The power may have gone between the last move and its count.
        new = not (saved and resume) and await self.pick_new_game(saved)
        while True:
            if new:
                if saved and self.game.over:
                    self.ending.unseal(self.game.seal())
                    pocket.save(self.ending)
                self.deal()
            asyncio.create_task(self._save_once_shown(new))
            pocket.game = self.game
            new = saved = await self._play()
            if not new:
                pocket.game = None
                return

    def _take_back_a_hold(self, button: int) -> None:
        """Where B is a held DOWN, the UP that comes with it cannot undo all that a DOWN may do."""
        if game := self.pocket.game:
            if button == B and self._before_down:
                game.unpack(self._before_down)
            if button != UP:
                self._before_down = game.pack() if button == DOWN else b""

    async def _save_once_shown(self, new: bool) -> None:
        """A deal gives nothing away, so its first screen need not wait for the flash."""
        await self.pocket.devices.display.shown()
        self.pocket.preferences.keep_door()
        if new:
            self._save()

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
                if not await self.pause():
                    return False
        return await self.pick_after_ending()
