"""Talking to an OLED panel over I2C, in the page addressing that all their controllers have."""

import asyncio
from time import ticks_diff, ticks_ms

from machine import I2C, Pin
from micropython import const

from soup.logic.spans import split

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

WIDTH = 128

_POWER_UP_MS = const(100)
_SETTLE_MS = const(80)  # 100, with the frame that follows.
_STATUS_OFF = const(0x40)
_MOST_UNCHECKED_UPDATES = const(8)

_COMMANDS = const(b"\x00")
_NOTHING = const(b"\xe3")
_SET_UP = const(
    b"\xe3"  # nothing, for a command cut short to take as its argument
    b"\x8d\x14\x20\x02"  # charge pump and page mode: harmless, and a mislabelled panel lights
    b"\xa8\x3f\x40\xda\x12"  # 64 rows, from line 0, and how they are wired
    b"\xa4\xa6"  # show memory, not inverted
)
# For each controller: its clock, precharge and deselect level; the supply that must be set in the
# dark and then settle; the column at which the glass begins; and what it is mistaken for.
_QUIRKS = {
    "ssd1306": (b"\xd5\x80\xd9\xf1\xdb\x30", b"", 0, "sh1106"),
    "ssd1309": (b"\xd5\xa0\xd9\xd3\xdb\x20", b"", 0, "sh1106"),
    "ssd1315": (b"\xd5\x90\xd9\x22\xdb\x30\xad\x10", b"", 0, "sh1106"),
    "sh1106": (b"\xd5\x80\xd9\x22\xdb\x35", b"\xae\xad\x8b", 2, "ssd1306"),
}


class Oled:
    """Every method that uses the bus raises OSError when the panel does not answer."""

    def __init__(self, wiring: "dict[str, Any]") -> None:
        self._wiring = wiring
        self.controller: str = wiring["controller"]
        self._set_up, self._supply, self._first_column, self.alternative = self._quirks()
        self._bus = _connect(wiring["sda"], wiring["scl"])
        self._address: int = wiring.get("address", 0x3C)
        self._lit = self._reports_status = self._supplied = False
        self._unchecked_updates = 0
        # Three single commands and then data, so that a span costs one transaction.
        self._heading = bytearray(b"\x80\xb0\x80\x00\x80\x10\x40")
        self.switch_supply(True)  # Now, so that it settles while the game loads.

    @property
    def wiring_hint(self) -> str:
        from soup.hw.display.oled_search import hint

        return hint(self._wiring)

    def pages(self, canvas: bytearray) -> "list[memoryview]":
        """Return the canvas as the panel's memory has it, a page at a time."""
        return split(canvas, WIDTH)

    def refresh(self) -> None:
        """Bring the pages up to date. These are the canvas itself."""

    async def power_up(self) -> None:
        self.switch_supply(True)
        wiring = self._wiring
        reset = Pin(wiring["reset"], Pin.OUT, value=0) if "reset" in wiring else None
        left_ms = _POWER_UP_MS - ticks_diff(ticks_ms(), self._supplied_ms)
        # A panel with no switch has had power as long as the chip, and is ready if it answers.
        if 0 < left_ms <= _POWER_UP_MS and (reset or "power" in wiring or not self._answers()):
            await asyncio.sleep_ms(left_ms + 1)
        if reset:
            reset.on()

    def switch_supply(self, on: bool) -> None:
        if "power" in self._wiring:
            level = on == (self._wiring["power_on"] == "high")
            Pin(self._wiring["power"], Pin.OUT, value=level, hold=False)  # type: ignore[call-arg]
        if on and not self._supplied:
            self._supplied_ms = ticks_ms()
        self._supplied = on

    async def start(self) -> None:
        """Find the panel and set it up."""
        # One that cannot say whether it lost power is started often, and must not blink each time.
        supply = b"" if self._lit and not self._reports_status else self._supply
        self._lit = self._reports_status = False
        self._unchecked_updates = 0
        transfer = _COMMANDS + self._set_up + supply
        try:
            self._bus.writeto(self._address, transfer)
        except OSError:
            from soup.hw.display.oled_search import search

            self._bus, self._address = search(self._wiring, _connect, transfer)
        if supply:
            await asyncio.sleep_ms(_SETTLE_MS)

    def light(self, contrast: int) -> None:
        """Set the contrast, or with 0 go dark: the panel's own contrast 0 still shines."""
        self._command(bytes((0x81, contrast, 0xAF)) if contrast else b"\xae")
        self._lit = contrast > 0
        self._reports_status = self._lit and self._says_on()

    def may_have_restarted(self, new_screen: bool) -> bool:
        """Tell whether a lit panel lost power unseen.

        Some clones cannot say. They are started again with each new screen, which does not show
        and costs little more than drawing it, and after every few smaller changes.
        """
        if self._reports_status:
            return not self._says_on()
        self._unchecked_updates += 1
        return new_screen or self._unchecked_updates >= _MOST_UNCHECKED_UPDATES

    def write(self, page: int, column: int, data: memoryview) -> None:
        column += self._first_column
        heading = self._heading
        heading[1] = 0xB0 | page
        heading[3] = column & 0x0F
        heading[5] = 0x10 | column >> 4
        self._bus.writevto(self._address, (heading, data))

    def _quirks(self) -> "tuple[bytes, bytes, int, str]":
        wiring = self._wiring
        timing, supply, first_column, alternative = _QUIRKS[self.controller]
        rotation = b"\xa0\xc0" if wiring["rotation"] else b"\xa1\xc8"
        set_up = _SET_UP + timing + rotation + bytes((0xD3, wiring.get("row_offset", 0)))
        return set_up, supply, wiring.get("column_offset", first_column), alternative

    def _answers(self) -> bool:
        try:
            self._command(_NOTHING)
        except OSError:
            return False
        return True

    def _says_on(self) -> bool:
        try:
            self._command(_NOTHING)  # After data, an SH1106 would answer with its memory.
            return not self._bus.readfrom(self._address, 1)[0] & _STATUS_OFF
        except OSError:
            return False

    def _command(self, data: bytes) -> None:
        self._bus.writevto(self._address, (_COMMANDS, data))


def _connect(sda: int, scl: int) -> I2C:
    # A short timeout, because a stuck bus holds up every task for that long.
    return I2C(0, scl=Pin(scl), sda=Pin(sda), freq=400_000, timeout=20_000)
