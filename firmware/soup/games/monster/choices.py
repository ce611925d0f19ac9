"""What Monster Soup's set-up remembers."""

from soup.logic.choices import BOX_PANTRY, UPGRADED, PantryChoices

OWN_CARDS = 0
_STAMPS_AT = 7  # In version 2, which lacked `fetched`.


class MonsterSetUp(PantryChoices):
    NAME = "monster-setup"
    VERSION = 3
    LAYOUT = "<3B2I"
    FIELDS = (
        ("players", 2, 4),
        ("limit_s", 0, 60),
        ("keeps_score", 0, 1),
        ("pantry", 0, 0x3FFFFFFF),
        ("fetched", 0, 0x3FFFFFFF),
    )

    players = 2
    limit_s = 0
    keeps_score = 1
    pantry = BOX_PANTRY
    fetched = 0  # The fingerprint of the things that the table last went through and fetched.

    def upgrade(self, version: int, payload: bytes) -> bytes:
        stamps = payload[_STAMPS_AT:] if version == 2 else UPGRADED
        return payload[:_STAMPS_AT] + bytes(4) + stamps
