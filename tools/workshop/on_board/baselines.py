"""The usual ways of doing things, each in place of one public part of the firmware."""

import json

from machine import I2C, Pin

from soup.hw import saves
from soup.hw.display import oled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from soup.logic.record import Record

_ADDRESS = 0x3C
_HORIZONTAL_MODE = b"\x00\x20\x00"
_WHOLE_WINDOW = (0x21, 0, 127, 0x22, 0, 7)


class _StockPanel(oled.Oled):
    """Sends a frame as the stock ssd1306 driver does: six commands apart, then 1,024 bytes."""

    def __init__(self, wiring: "dict[str, Any]") -> None:
        super().__init__(wiring)
        self._i2c = I2C(0, scl=Pin(wiring["scl"]), sda=Pin(wiring["sda"]), freq=400_000)

    def pages(self, canvas: bytearray) -> "list[memoryview]":
        self._frame = canvas
        return [memoryview(canvas)]

    async def start(self) -> None:
        await super().start()
        self._i2c.writeto(_ADDRESS, _HORIZONTAL_MODE)

    def may_have_restarted(self, new_screen: bool) -> bool:
        return False

    def refresh(self) -> None:
        self._frame_sent = False

    def write(self, page: int, column: int, data: memoryview) -> None:
        if not self._frame_sent:
            self._frame_sent = True
            for command in _WHOLE_WINDOW:
                self._i2c.writeto(_ADDRESS, bytes((0x80, command)))
            self._i2c.writevto(_ADDRESS, (b"\x40", self._frame))


class _JsonSaves(saves.Saves):
    """Writes a JSON file of a record's fields whenever they have changed."""

    written: "dict[str, str]" = {}

    def save(self, record: "Record") -> None:
        fields = {
            name: list(value) if isinstance(value, bytearray) else value
            for name, value in record.__dict__.items()
            if isinstance(value, (int, list, bytearray))
        }
        text = json.dumps(fields)
        if text != self.written.get(record.NAME):
            self.written[record.NAME] = text
            with open(record.NAME.replace("/", "-") + ".json", "w") as file:
                file.write(text)


def whole_frames() -> None:
    oled.Oled = _StockPanel  # type: ignore[misc]


def json_saves() -> None:
    saves.Saves = _JsonSaves  # type: ignore[misc]
