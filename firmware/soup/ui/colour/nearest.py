"""Finding the thing that was tapped, on a view that was written for buttons and has no targets."""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Callable

    from soup.ui.colour.canvas import Canvas

_APART_PX = const(20)


def nearest(
    screen: "Canvas", count: int, draw: "Callable[[Any, int], None]", index: int, x: int, y: int
) -> "tuple[int, int | None]":
    """A view shows where each thing is by what it draws only when that one is in hand.

    If that is always the same place, the sides of the glass leaf and its middle chooses.
    """

    def shapes(index: int) -> "set[Any]":
        screen.begin(0, -1, True)
        draw(screen, index % count)
        return set(screen.scene)

    places = []
    for at in range(count):
        own = shapes(at) - shapes(at + 1) - shapes(at - 1)
        across = sum([shape[0] + shape[2] // 2 for shape in own])
        down = sum([shape[1] + shape[3] // 2 for shape in own])
        places.append((across // max(1, len(own)), down // max(1, len(own))))
    if max([abs(a - places[0][0]) + abs(b - places[0][1]) for a, b in places]) < _APART_PX:
        return (index + (x > 240) - (x < 80)) % count, None if 80 <= x <= 240 else 0
    distances = [(a - x) ** 2 + (b - y) ** 2 for a, b in places]
    return distances.index(min(distances)), None
