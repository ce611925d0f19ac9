"""A board with an M5Stack's parts: an ILI9342 on SPI, its backlight, and the IP5306 power chip."""

from emulator.board import Board
from emulator.ili9342 import WIDTH, Ili9342

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FASTEST_HZ = 40_000_000
_DEAF_US = 5000  # After a reset, and after waking.
_WAKE_AFTER_RESET_US = 120_000
_WAKE = 0x11
_PIECE_BYTES = 256  # A crowded heap may have no large block for a copy.


class M5Stack(Board):
    def _fit_panel(self, setup: "dict[str, Any]") -> None:
        """The panel's memory is not kept through a reset, which is harder on a driver than life."""
        self._tft = Ili9342(self.conditions["display_is_ips"])
        self._reset_us = self._deaf_until_us = 0
        if self.conditions["display_is_ips"]:
            self.pulled_up.add(self.wiring["display"]["reset"])

    def _panel_has_power(self) -> bool:
        return True

    def _keep_panel(self) -> "dict[str, Any]":
        return {}

    def _notice_pin(self, pin: int, was: "int | None") -> None:
        if pin == self.wiring["display"]["reset"] and not (was and self.outputs.get(pin)):
            self._tft.reset()
            self._reset_us = self.clock.now_us
            self._deaf_until_us = self._reset_us + _DEAF_US

    def hear_spi(self, sck: int, mosi: int, mode: int, hertz: int, data: bytes) -> None:
        display, outputs, now_us = self.wiring["display"], self.outputs, self.clock.now_us
        if not (
            (sck, mosi) == (display["sck"], display["mosi"])
            and mode in (0, 3)
            and hertz <= _FASTEST_HZ
            and (outputs.get(display["cs"]), outputs.get(display["reset"])) == (0, 1)
            and ("deselect" not in display or outputs.get(display["deselect"]))
            and display["dc"] in outputs
            and now_us >= self._deaf_until_us
        ):
            return
        if outputs[display["dc"]]:
            for at in range(0, len(data), _PIECE_BYTES):
                self._tft.data(bytes(data[at : at + _PIECE_BYTES]))
            return
        for command in data:
            if command != _WAKE:
                self._tft.command(command)
            elif now_us >= self._reset_us + _WAKE_AFTER_RESET_US:
                self._tft.command(command)
                self._deaf_until_us = now_us + _DEAF_US

    def contrast(self) -> int:
        pin = self.wiring["display"]["backlight"]
        return self.duties.get(pin, 65535 * self.outputs.get(pin, 0)) // 257

    def glass(self) -> bytes:
        return self._tft.glass() if self.contrast() else bytes(1024)

    def photograph(self, y: int) -> bytes:
        return self._tft.row(y) if self.contrast() else bytes(WIDTH // 8)

    def panel_answers(self, address: int) -> bool:
        return False

    def i2c_pins(self) -> "tuple[int, int] | None":
        power = self.wiring.get("power")
        return (power["sda"], power["scl"]) if power else None
