"""A long random walk: presses, drumming, holds, chords, cuts and faults in a small heap."""

import random
from collections import Counter
from dataclasses import dataclass

from soup.ui import art
from workshop.robot.hands import GUARD_MS, Handheld, Lost
from workshop.robot.tour import SEED, largest_pantry, tour

# Mostly A, or no game would ever end.
_BUTTON_WEIGHTS = {"up": 3, "down": 3, "left": 2, "right": 4, "a": 12, "b": 1}
_CALM: dict[str, float] = {
    "press": 75,
    "drumming": 5,
    "hold": 3,
    "chord": 4,
    "bounce": 5,
    "wait": 6,
    "display fault": 1,
}
_ROUGH = _CALM | {"cut": 1, "long wait": 0.05}
_WEIGHINGS = 8
_DOTS_Y = 57  # Only home has an arrow there.
_READ_AHEAD_MS = 2000
_NOISE_BYTES = 4096  # Half for a language that the walk chose, and half for garbage kept by chance.
_BAD_NEWS = ("Traceback", "Error", "damaged", "Cannot", "untouched")


@dataclass(frozen=True)
class Report:
    events: Counter[str]
    screens: int
    heap_early: int
    heap_late: int


def soak(events: int, seed: int, board: str = "devkit") -> Report:
    """Raise AssertionError at the first exception, lost record or growth of the heap.

    A cut empties the heap, so the first half of the walk is one unbroken boot, and is weighed.
    """
    with Handheld(board, seed=SEED, files=largest_pantry(), bounce_ms=20) as device:
        _visit_every_door(device)
        walk = _Walk(device, random.Random(seed))
        heaps = []
        for _ in range(_WEIGHINGS):
            walk.wander(events // 2 // _WEIGHINGS, _CALM)
            device.change(display="ok")
            device.wait(1000)
            _rest_on_stone_soup(device)
            heaps.append(device.weigh_heap())
        walk.wander(events - walk.events.total(), _ROUGH)
        walk.check_still_alive()

    early, late = min(heaps[: _WEIGHINGS // 2]), min(heaps[_WEIGHINGS // 2 :])
    if late > early + _NOISE_BYTES:
        raise AssertionError(f"the heap grew: {heaps}")
    return Report(walk.events, len(walk.frames), early, late)


def _visit_every_door(device: Handheld) -> None:
    """MicroPython interns each name once and for good, which must not be taken for a leak."""
    for screen in tour(device):
        if screen == "records":  # The rest of the tour needs six buttons and pixels.
            break
    device.go_home()
    device.enter("Settings")
    device.go_home()


def _rest_on_stone_soup(device: Handheld) -> None:
    """Get to that door, so that the same code is loaded, in whatever language the walk chose."""
    for _ in range(80):
        device.wait(GUARD_MS)
        screen = device.screen
        if any(y == _DOTS_Y for _, y in screen.find(art.POINT_RIGHT)):
            if screen.find(art.CAULDRON, rows=(10, 30)):  # Steam and flames cover the rest.
                device.wait(_READ_AHEAD_MS)
                return
            device.tap("right")
        elif screen.find(art.HOUSE):
            device.tap("a")
        else:  # The rail of the pause menu has a house in it.
            device.tap("down" if any(x == 2 for x, _ in screen.find(art.ICON_HOME)) else "b")
    raise Lost(f"cannot get home from {device.screen}")


class _Walk:
    def __init__(self, device: Handheld, chance: random.Random) -> None:
        self.device = device
        self.chance = chance
        self.events: Counter[str] = Counter()
        self.frames: set[int] = set()
        self._console_checked = 0

    def wander(self, events: int, weights: dict[str, float]) -> None:
        for kind in self.chance.choices(list(weights), list(weights.values()), k=events):
            self.events[kind] += 1
            self._do(kind)
            self.frames.add(hash(self.device.state.frame))
            self._check()

    def check_still_alive(self) -> None:
        self.device.change(display="ok")
        self.device.restart()
        _rest_on_stone_soup(self.device)
        self._check()

    def _do(self, kind: str) -> None:
        device, chance = self.device, self.chance
        buttons = device.buttons
        button = chance.choices(buttons, [_BUTTON_WEIGHTS[each] for each in buttons])[0]
        if kind == "press":
            if button == "a":
                device.stop_drumming()
            self._hold([button], chance.randint(40, 150))
        elif kind == "drumming":
            for _ in range(chance.randint(2, 8)):
                device.hold("a")
                device.wait(60)
                device.release("a")
                device.wait(chance.randint(40, 270))
        elif kind == "hold":
            self._hold([button], chance.choice((600, 1500, 3000, 11_000)))
        elif kind == "chord":
            chord = chance.sample(buttons, chance.randint(2, len(buttons)))
            self._hold(chord, chance.randint(10, 600))
        elif kind == "bounce":
            for _ in range(chance.randint(2, 5)):
                device.hold(button)
                device.wait(chance.randint(0, 12))
                device.release(button)
                device.wait(chance.randint(0, 12))
        elif kind == "display fault":
            device.change(display=chance.choice(("loose", "unpowered", "stuck")))
            self._hold([button], chance.randint(40, 900))
            device.change(display="ok")
        elif kind == "cut":  # Often just after a press, when a save is being written.
            device.hold(button)
            device.wait(chance.randint(0, 40))
            device.release(button)
            device.cut()
        else:
            device.wait(
                chance.randint(500, 3000) if kind == "wait" else chance.randint(50_000, 600_000)
            )

    def _hold(self, buttons: list[str], duration_ms: int) -> None:
        for button in buttons:
            self.device.hold(button)
        self.device.wait(duration_ms)
        for button in buttons:
            self.device.release(button)
        self.device.wait(self.chance.randint(30, 400))

    def _check(self) -> None:
        device = self.device
        printed = device.console[self._console_checked :]
        self._console_checked = len(device.console)
        if any(word in printed for word in _BAD_NEWS):
            raise AssertionError(f"after {self.events.total()} events it printed:\n{printed}")
        if (
            device.state.power == "stopped"
        ):  # Rightly so only if B, or its stand-in, was held at a cold start.
            device.expect("REPL")
            device.cut()
