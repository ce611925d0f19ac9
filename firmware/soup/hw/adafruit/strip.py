"""Sending a frame to the pixels through Adafruit's own library."""

import sys

from machine import Pin

from soup.hw import adafruit


class AdafruitStrip:
    def __init__(self, pin: Pin, count: int, order: str) -> None:
        # The library's helpers must be top-level modules, but its own name would clash with
        # MicroPython's neopixel, so it alone is imported through the package.
        sys.path.insert(0, adafruit.__path__)  # type: ignore[arg-type]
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
