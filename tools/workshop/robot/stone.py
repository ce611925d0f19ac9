"""Playing Stone Soup through the buttons, reading nothing but the screen."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from pocket_soup.paths import firmware_module
from workshop.robot.hands import GUARD_MS, Handheld, Lost
from workshop.robot.memory import Memory
from workshop.robot.screen import Screen, art

_step = firmware_module("soup.logic.cursor").step  # Knowing what an arrow does is not peeking.
_ARROWS = ("up", "down", "left", "right")
_PICTURE_X = 96
_MOST_MOVES = 500
GRIDS = {"Big": (7, 5), "Middle": (6, 4), "Little": (4, 4)}


@dataclass(frozen=True)
class Table:
    """What a person can see of a game."""

    face_down: list[int]
    lit: list[int]  # The first card's place, then the second's.
    cursor: int | None
    marked: list[int]
    hinted: list[int]
    pictures: list[int | None]  # The cards in the panel's two slots.
    flames: int


def read_table(screen: Screen, grid: tuple[int, int] = GRIDS["Big"]) -> Table:
    columns, rows = grid
    corners = [corner(place, grid) for place in range(columns * rows)]

    def showing(picture: int) -> list[int]:
        return sorted(corners.index(point) for point in screen.find(picture))

    solid = [
        place
        for place, (x, y) in enumerate(corners)
        if screen.lit(x + 2, y + 1) and screen.lit(x + 1, y + 4)
    ]
    lit = sorted(
        solid, key=lambda place: not screen.lit(corners[place][0] + 5, corners[place][1] + 2)
    )
    ringed = [place for place, (x, y) in enumerate(corners) if screen.lit(x - 1, y - 1)]
    framed = [place for place, (x, y) in enumerate(corners) if screen.lit(x + 5, y)]
    pictures = [_card_in_slot(screen, slot) for slot in (0, 1)]
    return Table(
        face_down=[place for place in framed if place not in lit],
        lit=lit,
        cursor=ringed[0] if ringed else None,
        marked=showing(art.CARD_MARKED),
        hinted=showing(art.CARD_HINTED),
        pictures=pictures,
        flames=len(screen.find(art.FLAME)),
    )


def _card_in_slot(screen: Screen, slot: int) -> int | None:
    # The tick of a match covers a corner of each, so only the rows away from it are compared.
    rows = (7, 32) if slot else (0, 25)
    for card, picture in enumerate(art.SOUP_CARDS):
        if (_PICTURE_X, 32 * slot) in screen.find(picture, rows=rows):
            return card
    return None


def corner(place: int, grid: tuple[int, int]) -> tuple[int, int]:
    columns, rows = grid
    return (
        (91 - 13 * columns) // 2 + 1 + 13 * (place % columns),
        (64 - 12 * rows) // 2 + 1 + 12 * (place // columns),
    )


class StonePlayer:
    """Plays a game that is on the screen. `spends` is "first", "last" or "never"."""

    def __init__(
        self, device: Handheld, pot: str = "Big", spends: str = "first", curious: bool = False
    ) -> None:
        self.device = device
        self.grid = GRIDS[pot]
        self.memory = Memory(curious)
        self.turned: list[int] = []
        self.turns = 0
        self.questions: list[int] = []  # The flames left at each stone question.
        self._spends = spends

    @property
    def table(self) -> Table:
        return read_table(self.device.screen, self.grid)

    def play(self) -> str:
        """Play to the ending, and return "won" or "lost"."""
        return list(self.moves())[-1]

    def play_until(self, move: str) -> None:
        if move not in self.moves():
            raise Lost(f'the game ended with no "{move}"')

    def moves(self) -> Iterator[str]:
        """Make one move at a time, yielding its name after it, and at last the result."""
        device = self.device
        for _ in range(_MOST_MOVES):
            screen = device.screen
            if screen.says("Soup!") or screen.says("Cook again?"):
                yield "won" if screen.says("Soup!") else "lost"
                return
            table = read_table(screen, self.grid)
            if screen.says("Keep"):
                yield self._answer(table)
            elif table.cursor is None:
                device.wait(GUARD_MS)
                device.press("a")
                self.turned = []
                yield "passed"
            else:
                yield self.turn_card(self.memory.pick(table.face_down, self.turned))
        raise Lost(f"the game does not end: {device.screen}")

    def turn_card(self, place: int) -> str:
        self.go_to(place)
        self.turns += not self.turned
        self.flip(place)
        screen = self.device.screen
        card = read_table(screen, self.grid).pictures[len(self.turned)]
        if card is None:
            raise Lost(f"no card shows after a flip: {screen}\n{self.device.console}")
        self.memory.seen[place] = card
        self.turned.append(place)
        return "asked" if screen.says("Keep") else "matched" if self._is_pair() else "flipped"

    def go_to(self, place: int) -> None:
        for _ in range(20):
            table = self.table
            if table.cursor == place:
                return
            if table.cursor is None:
                break
            soup_up = [up for up in table.lit if self.memory.seen.get(up, 0) < 12]
            cards = sorted(table.face_down + soup_up)
            self.move_cursor(_first_arrow(table.cursor, place, cards, self.grid[0]))
        raise Lost(f"cannot reach place {place} on {self.device.screen}\n{self.device.console}")

    def move_cursor(self, arrow: str) -> None:
        self.device.press(arrow)

    def flip(self, place: int) -> None:
        self.device.press("a")
        self.device.wait(60)

    def _is_pair(self) -> bool:
        cards = [self.memory.seen[place] for place in self.turned]
        return len(cards) == 2 and cards[0] == cards[1] < 12

    def _answer(self, table: Table) -> str:
        self.questions.append(table.flames)
        use = self._spends == "first" or (self._spends == "last" and table.flames == 1)
        self.device.wait(GUARD_MS)
        self.device.tap("right a" if use else "left a")
        return "spent" if use else "kept"


def _first_arrow(start: int, goal: int, cards: list[int], columns: int) -> str:
    routes = deque([(start, "")])
    reached = {start}
    while routes:
        place, first = routes.popleft()
        if place == goal:
            return first
        for number, arrow in enumerate(_ARROWS):
            if (beyond := _step(place, number, cards, columns)) not in reached:
                reached.add(beyond)
                routes.append((beyond, first or arrow))
    raise Lost(f"no way from {start} to {goal} among {cards}")
