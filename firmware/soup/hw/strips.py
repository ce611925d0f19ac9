"""The two ways to send a frame of red, green and blue down a NeoPixel wire."""

from machine import Pin
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from soup.hw.adafruit_strip import AdafruitStrip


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


def open_strip(wiring: "dict[str, Any]") -> "BuiltInStrip | AdafruitStrip":
    driver = __getattr__("AdafruitStrip") if wiring["driver"] == "adafruit" else BuiltInStrip
    pin = Pin(wiring["pin"], Pin.OUT, value=0, hold=False)  # type: ignore[call-arg]
    return driver(pin, wiring["count"], wiring["order"])


def __getattr__(name: str) -> "type[AdafruitStrip]":
    """Read `AdafruitStrip` into memory only for whoever asks for it."""
    if name != "AdafruitStrip":
        raise AttributeError(name)
    from soup.hw.adafruit_strip import AdafruitStrip

    return AdafruitStrip
