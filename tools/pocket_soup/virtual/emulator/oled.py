"""The OLEDs: controllers that decode I2C bytes and say what the glass shows, and their wires.

Nothing here needs MicroPython, so other people's drivers can be tried on it from CPython.
"""

from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from emulator.board import Board

_WIDTH = 128
_PAGES = 8
_ROWS = 64
_CONTINUES = 0x80
_IS_DATA = 0x40
_HORIZONTAL, _VERTICAL, _PAGED = range(3)
_SIDE = 128  # Of an SH1107's memory.
_FIRST_LINE = 32  # Its glass is wired to the middle 64 lines.
_READY_US = 100_000


class Controller:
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
        # In pieces, because the firmware may have left the heap only small gaps.
        state["ram"] = [self.ram[at : at + 64].hex() for at in range(0, len(self.ram), 64)]
        return state

    def restore(self, state: "dict[str, Any]") -> None:
        for name, value in state.items():
            setattr(self, name, value)
        self.ram = bytearray(bytes.fromhex("".join(state["ram"])))


class Ssd1306(Controller):
    ARGUMENTS = Controller.ARGUMENTS | {0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1, 0xAD: 1}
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


class Sh1106(Controller):
    """It has 132 columns with the glass in the middle, and page addressing only."""

    COLUMNS = 132
    ARGUMENTS = Controller.ARGUMENTS | {0xAD: 1}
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


class Ssd1309(Ssd1306):
    """It has no charge pump to switch on: the module has a converter of its own."""

    ARGUMENTS = {0x20: 1, 0x21: 2, 0x22: 2, 0xFD: 1} | Controller.ARGUMENTS
    SUPPLY_AT_START = True

    def _obey(self, command: int, arguments: "list[int]") -> None:
        if command != 0x8D:
            super()._obey(command, arguments)


class Sh1107(Controller):
    """Its 64 x 128 glass lies on its side: a column of memory is a row to the player."""

    ARGUMENTS = {0x81: 1, 0xA8: 1, 0xAD: 1, 0xD3: 1, 0xD5: 1, 0xD9: 1, 0xDB: 1, 0xDC: 1}
    SUPPLY_AT_START = True  # The module has a converter of its own.
    IDENTITY = 7
    _PAGES = 16
    _LINES = _SIDE
    _ROW_OFFSET = 96

    def reset(self) -> None:
        super().reset()
        self.vertical = False

    def read(self) -> int:
        return self.ram[self.page * _SIDE + self.column] if self.after_data else super().read()

    def glass(self) -> bytes:
        if not self.on or self.all_lit:
            return super().glass()
        rows = []
        for y in range(64):
            line = _FIRST_LINE + (y if self._upside_down else 63 - y)
            line = (_SIDE - 1 - line if self.scans_up else line) + self.offset
            line = (line + self._ROW_OFFSET - self._row_offset) % _SIDE
            if line < self.rows:
                rows.append((y, (line + self.start_line) % _SIDE))
        frame = bytearray(1024)
        mirrored = self.remapped != self._upside_down
        for y, column in rows:
            for page in range(self._PAGES):
                byte = self.ram[page * _SIDE + column] ^ (0xFF if self.inverted else 0)
                x = 8 * page
                while byte:
                    if byte & 1:
                        frame[y // 8 * _SIDE + (_SIDE - 1 - x if mirrored else x)] |= 1 << y % 8
                    byte >>= 1
                    x += 1
        return bytes(frame)

    def _obey(self, command: int, arguments: "list[int]") -> None:
        if command in (0x20, 0x21):
            self.vertical = command == 0x21
        elif 0xB0 <= command < 0xC0:
            self.page = command & 0x0F
        elif command == 0xDC:
            self.start_line = arguments[0] % _SIDE
        elif not (0x18 <= command < 0x80 or command == 0xDA):  # It lacks these.
            super()._obey(command, arguments)

    def _store(self, data: bytes) -> None:
        for byte in data:
            self.ram[self.page * _SIDE + self.column] = byte
            if self.vertical:
                self.page = (self.page + 1) % self._PAGES
            else:
                self.column = (self.column + 1) % _SIDE


CONTROLLERS: "dict[str, type[Controller]]" = {
    "ssd1306": Ssd1306,
    "ssd1309": Ssd1309,
    "ssd1315": Ssd1306,  # It differs only in voltages and timing.
    "sh1106": Sh1106,
    "sh1107": Sh1107,
}


class Oled:
    """A controller as the profile wires it, with its supply and its reset line."""

    def __init__(self, board: "Board", seed: int, kept: "dict[str, Any] | None") -> None:
        self._board = board
        self._wiring = wiring = board.wiring["display"]
        offsets = wiring.get("row_offset"), wiring.get("column_offset")
        model = CONTROLLERS[wiring["controller"]]
        self.controller = model(wiring["rotation"] == 180, seed, *offsets)
        self._powered = self._has_power()
        self._ready_us = 0 if kept else _READY_US
        if kept:
            self.controller.restore(kept)

    @property
    def contrast(self) -> int:
        return self.controller.contrast

    def frame(self) -> bytes:
        return self.controller.glass() if self._powered else bytes(_WIDTH * _PAGES)

    def answers(self, address: int) -> bool:
        board = self._board
        return (
            address == self._wiring.get("address", board.conditions["display_address"])
            and board.conditions["display"] == "ok"
            and self._powered
            and board.clock.now_us >= self._ready_us
            and ("reset" not in self._wiring or board.outputs.get(self._wiring["reset"]) == 1)
        )

    def notice(self, pin: int, was: "int | None") -> None:
        """Take note that a pin has been driven, or with -1 that the conditions changed."""
        had_power, self._powered = self._powered, self._has_power()
        if self._powered and not had_power:
            self.controller.power_up()
            self._ready_us = self._board.clock.now_us + _READY_US
        if pin == self._wiring.get("reset") and not self._board.outputs.get(pin):
            self.controller.reset()

    def _has_power(self) -> bool:
        board = self._board
        unplugged = board.conditions["display"] == "unpowered"
        return not unplugged and board.is_switched_on("display", "power")
