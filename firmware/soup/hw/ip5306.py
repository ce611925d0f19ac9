"""The M5Stack's power chip: its charger, whether it stays on, and the charge in quarters."""

from machine import I2C, Pin
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

_ADDRESS = const(0x75)
_CONTROL = const(0x00)
_STAY_ON = const(0x02)  # Without it, half a minute of light load on battery switches the board off.
_CHARGE = const(0x78)
# Registers and their values, as M5Stack sets them. The chip's own are for a power bank's cell.
_CHARGER = (
    (0x24, 0xC1),  # 150 mA, not 2,250. main.py sets this one too, before anything can fail.
    (0x23, 0xAE),  # measured where it comes in
    (0x22, 0x02),  # a cell of 4.2 V
    (0x21, 0x09),  # when to stop, and how far the supply may sag
    (0x20, 0x00),  # full at the lowest of its four voltages
)
# For each number of quarters used, a voltage that the gauge shows as such. The last is low but not
# flat: the chip can report it with much still left, and switches off by itself in time.
_AS_MV = const((4000, 3850, 3750, 3600, 3450))


class Ip5306:
    def __init__(self, wiring: "dict[str, Any]", stay_on: bool) -> None:
        scl, sda = Pin(wiring["scl"]), Pin(wiring["sda"])
        self._bus = I2C(0, scl=scl, sda=sda, freq=100_000, timeout=20_000)
        self._stay_on = _STAY_ON if stay_on else 0
        self.remind()

    def remind(self) -> None:
        """Set whatever the chip has forgotten, as it does when it loses power."""
        try:
            for register, value in _CHARGER:
                self._set(register, value)
            self._set(_CONTROL, self._get(_CONTROL) & ~_STAY_ON | self._stay_on)
        except OSError:
            pass  # The oldest ones do not answer.

    async def read_mv(self) -> int:
        self.remind()
        try:
            return _AS_MV[bin(self._get(_CHARGE) >> 4).count("1")]
        except OSError:
            return 0

    def _get(self, register: int) -> int:
        return self._bus.readfrom_mem(_ADDRESS, register, 1)[0]

    def _set(self, register: int, value: int) -> None:
        if self._get(register) != value:
            self._bus.writeto_mem(_ADDRESS, register, bytes((value,)))
