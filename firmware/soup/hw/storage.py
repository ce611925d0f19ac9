"""The files on the flash. Records are safe against a power cut at any moment."""

import errno
import os

from soup.logic.choices import BOX_PANTRY
from soup.logic.record import DamagedError, TooNewError, fingerprint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from soup.logic.record import Record

_SAVES = "/saves"
_CRASH = "crash.txt"
_NO_SPACE = 28  # MicroPython's errno has no name for it.
_LONGEST_RECORD = 4096
_BUILT_IN_PANTRIES = ("/soup/pantries/monster.pantry", "/soup/pantries/household.pantry")
_OWN_PANTRIES = "/pantries"
_ART = "/soup/ui/art.bin"


class Storage:
    def __init__(self, unsaved: "dict[str, bytes]") -> None:
        # The newest bytes of every record met so far, so that play goes on if the flash fails.
        self._newest = unsaved
        self._on_flash: "dict[str, bytes]" = {}
        self._untouchable: "set[str]" = set()
        self._art = open(_ART, "rb")  # Kept open: finding a file costs far more than reading it.

    def load(self, record: "Record") -> bool:
        """Fill the record from its file. On False there was nothing sound to fill it with."""
        name = record.NAME
        if name not in self._on_flash:
            self._on_flash[name] = self._read_record(record)
        if self._newest.setdefault(name, self._on_flash[name]):
            record.unseal(self._newest[name])
        return bool(self._newest[name])

    def save(self, record: "Record") -> bool:
        """Write the record if it changed. Return False if a power cut would now lose anything."""
        return self._store(record.NAME, record.seal())

    def discard(self, record: "Record") -> bool:
        return self._store(record.NAME, b"")

    def unsaved(self) -> "dict[str, bytes]":
        return {name: new for name, new in self._newest.items() if new != self._on_flash.get(name)}

    def keep_crash(self, traceback: str) -> None:
        try:
            _replace(_CRASH, traceback.encode())
        except OSError as error:
            print("Cannot keep the traceback:", repr(error))

    def pantry_paths(self) -> "list[tuple[int, str]]":
        """Return each pantry's number and path, the built-in ones first."""
        try:
            names = sorted(name for name in os.listdir(_OWN_PANTRIES) if name.endswith(".pantry"))
        except OSError:
            names = []
        paths = list(_BUILT_IN_PANTRIES[1:]) + [f"{_OWN_PANTRIES}/{name}" for name in names]
        numbered = [(fingerprint(path.encode()), path) for path in paths]
        return [(BOX_PANTRY, _BUILT_IN_PANTRIES[0])] + numbered

    def read_art(self, offset: int, length: int) -> bytes:
        self._art.seek(offset)
        return self._art.read(length)

    def read_line(self, path: str) -> bytes:
        with open(path, "rb") as file:
            return file.readline()

    def read_part(self, path: str, offset: int, length: int) -> bytes:
        with open(path, "rb") as file:
            file.seek(offset)
            return file.read(length)

    def _read_record(self, record: "Record") -> bytes:
        path = f"{_SAVES}/{record.NAME}"
        try:
            sealed = self.read_part(path, 0, min(os.stat(path)[6], _LONGEST_RECORD))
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

    def _store(self, name: str, sealed: bytes) -> bool:
        self._newest[name] = sealed
        if self._write(name):
            for missed in self.unsaved():  # The flash works: catch up on what it refused earlier.
                self._write(missed)
        return not self.unsaved()

    def _write(self, name: str) -> bool:
        # A file that has not been read might be a newer version's, so it is not written either.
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
