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


class _Halted(BaseException):
    """Unwinds the scheduler when the chip stops, which no `except Exception` can prevent."""


class Runner:
    def __init__(self, setup_json: str) -> None:
        setup = json.loads(setup_json)
        self._clock = Clock(setup["conditions"]["ticks_wrap_ms"])
        self._board = Board(setup, self._clock)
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

    def boot(self) -> None:
        ports.run_script("main.py")

    def move_contact(self, button: str, closed: bool) -> None:
        self._board.move_contact(button, closed, _BOUNCE_US)

    def advance(self, duration_ms: int) -> str:
        """Let time pass, and return as JSON what can be seen and heard."""
        board = self._board
        self._due_us += duration_ms * 1000
        try:
            while self._clock.now_us < self._due_us:
                if not self._halted:
                    self._core._run_iter()
                self._clock.idle(1)
        except _Halted:
            pass
        kept: "Any" = None
        if self._halted == "reset":
            kept = board.keep(ports.HARD_RESET)
        elif self._halted and board.should_wake():
            kept = board.keep(ports.DEEPSLEEP_RESET)
        seen = {"frame": board.glass().hex(), "contrast": board.panel.contrast, "kept": kept}
        seen.update({"leds": board.leds(), "tone": board.tone_hz, "asleep": bool(self._halted)})
        return json.dumps(seen)

    def _halt(self, reason: str) -> None:
        self._halted = reason
        raise _Halted
