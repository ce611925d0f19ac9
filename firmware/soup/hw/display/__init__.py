"""Which driver a profile's OLED needs. Only that one is read into memory."""

from micropython import const

TYPE_CHECKING = const(False)  # So that the compiler leaves the protocol out.
if TYPE_CHECKING:
    from typing import Any, Protocol

    class Panel(Protocol):
        """What `Display` needs of a driver. Using the bus may raise OSError."""

        controller: str
        alternative: str  # What it is most often mistaken for, or nothing.

        @property
        def wiring_hint(self) -> str: ...
        def pages(self, canvas: bytearray) -> list[memoryview]: ...
        def refresh(self) -> None: ...
        async def power_up(self) -> None: ...
        async def start(self) -> None: ...
        def write(self, page: int, column: int, data: memoryview) -> None: ...
        def light(self, contrast: int) -> None: ...
        def may_have_restarted(self, new_screen: bool) -> bool: ...
        def switch_supply(self, on: bool) -> None: ...


def open_panel(wiring: "dict[str, Any]") -> "Panel":
    if wiring["controller"] == "sh1107":
        from soup.hw.display.sh1107 import SidewaysOled

        return SidewaysOled(wiring)
    from soup.hw.display.oled import Oled

    return Oled(wiring)
