"""`machine.I2C`: a bus that blocks for nine clocks a byte, with the board's chips on it."""

import errno

TYPE_CHECKING = False
if TYPE_CHECKING:
    from emulator.board import Board
    from emulator.gpio import Pin

board: "Board" = None  # type: ignore[assignment]  # ports.install sets it.

_routes: "dict[int, tuple[int, int]]" = {}  # Each bus is on the pins that it was last given.


class I2C:
    def __init__(
        self, bus: int, *, scl: "Pin", sda: "Pin", freq: int = 400_000, timeout: int = 50_000
    ) -> None:
        if not 0 <= bus < board.chip["i2c_buses"]:
            raise ValueError(f"I2C({bus}) doesn't exist")
        self._bus = bus
        _routes[bus] = (sda.number, scl.number)
        self._khz = freq // 1000
        self._timeout_us = timeout

    def scan(self) -> "list[int]":
        return [address for address in range(0x08, 0x78) if self._answers(address)]

    def writeto(self, address: int, data: bytes, stop: bool = True) -> int:
        self._transfer(address, len(data))
        if board.panel_answers(address):
            board.panel.receive(bytes(data))
        return len(data)

    def writevto(self, address: int, parts: "tuple[bytes, ...]", stop: bool = True) -> int:
        return self.writeto(address, b"".join([bytes(part) for part in parts]))

    def readfrom(self, address: int, length: int, stop: bool = True) -> bytes:
        self._transfer(address, length)
        reads = board.panel_answers(address) and board.conditions["display_has_status"]
        return bytes((board.panel.read() if reads else 0xFF,)) * length

    def readfrom_mem(self, address: int, register: int, length: int) -> bytes:
        self.writeto(address, bytes((register,)))
        data = self.readfrom(address, length)
        if board.power_chip and board.power_chip.answers(address):
            return bytes(board.power_chip.read(register + at) for at in range(length))
        return data

    def writeto_mem(self, address: int, register: int, data: bytes) -> None:
        self.writeto(address, bytes((register,)) + data)
        if board.power_chip and board.power_chip.answers(address):
            for at, value in enumerate(data):
                board.power_chip.registers[register + at] = value

    def _answers(self, address: int) -> bool:
        other_chip = address == board.conditions["other_i2c_address"]
        other_chip |= bool(board.power_chip and board.power_chip.answers(address))
        wired = _routes[self._bus] == board.i2c_pins()
        return wired and (other_chip or board.panel_answers(address))

    def _transfer(self, address: int, length: int) -> None:
        if board.conditions["display"] == "stuck":
            board.clock.advance(self._timeout_us)
            raise OSError(errno.ETIMEDOUT)
        answered = self._answers(address)
        on_wire = 1 + length * answered
        duration_us = on_wire * 9000 // self._khz
        board.clock.advance(duration_us)
        board.meters["i2c_bytes"] += on_wire
        board.longest_transfer_us = max(board.longest_transfer_us, duration_us)
        board.panel_news = True
        board.last_transfer_us = board.clock.now_us
        if not (answered and self._answers(address)):  # A wire can come off in mid-transfer.
            raise OSError(errno.ENODEV)
