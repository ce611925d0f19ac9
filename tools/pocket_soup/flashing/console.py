"""A board's serial console: getting its attention, restarting it, and hearing what it says."""

import re
import time
from contextlib import suppress
from typing import Self

import serial

from pocket_soup.errors import SoupError

PROMPT = r"\n>>> $"
_RAW_PROMPT = r"raw REPL; CTRL-B to exit\r\n>"
# What the ROM and the bootloader say when the flash holds nothing to run.
_NOTHING_TO_BOOT = r"invalid header: 0x|flash read err|No bootable app"
_KNOCK = b"\r\x03\r\x01"  # Stop the program, and enter the raw REPL.
_SOFT_RESET = b"\x04"
_LEAVE_RAW_REPL = b"\x02"
_READ_S = 0.05
_FIRST_KNOCKS_S = 2
_LATER_KNOCKS_S = 18
_BOOT_PY_S = 3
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
    """The board is still there, but what it was asked to do raised an exception."""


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


class Console:
    def __init__(self, port: str) -> None:
        self.port = port
        self.heard = ""  # Since the last thing that was asked of the board.
        try:
            self._serial = serial.serial_for_url(
                port, 115_200, timeout=_READ_S, exclusive=True, do_not_open=True
            )
            # A network port is drained as it opens, which a blank chip's complaints can outrun.
            self._serial.reset_input_buffer = lambda: None  # type: ignore[method-assign]
            self._serial.open()
        except (OSError, ValueError) as error:
            raise cannot_open(port) from error

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        with suppress(OSError):
            self._serial.rts = False  # Before DTR falls, or the board would be reset.
        self._serial.close()
        if isinstance(error, OSError):
            raise lost(self.port, error) from error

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
            news = self._serial.read(self._serial.in_waiting or 1).decode(errors="replace")
            self.heard = (self.heard + news)[-_MOST_HEARD:]
        return True

    def interrupt(self) -> None:
        """Stop whatever the board runs, and leave it in the raw REPL."""
        self.heard = ""
        answer = f"{_RAW_PROMPT}|{_NOTHING_TO_BOOT}"
        if not self.hear(answer, _FIRST_KNOCKS_S, _KNOCK, every_s=0.5):
            # A reset wakes a sleeping chip, and quick knocks get in before a deaf program starts.
            self._press_reset()
            self.hear(answer, _LATER_KNOCKS_S, _KNOCK, every_s=0.1)
        if re.search(_RAW_PROMPT, self.heard):
            return
        if is_blank := bool(re.search(_NOTHING_TO_BOOT, self.heard)):
            self._press_reset(holding_boot=True)  # Or its complaints would swamp esptool.
        raise NoAnswer(self.port, is_blank)

    def clear_memory(self) -> None:
        """Make the interrupted board start afresh, without main.py or waiting long for boot.py."""
        self._type(_SOFT_RESET)
        if not self.hear(f"(?s)soft reboot.*{_RAW_PROMPT}", _BOOT_PY_S):
            self.interrupt()

    def restart(self) -> None:
        """Reset the interrupted board, which then runs boot.py and main.py."""
        self.run("import machine; machine.reset()")

    def run(self, code: str) -> None:
        self._type(code.encode() + b"\x04")

    def reconnect(self) -> None:
        """Follow a port that left at the reset, as a chip's own USB does.

        What the board said meanwhile is lost, so it is started again in a way that keeps the port.
        """
        end = time.monotonic() + _REPLUG_S
        self._serial.close()
        while not self._serial.is_open:
            time.sleep(0.5)
            try:
                self._serial.open()
            except OSError:
                if time.monotonic() > end:
                    raise
        self.interrupt()
        self._type(_LEAVE_RAW_REPL)
        self.hear(PROMPT, _FIRST_KNOCKS_S)
        self._type(_SOFT_RESET)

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
