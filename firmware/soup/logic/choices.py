"""What people choose in menus and expect to find again: the kind of record, and the settings."""

import struct

from soup.logic.record import Record, check, read_fields

BOX_PANTRY = 1  # Stands for the first pantry on the shelf; every other is a fingerprint.
UPGRADED = b"*"  # In place of the stamps, for a set-up that was saved without them.


class Choices(Record):
    """A record of whole numbers. The class attributes are the defaults.

    Choices only grow: add a field at the end, and raise VERSION.
    """

    LAYOUT = ""
    FIELDS: "tuple[tuple[str, int, int], ...]" = ()  # name, lowest, highest

    def pack(self) -> bytes:
        return struct.pack(self.LAYOUT, *[getattr(self, name) for name, _, _ in self.FIELDS])

    def unpack(self, payload: bytes) -> None:
        values = read_fields(self.LAYOUT, payload)
        for index, (name, lowest, highest) in enumerate(self.FIELDS):
            check(lowest <= values[index] <= highest, name + " is out of range")
        for index, (name, _, _) in enumerate(self.FIELDS):
            setattr(self, name, values[index])

    def upgrade(self, version: int, payload: bytes) -> bytes:
        """Give the fields that are missing their defaults."""
        defaults = [getattr(type(self), name) for name, _, _ in self.FIELDS]
        return payload + struct.pack(self.LAYOUT, *defaults)[len(payload) :]


class PantryChoices(Choices):
    """A set-up that has a `pantry` among its fields, and after them a stamp of each one it met.

    One that gains a field needs its own `upgrade`, to put the field in before the stamps.
    """

    pantry = 0
    offered = b""

    def pack(self) -> bytes:
        return super().pack() + self.offered

    def unpack(self, payload: bytes) -> None:
        size = struct.calcsize(self.LAYOUT)
        super().unpack(payload[:size])
        self.offered = payload[size:]

    def upgrade(self, version: int, payload: bytes) -> bytes:
        return super().upgrade(version, payload) + UPGRADED


class Settings(Choices):
    NAME = "settings"
    VERSION = 2
    LAYOUT = "<4B2I"
    FIELDS = (
        ("sound", 0, 1),
        ("brightness", 0, 4),
        ("contrast", 1, 4),
        ("last_game", 0, 255),
        ("language", 0, 0x3FFFFFFF),
        ("installed", 0, 0x3FFFFFFF),
    )

    sound = 1
    brightness = 2
    contrast = 3
    last_game = 0  # Its place on home.
    language = 0  # The fingerprint of its code.
    installed = 0  # The fingerprint of the installer's choice, which `language` last gave way to.
