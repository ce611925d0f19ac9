"""The settings menu: the comforts, the self-test, and erasing the records."""

from micropython import const

from soup.games.records import erase_records
from soup.games.selftest import run_self_test
from soup.games.setting_rows import comfort_rows
from soup.logic.wording import N_
from soup.ui import art
from soup.ui.menu import Item, pick_item

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.ui.pocket import Pocket


async def show_settings(pocket: "Pocket") -> None:
    test = Item(art.ICON_TOOL, N_("Self-test"), art.TOOL, lambda: run_self_test(pocket))
    erase = Item(art.ICON_BIN, N_("Erase records"), art.TROPHY, lambda: erase_records(pocket))
    await pick_item(pocket, comfort_rows(pocket) + [test, erase])
