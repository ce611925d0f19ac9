"""The task that measures the battery, on boards that can, and the divider that most do it with."""

import asyncio

from machine import ADC, Pin
from micropython import const

from soup.logic.gauge import ABSENT_MV, Gauge

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Callable

    from soup.hw.ip5306 import Ip5306

_EVERY_MS = const(1000)
_SETTLE_MS = const(10)


class Battery:
    def __init__(self, meter: "Divider | Ip5306", gauge: Gauge) -> None:
        self._meter = meter
        self._gauge = gauge

    async def run(self, on_low: "Callable[[], None]", on_flat: "Callable[[], None]") -> None:
        gauge = self._gauge
        while True:
            was_low = gauge.low
            gauge.take(await self._meter.read_mv())
            if gauge.flat:
                on_flat()
            elif gauge.low and not was_low:
                on_low()
            await asyncio.sleep_ms(_EVERY_MS)


class Divider:
    """Two resistors from the cell to an ADC pin, which some boards connect only when asked."""

    def __init__(self, wiring: "dict[str, Any]") -> None:
        self._adc = ADC(Pin(wiring["pin"]), atten=ADC.ATTN_11DB)
        self._divider_percent = round(wiring["divider"] * 100)
        self._enable = Pin(wiring["enable"], Pin.OUT) if "enable" in wiring else None
        self._enable_level = wiring.get("enable_on") == "high"

    async def read_mv(self) -> int:
        self._connect(True)
        await asyncio.sleep_ms(_SETTLE_MS)
        try:
            millivolts = self._adc.read_uv() // 1000 * self._divider_percent // 100
        except OSError:  # Early ESP32s have no calibration, and so no gauge.
            millivolts = 0
        self._connect(False)
        if millivolts < ABSENT_MV:  # Revisions of one board differ in this level, so try the other.
            self._enable_level = not self._enable_level
        return millivolts

    def _connect(self, on: bool) -> None:
        if self._enable:
            self._enable.value(on == self._enable_level)
