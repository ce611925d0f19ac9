"""Device time, which passes only when the board sleeps or a bus or the flash is busy."""

import asyncio
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

_TICK_MS = 10  # FreeRTOS wakes an idle task only on these.
_TICKS_PERIOD = 1 << 30
# asyncio's C code stamps new tasks with the real time. Far ahead of it, they are simply overdue.
_SCHEDULER_LEAD_MS = 1 << 28


class Clock:
    def __init__(self, wrap_after_ms: int) -> None:
        self.now_us = 0  # Since this boot.
        self.pause_us = -1  # When to call `on_pause`, which moves it on; negative for never.
        self.on_pause: "Callable[[], None]" = lambda: None
        self._first_tick = _TICKS_PERIOD - wrap_after_ms

    def now_ms(self) -> int:
        return self.now_us // 1000

    def advance(self, duration_us: int) -> None:
        end_us = self.now_us + duration_us
        while 0 <= self.pause_us < end_us:
            self.now_us = self.pause_us
            self.on_pause()
        self.now_us = end_us

    def idle(self, duration_ms: int) -> None:
        """Wait as the scheduler does: until the first tick at or after the deadline."""
        if duration_ms:
            end_ms = self.now_ms() + max(duration_ms, 1)
            self.advance(max(0, (end_ms + -end_ms % _TICK_MS) * 1000 - self.now_us))

    def ticks_ms(self) -> int:
        return (self._first_tick + self.now_ms()) % _TICKS_PERIOD

    def time_functions(self) -> "dict[str, object]":
        """Return what the `time` module has on an ESP32 and not here."""
        half = _TICKS_PERIOD // 2
        return {
            "ticks_ms": self.ticks_ms,
            "ticks_us": lambda: self.now_us % _TICKS_PERIOD,
            "ticks_add": lambda ticks, delta: (ticks + delta) % _TICKS_PERIOD,
            "ticks_diff": lambda end, start: (end - start + half) % _TICKS_PERIOD - half,
            "sleep": lambda seconds: self.advance(int(seconds * 1_000_000)),
            "sleep_ms": lambda duration: self.advance(duration * 1000),
            "sleep_us": self.advance,
        }

    def drive_scheduler(self) -> "Any":
        """Make asyncio keep this clock's time, and return its core module."""
        core: "Any" = asyncio.core  # type: ignore[attr-defined]
        start = time.ticks_add(time.ticks_ms(), _SCHEDULER_LEAD_MS)
        core.ticks = lambda: time.ticks_add(start, self.now_ms())

        def set_event(event: "Any") -> None:
            # Stamped with real time, a woken task would overtake sleepers that are overdue.
            while event.waiting.peek():
                core._task_queue.push(event.waiting.pop(), core.ticks())
            event.state = True

        asyncio.Event.set = set_event  # type: ignore[method-assign,assignment]
        if hasattr(core, "_io_queue"):
            core._io_queue.wait_io_event = self.idle
        return core


class WallClock(Clock):
    """Device time kept level with real time."""

    def __init__(self, wrap_after_ms: int) -> None:
        super().__init__(wrap_after_ms)
        self._began = time.ticks_us()

    def now_ms(self) -> int:
        self.now_us = max(self.now_us, self._real_us())
        return self.now_us // 1000

    def advance(self, duration_us: int) -> None:
        self.now_us = max(self.now_us, self._real_us() - 2000) + duration_us
        ahead_us = self.now_us - self._real_us()
        if ahead_us >= 1000:
            time.sleep_ms(ahead_us // 1000)

    def _real_us(self) -> int:
        return time.ticks_diff(time.ticks_us(), self._began)
