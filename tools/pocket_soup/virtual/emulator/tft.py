"""The colour panels: controllers that decode SPI bytes into windows of pixels, and their wires.

The picture itself would not fit in the firmware's heap, so whoever runs the board keeps it.
Nothing here needs MicroPython, so other people's drivers can be tried on it from CPython.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from emulator.board import Board

    # x, y, width and height on the glass, and rows of big-endian RGB565 that last only the call.
    OnPixels = Callable[[int, int, int, int, bytes], object]

WIDTH = 320
HEIGHT = 240

_RESET, _SLEEP, _WAKE, _NORMAL, _INVERT, _OFF, _ON = 0x01, 0x10, 0x11, 0x20, 0x21, 0x28, 0x29
_COLUMNS, _ROWS, _WRITE, _ORDER, _DEPTH, _WRITE_MORE = 0x2A, 0x2B, 0x2C, 0x36, 0x3A, 0x3C
_MIRROR_ROWS, _MIRROR_COLUMNS, _EXCHANGE, _BGR = 0x80, 0x40, 0x20, 0x08
# The order in which each fills its glass from the top left, as boards mount it. All are wired BGR.
_UPRIGHT = {"ili9342": 0, "ili9341": _EXCHANGE, "st7789": _EXCHANGE | _MIRROR_COLUMNS}

_FASTEST_HZ = 40_000_000
_DEAF_US = 5000  # After a reset, and after waking.
_WAKE_AFTER_RESET_US = 120_000


class Controller:
    """An ILI9342, whose memory is 320 wide, or an ILI9341 or ST7789, whose memory is 240 wide."""

    def __init__(self, name: str, on_pixels: "OnPixels", upside_down: bool = False) -> None:
        self.on_pixels = on_pixels
        self._upright = _UPRIGHT[name] ^ (_MIRROR_ROWS | _MIRROR_COLUMNS) * upside_down
        self.reset()

    def reset(self) -> None:
        self.on = self.awake = self.inverted = False
        self._pixel_bytes = 3
        self._order = self._command = self._written = 0
        columns, rows = (HEIGHT, WIDTH) if self._upright & _EXCHANGE else (WIDTH, HEIGHT)
        self._window = {_COLUMNS: (0, columns - 1), _ROWS: (0, rows - 1)}
        self._pending = b""

    def command(self, command: int) -> None:
        self._command = command
        self._pending = b""
        if command == _WRITE:
            self._written = 0
        elif command == _RESET:
            self.reset()
        elif command in (_SLEEP, _WAKE):
            self.awake = command == _WAKE
        elif command in (_NORMAL, _INVERT):
            self.inverted = command == _INVERT
        elif command in (_OFF, _ON):
            self.on = command == _ON

    def data(self, data: bytes) -> None:
        command = self._command
        if command in (_WRITE, _WRITE_MORE):
            pixels: "Any" = memoryview(self._pending + bytes(data) if self._pending else data)
            whole = len(pixels) - len(pixels) % self._pixel_bytes
            self._pending = bytes(pixels[whole:])
            self._store(self._as_rgb565(pixels[:whole]))
            return
        given = self._pending = (self._pending + bytes(data))[:4]
        if command in self._window and len(given) == 4:
            self._window[command] = (given[0] << 8 | given[1], given[2] << 8 | given[3])
        elif command == _ORDER and given:
            self._order = given[0]
        elif command == _DEPTH and given:
            self._pixel_bytes = 2 if given[0] & 7 == 5 else 3

    def _as_rgb565(self, data: bytes) -> bytes:
        size = self._pixel_bytes
        if size == 2 and self._order & _BGR:
            return data
        pixels = bytearray()
        for at in range(0, len(data), size):
            if size == 2:
                colour = data[at] << 8 | data[at + 1]
                red, green, blue = colour >> 11, colour >> 5 & 63, colour & 31
            else:
                red, green, blue = data[at] >> 3, data[at + 1] >> 2, data[at + 2] >> 3
            if not self._order & _BGR:
                red, blue = blue, red
            pixels.extend((red << 11 | green << 5 | blue).to_bytes(2, "big"))
        return bytes(pixels)

    def _store(self, pixels: bytes) -> None:
        """Fill the window, and begin it again when it is full. Whole rows go on in one piece."""
        (left, right), (top, bottom) = self._window[_COLUMNS], self._window[_ROWS]
        width, height = right + 1 - left, bottom + 1 - top
        while pixels and width > 0 and height > 0:
            down, across = divmod(self._written % (width * height), width)
            columns = min(width - across, len(pixels) // 2)
            rows = min(len(pixels) // (2 * width), height - down) if columns == width else 1
            count = columns * rows
            self._place(left + across, top + down, columns, rows, pixels[: 2 * count])
            pixels = pixels[2 * count :]
            self._written += count

    def _place(self, left: int, top: int, width: int, height: int, pixels: bytes) -> None:
        turn = (self._order ^ self._upright) & (_MIRROR_ROWS | _MIRROR_COLUMNS | _EXCHANGE)
        if not turn:
            self.on_pixels(left, top, width, height, pixels)
            return
        on_its_side = self._upright & _EXCHANGE
        mirrors_x = turn & (_MIRROR_ROWS if on_its_side else _MIRROR_COLUMNS)
        mirrors_y = turn & (_MIRROR_COLUMNS if on_its_side else _MIRROR_ROWS)
        for at in range(width * height):
            x, y = left + at % width, top + at // width
            if turn & _EXCHANGE:
                x, y = y, x
            x, y = WIDTH - 1 - x if mirrors_x else x, HEIGHT - 1 - y if mirrors_y else y
            self.on_pixels(x, y, 1, 1, pixels[2 * at : 2 * at + 2])


class Tft:
    """A controller as the profile wires it, with its backlight.

    It starts afresh at each boot, which is harder on a driver than life. An M5Stack's IPS glass
    shows a negative unless it is told to invert, and every other glass if it is.
    """

    def __init__(self, board: "Board") -> None:
        self._board = board
        self._wiring = wiring = board.wiring["display"]
        upside_down = wiring.get("rotation") == 180
        self.controller = Controller(wiring["controller"], lambda *window: None, upside_down)
        self._ips = wiring["controller"] == "ili9342" and board.conditions["display_is_ips"]
        if self._ips and "reset" in wiring:
            board.pulled_up.add(wiring["reset"])
        self._reset_us = -_WAKE_AFTER_RESET_US  # With no pin, it was reset long before main.py.
        self._deaf_until_us = 0

    @property
    def contrast(self) -> int:
        return self._board.duty(self._wiring["backlight"]) // 257

    @property
    def lit(self) -> bool:
        return self.controller.on and self.controller.awake and self.contrast > 0

    @property
    def negative(self) -> bool:
        return self.controller.inverted != self._ips

    def notice(self, pin: int, was: "int | None") -> None:
        """Take note that a pin has been driven, or with -1 that the conditions changed."""
        if pin == self._wiring.get("reset") and not (was and self._board.outputs.get(pin)):
            self.controller.reset()
            self._note_reset()

    def hear(self, sck: int, mosi: int, mode: int, hertz: int, data: bytes) -> None:
        wiring, outputs, now_us = self._wiring, self._board.outputs, self._board.clock.now_us
        if not (
            (sck, mosi) == (wiring["sck"], wiring["mosi"])
            and mode in (0, 3)
            and hertz <= _FASTEST_HZ
            and outputs.get(wiring["cs"]) == 0
            and ("reset" not in wiring or outputs.get(wiring["reset"]))
            and ("deselect" not in wiring or outputs.get(wiring["deselect"]))
            and wiring["dc"] in outputs
            and now_us >= self._deaf_until_us
        ):
            return
        self._board.note_transfer()
        if outputs[wiring["dc"]]:
            self.controller.data(data)
            return
        for command in data:
            if command == _WAKE:
                if now_us < self._reset_us + _WAKE_AFTER_RESET_US:
                    continue
                self._deaf_until_us = now_us + _DEAF_US
            elif command == _RESET:
                self._note_reset()
            self.controller.command(command)

    def _note_reset(self) -> None:
        self._reset_us = self._board.clock.now_us
        self._deaf_until_us = self._reset_us + _DEAF_US
