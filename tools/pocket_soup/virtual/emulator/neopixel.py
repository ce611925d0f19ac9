"""The `neopixel` module that an ESP32 has built in, and neither test port has."""

from emulator.gpio import Pin, bitstream

_TIMING_NS = (400, 850, 800, 450)
_WIRE_ORDER = (1, 0, 2, 3)


class NeoPixel:
    def __init__(self, pin: Pin, n: int, bpp: int = 3) -> None:
        pin.init(Pin.OUT)
        self.pin = pin
        self.n = n
        self.bpp = bpp
        self.buf = bytearray(n * bpp)

    def __len__(self) -> int:
        return self.n

    def __setitem__(self, pixel: int, colour: "tuple[int, ...]") -> None:
        for part in range(self.bpp):
            self.buf[pixel * self.bpp + _WIRE_ORDER[part]] = colour[part]

    def fill(self, colour: "tuple[int, ...]") -> None:
        for pixel in range(self.n):
            self[pixel] = colour

    def write(self) -> None:
        bitstream(self.pin, 0, _TIMING_NS, self.buf)
