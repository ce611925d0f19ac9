"""The task that dims an idle device, darkens it and puts it to sleep."""

import asyncio
from time import ticks_diff, ticks_ms

from micropython import const

from soup.hw import sleep
from soup.logic.idle import ASLEEP, AWAKE, Idle

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable

    from soup.hw.board import Board

_EVERY_MS = const(100)
_BEEP_EVERY_MS = const(2400)
_BEEP_CODE = const((880, 150, 0, 150, 880, 150))


class Power:
    def __init__(self, board: "Board") -> None:
        self._board = board
        self._idle = Idle()
        self._level = AWAKE
        self._stopping = False
        self._can_sleep = True
        self._beep_in_ms = 0

    def touch(self) -> int:
        """Note that somebody is there. Return how awake the device was until now."""
        level = self._level
        self._idle.touch()
        self._apply()
        return level

    def stop(self, stopping: bool) -> None:
        """Go dark and sleep without waiting to be idle, or call that off."""
        self._stopping = stopping
        self._apply()

    async def run(self, put_away: "Callable[[], bool]") -> None:
        """Keep watch. `put_away` saves the game before sleep, and tells whether there is one."""
        board = self._board
        checked_ms = ticks_ms()
        while True:
            await asyncio.sleep_ms(_EVERY_MS)
            now_ms = ticks_ms()
            self._idle.pass_time(ticks_diff(now_ms, checked_ms))
            checked_ms = now_ms
            self._tell_of_display()
            self._apply()
            if self._level == ASLEEP:
                await board.display.shown()  # Or the panel would stay lit through the sleep.
            # A held button would wake the chip at once.
            if self._level == ASLEEP and self._can_sleep and not board.buttons.would_wake:
                self._sleep(put_away())

    def _tell_of_display(self) -> None:
        """Blink while the display is missing, or with no pixels beep until left alone."""
        board = self._board
        board.lights.blink_code(board.display.missing)
        if board.display.missing and not board.lights.count and self._level == AWAKE:
            if not self._beep_in_ms:
                board.piezo.play(_BEEP_CODE)
            self._beep_in_ms = (self._beep_in_ms - _EVERY_MS) % _BEEP_EVERY_MS

    def _apply(self) -> None:
        level = ASLEEP if self._stopping else self._idle.level
        if level != self._level:
            self._level = level
            self._board.display.set_wakefulness(level)
            self._board.lights.set_wakefulness(level)

    def _sleep(self, in_game: bool) -> None:
        board = self._board
        profile = board.read_profile()
        self._can_sleep = sleep.arm_wake(profile)
        if not self._can_sleep:
            print("Button A cannot wake this board, so it stays dark and awake.")
            return
        board.silence()
        board.display.switch_off()
        sleep.deep_sleep(profile, in_game, board.saves.unsaved())
