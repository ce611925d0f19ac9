"""Looks at a board and moves staged files into place. mpremote runs this; it is not installed."""

import binascii
import hashlib
import json
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_IS_FOLDER = 0x4000


def survey(staging: str) -> None:
    _report({"alive": True})
    os.chdir("/")
    names = [name for name in os.listdir() if name.startswith("main.py")]
    for path in names + _files_below("soup") + _files_below("pantries"):
        if not _is_folder(path):
            _report({"files": {path: _digest(path)}})  # All at once may not fit in its memory.
    block_bytes, _, _, free_blocks = os.statvfs("/")[:4]
    _report(
        {
            "version": sys.implementation.version[:3],
            "machine": getattr(sys.implementation, "_machine", sys.platform),
            "main": _head("main.py", 512),
            "profile": _head("soup/board.json", 4096),
            "block_bytes": block_bytes,
            "free_blocks": free_blocks + len(_files_below(staging)),
        }
    )


def prepare(staging: str) -> None:
    _report({"alive": True})
    os.chdir("/")
    for path in _files_below(staging):
        os.remove(path)
    _make_folder(staging)


def commit(staging: str) -> None:
    """Carry out the staged plan, if every staged file arrived whole. Then check the result."""
    with open(staging + "/plan") as file:
        plan = json.load(file)
    os.remove(staging + "/plan")
    damaged = [path for staged, path, digest in plan["moves"] if _digest(staged) != digest]
    if not damaged:
        for path in plan["stale"]:
            os.remove(path)
        for staged, path, _ in plan["moves"]:
            _make_folder(path.rpartition("/")[0])
            if path == "main.py" and plan["backup"]:
                os.rename(path, plan["backup"])
            os.rename(staged, path)
            _report({"alive": True})
        os.rmdir(staging)
        damaged = [path for _, path, digest in plan["moves"] if _digest(path) != digest]
    _report({"damaged": damaged})


def _report(news: "dict[str, Any]") -> None:
    print("@soup " + json.dumps(news))


def _is_folder(path: str) -> bool:
    try:
        return bool(os.stat(path)[0] & _IS_FOLDER)
    except OSError:
        return False


def _files_below(folder: str) -> "list[str]":
    found = []
    for name in os.listdir(folder) if _is_folder(folder) else ():
        path = folder + "/" + name
        found += _files_below(path) if _is_folder(path) else [path]
    return found


def _make_folder(path: str) -> None:
    if path and not _is_folder(path):
        _make_folder(path.rpartition("/")[0])
        os.mkdir(path)


def _digest(path: str) -> str:
    sha = hashlib.sha256()
    with open(path, "rb") as file:
        while chunk := file.read(1024):
            sha.update(chunk)
    return binascii.hexlify(sha.digest()).decode()


def _head(path: str, length: int) -> "str | None":
    try:
        with open(path, "rb") as file:
            return binascii.hexlify(file.read(length)).decode()
    except OSError:
        return None
