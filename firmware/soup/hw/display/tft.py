"""An M5Stack's 320 x 240 ILI9342 on SPI: the canvas at twice its size, over button labels."""

import asyncio
from struct import pack
from time import ticks_diff, ticks_ms

from framebuf import GS8, MONO_VLSB, RGB565, FrameBuffer
from machine import PWM, SPI, Pin
from micropython import const

from soup.hw.display.labels import LABEL_HEIGHT, LABEL_WIDTH, labels
from soup.logic.spans import split

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

_WIDTH = const(320)
_HEIGHT = const(240)
_CANVAS_X = const(32)
_CANVAS_Y = const(24)
_CANVAS_COLUMNS = const(128)
_PIECE_PIXELS = const(512)  # Enlarged at a time. Each takes 10 bytes to work in.

_RESET_MS = const(120)
_WAKE_MS = const(5)
_BACKLIGHT_HZ = const(44_100)  # Any slower whines in the speaker.
_DIMMEST_DUTY = const(2000)

_SLEEP = const(b"\x10")
_WAKE = const(b"\x11")
_COLUMNS = const(b"\x2a")
_ROWS = const(b"\x2b")
_PIXELS = const(b"\x2c")
# Each is a command and its arguments.
_SET_UP = (
    b"\xc8\xff\x93\x42",  # unlock the next three
    b"\xc0\x12\x12",  # the voltages that its makers give for this glass
    b"\xc1\x03",
    b"\xc5\xf2",
    b"\x3a\x55",  # 16 bits a pixel
    b"\x36\x08",  # row by row, from the top left
)


class Tft:
    """Nothing answers on this bus, so it never raises and is never found missing."""

    alternative = wiring_hint = ""

    def __init__(self, wiring: "dict[str, Any]", buttons: "dict[str, int]") -> None:
        self.controller: str = wiring["controller"]
        self._buttons = buttons
        backlight = Pin(wiring["backlight"], Pin.OUT, value=0, hold=False)  # type: ignore[call-arg]
        self._backlight = PWM(backlight, freq=_BACKLIGHT_HZ, duty_u16=0)
        select = Pin(wiring["cs"], Pin.OUT, value=1)
        self._is_data = Pin(wiring["dc"], Pin.OUT)
        if "deselect" in wiring:
            Pin(wiring["deselect"], Pin.OUT, value=1)
        # Only the bus's own pins can go at full speed.
        hertz = 40_000_000 if (wiring["sck"], wiring["mosi"]) == (18, 23) else 20_000_000
        self._bus = SPI(2, hertz, sck=Pin(wiring["sck"]), mosi=Pin(wiring["mosi"]), miso=None)

        # An IPS panel, which shows a negative unless told to invert, pulls its reset line up.
        reset = Pin(wiring["reset"], Pin.OUT, value=0)
        reset.init(Pin.IN, Pin.PULL_DOWN)
        self._inversion = b"\x21" if wiring.get("invert", reset()) else b"\x20"
        reset.init(Pin.OUT, value=1)
        self._reset_ms = ticks_ms()
        select.off()  # For good: nothing else on the bus is used.

        self._window: "dict[bytes, bytes]" = {}
        self._next_y = -1
        self._tall = bytearray(2 * _PIECE_PIXELS)
        self._large = memoryview(bytearray(8 * _PIECE_PIXELS))
        self._black_and_white = FrameBuffer(bytearray(b"\0\0\xff\xff"), 2, 1, RGB565)

    def pages(self, canvas: bytearray) -> "list[memoryview]":
        return split(canvas, _CANVAS_COLUMNS)

    def refresh(self) -> None:
        """Bring the pages up to date. These are the canvas itself."""

    async def power_up(self) -> None:
        left_ms = _RESET_MS - ticks_diff(ticks_ms(), self._reset_ms)
        if 0 <= left_ms <= _RESET_MS:
            await asyncio.sleep_ms(left_ms + 1)

    def switch_supply(self, on: bool) -> None:
        self._send(_WAKE if on else _SLEEP)

    async def start(self) -> None:
        """Set the panel up, and draw all that lies around the canvas."""
        self.switch_supply(True)
        await asyncio.sleep_ms(_WAKE_MS + 1)
        for command in _SET_UP:
            self._send(command[:1], command[1:])
        self._send(self._inversion)
        self._window.clear()
        rows = len(self._large) // (2 * _WIDTH)
        FrameBuffer(self._large, _WIDTH, rows, RGB565).fill(0)
        for y in range(0, _HEIGHT, rows):
            self._fill(0, y, _WIDTH, rows)
        for middle, label in labels(self._buttons):
            await asyncio.sleep_ms(0)
            for page, data in enumerate(split(label, LABEL_WIDTH)):
                self._enlarge(middle - LABEL_WIDTH, _HEIGHT - 2 * LABEL_HEIGHT + 16 * page, data)

    def light(self, contrast: int) -> None:
        self._send(b"\x29" if contrast else b"\x28")
        self._backlight.duty_u16(contrast and max(_DIMMEST_DUTY, contrast * 257))

    def may_have_restarted(self, new_screen: bool) -> bool:
        return False  # It is soldered to the chip's own supply.

    def write(self, page: int, column: int, data: memoryview) -> None:
        self._enlarge(_CANVAS_X + 2 * column, _CANVAS_Y + 16 * page, data)

    def _enlarge(self, x: int, y: int, data: memoryview) -> None:
        """Double each row and then each pixel by drawing it twice, which leaves the work to C."""
        columns = len(data)
        rows = 8 if 8 * columns <= _PIECE_PIXELS else 4
        span = FrameBuffer(data, columns, 8, MONO_VLSB)
        side_by_side = FrameBuffer(self._tall, 2 * columns, rows, GS8)
        in_single_file = FrameBuffer(self._tall, 1, 2 * columns * rows, GS8)
        in_pairs = FrameBuffer(self._large, 2, 2 * columns * rows, RGB565)
        for top in range(0, 8, rows):
            side_by_side.blit(span, 0, -top)
            side_by_side.blit(span, columns, -top)
            in_pairs.blit(in_single_file, 0, 0, -1, self._black_and_white)
            in_pairs.scroll(1, 0)  # Which leaves the first of each pair as it was.
            self._fill(x, y + 2 * top, 2 * columns, 2 * rows)

    def _fill(self, x: int, y: int, width: int, height: int) -> None:
        """A command takes as long as a thousand pixels, so only those that are needed are sent."""
        self._limit(_COLUMNS, x, x + width - 1)
        if y != self._next_y:
            self._limit(_ROWS, y, _HEIGHT - 1)
            self._send(_PIXELS)
        self._bus.write(self._large[: 2 * width * height])
        self._next_y = y + height

    def _limit(self, command: bytes, first: int, last: int) -> None:
        ends = pack(">HH", first, last)
        if ends != self._window.get(command):
            self._window[command] = ends
            self._send(command, ends)

    def _send(self, command: bytes, arguments: bytes = b"") -> None:
        self._next_y = -1  # Any command ends a run of pixels.
        self._is_data(0)
        self._bus.write(command)
        self._is_data(1)
        if arguments:
            self._bus.write(arguments)
