"""What Stone Soup's set-up remembers."""

from soup.logic.choices import PantryChoices

OWN_POT = 3  # As many pairs as the pantry has pictures.


class StoneSetUp(PantryChoices):
    NAME = "stone-setup"
    VERSION = 3
    LAYOUT = "<6BI"
    FIELDS = (
        ("players", 1, 6),
        ("starter", 0, 5),
        ("pot", 0, OWN_POT),
        ("daring", 0, 1),
        ("marks", 0, 1),
        ("hints", 0, 1),
        ("pantry", 0, 0x3FFFFFFF),
    )

    players = 2
    starter = 0
    pot = 0
    daring = 0
    marks = 0
    hints = 0
    pantry = 0  # None: the vegetables.

    @property
    def first_player(self) -> int:
        """The chosen starter, unless the table has shrunk and that player has left."""
        return self.starter if self.starter < self.players else 0
