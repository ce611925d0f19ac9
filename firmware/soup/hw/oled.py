"""Talking to an SSD1306 or SH1106 panel over I2C, in the page addressing that both have."""

import asyncio

from machine import I2C, Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

WIDTH = 128
PAGES = 8

_ADDRESSES = (0x3C, 0x3D)
_POWER_UP_MS = 100
_COMMANDS = b"\x00"
_DATA = b"\x40"
_NOTHING = b"\xe3"
_STATUS_OFF = 0x40

_SET_UP = (
    b"\xe3"  # nothing, for a command cut short to take as its argument
    b"\xd5\x80"  # clock
    b"\xa8\x3f"  # 64 rows
    b"\xd3\x00\x40"  # no offset, from line 0
    b"\xda\x12"  # row wiring
    b"\xa4\xa6"  # show memory, not inverted
)
# Supply, precharge and deselect level; the column at which the glass begins; and the pause
# before lighting. An SH1106 must be dark while its supply is set and settles.
_CONTROLLERS = {
    "ssd1306": (b"\x8d\x14\xd9\xf1\xdb\x30\x20\x02", 0, 0),
    "sh1106": (b"\xae\xad\x8b\xd9\x22\xdb\x35", 2, 80),  # 100 ms, with the frame between.
}
_ROTATIONS = {0: b"\xa1\xc8", 180: b"\xa0\xc0"}


class Oled:
    """Every method that uses the bus raises OSError when the panel does not answer."""

    def __init__(self, wiring: "dict[str, Any]") -> None:
        self._wiring = wiring
        self.controller: str = wiring["controller"]
        # A short timeout, because a stuck bus holds up every task for that long.
        self._bus = I2C(
            0, scl=Pin(wiring["scl"]), sda=Pin(wiring["sda"]), freq=400_000, timeout=20_000
        )
        self._address = _ADDRESSES[0]
        supply, self._first_column, self._settle_ms = _CONTROLLERS[self.controller]
        self._set_up = _SET_UP + supply + _ROTATIONS[wiring["rotation"]]
        self._reports_status = False

    @property
    def wiring_hint(self) -> str:
        return (
            "No display answers at 0x3C or 0x3D. Check its power, and that "
            + f"SDA is on GPIO{self._wiring['sda']} and SCL on GPIO{self._wiring['scl']}."
        )

    async def power_up(self) -> None:
        self.switch_supply(True)
        if "reset" in self._wiring:
            reset = Pin(self._wiring["reset"], Pin.OUT, value=0)
            await asyncio.sleep_ms(10)
            reset.on()
        await asyncio.sleep_ms(_POWER_UP_MS)

    def switch_supply(self, on: bool) -> None:
        if "power" in self._wiring:
            Pin(self._wiring["power"], Pin.OUT, value=on == (self._wiring["power_on"] == "high"))

    async def start(self) -> None:
        """Find the panel and set it up. A scan could find some other chip first."""
        self._reports_status = False
        try:
            self._command(self._set_up)
        except OSError:
            self._address = _ADDRESSES[self._address == _ADDRESSES[0]]
            self._command(self._set_up)
        await asyncio.sleep_ms(self._settle_ms)

    def light(self, contrast: int) -> None:
        """Set the contrast, or with 0 go dark: the panel's own contrast 0 still shines."""
        self._command(bytes((0x81, contrast, 0xAF)) if contrast else b"\xae")
        self._reports_status = contrast > 0 and self._says_on()

    def may_have_restarted(self, new_screen: bool) -> bool:
        """Tell whether a lit panel lost power unseen.

        Some SSD1306 clones cannot say. They are started again with each new screen, which
        does not show and costs little more than drawing it.
        """
        if self._reports_status:
            return not self._says_on()
        return new_screen and self.controller == "ssd1306"

    def write(self, page: int, column: int, data: memoryview) -> None:
        column += self._first_column
        self._command(bytes((0xB0 | page, column & 0x0F, 0x10 | column >> 4)))
        self._bus.writevto(self._address, (_DATA, data))

    def _says_on(self) -> bool:
        try:
            self._command(_NOTHING)  # After data, an SH1106 would answer with its memory.
            return not self._bus.readfrom(self._address, 1)[0] & _STATUS_OFF
        except OSError:
            return False

    def _command(self, commands: bytes) -> None:
        self._bus.writevto(self._address, (_COMMANDS, commands))
