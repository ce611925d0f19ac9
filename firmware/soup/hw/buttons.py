"""The task that polls the buttons, the queue of presses that it fills, and the rule of drumming.

A button that is pressed again within 500 ms of being let go, with no other between, is an echo.
An echo of A or B is no press at all. An arrow's counts, unless that arrow stopped a clock.
A tap on a touch screen is a press too, and an echo only if it is on the same spot.
"""

import asyncio
from time import ticks_diff, ticks_ms

from micropython import const

from soup.logic.idle import AWAKE, DIM
from soup.logic.keypad import DOWN, NO_PRESS, RIGHT, TAP, A, B, Keypad

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Callable

    from soup.hw.contacts import Contacts
    from soup.hw.touch import Touch

# A sleep ends on the next 10 ms tick. Asking for a whole 10 would often miss it and take 20.
_POLL_MS = const(1)
_QUEUE_LENGTH = const(8)
_START_HOLD_MS = const(5000)
_DRUM_MS = const(515)  # Both edges are seen up to a poll late.
_BLIND_MS = const(100)  # A whole tap fits between two polls this far apart.
_WAKING_MS = const(150)  # A hand that grabs a dim or dark device may hit several buttons.


class Buttons:
    def __init__(self, contacts: "Contacts", touch: "Touch | None", cold_start: bool) -> None:
        self.fitted = contacts.fitted
        self._read = contacts.read
        self._keypad = Keypad(self._read(), self.fitted)
        self._touch = touch
        self._down = self._keypad.down | (touch.taps.down << TAP if touch else 0)
        self._queue: "list[tuple[int, bool, Any]]" = []  # Button, echo or not, and a tap's reading.
        self._news = asyncio.Event()
        self._patience_ms = self._waking_ms = 0
        self._level = AWAKE  # From which it is waking.
        self._last = A if self.fitted else TAP  # A sleeping board was woken by it.
        self._drum_ms = 0 if cold_start else _DRUM_MS  # For how long `_last` would be an echo.
        self._stopped_clock = False
        back = B if self.fitted >> B & 1 else RIGHT
        self._start_hold = self._down & (1 << back | 1 << DOWN | 1 << TAP) if cold_start else 0
        self._began_ms = self._waiting_ms = ticks_ms()
        self.on_press: "Callable[[], int]" = lambda: AWAKE  # Returns how awake the device was.
        self.on_release: "Callable[[], object]" = lambda: None
        self.on_start_hold: "Callable[[int], None]" = lambda button: None

    @property
    def would_wake(self) -> bool:
        """Whether something is held that would end a sleep at once."""
        return bool(self._down & (1 << A | 1 << TAP))

    def a_would_count(self) -> bool:
        return not (self._last == A and self._drum_ms)

    def take(self) -> int:
        while self._queue:
            button, echo, reading = self._queue.pop(0)
            if not echo or (button < A and not self._stopped_clock):
                self._stopped_clock = False
                if self._touch and button == TAP:
                    self._touch.point_at(reading)
                return button
        return NO_PRESS

    def take_any(self) -> bool:
        """Tell whether anything stops a clock. An echo does, and what stops it has no more."""
        if not self._queue:
            return False
        self._stopped_clock = True
        self.forget()
        return True

    def end_drumming(self) -> None:
        """Let the next press count, even if it is an echo."""
        if self._queue:
            button, _, reading = self._queue[0]
            self._queue[0] = (button, False, reading)
        else:
            self._drum_ms = 0

    def forget(self) -> None:
        """Drop every press made so far, the repeats of a held arrow included."""
        self._queue.clear()
        self._keypad.stop_repeating()

    async def wait(self, timeout_ms: int = 0) -> None:
        """Wait for a press, the end of drumming, a nudge or the timeout (0 for none)."""
        if not self._queue:
            self._waiting_ms = ticks_ms()
            self._patience_ms = timeout_ms
            self._news.clear()
            await self._news.wait()

    def nudge(self) -> None:
        self._news.set()

    async def run(self) -> None:
        # A capacitor across a button looks held at first.
        self._start_hold &= self._read() | 1 << TAP
        polled_ms = ticks_ms()
        while True:
            await asyncio.sleep_ms(_POLL_MS)
            now_ms = ticks_ms()
            elapsed_ms = ticks_diff(now_ms, polled_ms)
            polled_ms = now_ms
            self._waking_ms = max(0, self._waking_ms - elapsed_ms)
            if self._drum_ms:
                self._time_drumming(elapsed_ms)
            was_down = self._down
            buttons = self._keypad.sample(self._read(), elapsed_ms)
            self._down = self._keypad.down
            if self._touch:
                buttons |= self._touch.poll(elapsed_ms) << TAP
                self._down |= self._touch.taps.down << TAP
            if buttons:
                self._accept(buttons)
            elif 0 < was_down < 1 << TAP and not self._down:  # A finger lifts in mid-painting.
                self.on_release()
            if self._start_hold:
                self._watch_start_hold(ticks_diff(now_ms, self._began_ms))
            # Timing the wait here spares every screen the two tasks of asyncio.wait_for.
            if self._patience_ms > 0 and ticks_diff(now_ms, self._waiting_ms) >= self._patience_ms:
                self._patience_ms = 0
                self._news.set()

    def _time_drumming(self, elapsed_ms: int) -> None:
        # After slow work, the drumming may have gone on unseen.
        if self._down >> self._last & 1 or elapsed_ms > _BLIND_MS:
            self._drum_ms = _DRUM_MS
        else:
            self._drum_ms = max(0, self._drum_ms - elapsed_ms)
            if not self._drum_ms and self._last == A:
                self._news.set()  # The prompt may show again.

    def _accept(self, buttons: int) -> None:
        self._start_hold = 0  # Somebody is playing, so whatever is held is only stuck.
        level = self.on_press()
        if level != AWAKE:
            self._level, self._waking_ms = level, _WAKING_MS
        for button in range(TAP + 1):
            if buttons >> button & 1:
                echo, reading = button == self._last and self._drum_ms > 0, None
                if self._touch and button == TAP:
                    echo, reading = echo and self._touch.taps.same_spot, self._touch.taps.reading
                only_brightens = self._waking_ms and button in (A, TAP)
                if len(self._queue) < _QUEUE_LENGTH and not only_brightens:
                    self._queue.append((button, echo, reading))
                self._last, self._drum_ms = button, _DRUM_MS
        if self._waking_ms and self._level > DIM:
            self.forget()
        self._news.set()

    def _watch_start_hold(self, elapsed_ms: int) -> None:
        let_go = self._start_hold & ~self._down
        if self._touch and let_go == 1 << TAP:
            self.on_start_hold(self._touch.held_as)
        elif let_go:
            self.on_start_hold(DOWN if let_go == 1 << DOWN else B)
        if let_go or elapsed_ms > _START_HOLD_MS:
            self._start_hold = 0
