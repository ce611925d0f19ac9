"""The rules of Monster Soup as its referee sees them, and a game of it as a saved record."""

import struct

from soup.logic import const
from soup.logic.record import Record, check, read_fields
from soup.logic.rules import require, shuffled

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Protocol

    from soup.logic.rules import RandBelow

    class SetUp(Protocol):
        players: int
        limit_s: int
        keeps_score: int
        pantry: int


ROUNDS = 4
MOST_MONSTERS = 4
UNKNOWN_CARD = 0  # Drawn from the table's own cards.

# A round's phases in order, then the two that end the game. Saves hold these numbers.
# The first round has nothing to tip, and its TIP is the filling of the bags.
TIP, DRAW, NEW_CARD, READY, SEARCH, STOPPED, SCORING, TAKE_CUBES, COUNT_CUBES, OVER = range(10)

_LAYOUT = const("<H8B2I4I4H16B")


def deal_recipe(cards: "list[int]", rand_below: "RandBelow") -> "list[int]":
    require(len(cards) >= ROUNDS, "a recipe needs four ingredients to draw from")
    return shuffled(cards, rand_below)[:ROUNDS]


class MonsterSoup(Record):
    """One game. `start` it or `unseal` it, then look at `phase` and make that move."""

    NAME = "monster/game"

    def start(self, set_up: "SetUp", cards: "list[int]", serial: int = 1) -> None:
        self.serial = serial
        self.players = set_up.players
        self.limit_s = set_up.limit_s  # For each ingredient; 0 is no limit.
        self.keeps_score = set_up.keeps_score
        self.pantry = set_up.pantry
        self.cards = cards
        self.playing = list(range(self.players))
        self.round = 1
        self.phase = TIP
        self.cubes = [[0] * MOST_MONSTERS for _ in range(ROUNDS)]
        self._tenths = [0] * ROUNDS  # Each round's time; 0 where it is no fair record.
        self._clear_round()

    def _clear_round(self) -> None:
        self.elapsed_ms = 0
        self.clock_lost = False  # A power cut set the clock back a little.
        self.cursor = 0  # The ingredient being fetched, or whose cubes are being entered.

    @property
    def limit_ms(self) -> int:
        return self.limit_s * 1000 * self.round

    @property
    def timed_out(self) -> bool:
        return 0 < self.limit_ms <= self.elapsed_ms

    @property
    def over(self) -> bool:
        return self.phase == OVER

    @property
    def filling_bags(self) -> bool:
        return self.round == 1 and self.phase == TIP

    @property
    def cards_up(self) -> int:
        return self.round if self.phase > DRAW else self.round - 1

    @property
    def between_rounds(self) -> bool:
        return self.round > 1 and self.phase in (TIP, DRAW)

    @property
    def rounds_scored(self) -> int:
        if not self.keeps_score:
            return 0
        return self.round if self.phase > SCORING else self.round - 1

    @property
    def shout_was_false(self) -> bool:
        """Tell whether the entries show nobody with everything, and there is time to go on."""
        return not self.timed_out and self.round not in self.cubes[self.round - 1]

    def total(self, monster: int) -> int:
        require(self.over, "totals stay hidden until the end")
        return sum(cubes[monster] for cubes in self.cubes)

    def winners(self) -> "list[int]":
        most = max(self.total(monster) for monster in self.playing)
        return [monster for monster in self.playing if self.total(monster) == most]

    def find_tenths(self, round_number: int) -> int:
        """Return how long a whole recipe took to find, or 0 if nobody was timed finding it."""
        found = not self.keeps_score or round_number in self.cubes[round_number - 1]
        return self._tenths[round_number - 1] if found else 0

    def go_on(self) -> None:
        """Leave a phase that only asks the table to do something."""
        if self.phase != TAKE_CUBES:
            require(self.phase in (TIP, DRAW, NEW_CARD, COUNT_CUBES), "the referee must decide")
            self.phase += 1
            self.cursor = 0
        elif self.round == ROUNDS:
            self.phase = COUNT_CUBES
        else:
            self.round += 1
            self.phase = TIP
            self._clear_round()

    def start_search(self) -> None:
        """Start the clock, or let it go on after a pause or a false shout."""
        require(self.phase in (READY, STOPPED, SCORING), "there is no search to start")
        require(not self.timed_out, "the time has run out")
        self.phase = SEARCH
        self.cursor = 0

    def stop_search(self, elapsed_ms: int) -> None:
        require(self.phase == SEARCH, "the clock is not running")
        self.phase = STOPPED
        self.elapsed_ms = min(elapsed_ms, self.limit_ms or elapsed_ms)

    def end_search(self) -> None:
        require(self.phase == STOPPED, "the clock has not been stopped")
        self.phase = SCORING if self.keeps_score else TAKE_CUBES
        fair = not (self.timed_out or self.clock_lost)
        self._tenths[self.round - 1] = min(self.elapsed_ms // 100, 0xFFFF) if fair else 0

    def give_cubes(self, round_number: int, monster: int, found: int) -> None:
        """Enter a monster's finds, or correct an earlier entry."""
        open_rounds = self.round if self.phase == SCORING else self.rounds_scored
        require(1 <= round_number <= open_rounds, "that round is not open")
        require(monster in self.playing, "that monster is not playing")
        require(0 <= found <= round_number, "the recipe is not that long")
        self.cubes[round_number - 1][monster] = found

    def end_scoring(self) -> None:
        require(self.phase == SCORING, "no cubes are being entered")
        self.phase = TAKE_CUBES

    def toggle_monster(self, monster: int) -> None:
        """Let a monster drop out, or come back."""
        require(self.between_rounds, "monsters come and go between rounds")
        require(0 <= monster < self.players, "there is no such monster")
        require(self.playing != [monster], "one monster must stay")
        self.playing = sorted(set(self.playing) ^ {monster})

    def pack(self) -> bytes:
        playing = sum(1 << monster for monster in self.playing)
        fields = [self.serial, self.players, self.limit_s, self.keeps_score, playing]
        fields += [self.round, self.phase, int(self.clock_lost), self.cursor]
        fields += [self.elapsed_ms, self.pantry] + self.cards + self._tenths
        for cubes in self.cubes:
            fields += cubes
        return struct.pack(_LAYOUT, *fields)

    def unpack(self, payload: bytes) -> None:
        fields = list(read_fields(_LAYOUT, payload))
        players, _, _, playing, round_number, phase, clock_lost, cursor = fields[1:9]
        monsters = [monster for monster in range(players) if playing >> monster & 1]
        cubes = [fields[at : at + MOST_MONSTERS] for at in (19, 23, 27, 31)]
        check(players <= MOST_MONSTERS and monsters, "unknown monster")
        check(cursor < len(monsters) or phase == TIP, "unknown monster")
        check(1 <= round_number <= ROUNDS and phase <= OVER, "unknown round")
        check(all(max(cubes[index]) <= index + 1 for index in range(ROUNDS)), "too many cubes")

        self.serial, self.players, self.limit_s, self.keeps_score = fields[:4]
        self.playing, self.round, self.cursor, self.cubes = monsters, round_number, cursor, cubes
        self.elapsed_ms, self.pantry = fields[9:11]
        self.cards, self._tenths = fields[11:15], fields[15:19]
        cut_short = phase == SEARCH  # The power went while the clock ran.
        self.phase = READY if cut_short else phase
        self.clock_lost = cut_short or bool(clock_lost)
