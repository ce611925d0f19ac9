"""The two ways to send a frame of red, green and blue down a NeoPixel wire."""

import sys

from machine import Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ADAFRUIT_FOLDER = "/soup/hw/adafruit"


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


class AdafruitStrip:
    def __init__(self, pin: Pin, count: int, order: str) -> None:
        # The library's helpers must be top-level modules, but its own name would clash with
        # MicroPython's neopixel, so it alone is imported through the package.
        sys.path.insert(0, _ADAFRUIT_FOLDER)
        try:
            from soup.hw.adafruit.neopixel import NeoPixel  # type: ignore[import-not-found]
        finally:
            sys.path.pop(0)

        self._strip = NeoPixel(pin, count, bpp=len(order), auto_write=False, pixel_order=order)
        # Given three values for an RGBW pixel, the library would move grey to the white LED.
        self._white = (0,) * (len(order) - 3)

    def write(self, frame: bytearray) -> None:
        for at in range(0, len(frame), 3):
            self._strip[at // 3] = (frame[at], frame[at + 1], frame[at + 2]) + self._white
        self._strip.show()


def open_strip(wiring: "dict[str, Any]") -> "BuiltInStrip | AdafruitStrip":
    driver = AdafruitStrip if wiring["driver"] == "adafruit" else BuiltInStrip
    return driver(Pin(wiring["pin"], Pin.OUT), wiring["count"], wiring["order"])
