"""Playing seeded games of Stone Soup, and metering every cursor move, flip and game."""

import random
from dataclasses import dataclass, field
from pathlib import Path

from pocket_soup.build import Files
from pocket_soup.paths import FIRMWARE
from pocket_soup.virtual.device import HOLD_MS
from workshop.robot.hands import GUARD_MS, Handheld
from workshop.robot.stone import StonePlayer

_ON_BOARD = Path(__file__).parent.parent / "on_board"
_LONGEST_FLIP_MS = 400
_MOST_THINKING_MS = 600  # Long enough to meet idle animation, and every phase of the poll.


@dataclass
class Samples:
    """The times are those of the bus and the flash, with none for the processor."""

    move_bytes: list[int] = field(default_factory=list)
    move_ms: list[float] = field(default_factory=list)
    flip_ms: list[int] = field(default_factory=list)
    game_presses: list[int] = field(default_factory=list)
    game_erases: list[int] = field(default_factory=list)
    game_bytes: list[int] = field(default_factory=list)
    game_heap: list[int] = field(default_factory=list)
    longest_transfer_us: int = 0


def on_board_program(module: str, call: str, then: str = "") -> Files:
    """Return the files that make a board run one of the bench's programs."""
    main = f"import {module}\n{module}.{call}\n{then}"
    return {f"{module}.py": (_ON_BOARD / f"{module}.py").read_bytes(), "main.py": main.encode()}


def firmware_after(module: str, call: str) -> Files:
    return on_board_program(module, call, (FIRMWARE / "main.py").read_text(encoding="utf-8"))


def baseline(name: str) -> Files:
    return firmware_after("baselines", f"{name}()")


def play_games(games: int, files: Files | None = None) -> Samples:
    samples = Samples()
    pace = random.Random(0)
    with Handheld(files=files) as device:
        device.tap("a")
        for _ in range(games):
            device.wait(GUARD_MS)
            before, presses = device.state, device.presses
            device.tap("a")
            device.wait(200)
            for _ in _MeteredPlayer(device, samples, pace).moves():
                device.wait(_LONGEST_FLIP_MS)  # A baseline's slow save would miss a quick press.
            samples.game_presses.append(device.presses - presses)
            samples.game_erases.append(device.state.erases - before.erases)
            samples.game_bytes.append(device.state.i2c_bytes - before.i2c_bytes)
            samples.game_heap.append(device.weigh_heap())
            device.wait(GUARD_MS)
            if device.screen.says("easier"):  # A loss starts on that, and not on playing again.
                device.tap("left")
        samples.longest_transfer_us = device.state.longest_transfer_us
    return samples


class _MeteredPlayer(StonePlayer):
    def __init__(self, device: Handheld, samples: Samples, pace: random.Random) -> None:
        super().__init__(device)
        self._samples = samples
        self._pace = pace

    def move_cursor(self, arrow: str) -> None:
        before = self.device.wait(self._pace.randrange(_MOST_THINKING_MS))
        after = self.device.press(arrow)
        self._samples.move_bytes.append(after.i2c_bytes - before.i2c_bytes)
        self._samples.move_ms.append(after.last_transfer_us / 1000 - before.ms)

    def flip(self, place: int) -> None:
        device = self.device
        device.stop_drumming()
        device.wait(self._pace.randrange(_MOST_THINKING_MS))
        before = device.hold("a")
        board = _board_part(before.frame)
        while (
            _board_part(device.state.frame) == board
            and device.state.ms < before.ms + _LONGEST_FLIP_MS
        ):
            device.wait(1)
        self._samples.flip_ms.append(device.state.ms - before.ms)
        device.wait(max(0, before.ms + HOLD_MS - device.state.ms))
        device.release("a")
        device.wait(_LONGEST_FLIP_MS)


def _board_part(frame: bytes) -> list[bytes]:
    """Return the board without the panel, whose steam could be taken for a sign of the flip."""
    return [frame[at : at + 82] for at in range(0, len(frame), 128)]
