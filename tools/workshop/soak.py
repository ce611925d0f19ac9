"""A long random walk: presses or touches, drumming, cuts and faults in a small heap."""

import random
from abc import ABC, abstractmethod
from collections import Counter
from dataclasses import dataclass
from typing import ClassVar

from pocket_soup.virtual.device import BRUSH, FINGER, PALM
from pocket_soup.virtual.launch import Conditions
from soup.ui import art
from workshop.robot.finger import CORNER, DOORS, Finger
from workshop.robot.glass import YELLOW, Glass
from workshop.robot.hands import GUARD_MS, Handheld, Lost
from workshop.robot.mirror import Mirrored
from workshop.robot.screen import Point
from workshop.robot.touch_tour import touch_tour
from workshop.robot.tour import SEED, largest_pantry, tour

# Mostly A, or no game would ever end.
_BUTTON_WEIGHTS = {"up": 3, "down": 3, "left": 2, "right": 4, "a": 12, "b": 1}
_ROUGH = {"cut": 1, "long wait": 0.05}
_WAITS_MS = {"wait": (500, 3000), "long wait": (50_000, 600_000)}
_HOLDS_MS = (600, 1500, 3000, 11_000)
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
        kind = _ColourWalk if device.profile.has_colour else _ButtonWalk
        touched = "touchscreen" in device.profile.settings
        walk = (_TouchWalk if touched else kind)(device, random.Random(seed))
        walk.visit_every_door()
        heaps = []
        for _ in range(_WEIGHINGS):
            walk.wander(events // 2 // _WEIGHINGS, walk.CALM)
            device.wait(1000)
            walk.rest_on_stone_soup()
            heaps.append(device.weigh_heap())
        walk.wander(events - walk.events.total(), walk.CALM | _ROUGH)
        device.restart()
        walk.rest_on_stone_soup()
        walk.check()

    early, late = min(heaps[: _WEIGHINGS // 2]), min(heaps[_WEIGHINGS // 2 :])
    if late > early + _NOISE_BYTES:
        raise AssertionError(f"the heap grew: {heaps}")
    return Report(walk.events, len(walk.frames), early, late)


class _Walk(ABC):
    CALM: ClassVar[dict[str, float]]  # The weight of each kind of event.

    def __init__(self, device: Handheld, chance: random.Random) -> None:
        self.device = device
        self.chance = chance
        self.events: Counter[str] = Counter()
        self.frames: set[int] = set()
        self._console_checked = 0

    @abstractmethod
    def visit_every_door(self) -> None:
        """MicroPython interns each name once and for good, which must not be taken for a leak."""

    @abstractmethod
    def rest_on_stone_soup(self) -> None:
        """Get to that door, so that the same code is loaded, whatever language the walk chose."""

    @abstractmethod
    def _do(self, kind: str) -> None: ...

    def wander(self, events: int, weights: dict[str, float]) -> None:
        for kind in self.chance.choices(list(weights), list(weights.values()), k=events):
            self.events[kind] += 1
            if kind in _WAITS_MS:
                self.device.wait(self.chance.randint(*_WAITS_MS[kind]))
            else:
                self._do(kind)
            self.frames.add(hash(self.device.state.frame))
            self.check()

    def check(self) -> None:
        device = self.device
        printed = device.console[self._console_checked :]
        self._console_checked = len(device.console)
        if any(word in printed for word in _BAD_NEWS):
            raise AssertionError(f"after {self.events.total()} events it printed:\n{printed}")
        # Rightly so only if B, or its stand-in, was held at a cold start.
        if device.state.power == "stopped":
            screen = Glass(device.glass()) if device.profile.has_colour else device.screen
            if not screen.find(art.LAPTOP):
                raise AssertionError(f"it stopped after {self.events.total()} events")
            device.cut()


class _ButtonWalk(_Walk):
    CALM: ClassVar[dict[str, float]] = {
        "press": 75,
        "drumming": 5,
        "hold": 3,
        "chord": 4,
        "bounce": 5,
        "wait": 6,
        "display fault": 1,
    }

    def visit_every_door(self) -> None:
        _visit_by_buttons(self.device)

    def rest_on_stone_soup(self) -> None:
        for _ in range(80):
            self.device.wait(GUARD_MS)
            if not (button := self._towards_stone_soup()):
                self.device.wait(_READ_AHEAD_MS)
                return
            self.device.tap(button)
        raise Lost(f"cannot get home from {self.device.screen}")

    def _towards_stone_soup(self) -> str:
        screen = self.device.screen
        if any(y == _DOTS_Y for _, y in screen.find(art.POINT_RIGHT)):
            # Steam and flames cover the other rows.
            return "" if screen.find(art.CAULDRON, rows=(10, 30)) else "right"
        if screen.find(art.HOUSE):
            return "a"
        in_pause = any(x == 2 for x, _ in screen.find(art.ICON_HOME))  # Its rail has a house.
        return "down" if in_pause else "b"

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
            self._hold([button], chance.choice(_HOLDS_MS))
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
        else:  # A cut, often just after a press, when a save is being written.
            device.hold(button)
            device.wait(chance.randint(0, 40))
            device.release(button)
            device.cut()

    def _hold(self, buttons: list[str], duration_ms: int) -> None:
        for button in buttons:
            self.device.hold(button)
        self.device.wait(duration_ms)
        for button in buttons:
            self.device.release(button)
        self.device.wait(self.chance.randint(30, 400))


class _ColourWalk(_ButtonWalk):
    def visit_every_door(self) -> None:
        with Mirrored(self.device, SEED, largest_pantry()) as leader:
            _visit_by_buttons(leader)

    def _towards_stone_soup(self) -> str:
        glass = Glass(self.device.glass())
        if glass.at_home():
            return "" if glass.has(YELLOW, (10, 190)) else "right"
        if glass.in_pause():
            x, y = glass.find(art.ICON_HOME)[0]
            return "a" if glass.has(YELLOW, (x + 20, y)) else "down"
        return "b"


class _TouchWalk(_Walk):
    CALM: ClassVar[dict[str, float]] = {
        "tap": 58,
        "tap on a green key": 15,
        "tap on the corner": 2,
        "drumming": 5,
        "rest": 2,
        "brush or palm": 4,
        "slide": 4,
        "noise": 4,
        "wait": 6,
    }

    def visit_every_door(self) -> None:
        for _ in touch_tour(Finger(self.device)):
            pass

    def rest_on_stone_soup(self) -> None:
        finger = Finger(self.device)
        finger.go_home()
        finger.tap(DOORS["Stone"], _READ_AHEAD_MS)
        finger.go_home()
        self.device.wait(_READ_AHEAD_MS)

    def _do(self, kind: str) -> None:
        device, chance = self.device, self.chance
        x, y = chance.randrange(320), chance.randrange(240)
        if kind.startswith("tap"):
            key = Glass(device.glass()).go_key() if kind.endswith("key") else None
            at = CORNER if kind.endswith("corner") else key or (x, y)
            self._touch(at, chance.randint(40, 150), chance.randint(30, 800))
        elif kind == "drumming":
            for _ in range(chance.randint(2, 8)):
                self._touch((x, y), 60, chance.randint(40, 270))
        elif kind == "rest":
            self._touch((x, y), chance.choice(_HOLDS_MS), 100)
        elif kind == "brush or palm":
            self._touch((x, y), chance.randint(5, 600), 100, chance.choice((BRUSH, PALM)))
        elif kind == "slide":
            for step in range(chance.randint(3, 12)):
                device.touch(abs(x - 9 * step), abs(y - 4 * step))
                device.wait(10)
            device.lift()
        elif kind == "noise":
            device.change(touchscreen_noise=chance.choice((60, 300, 2000)))
            self._touch((x, y), chance.randint(40, 600), 100)
            device.change(touchscreen_noise=Conditions().touchscreen_noise)
        else:
            self._touch((x, y), chance.randint(20, 60), 0)
            device.cut()

    def _touch(self, at: Point, duration_ms: int, then_ms: int, pressure: int = FINGER) -> None:
        self.device.touch(*at, pressure)
        self.device.wait(duration_ms)
        self.device.lift()
        self.device.wait(then_ms)


def _visit_by_buttons(device: Handheld) -> None:
    for screen in tour(device):
        if screen == "records":  # The rest of the tour needs six buttons and pixels.
            break
    device.go_home()
    device.enter("Settings")
    device.go_home()
