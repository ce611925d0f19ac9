"""The task that plays tunes on the piezo. A new tune cuts off the old one, and nobody waits."""

import asyncio
from time import sleep_ms, ticks_diff, ticks_ms

from machine import PWM, Pin
from micropython import const

_LISTEN_MS = const(5)
_LONGEST_PERIOD_MS = const(10)


class Piezo:
    def __init__(self, pin: "int | None", duty: float) -> None:
        """`duty` is the share of each period for which the pin is high: 0.5 is the loudest."""
        self.fitted = pin is not None
        self._duty = round(duty * 65536)
        self._pwm = None
        if pin is not None:
            # One PWM object for good: before MicroPython 1.25 deinit leaves its timer running.
            # With no duty it holds the line low, which keeps an amplified speaker from hissing.
            line = Pin(pin, Pin.OUT, value=0, hold=False)  # type: ignore[call-arg]
            self._pwm = PWM(line, freq=1000, duty_u16=0)
        self._sounding = False
        self._tune: "tuple[int, ...]" = ()
        self._changed = asyncio.Event()

    def play(self, tune: "tuple[int, ...]") -> None:
        self._tune = tune
        self._changed.set()

    def silence(self) -> None:
        if self._sounding:
            sleep_ms(_LONGEST_PERIOD_MS)  # The note may have only just begun: see `_sound`.
        self._sound(0)

    async def run(self) -> None:
        try:
            while True:
                await self._changed.wait()
                self._changed.clear()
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
        self._sound(0)

    def _sound(self, pitch_hz: int) -> None:
        """Set the duty first: `freq` writes it too, and an ESP32 may take only one a period."""
        if self._pwm:
            self._sounding = pitch_hz > 0
            self._pwm.duty_u16(self._duty if pitch_hz else 0)
            if pitch_hz:
                self._pwm.freq(pitch_hz)
