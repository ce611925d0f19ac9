"""A virtual device with the firmware on it, and the habits of somebody who knows its menus."""

import tempfile
from functools import cache
from pathlib import Path
from typing import Any

from pocket_soup.build import Files, device_files
from pocket_soup.profile.reading import load_profile
from pocket_soup.virtual.device import VirtualDevice
from pocket_soup.virtual.image import write_files
from pocket_soup.virtual.launch import Conditions
from workshop.robot.screen import Screen

BOOT_MS = 600
GUARD_MS = 800  # A little over the time for which some screens ignore presses.
DOORS = ("Stone", "Monster", "Records", "Settings")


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
        return Screen(self.state.frame)

    def tap(self, buttons: str) -> Screen:
        for button in buttons.split():
            self.press(button)
        return self.screen

    def expect(self, text: str) -> None:
        if not self.screen.says(text):
            raise Lost(f'expected "{text}" on {self.screen}\n{self.console[-1500:]}')

    def reach(self, label: str, arrow: str = "down") -> None:
        """Press an arrow until the screen says this."""
        for _ in range(30):
            if self.screen.says(label):
                return
            self.press(arrow)
        self.expect(label)

    def choose(self, label: str) -> None:
        self.reach(label)
        self.tap("a")
        self.wait(100)  # For what it opens to be read from the flash.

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
                self.tap("up down left right a b")
            elif self.screen.says("Continue") and self.tap("down").says("Home (keep"):
                self.press("a")
            else:
                self.press("b")
            self.wait(GUARD_MS)
        raise Lost(f"cannot get home from {self.screen}")

    def restart(self) -> None:
        self.cut()
        self.wait(BOOT_MS)

    def resume(self) -> None:
        """Cut the power, and continue the game last played."""
        self.restart()
        self.tap("a")
        self.wait(100)
        if not self.open_saved_game():
            raise Lost(f"no saved game on {self.screen}")

    def open_saved_game(self) -> bool:
        """From the first row of a set-up, go on with the saved game or see its ending again."""
        if not (self.screen.says("Continue") or self.tap("up").says("last ending")):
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
