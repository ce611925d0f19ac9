"""What the records screen shows, with each game counted exactly once."""

import struct

from soup.logic import const
from soup.logic.record import Record, read_fields

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from soup.logic.monster import MonsterSoup
    from soup.logic.stone import StoneSoup

_LAYOUT = const("<11H")
_MOST = const(0xFFFF)


class Bests(Record):
    """Counts and best results; 0 stands for none yet.

    A game and its count are two writes, and the power can go between them. So every game
    carries a serial number, and counting the same game again changes nothing.
    """

    NAME = "records"

    def __init__(self) -> None:
        self.stone_serial = 0  # Of the last game counted.
        self.monster_serial = 0
        self.erase()

    def erase(self) -> None:
        self.stone_soups = 0
        self.monster_soups = 0
        self.fewest_turns = [0, 0, 0]  # For the big, the middle and the little pot.
        self.fastest_tenths = [0, 0, 0, 0]  # For each round.

    def count_stone_soup(self, game: "StoneSoup") -> None:
        if not game.won or game.serial == self.stone_serial:
            return
        self.stone_serial = game.serial
        self.stone_soups = min(self.stone_soups + 1, _MOST)
        if (pot := game.pot_size) < len(self.fewest_turns):
            self.fewest_turns[pot] = _lower(self.fewest_turns[pot], game.turns)

    def count_monster_soup(self, game: "MonsterSoup") -> None:
        if not game.over or game.serial == self.monster_serial:
            return
        self.monster_serial = game.serial
        self.monster_soups = min(self.monster_soups + 1, _MOST)
        for index, best in enumerate(self.fastest_tenths):
            quickest = 10 + 3 * index  # No hand beats a second, and a little for each thing more.
            if (tenths := game.find_tenths(index + 1)) >= quickest:
                self.fastest_tenths[index] = _lower(best if best >= quickest else 0, tenths)

    def pack(self) -> bytes:
        counts = [self.stone_serial, self.monster_serial, self.stone_soups, self.monster_soups]
        return struct.pack(_LAYOUT, *(counts + self.fewest_turns + self.fastest_tenths))

    def unpack(self, payload: bytes) -> None:
        fields = list(read_fields(_LAYOUT, payload))
        self.stone_serial, self.monster_serial, self.stone_soups, self.monster_soups = fields[:4]
        self.fewest_turns, self.fastest_tenths = fields[4:7], fields[7:]


def next_serial(serial: int) -> int:
    return serial % _MOST + 1


def _lower(best: int, result: int) -> int:
    return min(best, result) if best and result else best or result
