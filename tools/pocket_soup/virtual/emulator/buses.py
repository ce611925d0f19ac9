"""`machine.I2C` and `machine.SPI`, with the board's chips on them."""

import errno

TYPE_CHECKING = False
if TYPE_CHECKING:
    from emulator.board import Board
    from emulator.gpio import Pin

board: "Board" = None  # type: ignore[assignment]  # ports.install sets it.

_OWN_PINS = {1: (14, 13), 2: (18, 23)}  # Each SPI bus's clock and data.
_ROUTED_HZ = 26_666_667  # The most through any others.

# Each bus is on the pins that it was last given.
_i2c_routes: "dict[int, tuple[int, int]]" = {}
_spi_routes: "dict[int, tuple[int, int, int]]" = {}


class I2C:
    """It blocks for nine clocks a byte."""

    def __init__(
        self, bus: int, *, scl: "Pin", sda: "Pin", freq: int = 400_000, timeout: int = 50_000
    ) -> None:
        if not 0 <= bus < board.chip["i2c_buses"]:
            raise ValueError(f"I2C({bus}) doesn't exist")
        self._bus = bus
        _i2c_routes[bus] = (sda.number, scl.number)
        self._khz = freq // 1000
        self._timeout_us = timeout

    def scan(self) -> "list[int]":
        return [address for address in range(0x08, 0x78) if self._answers(address)]

    def writeto(self, address: int, data: bytes, stop: bool = True) -> int:
        self._transfer(address, len(data))
        if board.oled and board.oled.answers(address):
            board.oled.controller.receive(bytes(data))
        return len(data)

    def writevto(self, address: int, parts: "tuple[bytes, ...]", stop: bool = True) -> int:
        return self.writeto(address, b"".join([bytes(part) for part in parts]))

    def readfrom(self, address: int, length: int, stop: bool = True) -> bytes:
        self._transfer(address, length)
        if board.oled and board.oled.answers(address) and board.conditions["display_has_status"]:
            return bytes((board.oled.controller.read(),)) * length
        return b"\xff" * length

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
        chip = board.oled or board.power_chip
        wiring = board.wiring.get("display" if board.oled else "power")
        if not chip or _i2c_routes[self._bus] != (wiring["sda"], wiring["scl"]):
            return False
        return address == board.conditions["other_i2c_address"] or chip.answers(address)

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
        if board.oled:
            board.note_transfer()
        if not (answered and self._answers(address)):  # A wire can come off in mid-transfer.
            raise OSError(errno.ENODEV)


class SPI:
    """It blocks for eight clocks a byte."""

    def __init__(
        self,
        bus: int,
        baudrate: int = 500_000,
        *,
        polarity: int = 0,
        phase: int = 0,
        sck: "Pin",
        mosi: "Pin",
        miso: "Pin | None" = None,
    ) -> None:
        if bus not in _OWN_PINS:
            raise ValueError(f"SPI({bus}) doesn't exist")
        if baudrate > _ROUTED_HZ and (sck.number, mosi.number) != _OWN_PINS[bus]:
            raise OSError("invalid configuration")
        self._bus = bus
        _spi_routes[bus] = (sck.number, mosi.number, miso.number if miso else -1)
        self._mode = 2 * polarity + phase
        self._hertz = baudrate

    def write(self, data: bytes) -> None:
        board.clock.advance(len(data) * 8000 // (self._hertz // 1000))
        board.meters["spi_bytes"] += len(data)
        if board.tft:
            sck, mosi, _ = _spi_routes[self._bus]
            board.tft.hear(sck, mosi, self._mode, self._hertz, data)

    def write_readinto(self, data: bytes, answer: bytearray) -> None:
        self.write(data)
        if board.touchscreen:
            pins = _spi_routes[self._bus]
            answer[:] = board.touchscreen.exchange(pins, self._mode, self._hertz, data)
