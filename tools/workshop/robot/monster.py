"""Refereeing Monster Soup through the buttons."""

from collections.abc import Callable, Iterator, Sequence

from soup.ui import art
from workshop.art.stored import built_in_pantry, pantry_pictures
from workshop.robot.hands import DRUM_MS, Handheld, Lost
from workshop.robot.screen import Screen

COUNT_MS = 2500  # A little over the count of three.
_WATCH_MS = 300


def read_recipe(screen: Screen, pantry: bytes | None = None) -> list[str]:
    """Return the names of the small pictures on the screen, from left to right."""
    pictures = pantry_pictures(pantry or built_in_pantry())
    found = [
        (at, name) for name, (small, _) in pictures.items() if small for at in screen.find(small)
    ]
    return [name for _, name in sorted(found)]


def read_large_card(screen: Screen, pantry: bytes | None = None) -> str:
    """Return the name of the large picture on the screen, or "" if there is none."""
    pictures = pantry_pictures(pantry or built_in_pantry()).items()
    return next((name for name, (_, large) in pictures if large and screen.find(large)), "")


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

    def turn_card(self) -> Screen:
        """Go on through whatever comes before a round's new card, and return that screen."""
        return self._go_on_until(lambda screen: _shows_new_card(screen) or _is_ready(screen))

    def get_ready(self) -> Screen:
        """Go through the new card, up to the wait for the referee."""
        return self._go_on_until(lambda screen: _is_ready(screen) and screen.prompts())

    def search(self, duration_ms: int = 2000) -> None:
        self.device.tap("a")
        self.device.wait(COUNT_MS + duration_ms)
        self.shout()

    def shout(self) -> None:
        """Stop the clock, and wait until the question that follows takes an answer."""
        self.device.tap(self._stops_with)
        self.device.wait(DRUM_MS)

    def enter(self, finds: Sequence[int]) -> None:
        for _ in self._entries(finds):
            pass

    def play_round(self, finds: Sequence[int], duration_ms: int = 2000) -> None:
        for _ in self.round_moves(finds, duration_ms):
            pass

    def round_moves(self, finds: Sequence[int], duration_ms: int = 2000) -> Iterator[str]:
        """Play a round a press at a time, yielding the screen that each press leads to."""
        device = self.device
        self.turn_card()
        yield "card"
        self.get_ready()
        yield "ready"
        device.tap("a")
        device.wait(COUNT_MS + duration_ms)
        yield "search"
        self.shout()
        yield "stopped"
        device.tap("a")
        yield "scoring"
        yield from self._entries(finds)
        if device.screen.find(art.ICON_LOOK):  # Nobody has it all, and that is how it is.
            device.tap("a")
        yield "next"

    def play(self, rounds: Sequence[Sequence[int]]) -> Screen:
        """Play a game from its first screen, and return the reveal."""
        for finds in rounds:
            self.play_round(finds)
        return self.reveal()

    def reveal(self) -> Screen:
        """Go on from the last entry, and watch the tasting to its end."""
        return self._go_on_until(lambda screen: screen.find(art.ICON_NEW, inverted=True))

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

    def _go_on_until(self, arrived: Callable[[Screen], object]) -> Screen:
        """Press A wherever it is asked for, and sit through whatever goes on by itself."""
        device = self.device
        for _ in range(80):
            if arrived(device.screen):
                return device.screen
            prompted = device.stop_drumming().prompts()
            if arrived(device.screen):
                continue
            if prompted:
                device.tap("a")
            else:
                device.wait(_WATCH_MS)
        raise Lost(f"a screen never came, and this is {device.screen}\n{device.console[-1500:]}")


def _is_ready(screen: Screen) -> bool:
    found = screen.find(art.NO_PEEKING, rows=(0, 18)) + screen.find(art.PAUSED, rows=(0, 14))
    return any(y > 30 for _, y in found)  # One that only illustrates a rule stands higher up.


def _shows_new_card(screen: Screen) -> bool:
    """It has the four marks of the rounds, as has the card that still lies face down."""
    marks = all(screen.lit(x, 59) and not screen.lit(x - 1, 59) for x in (71, 81, 91, 101))
    return marks and screen.lit(74, 59) and not screen.shows(art.CARD_BACK_LARGE, (0, 4))
