"""Working out a touch screen's calibration from taps on crosses. Only the self-test reads this."""

from soup.logic import const
from soup.logic.taps import HEIGHT, WIDTH, Calibration, apart, spans_a_glass

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Sequence

    from soup.logic.taps import Point

_MOST_MISS_PX = const(16)


def measured(crosses: "Sequence[tuple[Point, Point]]") -> "Calibration | None":
    """Take the pixels and readings of three or more taps. Return None if they do not agree."""
    for swapped in (False, True):
        edges = _ends(sorted([(pixel[0], raw[swapped]) for pixel, raw in crosses]), WIDTH)
        edges += _ends(sorted([(pixel[1], raw[not swapped]) for pixel, raw in crosses]), HEIGHT)
        if spans_a_glass(edges):
            fit = Calibration(swapped, edges)
            if all(apart(fit.pixel(raw), pixel) <= _MOST_MISS_PX for pixel, raw in crosses):
                return fit
    return None


def _ends(pairs: "list[Point]", length: int) -> "list[int]":
    """Follow the line through the outermost pixels and their readings to the two edges."""
    (near, near_raw), (far, far_raw) = pairs[0], pairs[-1]
    rise, run = far_raw - near_raw, max(1, far - near)
    return [near_raw + rise * (edge - near) // run for edge in (0, length)]
