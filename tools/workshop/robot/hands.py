"""A virtual device with the firmware on it, and the habits of somebody who knows its menus."""

import tempfile
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any

from pocket_soup.build import Files, device_files
from pocket_soup.profile.reading import load_profile
from pocket_soup.virtual.device import RELEASE_MS, State, VirtualDevice
from pocket_soup.virtual.image import write_files
from pocket_soup.virtual.launch import Conditions
from workshop.robot.screen import Screen

BOOT_MS = 600
GUARD_MS = 800  # A little over the time for which a notice ignores presses.
SETTLED_MS = 1200  # For a card to do what it does.
REST_MS = 5000  # For idle animation to stop.
DRUM_MS = 560  # A little over the time after letting go within which A or B is the same press.
_HOLD_FOR_B_MS = 760
_TAP_MS = 50
DOORS = ("Stone", "Monster", "Records", "Settings")

_screen_of = lru_cache(maxsize=1)(Screen)  # A robot looks at one frame many times.


class Lost(AssertionError):
    """The robot did not find what it expected on the screen."""


class Handheld(VirtualDevice):
    def __init__(
        self,
        board: str = "devkit",
        seed: int = 0,
        files: Files | None = None,
        image: bytes | None = None,
        wired_as: str | None = None,
        boot_ms: int = BOOT_MS,
        **conditions: Any,
    ) -> None:
        """Boot a fresh install, or a copy of `image`, with `files` added to it."""
        self.presses = 0
        self._last, self._counts_at_ms = "", 0
        self._folder = tempfile.TemporaryDirectory()
        path = Path(self._folder.name, "flash.img")
        path.write_bytes(image or fresh_image(board))
        if files:
            write_files(path, files)
        super().__init__(load_profile(wired_as or board), path, seed, Conditions(**conditions))
        self.wait(boot_ms)

    def __exit__(self, *_: object) -> None:
        self.close()
        self._folder.cleanup()

    @property
    def screen(self) -> Screen:
        return _screen_of(self.state.frame)

    def release(self, button: str) -> State:
        self.presses += 1
        self._last, self._counts_at_ms = button, self.state.ms + DRUM_MS
        return super().release(button)

    def tap(self, buttons: str) -> Screen:
        """Press each button as a careful player does, so that every press counts."""
        for button in buttons.split():
            if button == "a":
                self.stop_drumming()
            elif button == self._last == "b":
                self.wait(DRUM_MS)
            if button == "b" and button not in self.buttons:
                self.hold("down")
                self.wait(_HOLD_FOR_B_MS)
                self.release("down")
                self.wait(RELEASE_MS)
            else:
                self.press(button)
        return self.screen

    def stop_drumming(self) -> Screen:
        """Wait until an A would be a new press, which slow work such as dealing puts off."""
        if self._last == "a":
            self.wait(max(0, self._counts_at_ms - self.state.ms))
        while self.state.ms < self._counts_at_ms + DRUM_MS and not self.screen.prompts():
            self.wait(40)
        return self.screen

    def drum(self, taps: int, gap_ms: int, held_ms: int = _TAP_MS, button: str = "a") -> Screen:
        """Tap as an excited child does, with this long from letting go to the next tap."""
        for _ in range(taps):
            self.hold(button)
            self.wait(held_ms)
            self.release(button)
            self.wait(gap_ms)
        return self.screen

    def listen(self, button: str) -> list[int]:
        """Press a button, and return the pitches that follow until the piezo falls silent."""
        self.stop_drumming()
        self.hold(button)
        tones = [self.wait(10).tone for _ in range(_TAP_MS // 10)]
        self.release(button)
        while any(tones[-5:]) or len(tones) < 10:
            tones.append(self.wait(20).tone)
        return [tone for tone, _ in groupby(tones) if tone]

    def comes_back_to(self, frame: bytes) -> bool:
        """Tell whether a frame shows before idle animation has come to rest."""
        return self.state.frame == frame or any(self.wait(200).frame == frame for _ in range(26))

    def answer(self, word: str) -> None:
        """Choose one of a question's two answers."""
        self.wait(DRUM_MS)  # For it to be seen, and for the echoes of whatever stopped a clock.
        if not self.screen.find_text(word, inverted=True):
            on_the_left = any(x < 24 for x, _ in self.screen.find_text(word))
            self.tap("left" if on_the_left and "left" in self.buttons else "right")
        if not self.screen.find_text(word, inverted=True):
            raise Lost(f'cannot answer "{word}" on {self.screen}')
        self.tap("a")

    def expect(self, text: str) -> None:
        if not self.screen.says(text):
            raise Lost(f'expected "{text}" on {self.screen}\n{self.console[-1500:]}')

    def reach(self, label: str, arrow: str = "down") -> None:
        """Press an arrow until the screen says this."""
        for _ in range(30):
            if self.screen.says(label):
                return
            self.tap(arrow)
        self.expect(label)

    def choose(self, label: str) -> None:
        self.reach(label)
        self.tap("a")
        self.wait(200)  # For what it opens to be read from the flash.

    def set_option(self, label: str, value: str) -> None:
        self.reach(label)
        for _ in range(30):
            if any(y > 44 for _, y in self.screen.find_text(value)):
                return
            self.press("right")
        raise Lost(f'"{label}" has no value "{value}"')

    def at_home(self) -> bool:
        screen = self.screen
        return any(screen.find_text(door, 2) for door in DOORS)

    def enter(self, door: str) -> None:
        self.reach(door, "right")
        self.choose(door)

    def start(self, door: str, **options: str) -> None:
        """Start a game from home. Each option is named by the first word of its row."""
        self.enter(door)
        for label, value in options.items():
            self.set_option(label, value)
        self.choose("Start")
        self.wait(200)

    def go_home(self) -> None:
        """Get home from anywhere, keeping any game."""
        for _ in range(80):
            if self.at_home():
                return
            if self.screen.says("Press each button"):
                self.tap(" ".join(self.buttons))
            elif self.screen.says("Continue") and self.tap("down").says("Home (keep"):
                self.tap("a")
            else:
                self.tap("b")
            self.wait(GUARD_MS)
        raise Lost(f"cannot get home from {self.screen}")

    def restart(self) -> None:
        self.cut()
        self.wait(BOOT_MS)

    def resume(self) -> None:
        """Cut the power, and continue the game last played."""
        self.restart()
        self.tap("a")
        self.wait(200)
        if not self.open_saved_game():
            raise Lost(f"no saved game on {self.screen}")

    def open_saved_game(self) -> bool:
        """From the first row of a set-up, go on with the saved game or see its ending again."""
        for _ in range(12):
            if self.screen.says("Continue") or self.screen.says("last ending"):
                break
            self.tap("down")
        else:
            return False
        self.tap("a")
        self.wait(100)
        return True


@cache
def fresh_image(board: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "flash.img")
        write_files(path, device_files(load_profile(board)))
        return path.read_bytes()
