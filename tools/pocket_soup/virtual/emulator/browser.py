"""Running a board on the WebAssembly port, where nothing may block: the page calls `advance`."""

import asyncio
import json

from emulator import ports
from emulator.board import Board
from emulator.clock import Clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BOUNCE_US = 3000
_HIGHEST = 4  # Of the Lights setting.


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


class Runner:
    def __init__(self, setup_json: str) -> None:
        setup = json.loads(setup_json)
        self._clock = Clock(setup["conditions"]["ticks_wrap_ms"])
        self._board = _HeardBoard(setup, self._clock)
        self._board.halt = self._halt
        self._halted = ""
        self._due_us = 0
        self._core = self._clock.drive_scheduler()
        self._core._schedule_run_iter = lambda delay_ms: None  # No timers: `advance` runs it.
        self._core.new_event_loop()
        asyncio.run = asyncio.create_task  # type: ignore[assignment]
        ports.install(self._board, setup["seed"])
        # This port's files raise Emscripten's error numbers, which its errno does not know.
        ports.amend("errno", {"ENOENT": 44, "EEXIST": 20})

    def boot(self, resume: bool = False) -> None:
        """Run main.py. With `resume` it goes straight into the last game, as after a sleep."""
        from soup.logic import light
        from soup.logic.record import fingerprint

        self._pocket = _start_firmware()
        codes = self._pocket.preferences.languages()
        self._languages = {code: fingerprint(code.encode()) for code in codes}
        if resume:
            self._pocket.devices.woke_in_game = True
        pixels = self._board.wiring["pixels"]
        self._brightest = light.gain(_HIGHEST, pixels["count"], pixels["current_cap_ma"])

    def set_sound(self, on: bool) -> None:
        """Do what Settings > Sound does, to the same record, so that there is only one state."""
        self._pocket.devices.piezo.play(())
        self._change_setting("sound", int(on))

    def set_language(self, code: str) -> None:
        self._change_setting("language", self._languages[code])

    def move_contact(self, button: str, closed: bool) -> None:
        self._board.move_contact(button, closed, _BOUNCE_US)

    def advance(self, duration_ms: int, stride_ms: int = 1) -> str:
        """Let time pass, running tasks once a stride. Return as JSON what is seen and heard."""
        board = self._board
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
        kept: "Any" = None
        if self._halted == "reset":
            kept = board.keep(ports.HARD_RESET)
        elif self._halted and board.should_wake():
            kept = board.keep(ports.DEEPSLEEP_RESET)
        seen = {"frame": board.oled.frame().hex(), "contrast": board.panel.contrast, "kept": kept}
        seen.update({"leds": board.leds(), "asleep": bool(self._halted)})
        seen["tone"], board.unheard_hz = board.tone_hz or board.unheard_hz, 0
        seen.update(
            {"brightest": self._brightest, "sound": bool(self._pocket.preferences.settings.sound)}
        )
        seen.update({"cannot_save": self._pocket.saves.failing, "language": self._language()})
        return json.dumps(seen)

    def _change_setting(self, name: str, value: int) -> None:
        self._pocket.preferences.change(name, value)
        self._pocket.devices.buttons.nudge()  # The screen is drawn again.

    def _language(self) -> str:
        for code, number in self._languages.items():
            if number == self._pocket.preferences.settings.language:
                return code
        return "en"

    def _halt(self, reason: str) -> None:
        self._halted = reason
        raise _Halted


def _start_firmware() -> "Any":
    """Run main.py, and return the Pocket that it makes: the firmware offers no way to reach it."""
    from soup.ui.pocket import Pocket

    made = []
    build = Pocket.__init__

    def build_and_note(pocket: Pocket, *arguments: "Any") -> None:
        build(pocket, *arguments)
        made.append(pocket)

    Pocket.__init__ = build_and_note  # type: ignore[method-assign,assignment]
    ports.run_script("main.py")
    if not made:
        raise RuntimeError("the firmware did not start")
    return made[0]
