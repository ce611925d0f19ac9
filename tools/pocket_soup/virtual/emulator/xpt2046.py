"""The XPT2046 under a resistive touch screen: its pen line, and its noisy readings over SPI."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from emulator.board import Board

_LAST_X, _LAST_Y = 319, 239
_FULL_SCALE = 4095
_Y_PLATE, _Z1, _Z2, _X_PLATE = 1, 3, 4, 5  # The channels, of which Y runs along the long side.
_START, _PEN_OFF = 0x80, 0x01
_FASTEST_HZ = 2_500_000
_UNSETTLED = 150  # How far off the first reading of a plate is.


class Xpt2046:
    def __init__(self, board: "Board", finger: "tuple[int, int, int] | None", seed: int) -> None:
        self.finger = finger  # The pixel under it, and its pressure out of 4,095.
        self._board = board
        self._wiring = board.wiring["touchscreen"]
        self._control = self._shifting = 0
        self._chance = seed % 65536 + 1
        board.pulled_up.add(self._wiring["irq"])

    def grounds(self, pin: int) -> bool:
        """The pen line works only if the last command left it on."""
        return pin == self._wiring["irq"] and bool(self.finger) and not self._control & _PEN_OFF

    def exchange(self, pins: "tuple[int, ...]", mode: int, hertz: int, data: bytes) -> bytes:
        wiring = self._wiring
        if (
            pins != (wiring["sck"], wiring["mosi"], wiring["miso"])
            or mode not in (0, 3)
            or hertz > _FASTEST_HZ
            or self._board.outputs.get(wiring["cs"]) != 0
        ):
            return bytes(len(data))
        answer = bytearray()
        for byte in data:
            answer.append(self._shifting >> 8)
            self._shifting = self._shifting << 8 & 0xFFFF
            if byte & _START:  # A busy bit comes first, and then the 12 of the reading.
                self._shifting = max(0, min(self._measure(byte >> 4 & 7), _FULL_SCALE)) << 3
                self._control = byte
        return bytes(answer)

    def _measure(self, channel: int) -> int:
        if not self.finger:
            return _FULL_SCALE if channel in (_Y_PLATE, _Z2) else 0
        x, y, pressure = self.finger
        if channel in (_Z1, _Z2):
            return pressure // 2 if channel == _Z1 else _FULL_SCALE - pressure // 2
        if self._board.wiring["display"].get("rotation"):
            x, y = _LAST_X - x, _LAST_Y - y
        wiring, conditions = self._wiring, self._board.conditions
        edges = [wiring[edge] for edge in ("left", "right", "top", "bottom")]
        left, right, top, bottom = conditions["touchscreen_edges"] or edges
        if (channel == _Y_PLATE) != wiring["swap_axes"]:
            reading = left + (right - left) * (2 * x + 1) // (2 * _LAST_X + 2)
        else:
            reading = top + (bottom - top) * (2 * y + 1) // (2 * _LAST_Y + 2)
        if channel != self._control >> 4 & 7:
            reading += _UNSETTLED
        # Chance of its own, as `random` would change the firmware's shuffles.
        self._chance = self._chance * 75 % 65537
        noise = conditions["touchscreen_noise"]
        return int(reading + self._chance % (2 * noise + 1) - noise)
