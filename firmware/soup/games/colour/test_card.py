"""The self-test's first screen, whose named colours show whether the profile suits the panel."""

from micropython import const

from soup.logic.wording import N_
from soup.ui.colour.font import SMALL
from soup.ui.colour.paints import INK, WHITE, rgb

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.ui.colour.canvas import Canvas
    from soup.ui.devices import Display

_COLOURS = ((N_("Red"), 0xE00000), (N_("Green"), 0x009000), (N_("Blue"), 0x0000E0))


def draw_test_card(screen: "Canvas", display: "Display") -> None:
    say = screen.words.say
    screen.frame(0, 0, 320, 240, INK)
    screen.wrap(
        say("Self-test: {controller}", controller=display.controller.upper()), 6, 6, 308, 36
    )
    for at, (name, colour) in enumerate(_COLOURS):
        screen.box(12 + 100 * at, 48, 96, 76, rgb(colour), 10)
        screen.wrap(say(name), 14 + 100 * at, 48, 92, 76, ink=WHITE)
    advice = N_("Other colours, or a negative? Set controller or invert in the profile.")
    screen.wrap(say(advice), 12, 130, 296, 56, SMALL)
    screen.prompt(0, 0)
