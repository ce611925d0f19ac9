"""Keeps records on the flash, safe against a power cut at any moment."""

import errno
import os

from micropython import const

from soup.logic.record import DamagedError, Record, TooNewError

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable

_SAVES = const("/saves")
_NO_SPACE = const(28)  # MicroPython's errno has no name for it.
_LONGEST_RECORD = const(4096)


class _Envelope(Record):
    """Stands in for a record, to learn whether its file may be replaced."""

    def unpack(self, payload: bytes) -> None:
        pass

    def upgrade(self, version: int, payload: bytes) -> bytes:
        return payload


class Saves:
    def __init__(self, unsaved: "dict[str, bytes]") -> None:
        # The newest bytes of every record met so far, so that play goes on if the flash fails.
        self._newest = unsaved
        self._on_flash: "dict[str, bytes]" = {}
        self._untouchable: "set[str]" = set()
        self.failing = False  # A power cut would now lose something.
        self.on_failing: "Callable[[], None]" = lambda: None

    def load(self, record: Record) -> bool:
        """Fill the record from its file. On False there was nothing sound to fill it with."""
        name = record.NAME
        if name not in self._on_flash:
            self._on_flash[name] = self._read_record(record)
        if self._newest.setdefault(name, self._on_flash[name]):
            record.unseal(self._newest[name])
        return bool(self._newest[name])

    def save(self, record: Record) -> None:
        """Write the record if it changed."""
        self._store(record, record.seal())

    def discard(self, record: Record) -> None:
        self._store(record, b"")

    def unsaved(self) -> "dict[str, bytes]":
        return {name: new for name, new in self._newest.items() if new != self._on_flash.get(name)}

    def keep_crash(self, traceback: str) -> None:
        try:
            _replace("crash.txt", traceback.encode())
        except OSError as error:
            print("Cannot keep the traceback:", repr(error))

    def _read_record(self, record: Record) -> bytes:
        path = f"{_SAVES}/{record.NAME}"
        try:
            with open(path, "rb") as file:
                length = min(file.seek(0, 2), _LONGEST_RECORD)
                file.seek(0)
                sealed = file.read(length)
            record.unseal(sealed)
            return sealed
        except DamagedError as error:
            print(f"{path} is damaged ({error}): set aside as {path}.bad")
            try:
                os.rename(path, path + ".bad")
            except OSError:
                self._untouchable.add(record.NAME)
        except (OSError, TooNewError) as error:
            if error.args[0] != errno.ENOENT:
                print(f"{path} is left untouched: {error}")
                self._untouchable.add(record.NAME)
        return b""

    def _store(self, record: Record, sealed: bytes) -> None:
        name = record.NAME
        if name not in self._on_flash:  # Look first: the file might be a newer version's.
            envelope = _Envelope()
            envelope.NAME, envelope.VERSION = name, record.VERSION
            self._on_flash[name] = self._read_record(envelope)
        self._newest[name] = sealed
        if self._write(name):
            for missed in self.unsaved():  # The flash works: catch up on what it refused earlier.
                self._write(missed)
        was_failing, self.failing = self.failing, bool(self.unsaved())
        if self.failing and not was_failing:
            self.on_failing()

    def _write(self, name: str) -> bool:
        # What waited out a sleep is not written before its file has been looked at.
        sealed, old = self._newest[name], self._on_flash.get(name)
        if old is None or sealed == old or name in self._untouchable:
            return False
        path = f"{_SAVES}/{name}"
        try:
            if not sealed:
                _remove(path)
            elif len(sealed) == len(old):
                # littlefs commits this whole at close. Mode "w" would let Ctrl-C leave it empty.
                with open(path, "r+b") as file:
                    file.write(sealed)
            else:
                _replace(name, sealed)
        except OSError as error:
            print(f"Cannot save {path}:", repr(error))
            if error.errno == _NO_SPACE:  # Finding that out again would slow every move.
                self._untouchable.add(name)
            self._on_flash[name] = b"?"  # Unknown, so the next save writes the file afresh.
            return False
        self._on_flash[name] = sealed
        return True


def _remove(path: str) -> None:
    try:
        os.remove(path)
    except OSError as error:
        if error.errno != errno.ENOENT:
            raise


def _replace(name: str, data: bytes) -> None:
    """Write aside and rename, because a new file is left empty by a power cut before its close."""
    path = f"{_SAVES}/{name}"
    for folder in (_SAVES, path.rpartition("/")[0]):
        try:
            os.mkdir(folder)
        except OSError as error:
            if error.errno != errno.EEXIST:
                raise
    with open(path + ".new", "wb") as file:
        file.write(data)
    os.rename(path + ".new", path)
