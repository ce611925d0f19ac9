"""Reading code ahead of the press that needs it, and keeping only one door's worth.

Code lives in RAM on an ESP32, and both games at once would leave too little of it.
"""

import asyncio
import gc
import sys

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Sequence

# What every game needs. Here and in PARTS a module comes after those that it imports.
_SHARED = (
    "soup.ui.menu",
    "soup.ui.options",
    "soup.logic.rules",
    "soup.logic.bests",
    "soup.logic.pantry",
    "soup.games.pantries",
    "soup.games.setting_rows",
    "soup.games.menus",
    "soup.games.table",
)


class Reader:
    """Imports a module at a time, letting the buttons and the screen run in between."""

    def __init__(self) -> None:
        self.ready = ""  # The door whose code is all in memory.
        self._begun = ""
        self._before: "list[str]" = []

    async def read(self, door: str) -> "Any":
        """Return a door's module, having read the PARTS that it names and forgotten the last."""
        if door != self.ready:
            await _read_all(_SHARED)
            if door != self._begun:
                self.close()
                self._before = list(sys.modules)
                self._begun = door
            await _read_all((door,))
            parts = getattr(sys.modules[door], "PARTS", ())
            await _read_all([part if "." in part else f"{door}.{part}" for part in parts])
            self.ready = door
        return sys.modules[door]

    def close(self) -> None:
        if self._begun:
            forget_all_but(self._before)
        self.ready = self._begun = ""


def forget_all_but(names: "list[str]") -> None:
    for name in list(sys.modules):
        if name.startswith("soup.") and name not in names:
            module = sys.modules.pop(name)
            parent, _, child = name.rpartition(".")
            if getattr(sys.modules.get(parent), child, None) is module:
                delattr(sys.modules[parent], child)


def module_named(name: str) -> "Any":
    if name not in sys.modules:
        gc.collect()  # What lasts then fills the gaps, and large blocks stay free.
        __import__(name)
    return sys.modules[name]


async def _read_all(names: "Sequence[str]") -> None:
    for count, name in enumerate(names, 1):
        if name not in sys.modules:
            # 1 ms only lets the other tasks in. Now and then the processor gets a real rest.
            await asyncio.sleep_ms(1 if count % 4 else 8)
            module_named(name)
