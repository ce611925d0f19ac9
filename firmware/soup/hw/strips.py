"""The ways to show a frame of red, green and blue: on NeoPixels, or on one plain LED."""

from machine import PWM, Pin
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from soup.hw.adafruit.strip import AdafruitStrip


class BuiltInStrip:
    def __init__(self, pin: Pin, count: int, order: str) -> None:
        from neopixel import NeoPixel

        self._strip = NeoPixel(pin, count, bpp=len(order))
        self._layout = (order.index("R"), order.index("G"), order.index("B"), len(order))

    def write(self, frame: bytearray) -> None:
        # Straight into the driver's buffer: setting an item would allocate a tuple a pixel.
        wire = self._strip.buf
        red, green, blue, stride = self._layout
        to = 0
        for at in range(0, len(frame), 3):
            wire[to + red] = frame[at]
            wire[to + green] = frame[at + 1]
            wire[to + blue] = frame[at + 2]
            to += stride
        self._strip.write()


class Led:
    def __init__(self, wiring: "dict[str, Any]") -> None:
        self._dark = 65535 if wiring["lit_by"] == "low" else 0
        self._colours = []
        for name in ("red", "green", "blue"):
            pin = Pin(wiring[name], Pin.OUT, value=self._dark, hold=False)  # type: ignore[call-arg]
            self._colours.append(PWM(pin, freq=20_000, duty_u16=self._dark))

    def write(self, frame: bytearray) -> None:
        for at in range(3):
            self._colours[at].duty_u16(self._dark ^ frame[at] * 257)


def open_strip(wiring: "dict[str, Any]") -> "BuiltInStrip | AdafruitStrip | Led":
    if "red" in wiring:
        return Led(wiring)
    pin = Pin(wiring["pin"], Pin.OUT, value=0, hold=False)  # type: ignore[call-arg]
    if wiring["driver"] == "adafruit":
        from soup.hw.adafruit.strip import AdafruitStrip

        return AdafruitStrip(pin, wiring["count"], wiring["order"])
    return BuiltInStrip(pin, wiring["count"], wiring["order"])
