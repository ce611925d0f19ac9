"""Deciding what to write, remove and set aside on a board, and what its owner must agree to."""

if __name__ != "__main__":  # On a board the installer's files run in one namespace.
    from .disk import MAIN, MAIN_BEGINS, RECEIPT, Disk, Install
    from .pantries import ONE_BIT_BYTES, is_edit, things_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

OLDEST_MICROPYTHON = (1, 24, 1)

_FOLDER_BLOCKS = 2
_SPARE_BLOCKS = 4  # For staging's folder, and one that outgrows its two.
_LINK_BYTES = 8  # What a block gives up to link it to the others.


class Refusal(Exception):
    """Takes a cause, which `flash` and the page each put into words, and a dict of details."""


class Plan:
    """An order has these keys, all optional:

    files    {path: [size, SHA-256]}: a whole firmware or none, and any pantries and saves
    main     the text of main.py
    things   {path: what `things_in` gives}, for each pantry
    sources  {path: whether the pantry there came from the same list}, where that is known
    remove   the paths of pantries to take off
    """

    def __init__(self, disk: Disk, order: "dict[str, Any]") -> None:
        self._disk = disk
        self._order = order
        self._old = Install(disk)
        self.files: "dict[str, list[Any]]" = order.get("files", {})
        self.unwanted: "list[str]" = order.get("remove", [])
        self.writes = sorted([path for path in self.files if self._differs(path)], key=_turn)
        self.stale: "list[str]" = []
        self.backups: "dict[str, str]" = {}  # Where each file that is in the way is kept.
        self.questions: "list[list[str]]" = []  # Each is a kind and a path.
        for path in self.writes:
            self._make_way(path)
        if MAIN in self.files:
            for path in disk.files("soup"):
                if path.endswith(".py") and path[:-2] + "mpy" in self.files:  # It would hide ours.
                    self._set_aside(path, ask=True)
                elif path not in self.files and path in self._old.sizes and self._old.wrote(path):
                    self.stale.append(path)

    def require_room(self, block_bytes: int, free_blocks: int) -> None:
        if not self.writes:
            return
        room = block_bytes - _LINK_BYTES
        folders = {folder for path in self.writes for folder in _folders(path)}
        blocks = sum(self.files[path][0] // room + 1 for path in self.writes) + _SPARE_BLOCKS
        blocks += sum(_FOLDER_BLOCKS for each in folders if self._disk.size(each) is None)
        blocks -= sum((self._disk.size(path) or 0) // room for path in self.unwanted)
        if blocks > free_blocks:
            raise Refusal("no room", {"kb": (blocks - free_blocks) * block_bytes // 1024})

    def _differs(self, path: str) -> bool:
        size, digest = self.files[path]
        had = self._disk.size(path)
        # A pantry that came by way of an OLED is the start of one that still has its colour.
        has_more = path.startswith("pantries/") and (had or 0) > size
        return not ((had == size or has_more) and self._disk.digest(path, size) == digest)

    def _make_way(self, path: str) -> None:
        for folder in _folders(path):
            if self._disk.size(folder) not in (None, -1):
                raise Refusal("name taken", {"path": folder})
        size, old = self._disk.size(path), self._old
        if size is None:
            return
        if size == -1:
            raise Refusal("name taken", {"path": path})
        if path.startswith("saves/"):
            self.questions.append(["save", path])
        elif path.startswith("pantries/"):
            had = things_in(self._disk.read(path, min(size, ONE_BIT_BYTES)))
            same_list = self._order.get("sources", {}).get(path)
            if not is_edit(self._order["things"].get(path, []), had, same_list):
                self.questions.append(["pantry", path])
        elif path == MAIN:
            cut_short = self._order["main"].encode().startswith(old.main)
            if not (cut_short or old.wrote(MAIN)):
                self._set_aside(MAIN, ask=not old.main.startswith(MAIN_BEGINS))
        # A name on the receipt is ours even if damaged. With no receipt, all that we need is.
        elif not (path in old.sizes or old.wrote(path) or (old.exists and not old.receipt)):
            self._set_aside(path, ask=True)

    def _set_aside(self, path: str, ask: bool) -> None:
        disk, backup, number = self._disk, path + ".bak", 1
        while (size := disk.size(backup)) is not None:
            if size >= 0 and disk.digest(backup) == disk.digest(path):
                break
            number += 1
            backup = path + ".bak" + str(number)
        self.backups[path] = backup
        if ask:
            self.questions.append(["stranger", path])


def dotted(version: "tuple[Any, ...]") -> str:
    return ".".join(str(part) for part in version[:3])


def _turn(path: str) -> int:
    """Order the moves, so that the next plan is right wherever a power cut stops them.

    A family's files are back before the board counts as installed, the receipt claims each name
    before it is used, and nothing starts until all is there.
    """
    if path.startswith("soup/"):
        return 1 if path == RECEIPT else 2
    return 3 if path == MAIN else 0


def _folders(path: str) -> "list[str]":
    parts = path.split("/")
    return ["/".join(parts[:end]) for end in range(1, len(parts))]
