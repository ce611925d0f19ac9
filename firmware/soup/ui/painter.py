"""Puts frames on the display, and keeps the time of their animation."""

import gc
from time import ticks_diff, ticks_ms

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.ui.canvas import Canvas, Draw
    from soup.ui.devices import Display

_FRAME_MS = const(25)
_BEAT_MS = const(400)
_REST_MS = const(4800)  # Idle animation stops then.


class Painter:
    """A screen moves in two ways: a short motion after an event, and a slow beat while it waits."""

    def __init__(self, screen: "Canvas", display: "Display") -> None:
        self.screen = screen
        self._display = display
        self._beat = self._motion_ms = self._idle_ms = 0
        self._began_ms = self._waiting_ms = ticks_ms()

    def animate(self, duration_ms: int) -> None:
        self._began_ms = ticks_ms()
        self._motion_ms = duration_ms

    def paint(self, draw: "Draw", a_works: bool) -> None:
        motion_ms = ticks_diff(ticks_ms(), self._began_ms)
        if motion_ms >= self._motion_ms:
            self._motion_ms = 0
        self.screen.begin(self._beat, motion_ms if self._motion_ms else -1, a_works)
        draw(self.screen)
        self._display.show()

    def stop(self, keep_beat: bool = False) -> None:
        """A press ends the motion. An arrow keeps the beat, so that only the cursor changes."""
        self._motion_ms = 0
        if not keep_beat:
            self._beat = 0

    def start_waiting(self) -> None:
        self._waiting_ms, self._idle_ms = ticks_ms(), 0

    def next_frame_ms(self) -> int:
        """Return how soon the screen changes by itself, or 0 once it is at rest."""
        if self._motion_ms:
            return _FRAME_MS
        return _BEAT_MS - self._idle_ms % _BEAT_MS if self._idle_ms < _REST_MS else 0

    def advance(self) -> None:
        if self._idle_ms < _REST_MS:  # A screen may then wait longer than the ticks can count.
            self._idle_ms = min(ticks_diff(ticks_ms(), self._waiting_ms), _REST_MS)
        self._beat = self._idle_ms % _REST_MS // _BEAT_MS
        if self._beat % 2 == 0 and not self._motion_ms:
            gc.collect()  # Or idle frames would fill the heap, and the next press would pay.

    async def hide_prompt(self) -> None:
        if self.screen.hide_prompt():
            self._display.show()
            await self._display.shown()
