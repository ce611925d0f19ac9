"""The files of a board or a build folder, and which of them Pocket Soup can show that it wrote."""

import binascii
import hashlib
import json
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

MAIN = "main.py"
PROFILE = "soup/board.json"
RECEIPT = "soup/installed.json"
LANGUAGE = "soup/language"
MAIN_BEGINS = b'"""Pocket Soup starts here."""'

_FOLDER = 0x4000
_LONG_READ_BYTES = 64 * 1024
# The receipts of 1.0.0 and 1.1.0 do not name their main.py.
_EARLY_MAINS = ("0a4d9edb24c0b39b", "673a339bd925bb24")
# Release 1.0.0 left no receipt. These are its modules.
_FIRST_MODULES = {
    "soup": "app",
    "soup/games": "home loading menus records selftest settings table",
    "soup/games/monster": "card flow ingredients pausing recipe_view scoring setup shelf "
    "table view",
    "soup/games/stone": "flow setup table view",
    "soup/hw": "battery board buttons display lights oled piezo power sleep storage strips",
    "soup/hw/adafruit": "adafruit_pixelbuf board digitalio neopixel neopixel_write",
    "soup/logic": "bests choices cursor gauge idle keypad light monster pantry record rules "
    "spans stone tunes wording",
    "soup/ui": "art canvas cast dialogs glyphs menu notices options pocket",
}
_FIRST_DATA = ("soup/ui/art.bin", "soup/pantries/household.pantry", "soup/pantries/monster.pantry")


class Disk:
    """`root` ends in a slash. `on_file` is called at each file, and amid a long one."""

    def __init__(self, root: str, on_file: "Callable[[], None]" = lambda: None) -> None:
        self._root = root
        self._on_file = on_file

    def size(self, path: str) -> "int | None":
        """Return a file's size, -1 for a folder, and None for nothing."""
        self._on_file()
        try:
            found = os.stat(self._root + path)
        except OSError:
            return None
        return -1 if found[0] & _FOLDER else found[6]

    def files(self, path: str) -> "list[str]":
        """Return the path if it is a file, or all the files below it."""
        size = self.size(path)
        if size != -1:
            return [] if size is None else [path]
        names = os.listdir(self._root + path)
        return [each for name in names for each in self.files(path + "/" + name)]

    def read(self, path: str, length: int, offset: int = 0) -> bytes:
        with open(self._root + path, "rb") as file:
            file.seek(offset)
            return file.read(length)

    def first_line(self, path: str) -> bytes:
        with open(self._root + path, "rb") as file:
            return file.readline(8192)

    def digest(self, path: str, length: int = 1 << 29) -> str:
        sha = hashlib.sha256()
        with open(self._root + path, "rb") as file:
            while chunk := file.read(min(length, 1024)):
                if file.tell() % _LONG_READ_BYTES == len(chunk):
                    self._on_file()
                sha.update(chunk)
                length -= len(chunk)
        return binascii.hexlify(sha.digest()).decode()

    def table(self, path: str, key: str) -> "dict[str, Any]":
        """Return a file's JSON object, or an empty one unless it is sound and has the key."""
        try:
            with open(self._root + path, "rb") as file:
                found = json.load(file)
        except (OSError, ValueError, RuntimeError):
            return {}
        return found if isinstance(found, dict) and key in found else {}


class Install:
    """What an earlier build or flash left on a disk."""

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self.receipt = disk.table(RECEIPT, "sizes")
        self.profile = disk.table(PROFILE, "display") or self.receipt.get("profile")
        self.main = disk.read(MAIN, 4096) if disk.files(MAIN) == [MAIN] else b""
        self.exists = bool(self.profile) or self.main.startswith(MAIN_BEGINS)
        # What it wrote besides main.py, the profile and the receipt, with sizes where known.
        self.sizes: "dict[str, int | None]" = {}
        if self.exists:
            for folder, names in _FIRST_MODULES.items():
                for name in ("__init__ " + names).split():
                    self.sizes[folder + "/" + name + ".mpy"] = None
            for path in _FIRST_DATA:
                self.sizes[path] = None
        for folder, sizes in self.receipt.get("sizes", {}).items():
            for name, size in sizes.items():
                self.sizes[folder[1:] + name] = size

    def wrote(self, path: str) -> bool:
        """Tell whether a file is its own, and as it left it."""
        if path == MAIN:
            digest = self._disk.digest(MAIN)
            return digest == self.receipt.get("main") or digest[:16] in _EARLY_MAINS
        if path in (PROFILE, RECEIPT, LANGUAGE):
            return self.exists
        return path in self.sizes and self.sizes[path] in (None, self._disk.size(path))
