"""Playing Stone Soup through the buttons, reading nothing but the screen."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from soup.logic import cursor as _cursor
from soup.logic.stone import FIRE_OUT, STONE
from soup.ui import art
from workshop.robot.hands import SETTLED_MS, Handheld, Lost
from workshop.robot.memory import Memory
from workshop.robot.screen import Picture, Screen

_ARROWS = ("up", "down", "left", "right")
_PICTURE_X = 96
_MOST_MOVES = 500
_FLIP_MS = 60  # With the press itself, a little over the time that a card takes to turn.
_LOW_CARDS = {FIRE_OUT: art.FIRE_OUT_LOW, STONE: art.MAGIC_STONE_LOW}
ANIMALS = ("Cat", "Rabbit", "Frog", "Bear", "Fish", "Chick")
GRIDS = {"Big": (7, 5), "Middle": (6, 4), "Little": (4, 4)}


@dataclass(frozen=True)
class Table:
    """What a person can see of a game."""

    face_down: list[int]
    lit: list[int]  # The places that show a likeness of a vegetable, Fire Out or stone.
    cursor: int | None
    marked: list[int]
    hinted: list[int]
    pictures: list[int | None]  # The cards in the panel's two slots.
    flames: int


def read_table(
    screen: Screen, grid: tuple[int, int] = GRIDS["Big"], faces: Sequence[Picture] = art.SOUP_CARDS
) -> Table:
    columns, rows = grid
    corners = [corner(place, grid) for place in range(columns * rows)]

    def showing(among: Sequence[int], *pictures: int) -> list[int]:
        return [at for at in among if any(screen.shows(each, corners[at]) for each in pictures)]

    places = range(len(corners))
    face_down = showing(places, art.CARD, art.CARD_MARKED, art.CARD_HINTED)
    names = [_cursor.place_name(at, columns) for at in places]
    named = [at for at in places for y in (25, 33) if screen.shows(names[at], (83, y))]
    return Table(
        face_down=face_down,
        lit=showing([at for at in places if at not in face_down], *art.LIKENESSES),
        cursor=named[0] if named else None,
        marked=showing(face_down, art.CARD_MARKED),
        hinted=showing(face_down, art.CARD_HINTED),
        pictures=[_card_in_slot(screen, slot, faces) for slot in (0, 1)],
        flames=sum(screen.shows(art.FLAME, (x, 56)) for x in range(80, 128, 5)),
    )


def read_animal(screen: Screen) -> str:
    """Return the name of the animal who presses next, whether it is drawn large or small."""
    for name in ANIMALS:
        picture = getattr(art, name.upper())
        if screen.shows(picture, (80, 0)) or (_PICTURE_X, 0) in screen.find(picture, scale=2):
            return name
    return ""


def _card_in_slot(screen: Screen, slot: int, faces: Sequence[Picture]) -> int | None:
    for card, picture in enumerate(faces):  # The tick of a match covers the rows below these.
        if screen.shows(picture, (_PICTURE_X, 32 * slot), rows=(0, 20)):
            return card
    for card, picture in _LOW_CARDS.items():
        if slot and screen.shows(picture, (101, 33)):
            return card
    return None


def corner(place: int, grid: tuple[int, int]) -> tuple[int, int]:
    columns, _ = grid
    return (
        3 + (7 - columns) * 11 // 2 + 11 * (place % columns),
        8 + 11 * (place // columns),
    )


class StonePlayer:
    """Plays a game that is on the screen. `pot` is a name or a grid.

    `spends` is "first", "last" or "never".
    """

    def __init__(
        self,
        device: Handheld,
        pot: str | tuple[int, int] = "Big",
        spends: str = "first",
        curious: bool = False,
    ) -> None:
        self.device = device
        self.grid = GRIDS[pot] if isinstance(pot, str) else pot
        self.memory = Memory(curious)
        self.turned: list[int] = []
        self.turns = 0
        self.questions: list[int] = []  # The flames left at each stone question.
        self.faces: Sequence[Picture] = art.SOUP_CARDS  # What it can tell apart.
        self._spends = spends

    @property
    def table(self) -> Table:
        return read_table(self.device.screen, self.grid, self.faces)

    def play(self) -> str:
        """Play to the ending, and return "won" or "lost"."""
        return list(self.moves())[-1]

    def play_again(self) -> None:
        """From an ending, deal the same pot, whatever else is offered."""
        if self.device.screen.find(art.ICON_NEW):
            self.device.tap("right")
        self.device.tap("a")

    def play_until(self, move: str) -> None:
        if move not in self.moves():
            raise Lost(f'the game ended with no "{move}"')

    def moves(self) -> Iterator[str]:
        """Make one move at a time, yielding its name after it, and at last the result."""
        device = self.device
        for _ in range(_MOST_MOVES):
            screen = device.screen
            if screen.find(art.ICON_NEW) or screen.find(art.ICON_NEW, inverted=True):
                yield "lost" if screen.find(art.COLD_HEARTH, rows=(24, 46)) else "won"
                return
            table = self.table
            if _asks(screen):
                yield self._answer(table)
            elif table.cursor is None:
                device.tap("a")
                self.turned = []
                yield "passed"
            else:
                yield self.turn_card(self.memory.pick(table.face_down, self.turned))
        raise Lost(f"the game does not end: {device.screen}")

    def turn_card(self, place: int) -> str:
        self.go_to(place)
        self.turns += not self.turned
        self.flip(place)
        if self.table.pictures == [None, None]:  # A pair may be hopping across its picture.
            self.device.wait(SETTLED_MS)
        screen = self.device.screen
        top, bottom = self.table.pictures
        card = top if bottom is None else bottom
        if card is None:
            raise Lost(f"no card shows after a flip: {screen}\n{self.device.console}")
        self.memory.seen[place] = card
        self.turned.append(place)
        return "asked" if _asks(screen) else "matched" if self._is_pair() else "flipped"

    def go_to(self, place: int) -> None:
        for _ in range(40):
            table = self.table
            if table.cursor == place:
                return
            if table.cursor is None:
                break
            soup_up = [up for up in self.turned if self.memory.is_soup(up)]
            cards = sorted({*table.face_down, *soup_up})
            arrows = self.device.buttons
            self.move_cursor(_first_arrow(table.cursor, place, cards, self.grid[0], arrows))
        raise Lost(f"cannot reach place {place} on {self.device.screen}\n{self.device.console}")

    def move_cursor(self, arrow: str) -> None:
        self.device.press(arrow)

    def flip(self, place: int) -> None:
        self.device.tap("a")
        self.device.wait(_FLIP_MS)

    def _is_pair(self) -> bool:
        cards = [self.memory.seen[place] for place in self.turned]
        return len(cards) == 2 and cards[0] == cards[1] and self.memory.is_soup(self.turned[0])

    def _answer(self, table: Table) -> str:
        self.questions.append(table.flames)
        self.device.stop_drumming()
        use = self._spends == "first" or (self._spends == "last" and table.flames == 1)
        if use != (table.flames == 1):  # It starts on "use" for the last flame only.
            self.device.tap("left" if not use and "left" in self.device.buttons else "right")
        self.device.tap("a")
        return "spent" if use else "kept"


def _asks(screen: Screen) -> bool:
    return bool(screen.find(art.KEEP_STONE) or screen.find(art.KEEP_STONE, inverted=True))


def _first_arrow(
    start: int, goal: int, cards: list[int], columns: int, buttons: Sequence[str]
) -> str:
    routes = deque([(start, "")])
    reached = {start}
    while routes:
        place, first = routes.popleft()
        if place == goal:
            return first
        for number, arrow in enumerate(_ARROWS):
            beyond = _cursor.step(place, number, cards, columns)
            if arrow in buttons and beyond not in reached:
                reached.add(beyond)
                routes.append((beyond, first or arrow))
    raise Lost(f"no way from {start} to {goal} among {cards}")
