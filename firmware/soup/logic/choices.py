"""What people choose in menus and expect to find again: settings and each game's set-up."""

import struct

from soup.logic.record import Record, check, read_fields

STONE_SOUP = 0
MONSTER_SOUP = 1

BOX_PANTRY = 1  # Stands for the first pantry on the shelf; every other is a fingerprint.
OWN_CARDS = 0


class Choices(Record):
    """A record of whole numbers. The class attributes are the defaults."""

    LAYOUT = ""
    FIELDS: "tuple[tuple[str, int, int], ...]" = ()  # name, lowest, highest

    def pack(self) -> bytes:
        return struct.pack(self.LAYOUT, *[getattr(self, name) for name, _, _ in self.FIELDS])

    def unpack(self, payload: bytes) -> None:
        values = read_fields(self.LAYOUT, payload)
        for index, (name, lowest, highest) in enumerate(self.FIELDS):
            check(lowest <= values[index] <= highest, name + " is out of range")
            setattr(self, name, values[index])


class Settings(Choices):
    NAME = "settings"
    LAYOUT = "<4B"
    FIELDS = (("sound", 0, 1), ("brightness", 0, 4), ("contrast", 1, 4), ("last_game", 0, 1))

    sound = 1
    brightness = 2
    contrast = 3
    last_game = STONE_SOUP


class StoneSetUp(Choices):
    NAME = "stone-setup"
    LAYOUT = "<6B"
    FIELDS = (
        ("players", 1, 6),
        ("starter", 0, 5),
        ("pot", 0, 2),
        ("daring", 0, 1),
        ("marks", 0, 1),
        ("hints", 0, 1),
    )

    players = 2
    starter = 0
    pot = 0
    daring = 0
    marks = 0
    hints = 0

    @property
    def first_player(self) -> int:
        """The chosen starter, unless the table has shrunk and that player has left."""
        return self.starter if self.starter < self.players else 0


class MonsterSetUp(Choices):
    NAME = "monster-setup"
    LAYOUT = "<3BI"
    FIELDS = (
        ("players", 2, 4),
        ("limit_s", 0, 60),
        ("keeps_score", 0, 1),
        ("pantry", 0, 0x3FFFFFFF),
    )

    players = 2
    limit_s = 0
    keeps_score = 1
    pantry = BOX_PANTRY
