"""Telling a tap from all else that touches a resistive glass, and finding the pixel under it.

A reading is the two raw values of one place, each from 0 to 4,095. A pixel is about 12 of those.
"""

import struct

from soup.logic import const
from soup.logic.record import Record, check, read_fields

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Sequence

    Point = tuple[int, int]

WIDTH = const(320)
HEIGHT = const(240)

# Pressures, out of 4,095. Less is a brush, and more is a palm or a short circuit.
_LIGHTEST = const(500)
_BROADEST = const(3500)
_STILL = const(16)
_SLID = const(160)
_SAME_SPOT = const(240)  # Half of the smallest card.
_STILL_MS = const(15)  # Two polls after the first.
_WOBBLE_MS = const(35)
_LIFTED_MS = const(25)

_LEAST_SPAN = const(1000)
_LAYOUT = const("<B4h")


class Taps:
    """A contact is at most one tap: as soon as it is firm and still, or if it wobbled, as it lifts.

    Waiting for every finger to lift would be surer, but would feel slow.
    """

    def __init__(self, down: bool) -> None:
        self.down = self._spent = down  # Whatever touches it from the start is no tap.
        self.reading: "Point | None" = None  # Of the last tap.
        self.same_spot = True  # As the tap before it, which at first is the one that woke it.
        self._landed: "Point | None" = None
        self._last = (0, 0)
        self._firm_ms = self._still_ms = self._idle_ms = 0

    def touched(self, reading: "Point", pressure: int, elapsed_ms: int) -> bool:
        """Take a sample while something touches the glass. Return True if it makes a tap."""
        self.down, self._idle_ms = True, 0
        if self._spent or pressure < _LIGHTEST:
            return False
        if not self._landed:
            self._landed = self._last = reading
            self._firm_ms = self._still_ms = elapsed_ms = 0
        self._spent = pressure > _BROADEST or apart(reading, self._landed) > _SLID
        self._firm_ms += elapsed_ms
        self._still_ms += elapsed_ms
        if apart(reading, self._last) > _STILL:
            self._last, self._still_ms = reading, 0
        return self._still_ms >= _STILL_MS and self._accept()

    def untouched(self, elapsed_ms: int) -> bool:
        """Take a sample while nothing does. Return True if it makes a tap."""
        if self._landed and not self._idle_ms and elapsed_ms >= _WOBBLE_MS:
            self._firm_ms += elapsed_ms  # Slow work kept the rest of this touch from being seen.
        self._idle_ms += elapsed_ms
        if self._idle_ms < _LIFTED_MS:
            return False
        tapped = self._firm_ms >= _WOBBLE_MS and self._accept()
        self.down = self._spent = False
        self._landed, self._firm_ms = None, 0
        return tapped

    def _accept(self) -> bool:
        if self._spent:
            return False
        self._spent = True
        self.same_spot = not self.reading or apart(self._last, self.reading) < _SAME_SPOT
        self.reading = self._last
        return True


def apart(one: "Point", other: "Point") -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


class Calibration(Record):
    """The readings at the glass's left, right, top and bottom edges, and which value is which."""

    NAME = "touch"

    def __init__(self, swapped: bool, edges: "Sequence[int]") -> None:
        self.swapped = swapped
        self.edges = edges

    def pixel(self, reading: "Point") -> "Point":
        left, right, top, bottom = self.edges
        x = (reading[self.swapped] - left) * WIDTH // (right - left)
        y = (reading[not self.swapped] - top) * HEIGHT // (bottom - top)
        return max(0, min(x, WIDTH - 1)), max(0, min(y, HEIGHT - 1))

    def pack(self) -> bytes:
        return struct.pack(_LAYOUT, self.swapped, *self.edges)

    def unpack(self, payload: bytes) -> None:
        swapped, *edges = read_fields(_LAYOUT, payload)
        check(spans_a_glass(edges), "not the edges of a glass")
        self.swapped, self.edges = bool(swapped), edges


def spans_a_glass(edges: "Sequence[int]") -> bool:
    left, right, top, bottom = edges
    wide_enough = min(abs(right - left), abs(bottom - top)) >= _LEAST_SPAN
    return wide_enough and all(-_LEAST_SPAN < edge < 4096 + _LEAST_SPAN for edge in edges)
