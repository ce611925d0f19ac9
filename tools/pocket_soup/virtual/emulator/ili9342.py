"""The ILI9342 controller: it decodes SPI bytes, and says which of 320 x 240 pixels are bright.

Nothing here needs MicroPython, so other people's drivers can be tried on it from CPython.
"""

WIDTH = 320
HEIGHT = 240

_WHOLE_ROW = (1 << WIDTH) - 1
_ROW_BYTES = WIDTH // 8
_NOISE = 0x9E3779B97F4A7C15
_CANVAS_X, _CANVAS_Y = 32, 24  # Where a player looks for the canvas, at twice its size.
_FLIP_Y, _FLIP_X, _EXCHANGE = 0x80, 0x40, 0x20
_ARGUMENTS = {0x2A: 4, 0x2B: 4, 0x36: 1, 0x3A: 1}
_WRITE = 0x2C


class Ili9342:
    """An `ips` glass shows a negative unless it is told to invert, and an older one if it is."""

    def __init__(self, ips: bool = True) -> None:
        self._ips = ips
        # A bit for each pixel, changed in place: the firmware's heap has little room for more.
        self._memory = bytearray(_ROW_BYTES * HEIGHT)
        for y in range(HEIGHT):
            self._set_row(y, pow(_NOISE + y, 6) & _WHOLE_ROW)
        self._canvas = bytearray(1024)
        self._right: "list[bool | None]" = [None] * 8  # The inversion for which each page is.
        self.reset()

    def reset(self) -> None:
        self.on = self.awake = self.inverted = False
        self._pixel_bytes = 3
        self._order = 0
        self._window = [0, WIDTH - 1, 0, HEIGHT - 1]
        self._command = self._written = 0
        self._pending = b""

    def command(self, command: int) -> None:
        self._command = command
        self._pending = b""
        self._written = 0
        if command == 0x01:
            self.reset()
        elif command in (0x10, 0x11):
            self.awake = command == 0x11
        elif command in (0x20, 0x21):
            self.inverted = command == 0x21
        elif command in (0x28, 0x29):
            self.on = command == 0x29

    def data(self, data: bytes) -> None:
        data = self._pending = self._pending + data
        if self._command == _WRITE:
            whole = len(data) - len(data) % self._pixel_bytes
            self._pending = data[whole:]
            self._store(self._brightness(data[:whole]))
        elif self._command in _ARGUMENTS and len(data) >= _ARGUMENTS[self._command]:
            if self._command == 0x36:
                self._order = data[0]
            elif self._command == 0x3A:
                self._pixel_bytes = 2 if data[0] & 7 == 5 else 3
            else:
                at = 0 if self._command == 0x2A else 2
                self._window[at : at + 2] = [data[0] << 8 | data[1], data[2] << 8 | data[3]]

    def row(self, y: int) -> bytes:
        """Return the bits that a lit backlight shows in one row, from the left."""
        return self._shown(y).to_bytes(_ROW_BYTES, "big")

    def glass(self) -> bytes:
        """Return the canvas as 1,024 bytes of MONO_VLSB. A pixel is lit if all its four are."""
        if not (self.on and self.awake):
            return bytes(1024)
        for page in range(8):
            if self._right[page] != self.inverted:
                self._right[page] = self.inverted
                self._canvas[128 * page : 128 * page + 128] = self._page(page)
        return bytes(self._canvas)

    def _row(self, y: int) -> int:
        return int.from_bytes(self._memory[y * _ROW_BYTES : (y + 1) * _ROW_BYTES], "big")

    def _set_row(self, y: int, bits: int) -> None:
        self._memory[y * _ROW_BYTES : (y + 1) * _ROW_BYTES] = bits.to_bytes(_ROW_BYTES, "big")

    def _shown(self, y: int) -> int:
        if not (self.on and self.awake):
            return 0
        return self._row(y) if self.inverted == self._ips else self._row(y) ^ _WHOLE_ROW

    def _page(self, page: int) -> bytearray:
        columns = bytearray(128)
        for bit in range(8):
            y = _CANVAS_Y + 16 * page + 2 * bit
            both = self._shown(y) & self._shown(y + 1)
            digits = bin(both & both << 1 | 1 << WIDTH)[3 + _CANVAS_X :].encode()
            for x in range(128):
                columns[x] |= (digits[2 * x] & 1) << bit
        return columns

    def _brightness(self, data: bytes) -> bytes:
        """Return a digit for each pixel. Plain black and white are done at C speed."""
        size = self._pixel_bytes
        digits = data.replace(b"\xff" * size, b"1").replace(bytes(size), b"0")
        if len(digits) * size == len(data):
            return digits
        return bytes(48 + (data[at] >> 7) for at in range(0, len(data), size))

    def _store(self, digits: bytes) -> None:
        left, right, top, bottom = self._window
        width = right + 1 - left
        at = 0
        while at < len(digits) and 0 <= self._written < width * (bottom + 1 - top) and width > 0:
            down, across = divmod(self._written, width)
            run = digits[at : at + width - across]
            if self._order & (_FLIP_X | _FLIP_Y | _EXCHANGE):
                for step in range(len(run)):
                    self._put_turned(left + across + step, top + down, run[step : step + 1])
            else:
                self._put(left + across, top + down, run)
            at += len(run)
            self._written += len(run)

    def _put_turned(self, x: int, y: int, digit: bytes) -> None:
        if self._order & _EXCHANGE:
            x, y = y, x
        x = WIDTH - 1 - x if self._order & _FLIP_X else x
        self._put(x, HEIGHT - 1 - y if self._order & _FLIP_Y else y, digit)

    def _put(self, x: int, y: int, digits: bytes) -> None:
        shift = WIDTH - x - len(digits)
        if x >= 0 and shift >= 0 and 0 <= y < HEIGHT:
            mask = (1 << len(digits)) - 1 << shift
            self._set_row(y, (self._row(y) | mask) ^ mask | int(digits.decode(), 2) << shift)
            if 0 <= y - _CANVAS_Y < 128:
                self._right[(y - _CANVAS_Y) // 16] = None
