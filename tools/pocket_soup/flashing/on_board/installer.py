"""The installer's calls: look at the board, plan, take files into staging, and move them in.

The computer runs `answer` once for each call, and reads the line that it prints.
"""

import binascii
import io
import json
import os
import re
import sys

import machine

if __name__ != "__main__":  # On a board the installer's files run in one namespace.
    from .disk import LANGUAGE, PROFILE, Disk, Install
    from .pantries import title_in
    from .plan import OLDEST_MICROPYTHON, Plan, Refusal, dotted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Files arrive here first, so that a pulled cable leaves the old install whole.
_STAGING = ".soup-staging"
_STAGED = r"\.soup-staging/\d+\.soup-part$"
_STAGED_BY_OLD_RELEASES = r"soup-staging/(\d+\.new|plan)$"
_WINDOW_BITS = 12  # So a piece is at most 4,096 bytes.
_NO_SPACE = 28


class Installer:
    def __init__(self) -> None:
        self._disk = Disk("/", _show_life)
        self._receiving: "Any" = None

    def survey(self) -> "dict[str, Any]":
        disk = self._disk
        os.chdir("/")
        self.discard()
        old = Install(disk)
        return {
            "chip": _chip(),
            "serial_number": binascii.hexlify(getattr(machine, "unique_id", bytes)()).decode(),
            "installed": old.exists,
            "profile": old.profile,
            "pantries": {path: disk.digest(path) for path in self._pantries()},
            "other_programs": [name for name in os.listdir() if self._is_other_program(name)],
        }

    def require_fit(self, pins: "dict[str, int]") -> None:
        """Refuse a MicroPython that cannot run a profile with these pins, by their uses."""
        if not os.statvfs("/")[0]:
            # M5Stack's UIFlow 2 mounts /flash and /system, and nothing at the top.
            raise Refusal("uiflow" if "flash" in os.listdir("/") else "no filesystem", {})
        if sys.implementation.version[:3] < OLDEST_MICROPYTHON:
            has, needs = dotted(sys.implementation.version), dotted(OLDEST_MICROPYTHON)
            raise Refusal("too old", {"has": has, "needs": needs})
        lacking = ["GPIO" + str(pin) + " (" + use + ")" for use, pin in pins.items() if _lacks(pin)]
        if lacking:
            raise Refusal("lacks pins", {"pins": ", ".join(lacking), "machine": _machine()})

    def profile_text(self) -> str:
        """Return the profile as it was written, which parsing here would put out of order."""
        disk = self._disk
        if disk.table(PROFILE, "display"):
            return disk.read(PROFILE, disk.size(PROFILE) or 0).decode()
        return json.dumps(Install(disk).profile)

    def titles(self) -> "dict[str, str]":
        """Return each pantry's title by its path, or "" if it is damaged."""
        return {path: title_in(self._disk.first_line(path)) for path in self._pantries()}

    def keepsakes(self) -> "dict[str, str]":
        """Return the digest of each file that is the family's."""
        digests = {}
        for place in ("saves", "pantries", LANGUAGE):
            for path in self._disk.files(place):
                try:
                    digests[path] = self._disk.digest(path)
                except OSError:
                    pass  # One unreadable file must not cost the others.
        return digests

    def read(self, path: str, offset: int) -> str:
        return _base64(self._disk.read(path, 3072, offset))

    def index(self, path: str) -> str:
        return _base64(self._disk.first_line(path))

    def plan(self, order: "dict[str, Any]") -> "dict[str, Any]":
        """Change nothing, and return what carrying out the order will take."""
        plan = self._plan = Plan(self._disk, order)
        block_bytes, _, blocks, free = os.statvfs("/")[:4]
        # littlefs counts each folder twice, so on a nearly full flash the figure wraps round.
        plan.require_room(block_bytes, free if 0 <= free <= blocks else 0)
        return {key: getattr(plan, key) for key in ("writes", "stale", "backups", "questions")}

    def begin(self) -> None:
        _delete(self._plan.unwanted)  # First, for the room.
        if self._plan.writes:
            self._make_folder(_STAGING)

    def put(self, number: int, offset: int, piece: str) -> None:
        """Take the next piece, raw deflate in base64, of one of the plan's writes."""
        import deflate  # A MicroPython that lacks it must get as far as being refused.

        if not offset:
            self._close()
            self._receiving = open(_staged(number), "wb")
        try:
            packed = io.BytesIO(binascii.a2b_base64(piece))
            content = deflate.DeflateIO(packed, deflate.RAW, _WINDOW_BITS).read()
        except (OSError, ValueError, EOFError):
            raise Refusal("damaged", {"path": self._plan.writes[number]})  # noqa: B904
        self._receiving.write(content)

    def commit(self) -> None:
        """Carry out the plan if every staged file arrived whole, and check the result."""
        self._close()
        plan = self._plan
        for number, path in enumerate(plan.writes):
            self._verify(_staged(number), path)
        _delete(plan.stale)
        for path, backup in plan.backups.items():
            os.rename(path, backup)
        for number, path in enumerate(plan.writes):
            self._make_folder(path.rpartition("/")[0])
            os.rename(_staged(number), path)
        self.discard()
        for path in plan.writes:
            self._verify(path, path)
        if plan.writes:
            self._make_folder("saves")  # In staging's room, so that the first game need not wait.

    def discard(self) -> None:
        """Remove what this run or an interrupted one has staged."""
        disk = self._disk
        self._close()
        _delete([path for path in disk.files(_STAGING) if re.match(_STAGED, path)])
        if disk.size(_STAGING) == -1 and not os.listdir(_STAGING):
            os.rmdir(_STAGING)
        older = disk.files("soup-staging")
        if "soup-staging/0.new" in older and all(
            re.match(_STAGED_BY_OLD_RELEASES, path) for path in older
        ):
            _delete(older)

    def _pantries(self) -> "list[str]":
        return [path for path in self._disk.files("pantries") if path.endswith(".pantry")]

    def _verify(self, path: str, as_path: str) -> None:
        if self._disk.digest(path) != self._plan.files[as_path][1]:
            raise Refusal("damaged", {"path": as_path})

    def _close(self) -> None:
        file, self._receiving = self._receiving, None
        if file:
            file.close()

    def _make_folder(self, path: str) -> None:
        if path and self._disk.size(path) is None:
            self._make_folder(path.rpartition("/")[0])
            os.mkdir(path)

    def _is_other_program(self, name: str) -> bool:
        """Tell a program from other files, and from the boot.py of comments that any board has."""
        if name == "main.py" or not name.endswith(".py") or self._disk.size(name) == -1:
            return False
        with open(name, "rb") as file:
            return any(line.strip()[:1] not in (b"", b"#") for line in file)


def answer(call: str) -> None:
    """Take a JSON list, of a method of the installer and its arguments."""
    name, *arguments = json.loads(call)
    try:
        reply = {"result": getattr(_installer, name)(*arguments)}
    except Refusal as refusal:
        reply = {"refusal": refusal.args}
    except OSError as error:
        if error.args[0] != _NO_SPACE:
            raise
        reply = {"refusal": ["full", {}]}
    print("\n@soup " + json.dumps(reply))


def _show_life() -> None:
    print(".", end="")  # The computer gives up on a board that is silent for long.


def _machine() -> str:
    return getattr(sys.implementation, "_machine", None) or os.uname().machine


def _chip() -> "str | None":
    """Return the chip that MicroPython names, as in "... with ESP32-S3"."""
    named = re.search(r"esp32[- ]?([schp]\d+)?", _machine().rpartition(" with ")[2].lower())
    return "esp32" + (named.group(1) or "") if named else None


def _lacks(pin: int) -> bool:
    try:
        machine.Pin(pin)  # With no mode, this changes nothing.
    except (ValueError, TypeError):
        return True
    return False


def _base64(data: bytes) -> str:
    return binascii.b2a_base64(data).decode().strip()


def _staged(number: int) -> str:
    return _STAGING + "/" + str(number) + ".soup-part"


def _delete(paths: "list[str]") -> None:
    """Remove files, and the folders that this empties, each of which holds two blocks."""
    for path in paths:
        _show_life()
        os.remove(path)
        while (path := path.rpartition("/")[0]) and not os.listdir(path):
            os.rmdir(path)


_installer = Installer()
