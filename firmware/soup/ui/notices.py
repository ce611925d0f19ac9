"""The screens that tell of trouble: a picture for the child, and words for the adult."""

from soup.ui import art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from soup.ui.canvas import Canvas


def draw_crash(screen: "Canvas") -> None:
    draw_notice(screen, art.OOPS, "Oops! The soup spilled. Your game is safe.")


def draw_cannot_save(screen: "Canvas") -> None:
    draw_notice(screen, art.DISK, "Cannot save. You can play on while the power lasts.")
    screen.tile(24, 38, 16, 16)
    screen.picture(art.ICON_CROSS, 26, 40, 0)


def draw_low_battery(screen: "Canvas") -> None:
    draw_notice(screen, art.FLAT_BATTERY, "Battery low. Charge me soon.")


def draw_flat_battery(screen: "Canvas") -> None:
    screen.centred(art.FLAT_BATTERY, 64, 22, 1, 2)
    screen.paragraph("Battery empty. Charge me, then press A.", 0, 42, 128, 22)


def draw_repl(screen: "Canvas") -> None:
    screen.picture(art.LAPTOP, 4, 16)
    screen.paragraph("Stopped at the REPL. Reset to play.", 42, 0, 86, 64)


def draw_notice(screen: "Canvas", picture: int, text: str) -> None:
    screen.picture(picture, 4, 16)
    screen.paragraph(text, 42, 0, 86, 56)
    draw_a_prompt(screen)


def draw_a_prompt(screen: "Canvas") -> None:
    """Show in the bottom right corner that A goes on."""
    screen.picture(art.BUTTON_A, 119, 55 - screen.beat % 2)
