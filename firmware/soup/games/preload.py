"""Reads code ahead of the press that needs it, and keeps only one door's worth.

Code lives in RAM on an ESP32, and both games at once would leave too little of it.
"""

import asyncio
import gc
import sys

from micropython import const

from soup import load

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from soup.ui.devices import Assets


class Preloader:
    """Imports a module at a time, letting the buttons and the screen run in between."""

    def __init__(self, assets: "Assets") -> None:
        self.ready = ""  # The door whose code is all in memory.
        self._assets = assets
        self._at_home = list(sys.modules)

    async def read(self, door: str, waiting: bool = True) -> "Any":
        """Return a door's module, having read all that it needs and forgotten the last door's."""
        if door != self.ready:
            parts = self._parts(door)
            self.forget(parts + self._parts("soup.games.table"))  # The next game will want those.
            for count, name in enumerate(parts, 1):
                if name not in sys.modules:
                    # This lets the other tasks in. If nobody waits, the processor gets a rest too.
                    await asyncio.sleep_ms(0 if waiting else 1 if count % 4 else 8)
                    module_named(name)
            self.ready = door
        return module_named(door)

    def forget(self, but: "list[str]") -> None:
        self.ready = ""
        for name in list(sys.modules):
            for_a_door = name.startswith("soup.") and not name.startswith("soup.hw.")
            if for_a_door and name not in self._at_home and name not in but:
                module = sys.modules.pop(name)
                parent, _, child = name.rpartition(".")
                if getattr(sys.modules.get(parent), child, None) is module:
                    delattr(sys.modules[parent], child)
                # The collector takes any number that looks like an address for one. Were the
                # modules left whole, one such number could keep a game of 20 KB.
                if name.startswith("soup.games.") and isinstance(module, type(asyncio)):
                    module.__dict__.clear()

    def _parts(self, door: str) -> "list[str]":
        """`build` lists a door's modules, each after those that it imports."""
        try:
            return self._assets.read_line(f"/.soup/{door}").decode().split()
        except OSError:  # It was copied to the board by hand.
            return []


def module_named(name: str) -> "Any":
    if name not in sys.modules:
        gc.collect()  # What lasts then fills the gaps, and large blocks stay free.
        load(name)
    return sys.modules[name]
