"""What Monster Soup's set-up remembers."""

import struct

from soup.logic.choices import BOX_PANTRY, Choices

OWN_CARDS = 0
ALL_OFFERED = b"*"


class MonsterSetUp(Choices):
    NAME = "monster-setup"
    VERSION = 2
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
    offered = b""  # The stamps of the pantries met so far, which a new field must go before.

    def offer_newest(self, pantries: "list[tuple[int, bytes]]") -> None:
        """Choose a pantry that has arrived or changed. Each is its number and a 4-byte stamp."""
        for number, stamp in pantries:
            if self.offered != ALL_OFFERED and stamp not in self.offered:
                self.pantry = number
        self.offered = b"".join([stamp for _, stamp in pantries])

    def pack(self) -> bytes:
        return super().pack() + self.offered

    def unpack(self, payload: bytes) -> None:
        size = struct.calcsize(self.LAYOUT)
        super().unpack(payload[:size])
        self.offered = payload[size:]

    def upgrade(self, version: int, payload: bytes) -> bytes:
        return payload + ALL_OFFERED  # So the pantry that was chosen stays chosen.
