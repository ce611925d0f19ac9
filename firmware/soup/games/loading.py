"""Keeping in memory only the part of the program that is in use."""

import gc
import sys


class Borrowed:
    """Modules first imported inside this `with` block are forgotten when it ends.

    Code lives in RAM on an ESP32, and both games at once would take most of it.
    """

    def __enter__(self) -> None:
        self._before = list(sys.modules)
        gc.collect()

    def __exit__(self, *_: object) -> None:
        for name in list(sys.modules):
            if name.startswith("soup.") and name not in self._before:
                module = sys.modules.pop(name)
                parent, _dot, child = name.rpartition(".")
                if getattr(sys.modules.get(parent), child, None) is module:
                    delattr(sys.modules[parent], child)
