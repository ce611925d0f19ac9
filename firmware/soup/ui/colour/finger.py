"""What a tap means: the target under it, or on a view without any, the thing that it is nearest."""

from micropython import const

from soup.logic.keypad import LEFT, NO_PRESS, RIGHT, TAP, A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Callable

    from soup.ui.colour.canvas import Canvas
    from soup.ui.devices import Devices

_APART_PX = const(20)


class Finger:
    def __init__(
        self, screen: "Any", devices: "Devices", stop_motion: "Callable[[], None]"
    ) -> None:
        self._screen: "Canvas" = screen
        self._touch: "Any" = devices.touch
        self._buttons = devices.buttons
        self._stop_motion = stop_motion
        self.choice: "tuple[int, int | None] | None" = None  # Of the last press, if it made one.
        self._anywhere = False

    def press(self, button: int) -> int:
        """Turn a tap into the button that it stands for, which on a thing is A."""
        screen, x, y = self._screen, self._touch.x, self._touch.y
        self.choice, self._anywhere = None, False
        if button != NO_PRESS:
            screen.touched = button == TAP
        if button != TAP:
            return button
        self._stop_motion()  # Even a tap on nothing does, which puts a large card away.
        for target in reversed(screen.targets):
            if 0 <= x - target[0] < target[2] and 0 <= y - target[1] < target[3]:
                left, top, width, height, answer = (
                    target[4](x, y) if callable(target[4]) else target
                )
                screen.pressed = left, top, width, height
                if not isinstance(answer, int):
                    self.choice = answer
                    return A
                if answer in (LEFT, RIGHT):  # A key that leafs repeats as fast as an arrow does.
                    self._buttons.end_drumming()
                return answer
        if not all(target[4] in (A, B) for target in screen.targets):
            return NO_PRESS
        self._anywhere = screen.staged
        return A

    def choose(
        self, count: int, draw: "Callable[[Any, int], None]", index: int
    ) -> "tuple[int, int | None] | None":
        """Return the choice that the last press made among these things, if it was a tap.

        A view that was written for buttons shows where each thing is by what it draws only when
        that one is in hand. If that is always the same place, the sides of the glass leaf.
        """
        if not self._anywhere:
            return self.choice
        x, y = self._touch.x, self._touch.y
        places = self._places(count, draw)
        if max([abs(a - places[0][0]) + abs(b - places[0][1]) for a, b in places]) < _APART_PX:
            return ((index + (x > 240) - (x < 80)) % count, None if 80 <= x <= 240 else 0)
        distances = [(a - x) ** 2 + (b - y) ** 2 for a, b in places]
        return distances.index(min(distances)), None

    def _places(self, count: int, draw: "Callable[[Any, int], None]") -> "list[tuple[int, int]]":
        screen = self._screen

        def shapes(index: int) -> "set[Any]":
            screen.begin(0, -1, True)
            draw(screen, index)
            return set(screen.scene)

        places = []
        for index in range(count):
            own = shapes(index) - shapes((index + 1) % count) - shapes((index - 1) % count)
            x = sum([shape[0] + shape[2] // 2 for shape in own])
            y = sum([shape[1] + shape[3] // 2 for shape in own])
            places.append((x // max(1, len(own)), y // max(1, len(own))))
        return places
