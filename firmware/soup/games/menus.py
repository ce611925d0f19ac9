"""The set-up menu and the pause menu, around the rows that each game adds to them."""

from soup.ui import art
from soup.ui.dialogs import confirm, show_pages
from soup.ui.menu import MIDDLE_X, MIDDLE_Y, Item, pick_item
from soup.ui.pocket import Back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from soup.games.table import Table
    from soup.ui.canvas import Canvas


async def pick_new_game(table: "Table", saved: bool) -> bool:
    """Run the set-up, and return whether it ends in a new game rather than the saved one."""
    picture, options = table.set_up_rows()
    unfinished = saved and not table.game.over
    if unfinished:
        start = Item(art.ICON_NEW, "New game", picture)
        rows = [_continue_row(), start]
    else:
        start = Item(art.ICON_PLAY, "Start", picture)
        rows = [start]
    rows += options + [_how_to_row(table)]
    if saved and not unfinished:  # The power may have gone before anybody saw it.
        rows.append(Item(art.ICON_CUP, "See the last ending", art.TROPHY))
    while await pick_item(table.pocket, rows, start) is start:
        if not unfinished or await confirm(table.pocket, "Throw away the old game?"):
            return True
    return False


async def pause(table: "Table") -> bool:
    """Run the pause menu, and return whether play goes on."""
    pocket = table.pocket

    async def show_settings() -> None:
        from soup.games.settings import comfort_rows

        await pick_item(pocket, comfort_rows(pocket))

    home = Item(art.ICON_HOME, "Home (keep game)", art.HOUSE)
    settings = Item(art.ICON_GEAR, "Settings", art.GEAR, show_settings)
    end = Item(art.ICON_BIN, "Quit game", art.BIN)
    rows = [_continue_row(), home] + table.pause_rows() + [settings, _how_to_row(table), end]
    try:
        while (row := await pick_item(pocket, rows)) is end:
            if await confirm(pocket, "Throw away this game?"):
                pocket.discard(table.game)
                return False
    except Back:
        return True
    return row is not home


def _continue_row() -> Item:
    def draw(screen: "Canvas") -> None:
        screen.centred(art.ICON_PLAY, MIDDLE_X, MIDDLE_Y, 1, 3)

    return Item(art.ICON_PLAY, "Continue", draw)


def _how_to_row(table: "Table") -> Item:
    return Item(
        art.ICON_HELP, "How to play", art.BOOK, lambda: show_pages(table.pocket, table.HOW_TO)
    )
