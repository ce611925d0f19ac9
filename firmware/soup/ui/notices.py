"""The prompts for buttons, and the screens that tell of trouble in a picture and in words."""

from micropython import const

from soup.logic.wording import N_
from soup.ui import art

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.ui.canvas import Canvas


def draw_crash(screen: "Canvas") -> None:
    draw_notice(screen, art.OOPS, N_("Oops! The soup spilled. Your game is safe."))


def draw_cannot_save(screen: "Canvas") -> None:
    draw_notice(screen, art.DISK, N_("Cannot save. You can play on while the power lasts."))
    screen.tile(24, 38, 16, 16)
    screen.picture(art.ICON_CROSS, 26, 40, 0)


def draw_low_battery(screen: "Canvas") -> None:
    draw_notice(screen, art.FLAT_BATTERY, N_("Battery low. Charge me soon."))


def draw_flat_battery(screen: "Canvas") -> None:
    screen.centred(art.FLAT_BATTERY, 64, 22, 1, 2)
    screen.say("Battery empty. Charge me, then press A.", 0, 42, 128, 22)


def draw_repl(screen: "Canvas") -> None:
    screen.picture(art.LAPTOP, 4, 16)
    screen.say("Stopped at the REPL. Reset to play.", 42, 0, 86, 64)


def draw_notice(screen: "Canvas", picture: int, text: str, **fields: object) -> None:
    screen.picture(picture, 4, 16)
    screen.say(text, 42, 0, 86, 54, **fields)
    draw_a_prompt(screen)


def draw_a_prompt(screen: "Canvas", x: int = 119, y: int = 55) -> None:
    """Show that A goes on, if it would."""
    if screen.a_works:
        screen.prompt(x, y - screen.beat % 2)


def draw_arrow(screen: "Canvas", arrow: int, x: int, y: int) -> None:
    """Show that an arrow does something, if the board has that one."""
    if screen.buttons >> arrow & 1:
        screen.picture((art.POINT_UP, art.POINT_DOWN, art.POINT_LEFT, art.POINT_RIGHT)[arrow], x, y)
