"""The self-test's step for a touch screen: it asks for a tap on each of four crosses."""

from micropython import const

from soup.logic.keypad import NO_PRESS
from soup.logic.wording import N_
from soup.ui.colour.paints import GREEN, INK, ORANGE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Awaitable, Callable

    from soup.ui.pocket import Pocket

_CROSSES = const(((32, 32), (288, 32), (288, 208), (32, 208)))


async def calibrate(pocket: "Pocket", next_press: "Callable[[], Awaitable[int]]") -> str:
    """Return what was found. Any spot counts as a cross, as the old calibration may be far out."""
    touch: "Any" = pocket.devices.touch
    taps: "list[Any]" = []

    def draw(screen: "Any") -> None:
        screen.clear(screen.shade(2), corner=False)
        screen.wrap(screen.words.say("Touch the middle of the cross."), 60, 70, 200, 100)
        for (x, y), _ in taps:
            screen.box(x - 8, y - 8, 17, 17, GREEN, 8)
        x, y = _CROSSES[len(taps)]
        screen.box(x - 22, y - 22, 45, 45, ORANGE, 22)
        screen.box(x - 16, y - 1, 33, 3, INK)
        screen.box(x - 1, y - 16, 3, 33, INK)

    for cross in _CROSSES:
        await pocket.show(draw)
        if await next_press() == NO_PRESS or not pocket.screen.touched:  # type: ignore[attr-defined]
            return N_("No touch was felt. Nothing has changed.")
        taps.append((cross, touch.raw))
    if touch.calibrate(taps):
        return N_("The touch screen is calibrated.")
    return N_("Those touches disagree. Nothing has changed.")
