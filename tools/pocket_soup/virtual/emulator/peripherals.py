"""`machine.SPI` and `machine.TouchPad`, which the board in the browser has no use for."""

from emulator import gpio

_OWN_PINS = {1: (14, 13), 2: (18, 23)}  # Each bus's clock and data.
_ROUTED_HZ = 26_666_667  # The most through any others.
_TOUCHED_PERCENT = 30
_JITTER = 12


class SPI:
    """A bus that blocks for eight clocks a byte, and only writes."""

    def __init__(
        self,
        bus: int,
        baudrate: int = 500_000,
        *,
        polarity: int = 0,
        phase: int = 0,
        sck: gpio.Pin,
        mosi: gpio.Pin,
        miso: "gpio.Pin | None" = None,
    ) -> None:
        if bus not in _OWN_PINS:
            raise ValueError(f"SPI({bus}) doesn't exist")
        self._pins = (sck.number, mosi.number)
        if baudrate > _ROUTED_HZ and self._pins != _OWN_PINS[bus]:
            raise OSError("invalid configuration")
        self._mode = 2 * polarity + phase
        self._hertz = baudrate

    def write(self, data: bytes) -> None:
        board = gpio.board
        board.clock.advance(len(data) * 8000 // (self._hertz // 1000))
        board.hear_spi(self._pins[0], self._pins[1], self._mode, self._hertz, data)
        board.meters["spi_bytes"] += len(data)
        board.panel_news = True
        board.last_transfer_us = board.clock.now_us


class TouchPad:
    """An ESP32's reading jitters, and falls under a finger."""

    def __init__(self, pin: gpio.Pin) -> None:
        if pin.number not in gpio.board.chip["touch"]:
            raise ValueError("invalid pin for touchpad")
        self._number = pin.number

    def read(self) -> int:
        board = gpio.board
        reading: int = board.conditions["touch_reading"]
        if not reading:
            raise ValueError("Touch pad error")
        if self._number in board.pads and board.is_closed(self._number):
            reading = reading * _TOUCHED_PERCENT // 100
        return reading + board.noise() * _JITTER
