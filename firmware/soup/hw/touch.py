"""The touch screen: an XPT2046 that the buttons' task polls, and where the last tap was."""

from struct import unpack_from

from machine import SPI, Pin
from micropython import const

from soup.logic.keypad import DOWN, B
from soup.logic.taps import HEIGHT, WIDTH, Calibration, Taps

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Sequence

    from soup.hw.saves import Saves
    from soup.logic.taps import Point

# Each answer comes in the two bytes after its command. The first of each direction is unsettled,
# and the last command leaves the pen line working.
_QUESTIONS = const(
    b"\xb1\0\xc1\0"  # the two halves of the pressure
    b"\x91\0\x91\0\x91\0\x91\0"  # along the glass
    b"\xd1\0\xd1\0\xd1\0\xd0\0\0"  # across it
)
_CORNER_PX = const(60)


class Touch:
    def __init__(self, wiring: "dict[str, Any]", display: "dict[str, Any]", saves: "Saves") -> None:
        self.select = Pin(wiring["cs"], Pin.OUT, value=1, hold=False)  # type: ignore[call-arg]
        self._touch = Pin(wiring["irq"], Pin.IN, hold=False)  # type: ignore[call-arg]
        sck, mosi, miso = (Pin(wiring[name]) for name in ("sck", "mosi", "miso"))
        free_bus = 2 if display["sck"] == 14 else 1  # The panel has the other.
        self._bus = SPI(free_bus, 2_000_000, sck=sck, mosi=mosi, miso=miso)
        self.answers = bytearray(len(_QUESTIONS))
        self.rotation = display.get("rotation")  # 0 or 180.
        self.saves = saves
        edges = [wiring[edge] for edge in ("left", "right", "top", "bottom")]
        self._record = Calibration(wiring["swap_axes"], edges)
        saves.load(self._record)

        self.point_at(self._read()[0])
        self.taps = Taps(not self._touch())
        # A finger that is there at power-on stands for a held button.
        in_corner = self.x >= WIDTH - _CORNER_PX and self.y >= HEIGHT - _CORNER_PX
        self.held_as = B if in_corner else DOWN

    def poll(self, elapsed_ms: int) -> bool:
        """Return True if there is a new tap. An untouched glass costs one pin's reading."""
        if self._touch():
            return self.taps.down and self.taps.untouched(elapsed_ms)
        reading, pressure = self._read()
        return self.taps.touched(reading, pressure, elapsed_ms)

    def point_at(self, reading: "Point") -> None:
        """Make `x`, `y` and `raw` those of a tap that is being answered."""
        self.raw = reading
        self.x, self.y = self.turned(self._record.pixel(reading))

    def calibrate(self, crosses: "Sequence[tuple[Point, Point]]") -> bool:
        """Take each cross's pixel and its tap's `raw`. If they disagree, change nothing."""
        from soup.logic.crosses import measured

        fit = measured([(self.turned(pixel), raw) for pixel, raw in crosses])
        if fit:
            self._record = fit
            self.saves.save(fit)
        return fit is not None

    def turned(self, pixel: "Point") -> "Point":
        return (WIDTH - 1 - pixel[0], HEIGHT - 1 - pixel[1]) if self.rotation else pixel

    def _read(self) -> "tuple[Point, int]":
        """Return the middle one of three readings each way, and the pressure."""
        self.select(0)
        self._bus.write_readinto(_QUESTIONS, self.answers)
        self.select(1)
        values = unpack_from(">10H", self.answers, 1)  # Each has three spare bits at its end.
        reading = (sorted(values[3:6])[1] >> 3 & 4095, sorted(values[7:])[1] >> 3 & 4095)
        return reading, 4095 + (values[0] - values[1] >> 3)
