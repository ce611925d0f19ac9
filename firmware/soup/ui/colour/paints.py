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
_FRAME_RADIUS = const(7)


def rgb(colour: int) -> int:
    """Turn 0xRRGGBB into RGB565 with its bytes exchanged, which is how the panel wants it."""
    return _exchange(colour >> 8 & 0xF800 | colour >> 5 & 0x07E0 | colour >> 3 & 0x001F)


def mix(one: int, other: int, sixteenths: int) -> int:
    """Go that much of the way from one colour to the other."""
    one, other, mixed = _exchange(one), _exchange(other), 0
    for part in (0xF800, 0x07E0, 0x001F):
        mixed |= ((one & part) * (16 - sixteenths) + (other & part) * sixteenths) // 16 & part
    return _exchange(mixed)


def _exchange(colour: int) -> int:
    return colour >> 8 | colour << 8 & 0xFF00


INK = rgb(0x3B2A50)
WHITE = rgb(0xFFFFFF)
CREAM = rgb(0xFFF6E0)
ORANGE = rgb(0xF08232)
YELLOW = rgb(0xFFD34D)
GREEN = rgb(0x2EA44F)
CLEAR = rgb(0xF800D8)  # What a blit leaves out.
_EDGES: "dict[int, int]" = {}


def edge_of(colour: int) -> int:
    if colour not in _EDGES:  # A table of cards asks dozens of times a frame.
        _EDGES[colour] = mix(colour, rgb(0x5A2410), 5)
    return _EDGES[colour]


def paint_tile(strip: "FrameBuffer", x: int, y: int, rows: int, shape: "Shape") -> None:
    _, _, width, height, _, colour, radius = shape
    strip.fill_rect(x, y + radius, width, height - 2 * radius, colour)
    if radius:
        for middle in (y + radius, y + height - radius - 1):
            if -radius <= middle < rows + radius:
                strip.ellipse(x + radius, middle, radius, radius, colour, True)
                strip.ellipse(x + width - radius - 1, middle, radius, radius, colour, True)
                strip.fill_rect(
                    x + radius, middle - radius, width - 2 * radius, 2 * radius + 1, colour
                )


def paint_key(strip: "FrameBuffer", x: int, y: int, rows: int, shape: "Shape") -> None:
    """Paint a tile that stands on a darker edge, as all that can be touched does."""
    _, _, width, height, _, colour, edge, radius = shape
    if y + height - radius - _EDGE < rows:
        tall = 2 * radius + _EDGE
        paint_tile(strip, x, y + height - tall, rows, (0, 0, width, tall, None, edge, radius))
    paint_tile(strip, x, y, rows, (0, 0, width, height - _EDGE, None, colour, radius))


def paint_frame(strip: "FrameBuffer", x: int, y: int, rows: int, shape: "Shape") -> None:
    _, _, width, height, _, colour = shape
    right, bottom = x + width - 1 - _FRAME_RADIUS, y + height - 1 - _FRAME_RADIUS
    left, top = x + _FRAME_RADIUS, y + _FRAME_RADIUS
    for radius in range(_FRAME_RADIUS - 2, _FRAME_RADIUS + 1):
        for side in (-radius, radius):
            strip.hline(left, (top if side < 0 else bottom) + side, right - left, colour)
            strip.vline((left if side < 0 else right) + side, top, bottom - top, colour)
        for quadrant, middle in enumerate(
            ((right, top), (left, top), (left, bottom), (right, bottom))
        ):
            strip.ellipse(middle[0], middle[1], radius, radius, colour, False, 1 << quadrant)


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
