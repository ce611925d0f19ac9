"""Reading which of a board's buttons are closed."""

from machine import Pin
from micropython import const

from soup.logic.keypad import BUTTON_NAMES

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable, Container


class Contacts:
    """Sets of buttons are bits, numbered as in `keypad`, so that a reading allocates nothing."""

    def __init__(
        self,
        pins: "dict[str, int]",
        pads: "dict[str, int] | None" = None,
        pulled_up: "Container[str]" = (),
    ) -> None:
        """`pulled_up` names those with a resistor of their own, as on an input-only pin."""
        levels: "dict[str, Callable[[], int]]" = {}
        for name, number in pins.items():
            pull = None if name in pulled_up else Pin.PULL_UP
            # hold=False lets go of a pin that was held for deep sleep. The stubs lack it.
            levels[name] = Pin(number, Pin.IN, pull, hold=False)  # type: ignore[call-arg,arg-type]
        if pads:
            from soup.hw.pads import open_pads

            levels.update(open_pads(pads))
        self.fitted = sum(1 << BUTTON_NAMES.index(name) for name in levels)
        self._levels = [levels.get(name, _open) for name in BUTTON_NAMES]

    def read(self) -> int:
        up, down, left, right, a, b = self._levels
        return (up() | down() << 1 | left() << 2 | right() << 3 | a() << 4 | b() << 5) ^ 0x3F


def _open() -> int:
    return 1
