"""The settings menu: sound, lights and contrast, the self-test, and erasing the records."""

from soup.logic.bests import Bests
from soup.ui import art
from soup.ui.dialogs import confirm
from soup.ui.menu import MIDDLE_X, MIDDLE_Y, Item, pick_item
from soup.ui.options import OFF_ON, Option

TYPE_CHECKING = False
if TYPE_CHECKING:
    from soup.ui.canvas import Canvas
    from soup.ui.pocket import Pocket

_LEVELS = ((0, "Off"), (1, "Low"), (2, "Medium"), (3, "High"), (4, "Highest"))


async def show_settings(pocket: "Pocket") -> None:
    async def self_test() -> None:
        from soup.games.selftest import run_self_test

        await run_self_test(pocket)

    async def erase_records() -> None:
        if await confirm(pocket, "Erase all the records?"):
            bests = pocket.load(Bests())
            bests.erase()
            pocket.save(bests)

    test = Item(art.ICON_TOOL, "Self-test", art.TOOL, self_test)
    erase = Item(art.ICON_BIN, "Erase records", art.TROPHY, erase_records)
    await pick_item(pocket, comfort_rows(pocket) + [test, erase])


def comfort_rows(pocket: "Pocket") -> "list[Item]":
    """Return the settings that can matter in mid-game too."""
    settings = pocket.settings
    sound = Item(art.ICON_SOUND, "Sound", art.LOUD)
    lights = Item(
        art.ICON_RING,
        "Lights",
        lambda screen: _draw_level(screen, art.PIXEL_RING, settings.brightness),
    )
    contrast = Item(
        art.ICON_CONTRAST,
        "Contrast",
        lambda screen: _draw_level(screen, art.HALF_MOON, settings.contrast),
    )
    return [
        Option(sound, settings, "sound", lambda: OFF_ON),
        Option(lights, settings, "brightness", lambda: _LEVELS),
        Option(contrast, settings, "contrast", lambda: _LEVELS[1:]),
    ]


def _draw_level(screen: "Canvas", picture: int, level: int) -> None:
    screen.centred(picture, MIDDLE_X - 22, MIDDLE_Y)
    for bar in range(1, len(_LEVELS)):
        screen.tile(MIDDLE_X - 6 + 9 * bar, MIDDLE_Y + 14 - 7 * bar, 7, 7 * bar, bar <= level)
