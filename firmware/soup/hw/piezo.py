"""The task that plays tunes on the piezo. A new tune cuts off the old one, and nobody waits."""

import asyncio
from time import ticks_diff, ticks_ms

from machine import PWM, Pin

_HALF_DUTY = 32768
_LISTEN_MS = 5


class Piezo:
    def __init__(self, pin: "int | None") -> None:
        self.fitted = pin is not None
        # One PWM object for good: before MicroPython 1.25 deinit leaves its timer running.
        self._pwm = None if pin is None else PWM(Pin(pin), freq=1000, duty_u16=0)
        self._tune: "tuple[int, ...]" = ()
        self._changed = asyncio.Event()

    def play(self, tune: "tuple[int, ...]") -> None:
        self._tune = tune
        self._changed.set()

    def silence(self) -> None:
        self._sound(0)

    async def run(self) -> None:
        while True:
            await self._changed.wait()
            self._changed.clear()
            try:
                await self._play(self._tune)
            finally:
                self.silence()

    async def _play(self, tune: "tuple[int, ...]") -> None:
        for at in range(0, len(tune), 2):
            self._sound(tune[at])
            began_ms = ticks_ms()
            while ticks_diff(ticks_ms(), began_ms) < tune[at + 1]:
                await asyncio.sleep_ms(_LISTEN_MS)
                if self._changed.is_set():
                    return

    def _sound(self, pitch_hz: int) -> None:
        if self._pwm:
            if pitch_hz:
                self._pwm.freq(pitch_hz)
            self._pwm.duty_u16(_HALF_DUTY if pitch_hz else 0)
