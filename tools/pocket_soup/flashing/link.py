"""The one serial link to a board: getting its attention, running code through mpremote, resetting.

mpremote knocks once and waits for ever, so the knocking and the listening are done here.
"""

import re
import struct
import time
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from io import StringIO
from typing import Self

import serial
from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from pocket_soup.errors import SoupError

PROMPT = r"\n>>> $"
# What the ROM and the bootloader say when the flash holds nothing to run.
NOTHING_TO_BOOT = r"invalid header: 0x|flash read err|No bootable app"

_RAW_PROMPT = r"raw REPL; CTRL-B to exit\r\n>"
_ENTER_RAW_REPL, _LEAVE_RAW_REPL, _SOFT_RESET = b"\x01", b"\x02", b"\x04"
_KNOCK = b"\r\x03\r" + _ENTER_RAW_REPL
_POLL_S = 0.01
_FIRST_KNOCKS_S = 2
_LATER_KNOCKS_S = 18
_BOOT_PY_S = 3
_ANSWER_S = 30
_REPLUG_S = 10
_MOST_HEARD = 64 * 1024


class NoAnswer(SoupError):
    """Nothing on the port answers as MicroPython. `is_blank` if the chip said that it is empty."""

    def __init__(self, port: str, is_blank: bool = False) -> None:
        super().__init__(
            f"Nothing on {port} answers as MicroPython. Press A in case it is asleep, or press its "
            "reset button, and try again; and check that this is the board's port. If the board "
            "is new, add --micropython official."
        )
        self.is_blank = is_blank


class BoardError(SoupError):
    """The board is still there, but it refused or failed what it was asked."""


def cannot_open(port: str) -> SoupError:
    return SoupError(
        f"Cannot open {port}. Check that it is the board's serial port, and close any program "
        "that is using it, such as Thonny or a serial monitor."
    )


def lost(port: str, cause: object) -> SoupError:
    return SoupError(
        f"Lost the board on {port} ({cause}). Saves are safe. Check the cable and flash again, "
        "which repairs the install."
    )


class Link:
    def __init__(self, port: str) -> None:
        self.port = port
        self.heard = ""  # Since the last thing that was asked of the board.
        self._is_stopped = False

    def __enter__(self) -> Self:
        try:
            self._open()
        except SoupError:  # A port that was closed a moment ago may still be locked.
            time.sleep(1)
            self._open()
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        with suppress(OSError, SoupError):
            if self._is_stopped:  # Whatever came of looking, the board's program runs again.
                self.interrupt()
                self.restart()
                self.hear("OK", 1)
        self._close()
        if isinstance(error, OSError) and not error.filename:
            raise lost(self.port, error) from error

    @contextmanager
    def lent(self) -> Iterator[str]:
        """Let another program have the port, which leaves the board reset."""
        self._is_stopped = False
        self._close()
        yield self.port
        self._reopen()

    def hear(self, pattern: str, within_s: float, typing: bytes = b"", every_s: float = 0) -> bool:
        """Listen until the pattern is in `heard`, typing something again and again meanwhile."""
        type_at = time.monotonic()
        end = type_at + within_s
        while not re.search(pattern, self.heard):
            if (now := time.monotonic()) > end:
                return False
            if typing and now >= type_at:
                self._serial.write(typing)
                type_at = now + every_s
            time.sleep(_POLL_S)
            news = self._serial.read(self._serial.in_waiting).decode(errors="replace")
            self.heard = (self.heard + news)[-_MOST_HEARD:]
        return True

    def interrupt(self) -> None:
        """Stop whatever the board runs, and leave it in the raw REPL."""
        self.heard = ""
        answer = f"{_RAW_PROMPT}|{NOTHING_TO_BOOT}"
        if not self.hear(answer, _FIRST_KNOCKS_S, _KNOCK, every_s=0.5):
            # A reset wakes a sleeping chip, and quick knocks get in before a deaf program starts.
            self._press_reset()
            self.hear(answer, _LATER_KNOCKS_S, _KNOCK, every_s=0.1)
        self._is_stopped = bool(re.search(_RAW_PROMPT, self.heard))
        if not self._is_stopped:
            if is_blank := bool(re.search(NOTHING_TO_BOOT, self.heard)):
                self._press_reset(holding_boot=True)  # Or its complaints would swamp esptool.
            raise NoAnswer(self.port, is_blank)

    def take_over(self) -> None:
        """Get the board ready for `run`, afresh, without main.py or waiting long for boot.py."""
        self.interrupt()
        self._type(_SOFT_RESET)
        if not self.hear(f"(?s)soft reboot.*{_RAW_PROMPT}", _BOOT_PY_S):
            self.interrupt()
        # Answers to spare knocks may be on their way. mpremote must find just one prompt.
        self.ask("print(6 * 7)", "42\r?\n\x04\x04>")
        self._type(_ENTER_RAW_REPL)

    def run(self, code: str) -> str:
        """Run code on the board, and return what it printed."""
        try:
            with redirect_stdout(StringIO()):  # mpremote prints what it did not expect.
                printed, raised = self._mpremote.exec_raw(code, timeout=_ANSWER_S)
        except (TransportError, struct.error) as error:
            self._is_stopped = False
            raise lost(self.port, "it stopped answering") from error
        if not raised:
            return str(printed.decode(errors="replace"))
        cause = raised.decode(errors="replace").strip().splitlines()[-1]
        if cause.startswith("MemoryError"):
            raise BoardError("The board ran out of memory. Press reset and flash again.")
        raise BoardError(
            f"The board raised {cause}. Flash again, with another cable if you can. If it "
            "happens again, add --micropython official."
        )

    def ask(self, line: str, pattern: str) -> None:
        """Type a line into the raw REPL, and listen until the pattern is in `heard`."""
        self._type(line.encode() + b"\x04")
        if not self.hear(pattern, _ANSWER_S):
            self._is_stopped = False
            raise lost(self.port, "it stopped answering")

    def restart(self) -> None:
        """Reset the stopped board, which then runs boot.py and main.py."""
        self._is_stopped = False
        self._type(b"import machine; machine.reset()\x04")

    def follow_reset(self) -> None:
        """Follow a port that left at the reset, as a chip's own USB does.

        What the board said meanwhile is lost, so it is started again in a way that keeps the port.
        """
        self._close()
        self._reopen()
        self.interrupt()
        self._type(_LEAVE_RAW_REPL)
        self.hear(PROMPT, _FIRST_KNOCKS_S)
        self._is_stopped = False
        self._type(_SOFT_RESET)

    def _open(self) -> None:
        try:
            self._mpremote = SerialTransport(self.port, timeout=_ANSWER_S)
        except (TransportError, ValueError) as error:
            raise cannot_open(self.port) from error
        self._serial: serial.Serial = self._mpremote.serial

    def _reopen(self) -> None:
        end = time.monotonic() + _REPLUG_S
        while time.monotonic() < end:
            with suppress(SoupError):
                return self._open()
            time.sleep(0.5)
        raise lost(self.port, "its port did not come back, or has another name now")

    def _close(self) -> None:
        with suppress(OSError):
            self._serial.rts = False  # Before DTR falls, or the board would be reset.
        self._serial.close()

    def _type(self, keys: bytes) -> None:
        self.heard = ""
        self._serial.write(keys)

    def _press_reset(self, holding_boot: bool = False) -> None:
        """On most boards RTS alone presses reset, and DTR alone holds BOOT."""
        with suppress(OSError):  # Not every port has these lines.
            self._serial.dtr = False
            time.sleep(0.1)
            self._serial.dtr = True
            if holding_boot:
                self._serial.rts = False
                time.sleep(0.1)
