"""Writing the site into a folder, replacing only what an earlier export can be shown to have."""

import base64
import json
from contextlib import suppress
from pathlib import Path

from pocket_soup.browser.scripts import data_in
from pocket_soup.build import Files, digest, write_files
from pocket_soup.errors import SoupError
from pocket_soup.pantry.file_format import FOLDER, SUFFIX

_RECEIPT = "export.json"  # For each file that was written, the digests that it may have.
_MARK = "Pocket Soup wrote these"
_RELEASED_LIST, _RELEASED_FIRMWARE = "offline.json", "device.json"  # Of 1.1.0 and before.
# 1.0.0 left no list, but wrote the same page every time. These are how its digests begin.
_FIRST_RELEASE = {
    "controls.js": "71826a812a5be72e",
    "guide/monster-card.png": "5781297ce793f7c4",
    "guide/monster-cubes.png": "353cd97a42655f15",
    "guide/monster-search.png": "70fd17f0e5074bf0",
    "guide/monster-win.png": "03097dc2c8d39783",
    "guide/stone-board.png": "652f09c1b0d9fbcd",
    "guide/stone-fire.png": "f2ac0fa4ee71a14f",
    "guide/stone-match.png": "2f66fe0d69ea65fa",
    "guide/stone-question.png": "b4d4bbebe5de76f6",
    "icon.svg": "cadbe2c8acc47928",
    "index.html": "c482954c9a4c17f8",
    "machine.js": "c17422d5d898b8d8",
    "micropython.js": "26cc7a99064a1651",
    "outputs.js": "049168e49d597c77",
    "page.js": "aebe2bc2022d65b0",
    "saves.js": "33ab0ee7722030c0",
    "start.js": "611ccf467daa556d",
    "style.css": "9db676b4fa5328e9",
}


class Export:
    """A folder, and the files in it that are still as an export left them."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._ours: Files = {}
        for name, digests in self._claimed().items():
            content = self._read(name)
            if content is not None and digest(content).startswith(tuple(digests)):
                self._ours[name] = content

    def pantries(self) -> Files:
        """Return the family's pantries in the earlier export, by their paths on a device."""
        files = {}
        if "pantries.js" in self._ours:
            by_name = data_in(self._ours["pantries.js"])
            files = {f"{FOLDER}/{name}{SUFFIX}": text for name, text in by_name.items()}
        elif _RELEASED_FIRMWARE in self._ours:
            files = json.loads(self._ours[_RELEASED_FIRMWARE])["files"]
        own = [path for path in files if path.startswith(f"{FOLDER}/")]
        return {path: base64.b64decode(files[path]) for path in own}

    def write(self, files: Files) -> None:
        """Stopped at any point, this leaves a folder that the next export knows for its own."""
        for name in [_RECEIPT, *files]:
            self._require_free(name, files.get(name))
        self._write_receipt(self._ours, files)
        for name, content in files.items():
            if self._ours.get(name) != content:
                self._replace(name, content)
        for name in self._ours.keys() - files.keys() - {_RECEIPT}:
            (self._folder / name).unlink()
            for parent in Path(name).parents[:-1]:
                with suppress(OSError):  # It holds something else.
                    (self._folder / parent).rmdir()
        self._write_receipt(files)

    def _claimed(self) -> dict[str, list[str]]:
        """Return what the folder's own records say that an export wrote."""
        with suppress(ValueError, TypeError, LookupError, AttributeError):
            receipt = self._read(_RECEIPT) or b""
            return {**json.loads(receipt)[_MARK], _RECEIPT: [digest(receipt)]}
        claimed = {}
        with suppress(ValueError, TypeError, LookupError, AttributeError):
            firmware = self._read(_RELEASED_FIRMWARE) or b""
            if "soup/board.json" in json.loads(firmware)["files"]:
                claimed = {name: [begins] for name, begins in _FIRST_RELEASE.items()}
                claimed[_RELEASED_FIRMWARE] = [digest(firmware)]
                listing = self._read(_RELEASED_LIST) or b""
                claimed |= {name: [listed] for name, listed in json.loads(listing).items()}
                claimed[_RELEASED_LIST] = [digest(listing)]
        return claimed

    def _read(self, name: str) -> bytes | None:
        path = self._folder / name
        inside = path.resolve().is_relative_to(self._folder.resolve())
        return path.read_bytes() if inside and path.is_file() else None

    def _require_free(self, name: str, content: bytes | None) -> None:
        path = self._folder / name
        if name in self._ours or (content is not None and self._read(name) == content):
            return
        in_the_way = [each for each in path.parents if each.is_file()]
        if path.exists() or path.is_symlink() or in_the_way:
            raise SoupError(
                f"{[*in_the_way, path][0]} is not as an export wrote it, so nothing was changed. "
                "Move it away, or name another folder."
            )

    def _write_receipt(self, *versions: Files) -> None:
        digests: dict[str, list[str]] = {}
        for files in versions:
            for name, content in files.items():
                digests.setdefault(name, []).append(digest(content))
        self._replace(_RECEIPT, json.dumps({_MARK: digests}).encode())

    def _replace(self, name: str, content: bytes) -> None:
        partial = f"{name}.pocket-soup-partial"
        write_files({partial: content}, self._folder)
        (self._folder / partial).replace(self._folder / name)
