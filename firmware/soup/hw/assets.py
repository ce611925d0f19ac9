"""Reads the files that an install put on the flash, a piece at a time."""

import os

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

_MOST_OPEN = const(4)


class Assets:
    """Finding a file costs far more than reading it, so the art and the last few stay open."""

    def __init__(self) -> None:
        self._art = open("/soup/ui/art.bin", "rb")
        self._open: "dict[str, Any]" = {}

    def read_art(self, offset: int, length: int) -> bytes:
        self._art.seek(offset)
        return self._art.read(length)

    def read(self, path: str, offset: int, length: int) -> bytes:
        return self.file_at(path, offset).read(length)

    def read_line(self, path: str) -> bytes:
        return self.file_at(path, 0).readline()

    def files_in(self, folder: str, suffix: str) -> "list[str]":
        try:
            return sorted([name for name in os.listdir(folder) if name.endswith(suffix)])
        except OSError:
            return []

    def file_at(self, path: str, offset: int) -> "Any":
        if path not in self._open:
            if len(self._open) == _MOST_OPEN:
                while self._open:
                    self._open.popitem()[1].close()
            self._open[path] = open(path, "rb")
        self._open[path].seek(offset)
        return self._open[path]
