"""The IP5306, an M5Stack's power chip: its charger, its gauge, and switching the board off."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ADDRESS = 0x75
_CONTROL, _CURRENT, _CHARGE = 0x00, 0x24, 0x78
_AT_START = ((_CONTROL, 0x35), (_CURRENT, 0xD6))  # It charges at 2,250 mA, and does not stay on.
_STAY_ON = 0x02
_LIGHT_LOAD_US = 32_000_000
_QUARTER_MV = (3950, 3800, 3700, 3500)


class Ip5306:
    def __init__(self, conditions: "dict[str, Any]", registers: "list[Any] | None") -> None:
        """`registers` are those that outlived a reset of the ESP32."""
        self.registers: "dict[int, int]" = dict(registers or _AT_START)
        self.change_conditions(conditions)

    def change_conditions(self, conditions: "dict[str, Any]") -> None:
        """One that stops answering has lost its power, and with it all that it was told."""
        self._conditions = conditions
        if not conditions["power_chip_answers"]:
            self.registers = dict(_AT_START)

    def answers(self, address: int) -> bool:
        return address == _ADDRESS and self._conditions["power_chip_answers"]

    def read(self, register: int) -> int:
        if register == _CHARGE:
            used = sum(self._conditions["battery_mv"] < least_mv for least_mv in _QUARTER_MV)
            return 0xF00 >> used & 0xF0
        return self.registers.get(register, 0)

    def charge_ma(self) -> int:
        return 50 + 100 * (self.registers[_CURRENT] & 0x1F)

    def switches_off(self, asleep_us: int) -> bool:
        """It takes a sleeping ESP32 for no load at all."""
        stays_on = self.registers[_CONTROL] & _STAY_ON or self._conditions["on_usb"]
        return not stays_on and asleep_us >= _LIGHT_LOAD_US
