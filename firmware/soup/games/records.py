"""The records: a page for each game, which that game's `records` module loads and draws."""

from micropython import const

from soup.games.doors import GAMES
from soup.games.preload import module_named
from soup.logic.wording import N_
from soup.ui import art
from soup.ui.dialogs import confirm, leaf_through, show_pages
from soup.ui.notices import draw_a_prompt

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.ui.canvas import Canvas
    from soup.ui.pocket import Pocket

_PAGES = [door.name + ".records" for door in GAMES]


async def show_records(pocket: "Pocket") -> None:
    pages = [module_named(name) for name in _PAGES]
    bests = [page.load_bests(pocket) for page in pages]

    def draw(screen: "Canvas", index: int) -> None:
        screen.picture(art.ICON_CUP, 0, 0)
        screen.say(GAMES[index].title, 14, 0, 100)
        screen.hline(14, 12, 114, 1)
        pages[index].draw_bests(screen, bests[index])
        draw_a_prompt(screen)

    await leaf_through(pocket, len(pages), draw)


async def erase_records(pocket: "Pocket") -> None:
    if await confirm(pocket, N_("Erase all the records?")):
        # Every game is counted first, or one that is not would come back afterwards.
        for name in _PAGES:
            module_named(name).load_bests(pocket)
        for name in _PAGES:
            bests = module_named(name).load_bests(pocket)
            bests.erase()
            pocket.save(bests)
        erased = (art.TROPHY, art.ICON_ARROW, art.BIN, art.ICON_TICK), N_("The records are erased.")
        await show_pages(pocket, (erased,))
