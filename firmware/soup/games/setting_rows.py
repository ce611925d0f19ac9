"""The settings that can matter in mid-game too: sound, lights, contrast and language."""

from micropython import const

from soup.logic.record import fingerprint
from soup.logic.wording import N_
from soup.ui import art
from soup.ui.menu import MIDDLE_X, MIDDLE_Y, Item
from soup.ui.options import OFF_ON, Option

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.ui.canvas import Canvas
    from soup.ui.pocket import Pocket

_LEVELS = (OFF_ON[0], (1, N_("Low")), (2, N_("Medium")), (3, N_("High")), (4, N_("Highest")))


def comfort_rows(pocket: "Pocket") -> "list[Item]":
    settings = pocket.preferences.settings
    sound = Item(art.ICON_SOUND, N_("Sound"), art.LOUD)
    lights = Item(
        art.ICON_RING,
        N_("Lights"),
        lambda screen: _draw_level(screen, art.PIXEL_RING, settings.brightness),
    )
    contrast = Item(
        art.ICON_CONTRAST,
        N_("Contrast"),
        lambda screen: _draw_level(screen, art.HALF_MOON, settings.contrast),
    )
    language = Item(art.ICON_GLOBE, N_("Language"), art.GLOBE)
    # Translators: the name of your own language, in that language.
    own_name = N_("English")
    languages = [(fingerprint(code.encode()), own_name) for code in pocket.preferences.languages()]
    rows: "list[Item]" = [
        Option(sound, settings, "sound", lambda: OFF_ON),
        Option(lights, settings, "brightness", lambda: _LEVELS),
        Option(contrast, settings, "contrast", lambda: _LEVELS[1:]),
        Option(language, settings, "language", lambda: languages),
    ]
    if not pocket.lights.count:
        del rows[1]
    return rows


def _draw_level(screen: "Canvas", picture: int, level: int) -> None:
    screen.centred(picture, MIDDLE_X - 22, MIDDLE_Y)
    for bar in range(1, len(_LEVELS)):
        screen.tile(MIDDLE_X - 6 + 9 * bar, MIDDLE_Y + 14 - 7 * bar, 7, 7 * bar, bar <= level)
