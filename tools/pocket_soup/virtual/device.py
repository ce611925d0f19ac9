"""The virtual device in device time: fingers and faults in, what can be seen and heard out."""

import json
import os
import random
import select
import subprocess
import tempfile
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, Self

from PIL import Image

from pocket_soup.errors import SoupError
from pocket_soup.profile.reading import Profile
from pocket_soup.virtual.glass import SIZE, ColourGlass, frame_image
from pocket_soup.virtual.launch import Conditions, emulator_setup, micropython_command
from pocket_soup.virtual.tethered import Tethered

BUTTONS = ("up", "down", "left", "right", "a", "b")
HOLD_MS = 80
RELEASE_MS = 120
BRUSH, FINGER, PALM = 250, 2000, 3800  # Pressures, out of 4,095.

_LONGEST_STRIDE_US = 60_000_000
_PATIENCE_S = 60
_ERASED_BLOCK = b"\xff" * 4096
_SUMMED = ("i2c_bytes", "spi_bytes", "erases", "pixel_writes", "allocated", "work_us")
_FIGURES = ("contrast", "leds", "tone", "power", "charge_ma", "switched_off", "heap", *_SUMMED)


@dataclass(frozen=True)
class State:
    """The device after a step. The fields down to `console` are the `drive` protocol's."""

    ms: int
    frame: bytes
    contrast: int
    leds: list[list[int]]
    tone: int
    duty: float
    power: str
    charge_ma: int | None
    i2c_bytes: int
    erases: int
    console: str
    pixel_writes: int
    pixel_wire: bytes
    allocated: int  # Bytes of heap since the run began, the chip models' included.
    work_us: int  # Real time that the interpreter has spent, likewise.
    heap: int  # Live bytes, after `weigh_heap`.
    longest_transfer_us: int  # Since this boot.
    last_transfer_us: int
    switched_off: bool  # By its power chip, in its sleep. Only `cut` starts it again.
    spi_bytes: int
    floating: tuple[str, ...]  # Outputs that nothing drives, such as "piezo.pin".


class VirtualDevice:
    """A handheld wired as the profile says, that boots from the image. It starts at power-on."""

    state: State  # After the latest step.

    def __init__(
        self,
        profile: Profile,
        image: Path,
        seed: int = 0,
        conditions: Conditions | None = None,
    ) -> None:
        self.profile = profile
        self.image = image
        wired = profile.settings["buttons"] | profile.settings.get("touch", {})
        self.buttons = tuple(button for button in BUTTONS if button in wired)
        self.conditions = conditions or Conditions()
        self.console = ""  # Everything printed since the run began.
        self.flash_log: list[tuple[int, bytes]] = []  # Each write and erase, with `log_flash`.
        self._boots = random.Random(seed)
        self._bounces = random.Random(seed)
        self._held: set[str] = set()
        self._finger: tuple[int, int, int] | None = None
        self._now_us = 0
        self._totals: Counter[str] = Counter()
        self._console_reported = 0
        self._reply: dict[str, Any] = {}
        self._boot({})
        self.wait(0)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def hold(self, button: str) -> State:
        self._held.add(button)
        return self._move_contact(button)

    def release(self, button: str) -> State:
        self._held.discard(button)
        return self._move_contact(button)

    def press(self, button: str) -> State:
        return self._briefly(self.hold(button), lambda: self.release(button))

    def touch(self, x: int, y: int, pressure: int = FINGER) -> State:
        """Put a finger on a pixel of the glass, or slide it there."""
        if "touchscreen" not in self.profile.settings:
            raise ValueError("this board has no touch screen")
        if not (0 <= x < SIZE[0] and 0 <= y < SIZE[1]):
            raise ValueError(f"{x} {y} is off the glass, which ends at {SIZE[0] - 1} {SIZE[1] - 1}")
        self._finger = (x, y, pressure)
        return self._step(0, finger=self._finger)

    def lift(self) -> State:
        self._finger = None
        return self._step(0, finger=None)

    def tap_at(self, x: int, y: int) -> State:
        return self._briefly(self.touch(x, y), self.lift)

    def wait(self, duration_ms: int) -> State:
        return self._step(duration_ms * 1000)

    def cut(self) -> State:
        """Switch off and on again, and return before the boot."""
        self.close()
        self._boot({})
        return self._step(0)

    def change(self, **conditions: Any) -> State:
        self.conditions = replace(self.conditions, **conditions)
        return self._step(0, conditions=asdict(self.conditions))

    def weigh_heap(self) -> int:
        return self._step(0, weigh_heap=True).heap

    def glass(self) -> Image.Image:
        """Return the whole panel in RGB: 320 x 240, or an OLED's 128 x 64."""
        if self._colour_glass:
            return self._colour_glass.picture()
        return frame_image(self.state.frame).convert("RGB")

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        for file in (self._orders, self._replies, self._printed, self._windows):
            file.close()

    def _briefly(self, held: State, let_go: Callable[[], State]) -> State:
        printed = held.console + self.wait(HOLD_MS).console
        printed += let_go().console + self.wait(RELEASE_MS).console
        self.state = replace(self.state, console=printed)
        return self.state

    def _move_contact(self, button: str) -> State:
        if button not in self.buttons:
            self._held.discard(button)
            raise ValueError(f"there is no button {button!r}, only {' '.join(self.buttons)}")
        bounce_us = self._bounces.randint(0, self.conditions.bounce_ms * 1000)
        return self._step(0, contact=(button, button in self._held, bounce_us))

    def _boot(self, kept: dict[str, Any]) -> None:
        setup = emulator_setup(self.profile, self.conditions, self._boots.getrandbits(30))
        setup |= {"image": str(self.image), "held": sorted(self._held), "kept": kept}
        self._colour_glass = ColourGlass() if self.profile.has_colour else None
        self._windows = tempfile.TemporaryFile("a+b", 0)  # noqa: SIM115 (closed with the process)
        setup |= {"finger": self._finger, "windows": self._windows.fileno()}
        setup["orders"], orders = os.pipe()
        replies, setup["replies"] = os.pipe()
        self._orders, self._replies = os.fdopen(orders, "wb", 0), os.fdopen(replies, "rb")
        self._printed = tempfile.TemporaryFile()  # noqa: SIM115 (closed with the process)
        self._printed_bytes = 0
        self._boot_us = self._now_us
        self._meters: Counter[str] = Counter()
        try:
            self._process = Tethered(
                micropython_command("stepped.Runner(setup).run()", setup),
                stdin=subprocess.DEVNULL,
                stdout=self._printed,
                stderr=subprocess.STDOUT,
                pass_fds=(setup["orders"], setup["replies"], setup["windows"]),
                start_new_session=True,
            )
        finally:
            os.close(setup["orders"])
            os.close(setup["replies"])

    def _step(self, duration_us: int, **order: object) -> State:
        end_us = self._now_us + duration_us
        while True:
            until_us = min(end_us, self._now_us + _LONGEST_STRIDE_US) - self._boot_us
            # A reply leaves out what has not changed.
            self._reply = reply = self._reply | self._exchange({**order, "until_us": until_us})
            order = {}
            self._now_us = self._boot_us + reply["now_us"]
            self._totals += Counter(reply["meters"]) - self._meters
            self._totals.update(allocated=reply["allocated"], work_us=reply["work_us"])
            self._meters = Counter(reply["meters"])
            for address, data in reply["flash_log"]:
                self.flash_log.append((address, bytes.fromhex(data) or _ERASED_BLOCK))
            if reply["kept"]:  # It woke or reset itself.
                self.close()
                self._boot(reply["kept"])
            elif self._now_us >= end_us:
                break
        printed = self.console[self._console_reported :]
        self._console_reported = len(self.console)
        figures: dict[str, Any] = reply | {key: self._totals[key] for key in _SUMMED}
        self.state = State(
            ms=self._now_us // 1000,
            frame=reply["frame"],
            duty=round(reply["duty"] / 65536, 4),
            longest_transfer_us=reply["longest_transfer_us"],
            pixel_wire=bytes.fromhex(reply["pixel_wire"]),
            console=printed,
            floating=tuple(reply["floating"]),
            last_transfer_us=self._boot_us + reply["last_transfer_us"],
            **{key: figures[key] for key in _FIGURES},
        )
        return self.state

    def _exchange(self, order: dict[str, object]) -> dict[str, Any]:
        line = b""
        try:
            self._orders.write(json.dumps(order).encode() + b"\n")
            if not select.select([self._replies], [], [], _PATIENCE_S)[0]:
                raise SoupError("The program on the virtual device is in a loop that never waits.")
            line = self._replies.readline()
        except BrokenPipeError:
            pass
        while printed := os.pread(self._printed.fileno(), 65536, self._printed_bytes):
            self._printed_bytes += len(printed)
            self.console += printed.decode(errors="replace")
        if not line:
            raise SoupError(
                "MicroPython stopped unexpectedly; the virtual device needs its unix port, 1.29. "
                f"It printed:\n{self.console[-2000:]}"
            )
        reply = dict(json.loads(line))
        if reply["frame_bytes"]:
            reply["frame"] = self._replies.read(reply["frame_bytes"])
        if self._colour_glass and "look" in reply:
            self._windows.seek(0)
            self._colour_glass.update(self._windows.read(), *reply["look"])
            self._windows.truncate(0)
            reply["frame"] = self._colour_glass.frame
        return reply
