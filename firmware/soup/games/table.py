"""What happens around either game: continuing or starting, saving, pausing and playing again."""

from soup.games.loading import Borrowed
from soup.logic.bests import Bests
from soup.ui.dialogs import show_until_a
from soup.ui.pocket import GUARD_MS, Back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from soup.ui.dialogs import Page
    from soup.ui.menu import Item
    from soup.ui.pocket import Draw, Pocket


class Table:
    """A game's subclass supplies the methods that raise NotImplementedError.

    B anywhere in play raises Back, and the game is entered afresh after the pause. That works
    because all that a flow knows lives in the game, which is also why a save can resume it.

    Set-up, play and pause each import their modules when they begin, and are never in memory
    together.
    """

    NUMBER = 0
    HOW_TO: "tuple[Page, ...]" = ()

    def __init__(self, pocket: "Pocket", game: "Any") -> None:
        self.pocket = pocket
        self.game = game
        self.bests = pocket.load(Bests())

    def set_up_rows(self) -> "tuple[Draw, list[Item]]":
        """Return the picture of the row that starts a game, and the rows of options below it."""
        raise NotImplementedError

    def deal(self) -> None:
        """Start `game` anew from the set-up's choices."""
        raise NotImplementedError

    async def move(self) -> None:
        """Ask the game what comes next, and make that one move."""
        raise NotImplementedError

    def count(self) -> None:
        """Count `game` in `bests`, if it is decided."""
        raise NotImplementedError

    def celebrate(self) -> "Draw":
        """Start the ending's lights and tune, and return its picture."""
        raise NotImplementedError

    def pause_rows(self) -> "list[Item]":
        return []

    async def run(self, resume: bool) -> None:
        pocket = self.pocket
        saved = pocket.storage.load(self.game)
        if saved:
            self._count()  # The power may have gone between the last move and its count.
        new = not (saved and resume) and await self._pick_new(saved)
        pocket.settings.last_game = self.NUMBER
        pocket.save(pocket.settings)
        while True:
            if new:
                self.deal()
                self._save()
            pocket.game = self.game
            new = await self._play()
            if not new:
                pocket.game = None
                return

    def _save(self) -> None:
        self.pocket.save(self.game)
        self._count()

    def _count(self) -> None:
        before = self.bests.pack()
        self.count()
        if self.bests.pack() != before:
            self.pocket.save(self.bests)

    async def _play(self) -> bool:
        """Play until the table leaves. Return True if it wants another game."""
        while True:
            with Borrowed():
                try:
                    while not self.game.over:
                        await self.move()
                        self._save()
                    await show_until_a(self.pocket, self.celebrate(), GUARD_MS)
                    return True
                except Back:
                    if self.game.over:
                        self.pocket.discard(self.game)
                        return False
                    self._save()
            with Borrowed():
                from soup.games.menus import pause

                if not await pause(self):
                    return False

    async def _pick_new(self, saved: bool) -> bool:
        with Borrowed():
            from soup.games.menus import pick_new_game

            return await pick_new_game(self, saved)
