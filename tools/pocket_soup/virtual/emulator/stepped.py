"""Running a board in device time, one step for each line of JSON that the host sends."""

import gc
import json
import time
from struct import pack

import micropython

from emulator import ports, unix
from emulator.clock import Clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ASLEEP_STEP_US = 10_000


class Runner:
    def __init__(self, setup: "dict[str, Any]") -> None:
        self._replies = open(f"/dev/fd/{setup['replies']}", "wb")
        self._orders = open(f"/dev/fd/{setup['orders']}")
        self._clock = Clock(setup["conditions"]["ticks_wrap_ms"])
        self._clock.on_pause = self._pause
        self._board, self._flash = unix.wire_up(setup, self._clock)
        self._board.halt = self._halt
        self._windows = open(f"/dev/fd/{setup['windows']}", "ab")
        if self._board.tft:
            self._board.tft.controller.on_pixels = self._pass_on
        self._power = "on"
        self._pixel_writes_told = -1

    def run(self) -> None:
        self._take_order()
        unix.mount(self._flash)
        if ports.run_script("boot.py"):
            ports.run_script("main.py")
        self._power = "stopped"
        while True:
            self._clock.advance(self._clock.pause_us - self._clock.now_us + 1)

    def _pass_on(self, x: int, y: int, width: int, height: int, pixels: bytes) -> None:
        self._windows.write(pack("<4i", x, y, width, height))
        self._windows.write(pixels)

    def _pause(self) -> None:
        self._reply(None)
        self._take_order()

    def _halt(self, reason: str) -> None:
        if reason == "sleep":
            self._power = "asleep"
            while not self._board.should_wake():
                self._clock.advance(_ASLEEP_STEP_US)
        cause = ports.DEEPSLEEP_RESET if reason == "sleep" else ports.HARD_RESET
        self._reply(self._board.keep(cause))
        self._take_order()  # None comes: the host starts a new process instead.

    def _take_order(self) -> None:
        order = json.loads(self._orders.readline())
        self._clock.pause_us = order["until_us"]
        self._weigh_heap = order.get("weigh_heap")
        if "conditions" in order:
            self._board.change_conditions(order["conditions"])
        if "contact" in order:
            self._board.move_contact(*order["contact"])
        if "finger" in order and self._board.touchscreen:
            self._board.touchscreen.finger = order["finger"]
        self._resumed_us = time.ticks_us()
        self._allocated = micropython.mem_current()  # type: ignore[attr-defined]

    def _reply(self, kept: "dict[str, Any] | None") -> None:
        allocated = micropython.mem_current() - self._allocated  # type: ignore[attr-defined]
        work_us = time.ticks_diff(time.ticks_us(), self._resumed_us)
        board = self._board
        if self._weigh_heap:
            gc.collect()
        reply = {
            "heap": gc.mem_alloc() if self._weigh_heap else 0,
            "now_us": self._clock.now_us,
            "kept": kept,
            "power": self._power,
            "tone": board.tone_hz,
            "duty": board.tone_duty,
            "charge_ma": board.power_chip and board.power_chip.charge_ma(),
            "switched_off": board.switched_off,
            "meters": board.meters,
            "allocated": allocated,
            "work_us": work_us,
            "flash_log": board.flash_log,
        }
        self._send(reply)

    def _send(self, reply: "dict[str, Any]") -> None:
        board = self._board
        # Most steps change neither panel nor pixels, and telling of them is most of the work.
        frame = board.oled.frame() if board.oled and board.panel_news else b""
        reply["frame_bytes"] = len(frame)  # They follow the line: in hex they may not fit the heap.
        if board.panel_news:
            board.panel_news = False
            reply["contrast"] = board.panel.contrast
            reply["look"] = board.tft and (board.tft.lit, board.tft.negative)
            reply["floating"] = board.floating()
            reply["longest_transfer_us"] = board.longest_transfer_us
            reply["last_transfer_us"] = board.last_transfer_us
        if board.meters["pixel_writes"] != self._pixel_writes_told:
            self._pixel_writes_told = board.meters["pixel_writes"]
            reply["leds"] = board.leds()
            reply["pixel_wire"] = board.pixel_wire.hex()
        if reply["kept"]:  # With the panel's memory in it, this may not fit the heap in one piece.
            json.dump(reply, self._replies)
        else:  # Streaming every reply would slow the tests by about a third.
            self._replies.write(json.dumps(reply).encode())
        self._replies.write(b"\n")
        self._replies.write(frame)
        board.flash_log.clear()
