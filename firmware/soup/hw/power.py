"""The task that dims an idle device, darkens it and puts it to sleep."""

import asyncio
from time import ticks_diff, ticks_ms

from micropython import const

from soup.logic.idle import ASLEEP, AWAKE, Idle

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable

    from soup.hw.display.task import Display
    from soup.hw.lights import Lights
    from soup.hw.piezo import Piezo

_EVERY_MS = const(100)
_BEEP_EVERY_MS = const(2400)
_BEEP_CODE = const((880, 150, 0, 150, 880, 150))


class Power:
    def __init__(self, display: "Display", lights: "Lights", piezo: "Piezo") -> None:
        self._display = display
        self._lights = lights
        self._piezo = piezo
        self._idle = Idle()
        self._level = AWAKE
        self._stopping = False
        self._beep_in_ms = 0

    def touch(self) -> int:
        """Note that somebody is there. Return how awake the device was until now."""
        level = self._level
        self._idle.touch()
        self._apply()
        return level

    def stop(self, stopping: bool) -> None:
        """Go dark and sleep without waiting to be idle, or call that off."""
        self._stopping = stopping
        self._apply()

    async def run(self, fall_asleep: "Callable[[], None]") -> None:
        checked_ms = ticks_ms()
        while True:
            await asyncio.sleep_ms(_EVERY_MS)
            now_ms = ticks_ms()
            self._idle.pass_time(ticks_diff(now_ms, checked_ms))
            checked_ms = now_ms
            self._tell_of_display()
            self._apply()
            if self._level == ASLEEP:
                await self._display.shown()  # Or the panel would stay lit through the sleep.
            if self._level == ASLEEP:
                fall_asleep()

    def _tell_of_display(self) -> None:
        """Blink while the display is missing, or with no pixels beep until left alone."""
        self._lights.blink_code(self._display.missing)
        if self._display.missing and not self._lights.count and self._level == AWAKE:
            if not self._beep_in_ms:
                self._piezo.play(_BEEP_CODE)
            self._beep_in_ms = (self._beep_in_ms - _EVERY_MS) % _BEEP_EVERY_MS

    def _apply(self) -> None:
        level = ASLEEP if self._stopping else self._idle.level
        if level != self._level:
            self._level = level
            self._display.set_wakefulness(level)
            self._lights.set_wakefulness(level)
