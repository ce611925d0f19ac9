"""The rules of Stone Soup, and a game of it as a saved record."""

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
        daring: int
        marks: int
        hints: int

        @property
        def first_player(self) -> int: ...


# A card is a Soup card, 0 to 11, or one of the two after those.
INGREDIENTS = 12
FIRE_OUT = 12
STONE = 13

NOWHERE = 255

# A saved place is its card plus these flags.
_CARD = const(0x0F)
_SEEN = const(0x10)
_GONE = const(0x20)
_MOST_PLACES = const(35)
_MOST_TURNS = const(0xFFFF)
_LAYOUT = const("<2H11B")
_PLACES_AT = const(15)


class Pot:
    def __init__(self, pairs: int, fire_outs: int, columns: int, rows: int) -> None:
        self.pairs = pairs
        self.fire_outs = fire_outs
        self.columns = columns
        self.rows = rows


# Rulebook, middle, little. Fewer Fire Outs make a game harder, so the little pot keeps seven.
POTS = (Pot(12, 10, 7, 5), Pot(8, 7, 6, 4), Pot(4, 7, 4, 4))
# With these there is a pot for any number of a family's pictures. Saves hold a place in the list.
EVERY_POT = POTS + (
    Pot(5, 9, 5, 4),
    Pot(6, 7, 5, 4),
    Pot(7, 9, 6, 4),
    Pot(9, 9, 7, 4),
    Pot(10, 9, 6, 5),
    Pot(11, 7, 6, 5),
)


def pot_size_for(pairs: int) -> int:
    return [pot.pairs for pot in EVERY_POT].index(min(pairs, INGREDIENTS))


def shuffle_cards(pot: Pot, rand_below: "RandBelow") -> "list[int]":
    soup = shuffled(list(range(INGREDIENTS)), rand_below)[: pot.pairs]
    return shuffled(soup * 2 + [FIRE_OUT] * pot.fire_outs + [STONE], rand_below)


class StoneSoup(Record):
    """One game. `start` it or `unseal` it, then ask what comes next and make that move."""

    NAME = "stone/game"
    VERSION = 2

    def start(self, set_up: "SetUp", cards: "list[int]", serial: int = 1) -> None:
        self.serial = serial
        self.pot_size = pot_size_for(sum(card < INGREDIENTS for card in cards) // 2)
        self.daring = set_up.daring
        self.marks = set_up.marks
        self.hints = set_up.hints
        self.players = set_up.players
        self.player = set_up.first_player
        self.turns = 0
        self.turned: "list[int]" = []  # This turn's places, in order.
        self.fire_pending = False  # The team must say whether to spend the stone.
        self.spared = NOWHERE  # The Fire Out that the stone turned back.
        self.cursor = 0
        # What the cards look like, which the rules never ask: a pantry, and two bytes a thing.
        self.looks = b""
        self._lay_out(bytearray(cards))

    def _lay_out(self, places: bytearray) -> None:
        self._places = places
        self.pot = EVERY_POT[self.pot_size]
        gone = [place & _CARD for place in places if place & _GONE]
        self.pairs_cooked = sum(card < INGREDIENTS for card in gone) // 2
        self.full_fire = self.pot.fire_outs - self.daring
        self.fire_left = self.full_fire - gone.count(FIRE_OUT)
        self.stone_held = STONE in gone and self.spared == NOWHERE

    @property
    def won(self) -> bool:
        return self.pairs_cooked == self.pot.pairs

    @property
    def lost(self) -> bool:
        return self.fire_left == 0

    @property
    def decided(self) -> bool:
        return self.won or self.lost

    @property
    def over(self) -> bool:
        """Decided, and the table has seen the cards that decided it."""
        return self.decided and not self.turned

    @property
    def turn_finished(self) -> bool:
        return not self.fire_pending and len(self.turned) >= (1 if self.lost else 2)

    @property
    def next_player(self) -> int:
        """Who presses next: a finished turn is ended by the player that follows."""
        passing = self.turn_finished and not self.decided
        return (self.player + 1) % self.players if passing else self.player

    @property
    def matched(self) -> bool:
        cards = [self.card_at(place) for place in self.turned]
        return len(cards) == 2 and cards[0] == cards[1] < INGREDIENTS

    def card_at(self, place: int) -> int:
        return self._places[place] & _CARD

    def soup_cards(self) -> "list[int]":
        """Return the kinds of Soup card that this game was dealt."""
        return sorted({place & _CARD for place in self._places} - {FIRE_OUT, STONE})

    def on_board(self) -> "list[int]":
        """Return the places that still hold a card."""
        return [place for place, flags in enumerate(self._places) if not flags & _GONE]

    def can_flip(self, place: int) -> bool:
        return (
            not (self.decided or self.fire_pending or self.turn_finished)
            and 0 <= place < len(self._places)
            and not self._places[place] & _GONE
            and place not in self.turned
        )

    def turned_back(self, place: int) -> bool:
        """Tell whether the stone put this card back, and it lies there still."""
        return place == self.spared != NOWHERE and not self._places[place] & _GONE

    def hint(self) -> "list[int]":
        """Return the face-down places of a pair that the team has seen and can cook this turn."""
        seen: "dict[int, int]" = {}
        for place, flags in enumerate(self._places):
            card = flags & _CARD
            if flags & (_SEEN | _GONE) != _SEEN or card >= INGREDIENTS:
                continue
            if card in seen:
                pair = [seen[card], place]
                if all(turned in pair for turned in self.turned):
                    return [other for other in pair if other not in self.turned]
            seen[card] = place
        return []

    def flip(self, place: int) -> None:
        require(self.can_flip(place), "that card cannot be turned now")
        if not self.turned:
            self.turns = min(self.turns + 1, _MOST_TURNS)
        self.turned.append(place)
        self.cursor = place
        self._places[place] |= _SEEN
        card = self.card_at(place)
        if card == STONE:
            self._places[place] |= _GONE
            self.stone_held = True
        elif card == FIRE_OUT and self.stone_held:
            self.fire_pending = True
        elif card == FIRE_OUT:
            self._dampen_fire(place)
        elif self.matched:
            for cooked in self.turned:
                self._places[cooked] |= _GONE
            self.pairs_cooked += 1

    def settle_fire(self, use_stone: bool) -> None:
        require(self.fire_pending, "no Fire Out is waiting for the stone")
        self.fire_pending = False
        if use_stone:
            self.spared = self.turned[-1]
            self.stone_held = False
        else:
            self._dampen_fire(self.turned[-1])

    def end_turn(self) -> None:
        require(self.turn_finished, "the turn is not finished")
        self.turned = []
        self.player = (self.player + 1) % self.players

    def _dampen_fire(self, place: int) -> None:
        self._places[place] |= _GONE
        self.fire_left -= 1

    def pack(self) -> bytes:
        first, second = (self.turned + [NOWHERE, NOWHERE])[:2]
        rules = (self.pot_size, self.daring, self.marks, self.hints, self.players)
        turn = (self.player, first, second, int(self.fire_pending), self.spared, self.cursor)
        head = struct.pack(_LAYOUT, self.serial, self.turns, *(rules + turn))
        return head + self._places + bytes(_MOST_PLACES - len(self._places)) + self.looks

    def unpack(self, payload: bytes) -> None:
        fields = read_fields(_LAYOUT, payload[:_PLACES_AT])
        pot_size, daring, _, _, players, player, first, second, pending, _, cursor = fields[2:]
        check(pot_size < len(EVERY_POT) and daring <= 1, "unknown pot")
        check(player < players <= 6, "unknown player")
        check(len(payload) >= _PLACES_AT + _MOST_PLACES and len(payload) % 2 == 0, "wrong length")
        pot = EVERY_POT[pot_size]
        places = bytearray(payload[_PLACES_AT:][: pot.columns * pot.rows])
        cards = [place & _CARD for place in places]
        check(
            cards.count(FIRE_OUT) == pot.fire_outs
            and cards.count(STONE) == 1
            and sum(cards.count(card) == 2 for card in range(INGREDIENTS)) == pot.pairs,
            "cards are missing",
        )
        turned = [place for place in (first, second) if place != NOWHERE]
        check(max(turned + [cursor]) < len(places), "a place is off the board")
        fire_outs = sum(place & (_CARD | _GONE) == FIRE_OUT | _GONE for place in places)
        check(fire_outs + daring <= pot.fire_outs and (turned or not pending), "impossible turn")

        self.serial, self.turns, self.pot_size, self.daring, self.marks, self.hints = fields[:6]
        self.players, self.player, self.spared, self.cursor = players, player, fields[11], cursor
        self.turned, self.fire_pending = turned, bool(pending)
        self.looks = payload[_PLACES_AT + _MOST_PLACES :]
        self._lay_out(places)

    def upgrade(self, version: int, payload: bytes) -> bytes:
        return payload  # It had no looks.
