"""Builds the drivers, hands them to the screens, and runs every task."""

import asyncio
import gc
import io
import sys

from micropython import const

from soup.games import home
from soup.hw.board import Board
from soup.logic.keypad import B
from soup.ui import notices
from soup.ui.pocket import Pocket

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Awaitable, Callable

_RETRY_MS = const(1000)
_LAST_WORDS_MS = const(4000)
_MOST_FAULTS_IN_A_ROW = const(5)


class SelfTestWanted(Exception):
    pass


class ReplWanted(Exception):
    pass


class BatteryFlat(Exception):
    pass


def run() -> None:
    board = Board()
    gc.threshold(-1)  # From here on the heap is collected at quiet moments.
    try:
        asyncio.run(App(board).run())
    finally:
        board.silence()  # Ctrl-C leaves the loop without telling its tasks.


class App:
    def __init__(self, board: Board) -> None:
        self._board = board
        self.pocket = Pocket(board)
        self._last_traceback = ""
        self._stopping = False
        board.buttons.on_release = gc.collect  # A press is least likely then, and would wait.
        board.buttons.on_start_hold = self._on_start_hold
        board.saves.on_failing = lambda: self.pocket.notify(notices.draw_cannot_save)

    async def run(self) -> None:
        board = self._board
        tasks = [board.buttons.run, board.display.run, board.lights.run, board.piezo.run]
        tasks.append(lambda: board.power.run(lambda: board.fall_asleep(self._put_game_away)))
        if battery := board.battery:
            tasks.append(lambda: battery.run(self._on_low_battery, self._on_flat_battery))
        running = [asyncio.create_task(self._keep_running(task)) for task in tasks]
        if board.restarted:  # As by `flash`. Any other healthy start prints nothing.
            asyncio.create_task(self._announce())
        try:
            await self._run_screens()
        except Exception:  # The rescue follows, and must have the hardware to itself.
            for each in running:
                each.cancel()
            await asyncio.sleep_ms(1)
            raise

    async def _announce(self) -> None:
        await self._board.display.shown()
        print("Pocket Soup is running.")  # `flash` waits for this line.

    async def _run_screens(self) -> None:
        """Start from home again after anything that breaks into the flow."""
        pocket = self.pocket
        resume = self._board.woke_in_game
        self_test = False
        faults = answers = 0
        while True:
            try:
                await home.run(pocket, resume, self_test)
            except SelfTestWanted:
                self_test = True
                continue
            except ReplWanted:
                await pocket.show(notices.draw_repl)
                return
            except BatteryFlat:
                await self._stop_safely()
            except ImportError:  # Some code is damaged, so main.py asks to be flashed again.
                self._put_game_away()
                raise
            except Exception as error:
                self._report(error)
                # The notice waits for a press. If even that fails, give up rather than loop.
                faults = faults + 1 if answers == pocket.answers else 1
                answers = pocket.answers
                if faults > _MOST_FAULTS_IN_A_ROW:
                    raise
                pocket.notify(notices.draw_crash)
            resume = self_test = False

    async def _keep_running(self, task: "Callable[[], Awaitable[None]]") -> None:
        """Run a driver's task for good. The same fault is shown once, then retried in silence."""
        last_fault = ""
        while True:
            try:
                await task()
            except Exception as error:
                if repr(error) != last_fault:
                    last_fault = repr(error)
                    self.pocket.interrupt(error)  # The flow reports it, as it does its own.
                await asyncio.sleep_ms(_RETRY_MS)

    def _report(self, error: Exception) -> None:
        text = io.StringIO()
        sys.print_exception(error, text)
        print(text.getvalue())
        if text.getvalue() != self._last_traceback:
            self._last_traceback = text.getvalue()
            self._board.saves.keep_crash(self._last_traceback)

    async def _stop_safely(self) -> None:
        self._put_game_away()
        self.pocket.go_quiet()
        self._board.power.touch()
        await self.pocket.show(notices.draw_flat_battery)
        await asyncio.sleep_ms(_LAST_WORDS_MS)
        self._board.power.stop(True)
        while self._board.gauge.flat:  # Reached only where the chip cannot sleep.
            await asyncio.sleep_ms(_RETRY_MS)
        self._board.power.stop(False)
        self._stopping = False

    def _put_game_away(self) -> bool:
        self.pocket.preferences.keep_door()
        if game := self.pocket.game:
            self.pocket.save(game)  # For the cursor, whose moves are not saved.
        return game is not None

    def _on_start_hold(self, button: int) -> None:
        self.pocket.interrupt(ReplWanted() if button == B else SelfTestWanted())

    def _on_low_battery(self) -> None:
        self.pocket.notify(notices.draw_low_battery)

    def _on_flat_battery(self) -> None:
        if not self._stopping:
            self._stopping = True
            self.pocket.interrupt(BatteryFlat())
