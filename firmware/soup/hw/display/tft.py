"""A 320 x 240 colour panel on SPI: the ILI9342, the ILI9341 or the ST7789.

Nothing answers on this bus, so it never raises and is never found missing.
"""

from struct import pack
from time import sleep_ms, ticks_diff, ticks_ms

from machine import PWM, SPI, Pin
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

_RESET_MS = const(120)
_DEAF_MS = const(5)  # After a reset, and after waking.
_BACKLIGHT_HZ = const(44_100)  # Any slower whines in the speaker.
_DIMMEST_DUTY = const(2000)
_UPSIDE_DOWN = const(0xC0)

_RESET = const(0x01)
_SLEEP = const(0x10)
_WAKE = const(0x11)
_POSITIVE = const(0x20)  # One more is the negative.
_DARK = const(0x28)  # One more is lit.
_COLUMNS = const(0x2A)
_ROWS = const(0x2B)
_PIXELS = const(0x2C)
_ORDER = const(0x36)
_DEPTH = const(0x3A)
# For each, the order that writes row by row from the top left, and the voltages that its makers
# give for this glass, as commands with their arguments. The ILI9342's first unlocks the others.
_CONTROLLERS = const(
    (
        ("ili9342", 0x08, b"\xc8\xff\x93\x42 \xc0\x12\x12 \xc1\x03 \xc5\xf2"),
        ("ili9341", 0x28, b"\xc0\x23 \xc1\x10 \xc5\x3e\x28 \xc7\x86"),
        ("st7789", 0x68, b""),
    )
)


class Tft:
    def __init__(self, wiring: "dict[str, Any]") -> None:
        name = wiring["controller"]
        _, self.order, self._levels = next(row for row in _CONTROLLERS if row[0] == name)
        if wiring.get("rotation"):
            self.order ^= _UPSIDE_DOWN
        backlight = Pin(wiring["backlight"], Pin.OUT, value=0, hold=False)  # type: ignore[call-arg]
        self._pwm = PWM(backlight, freq=_BACKLIGHT_HZ, duty_u16=0)
        self.select = Pin(wiring["cs"], Pin.OUT, value=1)
        self.dc = Pin(wiring["dc"], Pin.OUT)
        if "deselect" in wiring:
            Pin(wiring["deselect"], Pin.OUT, value=1)
        pins = wiring["sck"], wiring["mosi"]
        hertz = 40_000_000 if pins in ((14, 13), (18, 23)) else 20_000_000  # A bus's own are fast.
        bus = 1 if pins == (14, 13) else 2
        self._bus = SPI(bus, hertz, sck=Pin(pins[0]), mosi=Pin(pins[1]), miso=None)

        is_ips = False
        if "reset" in wiring:
            # An M5Stack's IPS glass, which shows a negative unless told to invert, pulls this up.
            reset = Pin(wiring["reset"], Pin.OUT, value=0)
            reset.init(Pin.IN, Pin.PULL_DOWN)
            is_ips = name == "ili9342" and bool(reset())
            reset.init(Pin.OUT, value=1)
        else:
            self._send(_RESET)
        self._setting = _POSITIVE + wiring.get("invert", is_ips)
        self._began_ms = ticks_ms()
        self._asleep = True

    def start(self) -> None:
        """Make it ready for pixels, which it takes while it still sleeps off its reset."""
        self.settle(_DEAF_MS)
        for command in self._levels.split():
            self._send(command[0], command[1:])
        self._send(_DEPTH, b"\x55")  # 16 bits a pixel.
        self._send(_ORDER, bytes((self.order,)))
        self._send(self._setting)

    def sleep(self) -> None:
        self._send(_SLEEP)

    def light(self, contrast: int) -> None:
        if self._asleep:
            self.settle(_RESET_MS)
            self._send(_WAKE)
            sleep_ms(_DEAF_MS)
            self._asleep = False
        self._send(_DARK + bool(contrast))
        self._pwm.duty_u16(contrast and max(_DIMMEST_DUTY, contrast * 257))

    def open_window(self, left: int, top: int, right: int, bottom: int) -> None:
        """Let `write` fill this box with big-endian RGB565, in as many pieces as it likes."""
        self._send(_COLUMNS, pack(">HH", left, right - 1))
        self._send(_ROWS, pack(">HH", top, bottom - 1))
        self._send(_PIXELS)

    def write(self, data: "bytes | memoryview") -> None:
        """It is selected only meanwhile, so that a stray clock pulse cannot shift all the rest."""
        self.select(0)
        self._bus.write(data)
        self.select(1)

    def settle(self, duration_ms: int) -> None:
        """Wait until so long after the reset, which starting and painting have mostly taken."""
        if 0 <= (elapsed_ms := ticks_diff(ticks_ms(), self._began_ms)) <= duration_ms:
            sleep_ms(duration_ms + 1 - elapsed_ms)

    def _send(self, code: int, data: bytes = b"") -> None:
        self.dc(0)
        self.write(bytes((code,)))
        self.dc(1)
        if data:
            self.write(data)
