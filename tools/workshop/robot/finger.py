"""Playing by touch. It reads only pictures and numbers, so it can play in any language."""

from collections.abc import Iterator, Sequence

from pocket_soup.virtual.device import HOLD_MS, RELEASE_MS, VirtualDevice
from soup.logic.stone import FIRE_OUT, STONE
from soup.ui import art
from workshop.robot.glass import CREAM, ORANGE, YELLOW, Glass
from workshop.robot.hands import DRUM_MS, Lost
from workshop.robot.memory import Memory
from workshop.robot.monster import COUNT_MS
from workshop.robot.screen import Point
from workshop.robot.stone import GRIDS

MIDDLE, CORNER = (160, 120), (300, 220)
LEAF_BACK, LEAF_ON = (32, 137), (288, 137)  # The keys beside a value that has a long name.
ANSWERS = (70, 180), (208, 180)
SEEN_MS = 450  # For a new screen to be painted and a question to be seen.
SETTLED_MS = 1300  # For a card to do what it does.
DOORS = {"Stone": (43, 200), "Monster": (121, 200), "Records": (199, 200), "Settings": (277, 200)}
_BOARD = (280, 200)


class Finger:
    def __init__(self, device: VirtualDevice) -> None:
        self.device = device
        self.taps = 0

    @property
    def glass(self) -> Glass:
        return Glass(self.device.glass())

    def tap(self, at: Point, then_ms: int = DRUM_MS - RELEASE_MS) -> Glass:
        """By default, wait until even a tap on the same spot would count."""
        self.taps += 1
        self.device.tap_at(*at)
        self.device.wait(then_ms)
        return self.glass

    def touch(self, what: int | str, which: int = -1) -> Glass:
        """Tap a picture or a word: the last that shows, unless told which."""
        glass = self.glass
        found = glass.find(what) if isinstance(what, int) else glass.find_text(what)
        if not found:
            raise self.lost(f"{what!r} is not on the glass")
        return self.tap(found[which])

    def go(self) -> Glass:
        if not (key := self.glass.go_key()):
            raise self.lost("there is no green key")
        return self.tap(key)

    def enter(self, door: str) -> Glass:
        self.tap(DOORS[door])
        self.device.wait(SETTLED_MS)  # For its code to be read.
        return self.glass

    def set_option(self, icon: int, value: str | int) -> Glass:
        """Open a row, and tap a number, or leaf on so many values."""
        self.touch(icon)
        if isinstance(value, str):
            return self.touch(value)
        for _ in range(abs(value)):
            self.tap(LEAF_ON if value > 0 else LEAF_BACK)
        return self.glass

    def start(self) -> Glass:
        """Start a new game from any row of a set-up, throwing away an old one."""
        replaces = bool(self.glass.find(art.ICON_NEW))
        if not (replaces or self.glass.has(YELLOW, (8, 180))):
            self.touch(art.ICON_PLAY)
        elif replaces:
            self.touch(art.ICON_NEW)
        self.go()
        return self.tap(ANSWERS[1]) if replaces else self.glass

    def go_home(self) -> None:
        """Get home from anywhere, keeping any game."""
        for _ in range(40):
            if self.glass.at_home():
                return
            if self.glass.in_pause():
                self.touch(art.ICON_HOME)
            else:
                self.tap(CORNER, DRUM_MS + SEEN_MS)
        raise self.lost("there is no way home")

    def lost(self, why: str) -> Lost:
        return Lost(f"{why}\n{self.device.console[-1500:]}")


class StoneByTouch:
    """Plays a game that is on the glass, with one tap for each card and each question."""

    def __init__(
        self, finger: Finger, pot: str = "Big", spends: bool = True, curious: bool = False
    ) -> None:
        self.finger = finger
        self.cards = self.questions = 0
        self._columns, self._rows = GRIDS[pot]
        self._spends = spends
        self._memory = Memory(curious)
        self._looks: dict[bytes, int] = {}

    def box(self, place: int) -> tuple[int, int, int, int]:
        width, height = _BOARD[0] // self._columns, _BOARD[1] // self._rows
        x, y = place % self._columns * width, place // self._columns * height
        return x, y, x + width, y + height

    def middle(self, place: int) -> Point:
        left, top, right, bottom = self.box(place)
        return (left + right) // 2, (top + bottom) // 2

    def places(self, colour: int) -> list[int]:
        """Return those with a back (ORANGE), a face (CREAM) or a hole (NIGHT)."""
        glass, places = self.finger.glass, range(self._columns * self._rows)
        return [
            at for at in places if glass.has(colour, (self.box(at)[0] + 5, self.box(at)[1] + 1))
        ]

    def play(self) -> str:
        """Play to the ending, and return "won" or "lost"."""
        return list(self.moves())[-1]

    def moves(self) -> Iterator[str]:
        """Yield "turned" while a card shows large, "asked", "settled", and at last the result."""
        finger = self.finger
        turned: list[int] = []
        while not finger.glass.go_key():
            if self.cards > 500:
                raise finger.lost("the game does not end")
            turned = turned if len(turned) < 2 else []
            # A Fire Out and the stone have left the board, though they show until the turn ends.
            up = [at for at in self.places(CREAM) if self._memory.is_soup(at)]
            place = self._memory.pick(sorted(self.places(ORANGE) + up), turned)
            self.turn(place)
            turned.append(place)
            yield "turned"
            finger.device.wait(SETTLED_MS)
            if finger.glass.find(art.STONE_IN_KETTLE):
                yield "asked"
                self.questions += 1
                finger.touch(art.STONE_IN_KETTLE if self._spends else art.PEBBLE, self._keep())
            yield "settled"
        yield "lost" if finger.go().find(art.COLD_HEARTH) else "won"

    def turn(self, place: int) -> None:
        self.cards += 1
        glass = self.finger.tap(self.middle(place), 400 - HOLD_MS - RELEASE_MS)
        if place not in self.places(CREAM):
            raise self.finger.lost(f"card {place} did not turn")
        card = self._looks.setdefault(glass.picture.crop(self.box(place)).tobytes(), 99 + place)
        for special in (FIRE_OUT, STONE):
            if self.middle(place) in glass.find(art.SOUP_CARDS[special]):
                card = special
        self._memory.seen[place] = card

    def _keep(self) -> int:
        """Return which of the stones that show is the answer's, and not the one by the kettle."""
        stones = self.finger.glass.find(art.PEBBLE)
        return 0 if self._spends else stones.index(min(stones))


class RefereeByTouch:
    def __init__(self, finger: Finger) -> None:
        self.finger = finger

    def get_ready(self) -> Iterator[str]:
        """Go on to the wait for the referee, yielding "page" or "card" at each screen before it."""
        finger = self.finger
        for _ in range(60):
            glass = finger.glass
            if any(y > 130 for _, y in glass.find(art.NO_PEEKING) + glass.find(art.PAUSED)):
                return
            if glass.find(art.ICON_MONSTER):  # It has the box.
                yield "page"
                finger.touch(art.ICON_MONSTER)
            elif glass.go_key():
                yield "page"
                finger.go()
            else:
                yield "card" if glass.has(CREAM, (70, 100)) else "page"
                finger.tap(MIDDLE)
        raise finger.lost("the referee is never asked")

    def round_moves(self, finds: Sequence[int]) -> Iterator[str]:
        finger = self.finger
        yield from self.get_ready()
        yield "ready"
        finger.device.wait(SEEN_MS)
        finger.go()
        yield "count"
        finger.device.wait(COUNT_MS + 1000)
        yield "search"
        finger.tap(MIDDLE, DRUM_MS + SEEN_MS)
        yield "stopped"
        finger.touch(art.ICON_CUBE)
        self.enter(finds)
        yield "cubes"
        finger.go()
        if finger.glass.find(art.ICON_LOOK):  # Nobody has it all, and that is how it is.
            yield "nobody"
            finger.device.wait(SEEN_MS)
            finger.touch(art.ICON_CUBE)

    def enter(self, finds: Sequence[int]) -> None:
        for seat, found in enumerate(finds):
            self.finger.tap(self._numbers(found, len(finds))[seat])

    def entries(self, monsters: int) -> list[int]:
        """Return the number that is marked in each monster's row."""
        glass = self.finger.glass
        rows = zip(
            *(keys for found in range(5) if (keys := self._numbers(found, monsters))), strict=True
        )
        return [[glass.has(YELLOW, (x, y - 13)) for x, y in row].index(True) for row in rows]

    def play(self, rounds: Sequence[Sequence[int]]) -> Glass:
        """Play a game from its first screen, and return the reveal."""
        for finds in rounds:
            for _ in self.round_moves(finds):
                pass
        for _ in self.reveal():
            pass
        return self.finger.glass

    def reveal(self) -> Iterator[str]:
        """Go on from the last entry, and watch the tasting to its end."""
        finger = self.finger
        for _ in range(60):
            if finger.glass.find(art.ICON_NEW):
                return
            yield "page" if finger.glass.go_key() else "taste"
            if finger.glass.go_key():
                finger.go()
            else:
                finger.device.wait(500)
        raise finger.lost("the reveal never comes")

    def _numbers(self, number: int, monsters: int) -> list[Point]:
        found = [at for at in self.finger.glass.find_text(str(number)) if at[1] < _BOARD[1]]
        return found[-monsters:] if len(found) >= monsters else []


def read_totals(glass: Glass) -> list[tuple[int, bool]]:
    """Return each monster's total at the reveal, and whether it wears a crown."""
    crowns = [x for x, _ in glass.find(art.CROWN)]
    numbers = [(x, n) for n in range(11) for x, y in glass.find_text(str(n)) if 150 < y < 190]
    return [
        (max(n for x, n in numbers if 0 < x - left < 56), any(0 < x - left < 40 for x in crowns))
        for left, _ in glass.find(art.CUBE)
    ]
