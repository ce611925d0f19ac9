"""What a tap means: the target under it, or on a view without any, the thing that it is nearest."""

from micropython import const

from soup.logic.keypad import LEFT, NO_PRESS, RIGHT, TAP, A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Callable

    from soup.ui.colour.canvas import Canvas
    from soup.ui.devices import Devices
    from soup.ui.painter import Painter

_MOST_MARKED_PIXELS = const(4000)  # A larger target would be slow, so only the spot is marked.


class Finger:
    def __init__(self, screen: "Any", devices: "Devices", painter: "Painter") -> None:
        self._screen: "Canvas" = screen
        self._touch: "Any" = devices.touch
        self._buttons = devices.buttons
        self._painter = painter
        self.choice: "tuple[int, int | None] | None" = None  # Of the last press, if it made one.
        self.staged = False  # The last tap was on a view that has no targets of its own.

    def press(self, button: int) -> int:
        """Turn a tap into the button that it stands for, which on a thing is A."""
        screen, x, y = self._screen, self._touch.x, self._touch.y
        self.choice, self.staged = None, False
        if button != NO_PRESS:
            screen.touched = button == TAP
        if button != TAP:
            return button
        self._painter.stop()  # Even at a tap on nothing, which puts a large card away.
        if screen.playing:  # A game may save and read before it draws, and a menu does not.
            screen.pressed = x - 20, y - 20, 40, 40
        for target in reversed(screen.targets):
            if 0 <= x - target[0] < target[2] and 0 <= y - target[1] < target[3]:
                left, top, width, height, answer = (
                    target[4](x, y) if callable(target[4]) else target
                )
                if width * height <= _MOST_MARKED_PIXELS:
                    screen.pressed = left, top, width, height
                if not isinstance(answer, int):
                    self.choice = answer  # type: ignore[assignment]
                    return A
                if answer in (LEFT, RIGHT):  # A key that leafs repeats as fast as an arrow does.
                    self._buttons.end_drumming()
                return answer
        if not all(target[4] in (A, B) for target in screen.targets):
            return NO_PRESS
        self.staged = screen.staged
        return A

    def choose(
        self, count: int, draw: "Callable[[Any, int], None]", index: int
    ) -> "tuple[int, int | None] | None":
        """Return the choice that the last press made among these things, if it was a tap."""
        if not self.staged:
            return self.choice
        from soup.ui.colour.nearest import nearest  # No built-in screen needs it.

        return nearest(self._screen, count, draw, index, self._touch.x, self._touch.y)
