"""Refereeing Monster Soup through the buttons."""

from collections.abc import Iterator, Sequence

from workshop.art.stored import built_in_pantry, pantry_pictures
from workshop.robot.hands import GUARD_MS, Handheld
from workshop.robot.screen import Screen, art

COUNT_MS = 2500  # A little over the count of three.


def read_recipe(screen: Screen, pantry: bytes | None = None) -> list[str]:
    """Return the names of the small pictures on the screen, from left to right."""
    pictures = pantry_pictures(pantry or built_in_pantry())
    found = [
        (at, name) for name, (small, _) in pictures.items() if small for at in screen.find(small)
    ]
    return [name for _, name in sorted(found)]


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
    def __init__(self, device: Handheld) -> None:
        self.device = device

    def get_ready(self) -> None:
        """Go through tipping and the new card, up to the wait for the referee."""
        self.device.reach("the card.", "a")
        self.device.tap("a a")

    def search(self, duration_ms: int = 1000) -> None:
        self.device.press("a")
        self.device.wait(COUNT_MS + duration_ms)
        self.device.press("left")
        self.device.wait(GUARD_MS)

    def enter(self, finds: Sequence[int]) -> None:
        for found in finds:
            self.device.tap("up " * found + "a")

    def play_round(self, finds: Sequence[int], duration_ms: int = 1000) -> None:
        for _ in self.round_moves(finds, duration_ms):
            pass

    def round_moves(self, finds: Sequence[int], duration_ms: int = 1000) -> Iterator[str]:
        """Play a round a press at a time, yielding the screen that each press leads to."""
        device = self.device
        if device.screen.says("Tip your bowl"):
            device.press("a")
            yield "draw"
        for name in ("card", "ready"):
            device.press("a")
            yield name
        device.press("a")
        device.wait(COUNT_MS + duration_ms)
        yield "search"
        device.press("left")
        device.wait(GUARD_MS)
        yield "stopped"
        device.press("a")
        yield "scoring"
        for button in "".join("up " * found + "a " for found in finds).split():
            device.press(button)
            yield "entry"
        device.reach("cubes", "a")
        device.press("a")
        yield "next"

    def play(self, rounds: Sequence[Sequence[int]]) -> Screen:
        """Play a game from its first screen, and return the reveal."""
        for finds in rounds:
            self.play_round(finds)
        self.device.expect("Tip your bag")
        return self.device.tap("a")
