"""The SH1107 controller, under a 64 x 128 glass that lies on its side."""

from .panel import Panel

_SIDE = 128
_FIRST_LINE = 32  # The glass is wired to the middle 64 of the controller's lines.


class Sh1107(Panel):
    """Its 16 pages run along the glass. A column of memory is a line, and a row to the player."""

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
