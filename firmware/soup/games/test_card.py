"""The self-test's first screen, which shows whether the panel is the one that the profile names."""

from micropython import const

from soup.logic.wording import N_
from soup.ui.notices import draw_a_prompt

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.ui.canvas import Canvas
    from soup.ui.devices import Display


def draw_test_card(screen: "Canvas", display: "Display") -> None:
    screen.rect(0, 0, 128, 64, 1)
    screen.say("Self-test: {controller}", 2, 3, 124, controller=display.controller.upper())
    if other := display.alternative:
        advice = N_("A side of the border missing or speckled? Set controller to {other}.")
        screen.say(advice, 3, 15, 114, 46, other=other)
    draw_a_prompt(screen, 117, 53)
