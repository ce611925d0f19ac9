"""The colours, and the painters of tiles, keys and arrows.

A painter draws one shape into a strip of so many rows, with the shape's corner at x, y.
"""

from array import array

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from framebuf import FrameBuffer

    Shape = tuple[Any, ...]


_EDGE = const(3)


def rgb(colour: int) -> int:
    """Turn 0xRRGGBB into RGB565 with its bytes exchanged, which is how the panel wants it."""
    return swapped(colour >> 8 & 0xF800 | colour >> 5 & 0x07E0 | colour >> 3 & 0x001F)


def mix(one: int, other: int, part: int) -> int:
    """Go so many sixteenths of the way from one colour to the other."""
    one, other, mixed = swapped(one), swapped(other), 0
    for mask in (0xF800, 0x07E0, 0x001F):
        mixed |= ((one & mask) * (16 - part) + (other & mask) * part) // 16 & mask
    return swapped(mixed)


def swapped(colour: int) -> int:
    return colour >> 8 | colour << 8 & 0xFF00


INK = rgb(0x3B2A50)
WHITE = rgb(0xFFFFFF)
CREAM = rgb(0xFFF6E0)
ORANGE = rgb(0xF08232)
YELLOW = rgb(0xFFE27A)
GREEN = rgb(0x2EA44F)
CLEAR = rgb(0xF800D8)  # What a blit leaves out.


def paint_tile(strip: "FrameBuffer", x: int, y: int, rows: int, shape: "Shape") -> None:
    """With an edge of another colour it stands up, as all that can be tapped does."""
    _, _, width, height, _, colour, radius, edge = shape
    foot = y + height - radius - 1
    if edge != colour:
        if foot - _EDGE < rows:
            _paint_end(strip, x, foot, width, radius, edge)
        foot -= _EDGE
    strip.fill_rect(x, y + radius, width, foot - y - radius, colour)
    if y + radius > 0:
        _paint_end(strip, x, y + radius, width, radius, colour)
    if foot < rows:
        _paint_end(strip, x, foot, width, radius, colour)


def _paint_end(
    strip: "FrameBuffer", x: int, middle: int, width: int, radius: int, colour: int
) -> None:
    strip.ellipse(x + radius, middle, radius, radius, colour, True)
    strip.ellipse(x + width - radius - 1, middle, radius, radius, colour, True)
    strip.fill_rect(x + radius, middle - radius, width - 2 * radius, 2 * radius + 1, colour)


def paint_frame(strip: "FrameBuffer", x: int, y: int, rows: int, shape: "Shape") -> None:
    for at in range(3):
        strip.rect(x + at, y + at, shape[2] - 2 * at, shape[3] - 2 * at, shape[5])


def paint_arrow(strip: "FrameBuffer", x: int, y: int, rows: int, shape: "Shape") -> None:
    _, _, width, height, _, colour, arrow = shape
    right, bottom = width - 1, height - 1
    corners = (
        (0, bottom, right, bottom, right // 2, 0),
        (0, 0, right, 0, right // 2, bottom),
        (right, 0, right, bottom, 0, bottom // 2),
        (0, 0, 0, bottom, right, bottom // 2),
    )[arrow]
    strip.poly(x, y, array("h", corners), colour, True)
