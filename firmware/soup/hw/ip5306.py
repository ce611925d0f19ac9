"""The M5Stack's power chip, which must be told to stay on, and knows the charge in quarters."""

from machine import I2C, Pin
from micropython import const

from soup.hw.battery import Battery

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from soup.logic.gauge import Gauge

_ADDRESS = const(0x75)
_CONTROL = const(0x00)
_STAY_ON = const(0x02)  # Or it takes a sleeping chip for nobody, and no button wakes it.
_CHARGE = const(0x78)
# For each number of quarters used, a voltage that the gauge shows as such. The last is low but not
# flat: the chip can report it with much still left, and switches off by itself in time.
_AS_MV = (4000, 3850, 3750, 3600, 3450)


class Ip5306(Battery):
    def __init__(self, wiring: "dict[str, Any]", gauge: "Gauge") -> None:
        self._bus = I2C(0, scl=Pin(wiring["scl"]), sda=Pin(wiring["sda"]), timeout=20_000)
        self._enable = None
        self._gauge = gauge

    def _read_mv(self) -> int:
        try:
            control = self._bus.readfrom_mem(_ADDRESS, _CONTROL, 1)[0]
            if not control & _STAY_ON:
                self._bus.writeto_mem(_ADDRESS, _CONTROL, bytes((control | _STAY_ON,)))
            used = self._bus.readfrom_mem(_ADDRESS, _CHARGE, 1)[0] >> 4
        except OSError:  # The oldest ones do not answer, and so have no gauge.
            return 0
        return _AS_MV[bin(used).count("1")]
