"""Refereeing Monster Soup through the buttons."""

from collections.abc import Iterator, Sequence

from soup.ui import art
from workshop.art.stored import built_in_pantry, pantry_pictures
from workshop.robot.hands import Handheld, Lost
from workshop.robot.screen import Screen

COUNT_MS = 2500  # A little over the count of three.


def read_recipe(screen: Screen, pantry: bytes | None = None) -> list[str]:
    """Return the names of the small pictures on the screen, from left to right."""
    pictures = pantry_pictures(pantry or built_in_pantry())
    found = [
        (at, name) for name, (small, _) in pictures.items() if small for at in screen.find(small)
    ]
    return [name for _, name in sorted(found)]


def read_cubes(screen: Screen) -> int:
    """Return how many cubes the monster in hand has been given."""
    return len(screen.find(art.CUBE))


def read_reveal(screen: Screen, monsters: int) -> list[tuple[int, bool]]:
    """Return each monster's total, and whether it wears a crown."""
    crowns = [x + 8 for x, _ in screen.find(art.CROWN, rows=(0, 6))]
    results = []
    for index in range(monsters):
        middle = 64 + (2 * index + 1 - monsters) * 16
        shown = [
            n for n in range(11) for x, _ in screen.find_text(str(n), 2) if abs(x - middle + 5) < 9
        ]
        results.append((max(shown), middle in crowns))
    return results


class Referee:
    """Reads only pictures and numbers, so it can referee in any language."""

    def __init__(self, device: Handheld, stops_with: str = "right") -> None:
        self.device = device
        self._stops_with = stops_with

    def fill_bags(self) -> None:
        """Go on through whatever comes before a round's card is turned."""
        self._go_on_until(art.CARD_BACK_LARGE)

    def get_ready(self) -> None:
        """Go through tipping and the new card, up to the wait for the referee."""
        self._go_on_until(art.NO_PEEKING)

    def search(self, duration_ms: int = 2000) -> None:
        self.device.tap("a")
        self.device.wait(COUNT_MS + duration_ms)
        self.device.tap(self._stops_with)

    def enter(self, finds: Sequence[int]) -> None:
        for _ in self._entries(finds):
            pass

    def play_round(self, finds: Sequence[int], duration_ms: int = 2000) -> None:
        for _ in self.round_moves(finds, duration_ms):
            pass

    def round_moves(self, finds: Sequence[int], duration_ms: int = 2000) -> Iterator[str]:
        """Play a round a press at a time, yielding the screen that each press leads to."""
        device = self.device
        self.fill_bags()
        yield "draw"
        for name in ("card", "ready"):
            device.tap("a")
            yield name
        device.tap("a")
        device.wait(COUNT_MS + duration_ms)
        yield "search"
        device.tap(self._stops_with)
        yield "stopped"
        device.tap("a")
        yield "scoring"
        yield from self._entries(finds)
        self._go_on_until(art.SLIME)
        device.tap("a")
        yield "next"

    def play(self, rounds: Sequence[Sequence[int]]) -> Screen:
        """Play a game from its first screen, and return the reveal."""
        for finds in rounds:
            self.play_round(finds)
        if not self.device.screen.find(art.TIPPED_BAG):
            raise Lost(f"expected the counting of cubes on {self.device.screen}")
        return self.device.tap("a")

    def _entries(self, finds: Sequence[int]) -> Iterator[str]:
        device = self.device
        for found in finds:
            for _ in range(5):
                if (shown := read_cubes(device.screen)) == found:
                    break
                device.tap("up" if shown < found and "up" in device.buttons else "down")
                yield "entry"
            device.tap("a")
            yield "entry"

    def _go_on_until(self, picture: int) -> None:
        for _ in range(30):
            if self.device.screen.find(picture):
                return
            self.device.tap("a")
        raise Lost(f"a picture never came, and this is {self.device.screen}")
