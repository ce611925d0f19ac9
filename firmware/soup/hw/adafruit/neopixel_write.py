"""Stands in for CircuitPython's `neopixel_write`."""

from machine import bitstream

TYPE_CHECKING = False
if TYPE_CHECKING:
    from soup.hw.adafruit.digitalio import DigitalInOut

_TIMING_NS = (400, 850, 800, 450)  # High and low for a 0, then for a 1.


def neopixel_write(output: "DigitalInOut", data: bytearray) -> None:
    bitstream(output.pin, 0, _TIMING_NS, data)
