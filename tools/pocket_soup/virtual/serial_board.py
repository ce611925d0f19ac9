"""A virtual board on a serial port, in real time, that unmodified mpremote can talk to.

The port is one pseudo-terminal that lasts. MicroPython gets another as its controlling terminal,
so that Ctrl-C interrupts it, and is started anew at every reset. This relays between the two.
"""

import fcntl
import os
import pty
import random
import select
import termios
import threading
import tty
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from pocket_soup.errors import SoupError
from pocket_soup.profile.reading import Profile
from pocket_soup.virtual.launch import Conditions, emulator_setup, micropython_command
from pocket_soup.virtual.tethered import Tethered

_CTRL_A = b"\x01"
_CTRL_C = b"\x03"
_RAW_BANNER = b"raw REPL; CTRL-B to exit\r\n"
_FRIENDLY_PROMPT = b"\r\n>>> "
_SOFT_REBOOT = b"MPY: soft reboot\r\n"
_SOFT_RESET, _HARD_RESET = 5, 2
_POLL_S = 0.1
_SLOW_READER_S = 2


class SerialBoard:
    def __init__(self, profile: Profile, image: Path) -> None:
        self._profile = profile
        self._image = image
        self._outside, self._port_fd = pty.openpty()  # Held open, so that the port outlives users.
        tty.setraw(self._port_fd)
        os.set_blocking(self._outside, False)
        self.port = os.ttyname(self._port_fd)
        self.stopping = threading.Event()
        self._raw = False
        self._has_reader = True

    def run(self, on_sleep: Callable[[], None] = lambda: None) -> None:
        """Serve the port until `stopping` is set."""
        cause = 1
        try:
            while not self.stopping.is_set():
                ending = self._run_once(cause)
                cause = _SOFT_RESET if ending == "exit" else _HARD_RESET
                self._raw = self._raw and ending == "exit"
                if ending == "exit":
                    self._send(_SOFT_REBOOT)
                elif ending == "sleep":
                    on_sleep()
                    self._sleep()
        finally:
            os.close(self._outside)
            os.close(self._port_fd)

    def _run_once(self, cause: int) -> str:
        """Run MicroPython from one reset to the next, and return what ended it."""
        inside, terminal = pty.openpty()
        _pass_bytes_but_interrupt(terminal)
        events, their_events = os.pipe()
        setup = emulator_setup(self._profile, Conditions(), random.getrandbits(30))
        setup |= {"image": str(self._image), "events": their_events, "runs_main": not self._raw}
        setup["kept"] = {"reset_cause": cause}
        process = Tethered(
            micropython_command("serial.run(setup)", setup, "-i"),
            stdin=terminal,
            stdout=terminal,
            stderr=terminal,
            pass_fds=(their_events,),
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(their_events)
        try:
            return self._relay(inside, events)
        finally:
            process.kill()
            process.wait()
            for descriptor in (inside, terminal, events):
                os.close(descriptor)

    def _relay(self, inside: int, events: int) -> str:
        recent = b""
        up = False  # Until then a Ctrl-C would kill the process, so input waits.
        hushed = self._raw  # A board that resets in the raw REPL never shows the friendly one.
        if hushed:
            os.write(inside, _CTRL_A)
        while not self.stopping.is_set():
            sources = [inside, events] + [self._outside] * up
            ready = select.select(sources, [], [], _POLL_S)[0]
            if inside in ready:
                output = os.read(inside, 4096)
                recent = recent[-200:] + output
                if hushed and _RAW_BANNER in recent:
                    hushed, output = False, recent[recent.index(_RAW_BANNER) :]
                if not hushed:
                    self._send(output)
                    self._note_mode(recent)
            elif events in ready:
                told = os.read(events, 100).decode().split()
                if not (told or up):
                    raise SoupError(f"MicroPython did not start: {recent.decode(errors='replace')}")
                if told != ["up"]:
                    return told[-1] if told else "exit"
                up = True
            elif self._outside in ready:
                os.write(inside, os.read(self._outside, 1024))
        return "stop"

    def _note_mode(self, recent: bytes) -> None:
        raw_at, friendly_at = recent.rfind(_RAW_BANNER), recent.rfind(_FRIENDLY_PROMPT)
        if raw_at != friendly_at:
            self._raw = raw_at > friendly_at

    def _send(self, output: bytes) -> None:
        """Write to the port. With nobody reading, output is lost, as on a wire."""
        while output:
            patience_s = _SLOW_READER_S if self._has_reader else 0
            self._has_reader = bool(select.select([], [self._outside], [], patience_s)[1])
            if not self._has_reader:
                return
            with suppress(BlockingIOError):
                output = output[os.write(self._outside, output) :]

    def _sleep(self) -> None:
        while not self.stopping.is_set():
            if select.select([self._outside], [], [], _POLL_S)[0]:
                os.read(self._outside, 1024)  # A sleeping chip hears nothing.


def _pass_bytes_but_interrupt(terminal: int) -> None:
    tty.setraw(terminal)
    settings = termios.tcgetattr(terminal)
    settings[tty.LFLAG] |= termios.ISIG | termios.NOFLSH
    settings[tty.CC][termios.VINTR] = _CTRL_C
    settings[tty.CC][termios.VQUIT] = settings[tty.CC][termios.VSUSP] = os.fpathconf(
        terminal, "PC_VDISABLE"
    )
    termios.tcsetattr(terminal, termios.TCSANOW, settings)
