"""The OLED controllers: they decode I2C bytes and say what the glass shows.

Nothing here needs MicroPython, so other people's drivers can be tried on it from CPython.
"""

from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

_WIDTH = 128
_PAGES = 8
_ROWS = 64
_CONTINUES = 0x80
_IS_DATA = 0x40
_HORIZONTAL, _VERTICAL, _PAGED = range(3)


class Panel:
    """What the controllers share.

    `upside_down` is how the glass is mounted, and the offsets are those that a module needs where
    its glass is not wired as usual.
    """

    COLUMNS = _WIDTH
    ARGUMENTS = {0x81: 1, 0xA8: 1, 0xD3: 1, 0xD5: 1, 0xD9: 1, 0xDA: 1, 0xDB: 1}
    SUPPLY_AT_START = False
    IDENTITY = 0
    _PAGES = _PAGES
    _LINES = _ROWS
    _ROW_OFFSET = 0

    def __init__(
        self,
        upside_down: bool = False,
        seed: int = 0,
        row_offset: "int | None" = None,
        column_offset: "int | None" = None,
    ) -> None:
        self._row_offset = self._ROW_OFFSET if row_offset is None else row_offset
        self._columns = self.COLUMNS if column_offset is None else _WIDTH + 2 * column_offset
        self._upside_down = upside_down
        self._seed = seed
        self.ram = bytearray(self._columns * self._PAGES)  # As the glass has it, left to right.
        self.power_up()

    def power_up(self) -> None:
        for at in range(0, len(self.ram), 4):
            self._seed = crc32(str(self._seed).encode())
            self.ram[at : at + 4] = self._seed.to_bytes(4, "little")
        self.reset()

    def reset(self) -> None:
        self.on = False
        self.supply = self.SUPPLY_AT_START
        self.contrast = 0x7F
        self.remapped = self.scans_up = self.inverted = self.all_lit = False
        self.start_line = self.offset = self.page = self.column = 0
        self.rows = self._LINES
        self.interleaved = True
        self.mode = _PAGED
        self.after_data = False
        self.window = [0, _WIDTH - 1, 0, _PAGES - 1]
        self.pending: "list[int]" = []  # A command's arguments may come in a later transfer.

    def receive(self, transfer: bytes) -> None:
        at = 0
        while at < len(transfer):
            control = transfer[at]
            end = at + 2 if control & _CONTINUES else len(transfer)
            self.after_data = bool(control & _IS_DATA)
            if self.after_data:
                self._store(transfer[at + 1 : end])
            else:
                for byte in transfer[at + 1 : end]:
                    self.pending.append(byte)
                    if len(self.pending) > self.ARGUMENTS.get(self.pending[0], 0):
                        pending, self.pending = self.pending, []
                        self._obey(pending[0], pending[1:])
            at = end

    def read(self) -> int:
        """Return the status byte."""
        return self.IDENTITY | (0 if self.on else 0x40)

    def glass(self) -> bytes:
        """Return what somebody holding the device sees, as 1,024 bytes of MONO_VLSB."""
        if not (self.on and self.supply):
            return bytes(_WIDTH * _PAGES)
        if self.all_lit:
            return b"\xff" * (_WIDTH * _PAGES)
        starts = range((self._columns - _WIDTH) // 2, len(self.ram), self._columns)
        frame = b"".join([bytes(self.ram[start : start + _WIDTH]) for start in starts])
        if self.inverted:
            frame = bytes(byte ^ 0xFF for byte in frame)
        upright = self.scans_up != self._upside_down
        shift = (self.start_line + self.offset - self._row_offset) % _ROWS
        if upright and self.interleaved and self.rows == _ROWS and not shift:
            return frame
        return self._rearrange_rows(frame, upright, shift)

    def _rearrange_rows(self, frame: bytes, upright: bool, shift: int) -> bytes:
        shown = bytearray(len(frame))
        for row in range(self.rows):
            line = (row + shift) % _ROWS
            y = row if self.interleaved else row % 32 * 2 + row // 32
            y = y if upright else _ROWS - 1 - y
            for x in range(_WIDTH):
                shown[y // 8 * _WIDTH + x] |= (
                    frame[line // 8 * _WIDTH + x] >> line % 8 & 1
                ) << y % 8
        return bytes(shown)

    def _obey(self, command: int, arguments: "list[int]") -> None:
        """Carry out a command. One that the chip does not have is ignored, as in life."""
        if command < 0x10 and self.mode == _PAGED:
            self.column = self.column & 0xF0 | command
        elif 0x10 <= command < 0x20 and self.mode == _PAGED:
            self.column = self.column & 0x0F | (command & 0x0F) << 4
        elif 0xB0 <= command < 0xB8 and self.mode == _PAGED:
            self.page = command & 7
        elif 0x40 <= command < 0x80:
            self.start_line = command & 0x3F
        elif command == 0x81:
            self.contrast = arguments[0]
        elif command in (0xA0, 0xA1):
            self.remapped = command == 0xA1
        elif command in (0xA4, 0xA5):
            self.all_lit = command == 0xA5
        elif command in (0xA6, 0xA7):
            self.inverted = command == 0xA7
        elif command == 0xA8:
            self.rows = arguments[0] % self._LINES + 1
        elif command in (0xAE, 0xAF):
            self.on = command == 0xAF
        elif command in (0xC0, 0xC8):
            self.scans_up = command == 0xC8
        elif command == 0xD3:
            self.offset = arguments[0] % self._LINES
        elif command == 0xDA:
            self.interleaved = bool(arguments[0] & 0x10)

    def _store(self, data: bytes) -> None:
        mirrored = self.remapped == self._upside_down
        if self.mode == _PAGED and not mirrored and self.column + len(data) < self._columns:
            start = self.page * self._columns + self.column
            self.ram[start : start + len(data)] = data  # The common case, at C speed.
            self.column += len(data)
            return
        for byte in data:
            if self.column < self._columns:
                column = self._columns - 1 - self.column if mirrored else self.column
                self.ram[self.page * self._columns + column] = byte
            self._move_on()

    def _move_on(self) -> None:
        self.column = (self.column + 1) % self._columns

    def export(self) -> "dict[str, Any]":
        """Return the state that outlives a reset of the ESP32, for `restore`."""
        state = {name: value for name, value in self.__dict__.items() if name[0] != "_"}
        state["ram"] = self.ram.hex()
        return state

    def restore(self, state: "dict[str, Any]") -> None:
        for name, value in state.items():
            setattr(self, name, bytearray(bytes.fromhex(value)) if name == "ram" else value)


class Ssd1306(Panel):
    ARGUMENTS = Panel.ARGUMENTS | {0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1, 0xAD: 1}
    ARGUMENTS.update({0x26: 6, 0x27: 6, 0x29: 5, 0x2A: 5, 0xA3: 2})  # Scrolling: parsed only.
    IDENTITY = 3

    def _obey(self, command: int, arguments: "list[int]") -> None:
        if command == 0x20:
            self.mode = min(arguments[0] & 3, _PAGED)
        elif command == 0x21:
            self.window[:2] = [argument & 0x7F for argument in arguments]
            self.column = self.window[0]
        elif command == 0x22:
            self.window[2:] = [argument & 7 for argument in arguments]
            self.page = self.window[2]
        elif command == 0x8D:
            self.supply = bool(arguments[0] & 4)
        else:
            super()._obey(command, arguments)

    def _move_on(self) -> None:
        if self.mode == _PAGED:
            super()._move_on()
            return
        left, right, top, bottom = self.window
        row_ends, column_ends = self.column >= right, self.page >= bottom
        if self.mode == _HORIZONTAL or column_ends:
            self.column = left if row_ends else self.column + 1
        if self.mode == _VERTICAL or row_ends:
            self.page = top if column_ends else self.page + 1


class Sh1106(Panel):
    """It has 132 columns with the glass in the middle, and page addressing only."""

    COLUMNS = 132
    ARGUMENTS = Panel.ARGUMENTS | {0xAD: 1}
    SUPPLY_AT_START = True
    IDENTITY = 8

    def read(self) -> int:
        """Return the status after a command, but memory after data."""
        if self.after_data:
            return self.ram[self.page * self._columns + self.column % self._columns]
        return super().read()

    def _obey(self, command: int, arguments: "list[int]") -> None:
        if command == 0xAD:
            self.supply = bool(arguments[0] & 1)
        else:
            super()._obey(command, arguments)


class _Ssd1309(Ssd1306):
    """It has no charge pump to switch on: the module has a converter of its own."""

    ARGUMENTS = {0x20: 1, 0x21: 2, 0x22: 2, 0xFD: 1} | Panel.ARGUMENTS
    SUPPLY_AT_START = True

    def _obey(self, command: int, arguments: "list[int]") -> None:
        if command != 0x8D:
            super()._obey(command, arguments)


def _sh1107(*arguments: "Any") -> Panel:
    from .sh1107 import Sh1107  # Only now, as models take the firmware's heap.

    return Sh1107(*arguments)


CONTROLLERS: "dict[str, Callable[..., Panel]]" = {
    "ssd1306": Ssd1306,
    "ssd1309": _Ssd1309,
    "ssd1315": Ssd1306,  # It differs only in voltages and timing.
    "sh1106": Sh1106,
    "sh1107": _sh1107,
}
