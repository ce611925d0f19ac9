"""The menus before, in and after a game, around the rows that each game adds to them."""

from micropython import const

from soup.games.setting_rows import comfort_rows
from soup.logic.wording import N_
from soup.ui import art
from soup.ui.dialogs import confirm, pick, show_pages
from soup.ui.menu import Item, pick_item
from soup.ui.menu_layout import draw_offers
from soup.ui.pocket import Back

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.games.table import Table
    from soup.ui.canvas import Canvas


async def pick_new_game(table: "Table", saved: bool) -> bool:
    """Run the set-up, and return whether it ends in a new game rather than the saved one."""
    pocket = table.pocket
    picture, options = table.set_up_rows()
    unfinished = saved and not table.game.over
    if unfinished:
        start = Item(art.ICON_NEW, N_("New game"), picture)
        rows = [_continue_row(), start]
    else:
        start = Item(art.ICON_PLAY, N_("Start"), picture)
        rows = [start]
    rows += options + [_how_to_row(table)]
    label = N_("See the last ending")
    if saved and not unfinished:
        rows.append(Item(art.ICON_LOOK, label, table.ending_picture(table.game)))
    elif pocket.saves.load(table.ending):
        picture = table.ending_picture(table.ending)
        rows.append(Item(art.ICON_LOOK, label, picture, table.show_kept_ending))
    while await pick_item(pocket, rows, start) is start:
        if not unfinished or await confirm(pocket, N_("Throw away the old game?")):
            return True
    return False


async def pause(table: "Table") -> bool:
    """Run the pause menu, and return whether play goes on."""
    pocket = table.pocket
    home = Item(art.ICON_HOME, N_("Home (keep game)"), art.HOUSE)
    settings = Item(
        art.ICON_GEAR, N_("Settings"), art.GEAR, lambda: pick_item(pocket, comfort_rows(pocket))
    )
    end = Item(art.ICON_BIN, N_("Quit game"), art.BIN)
    rows = [_continue_row(), home] + table.pause_rows() + [settings, _how_to_row(table), end]
    try:
        while (row := await pick_item(pocket, rows)) is end:
            if await confirm(pocket, N_("Throw away this game?")):
                pocket.saves.discard(table.game)
                return False
    except Back:
        return True
    return row is not home


async def pick_after_ending(table: "Table") -> bool:
    """Show the ending above a row of what can follow it. Return True to play again."""
    draw_ending = table.celebrate()
    rows = [Item(art.ICON_NEW, N_("Play again"), 0)] + table.ending_rows()
    first = len(rows) - 1 if table.ENDS_ON_OFFER else 0

    def draw(screen: "Canvas", index: int) -> None:
        draw_ending(screen)
        draw_offers(screen, rows, index)

    while True:
        try:
            opens = rows[await pick(table.pocket, len(rows), draw, first)].opens
        except Back:
            return False
        try:
            if opens is None or await opens():
                return True
        except Back:
            pass


def _continue_row() -> Item:
    return Item(art.ICON_PLAY, N_("Continue"), art.PLAY)


def _how_to_row(table: "Table") -> Item:
    return Item(
        art.ICON_HELP, N_("How to play"), art.BOOK, lambda: show_pages(table.pocket, table.HOW_TO)
    )
