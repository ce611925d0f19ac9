"""The menus before, in and after a game, around the rows that each game adds to them."""

from micropython import const

from soup.games.setting_rows import comfort_rows
from soup.logic.wording import N_
from soup.ui import art
from soup.ui.dialogs import confirm, pick, show_pages, show_until_a
from soup.ui.menu import Item, pick_item
from soup.ui.menu_layout import draw_offers
from soup.ui.notices import draw_a_prompt
from soup.ui.pocket import Back

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from soup.ui.canvas import Canvas
    from soup.ui.dialogs import Page
    from soup.ui.pocket import Draw, Pocket


class TableMenus:
    HOW_TO: "tuple[Page, ...]" = ()
    ENDS_ON_OFFER = False  # Whether the ending starts on its last row, and not on playing again.

    def __init__(self, pocket: "Pocket", game: "Any") -> None:
        self.pocket = pocket
        self.game = game
        self.ending = type(game)()  # The game before, kept until this one is over.
        self.ending.NAME = game.NAME.split("/")[0] + "-ending"

    def set_up_rows(self) -> "tuple[int | Draw, list[Item]]":
        """Return the picture of the row that starts a game, and the rows of options below it."""
        return art.FIRE, []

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

    async def pick_new_game(self, saved: bool) -> bool:
        """Run the set-up, and return whether it ends in a new game rather than the saved one."""
        pocket = self.pocket
        picture, options = self.set_up_rows()
        unfinished = saved and not self.game.over
        if unfinished:
            start = Item(art.ICON_NEW, N_("New game"), picture)
            rows = [_continue_row(), start]
        else:
            start = Item(art.ICON_PLAY, N_("Start"), picture)
            rows = [start]
        rows += options + [self._how_to_row()]
        label = N_("See the last ending")
        if saved and not unfinished:
            rows.append(Item(art.ICON_LOOK, label, self.ending_picture(self.game)))
        elif pocket.saves.load(self.ending):
            picture = self.ending_picture(self.ending)
            rows.append(Item(art.ICON_LOOK, label, picture, self._show_kept_ending))
        while await pick_item(pocket, rows, start) is start:
            if not unfinished or await confirm(pocket, N_("Throw away the old game?")):
                return True
        return False

    async def pause(self) -> bool:
        """Run the pause menu, and return whether play goes on."""
        pocket = self.pocket
        home = Item(art.ICON_HOME, N_("Home (keep game)"), art.HOUSE)
        settings = Item(
            art.ICON_GEAR, N_("Settings"), art.GEAR, lambda: pick_item(pocket, comfort_rows(pocket))
        )
        end = Item(art.ICON_BIN, N_("Quit game"), art.BIN)
        rows = [_continue_row(), home] + self.pause_rows() + [settings, self._how_to_row(), end]
        try:
            while (row := await pick_item(pocket, rows)) is end:
                if await confirm(pocket, N_("Throw away this game?")):
                    pocket.saves.discard(self.game)
                    return False
        except Back:
            return True
        return row is not home

    async def pick_after_ending(self) -> bool:
        """Show the ending above a row of what can follow it. Return True to play again."""
        draw_ending = self.celebrate()
        rows = [Item(art.ICON_NEW, N_("Play again"), 0)] + self.ending_rows()
        first = len(rows) - 1 if self.ENDS_ON_OFFER else 0

        def draw(screen: "Canvas", index: int) -> None:
            draw_ending(screen)
            draw_offers(screen, rows, index)

        while True:
            try:
                opens = rows[await pick(self.pocket, len(rows), draw, first)].opens
            except Back:
                return False
            try:
                if opens is None or await opens():
                    return True
            except Back:
                pass

    def _how_to_row(self) -> Item:
        return Item(
            art.ICON_HELP, N_("How to play"), art.BOOK, lambda: show_pages(self.pocket, self.HOW_TO)
        )

    async def _show_kept_ending(self) -> None:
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


def _continue_row() -> Item:
    return Item(art.ICON_PLAY, N_("Continue"), art.PLAY)
