"""The page as a board: the firmware on the WebAssembly port, where nothing may block.

The page moves the contacts and the finger, calls `advance`, and is told what is seen and heard.
"""

import asyncio
import json

from uctypes import addressof

from emulator import ports
from emulator.board import Board
from emulator.clock import Clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

_HIGHEST = 4  # Of the Lights setting.
_FIRM_TOUCH = 2000  # Out of 4,095.


class _Halted(BaseException):
    """Unwinds the scheduler when the chip stops, which no `except Exception` can prevent."""


class _HeardBoard(Board):
    """Remembers a tone until the page has heard it: a click is shorter than the page's tick."""

    unheard_hz = 0

    @property
    def tone_hz(self) -> int:
        return self._tone_hz

    @tone_hz.setter
    def tone_hz(self, pitch_hz: int) -> None:
        self._tone_hz = pitch_hz
        self.unheard_hz = pitch_hz or self.unheard_hz


class _Voice:
    def __init__(self) -> None:
        self._unheard: "list[str]" = []

    def say(self, sentence: str) -> None:
        self._unheard.append(sentence)

    def take(self) -> "list[str]":
        sentences, self._unheard = self._unheard, []
        return sentences


class Runner:
    def __init__(self, setup_json: str, paint: "Callable[[int, int, int, int, int], None]") -> None:
        """`paint` takes a window of a colour panel, and the address of its pixels in memory."""
        setup = json.loads(setup_json)
        self._clock = Clock(setup["conditions"]["ticks_wrap_ms"])
        self._board = board = _HeardBoard(setup, self._clock)
        board.halt = self._halt
        if board.tft:
            board.tft.controller.on_pixels = lambda x, y, width, height, pixels: paint(
                x, y, width, height, addressof(pixels)
            )
        self._voice = _Voice()
        self._halted = ""
        self._kept: "dict[str, Any] | None" = None
        self._due_us = 0
        self._core = self._clock.drive_scheduler()
        self._core._schedule_run_iter = lambda delay_ms: None  # No timers: `advance` runs it.
        self._core.new_event_loop()
        ports.install(board, setup["seed"])
        # This port's files raise Emscripten's error numbers, which its errno does not know.
        ports.amend("errno", {"ENOENT": 44, "EEXIST": 20})

    def boot(self, resume: bool) -> None:
        """Start the firmware. With `resume` it goes into the last game, as if a press woke it."""
        # Only now, as they must find the modules that `ports` has installed.
        from soup.app import App
        from soup.hw.board import Board as Devices
        from soup.logic.keypad import B
        from soup.logic.light import gain
        from soup.logic.record import fingerprint

        if resume:
            self._board.reset_cause = ports.DEEPSLEEP_RESET
        devices = Devices()
        devices.voice = self._voice
        devices.woke_in_game |= resume
        app = App(devices)
        # B at power-on, or what stands for it, asks for a REPL, which a page does not have.
        on_hold = devices.buttons.on_start_hold
        devices.buttons.on_start_hold = lambda button: None if button == B else on_hold(button)
        self._pocket = app.pocket
        self._firmware = asyncio.create_task(app.run())
        codes = app.pocket.preferences.languages()
        self._languages = {code: fingerprint(code.encode()) for code in codes}
        pixels = self._board.pixels
        capped = "current_cap_ma" in pixels
        self._brightest = (
            gain(_HIGHEST, pixels["count"], pixels["current_cap_ma"]) if capped else 255
        )

    def set_sound(self, on: bool) -> None:
        self._pocket.devices.piezo.play(())
        self._change_setting("sound", int(on))

    def set_language(self, code: str) -> None:
        self._change_setting("language", self._languages[code])

    def move_contact(self, button: str, closed: bool) -> None:
        self._board.move_contact(button, closed, 0)

    def move_finger(self, x: int = -1, y: int = -1) -> None:
        """Touch a pixel of the glass, or with none let go."""
        if self._board.touchscreen:
            self._board.touchscreen.finger = (x, y, _FIRM_TOUCH) if x >= 0 else None

    def advance(self, duration_ms: int, stride_ms: int) -> None:
        """Let time pass, running the tasks once a stride."""
        self._due_us += duration_ms * 1000
        try:
            while self._clock.now_us < self._due_us:
                if not self._halted:
                    self._core._run_iter()
                # A stride past the end would leave the firmware deaf until the page caught up.
                left_ms = (self._due_us - self._clock.now_us) // 1000
                self._clock.idle(max(1, min(stride_ms, left_ms)))
        except _Halted:
            pass
        if not self._halted and self._firmware.done():
            raise RuntimeError("the firmware has ended")
        if self._halted == "reset":
            self._kept = self._board.keep(ports.HARD_RESET)
        elif self._halted and self._board.should_wake():
            self._kept = self._board.keep(ports.DEEPSLEEP_RESET)

    def look(self) -> str:
        """Return as JSON what is seen and heard, and what the next boot finds if one is due."""
        board, pocket = self._board, self._pocket
        settings = pocket.preferences.settings
        tone_hz, board.unheard_hz = board.tone_hz or board.unheard_hz, 0
        spoken = [code for code, number in self._languages.items() if number == settings.language]
        frame = board.oled.frame() if board.oled else b""
        seen: "dict[str, Any]" = {
            "frame": frame.hex(),
            "lit": board.tft.lit if board.tft else any(frame),
            "negative": bool(board.tft and board.tft.negative),
            "contrast": board.panel.contrast,
            "leds": board.leds(),
            "brightest": self._brightest,
            "toneHz": tone_hz,
            "said": self._voice.take(),
            "sound": bool(settings.sound),
            "language": spoken[0] if spoken else "en",
            "inGame": pocket.game is not None,
            "cannotSave": pocket.saves.failing,
            "asleep": bool(self._halted),
            "kept": self._kept,
        }
        return json.dumps(seen)

    def _change_setting(self, name: str, value: int) -> None:
        """Do what the Settings screen does, to the same record, so that there is only one state."""
        preferences = self._pocket.preferences
        if getattr(preferences.settings, name) != value:
            preferences.change(name, value)
            self._pocket.devices.buttons.nudge()  # The screen is drawn again.

    def _halt(self, reason: str) -> None:
        self._halted = reason
        raise _Halted
