"""The pictures over an M5Stack's three blank buttons, for children who cannot read."""

from framebuf import MONO_VLSB, FrameBuffer
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

LABEL_WIDTH = 44
LABEL_HEIGHT = 32

_MIDDLES = {39: 66, 38: 160, 37: 254}  # Where each pin's button lies under the screen.
_ARROWS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def labels(buttons: "dict[str, int]") -> "Iterator[tuple[int, bytearray]]":
    """Yield the place and the MONO_VLSB picture for each of the three that the profile uses."""
    for name, pin in buttons.items():
        if pin in _MIDDLES:
            picture = bytearray(LABEL_WIDTH * LABEL_HEIGHT // 8)
            label = FrameBuffer(picture, LABEL_WIDTH, LABEL_HEIGHT, MONO_VLSB)
            _draw_key(label, name)
            if name == "down" and "b" not in buttons:
                _draw_hold(label)
            yield _MIDDLES[pin], picture


def _draw_key(label: FrameBuffer, name: str) -> None:
    label.fill_rect(8, 14, 27, 15, 1)
    label.fill_rect(7, 15, 29, 13, 1)
    if name in _ARROWS:
        _draw_arrow(label, name, 21, 21, 6, 0)
    else:
        label.text(name.upper(), 17, 18, 0)


def _draw_hold(label: FrameBuffer) -> None:
    """A small down arrow, three dots of waiting, and B."""
    _draw_arrow(label, "down", 10, 6, 4, 1)
    for x in (16, 20, 24):
        label.fill_rect(x, 6, 2, 2, 1)
    label.text("B", 28, 3, 1)


def _draw_arrow(label: FrameBuffer, name: str, x: int, y: int, size: int, ink: int) -> None:
    across, down = _ARROWS[name]
    for half in range(size):
        at = size // 2 - half
        if across:
            label.vline(x + at * across, y - half, 2 * half + 1, ink)
        else:
            label.hline(x - half, y + at * down, 2 * half + 1, ink)
