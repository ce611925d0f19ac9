"""Running mpremote's command line, with the patience and the limits that it lacks."""

import json
import os
import queue
import subprocess
import sys
import threading
from collections.abc import Callable, Generator
from contextlib import closing
from pathlib import Path
from typing import Any

from pocket_soup.errors import SoupError

_INSTALLER = Path(__file__).parent / "on_board/installer.py"
_REPORT = "@soup "
# Opening a port can reset the board, which then misses mpremote's one Ctrl-C. So each try waits
# longer between opening and interrupting. All three give up within 30 s.
_BOOT_WAITS_S = (0, 2, 5)
_FIRST_ANSWER_S = 5
_LATER_ANSWERS_S = 20


class Remote:
    def __init__(self, port: str) -> None:
        self.port = port
        self._has_answered = False
        self._boot_waits_s = list(_BOOT_WAITS_S)

    def call(
        self,
        commands: list[list[str]],
        folder: Path | None = None,
        on_line: Callable[[str], None] = lambda line: None,
    ) -> dict[str, Any]:
        """Load the installer, run the commands in one connection, and return what it reported."""
        commands = [["run", str(_INSTALLER)], *commands]
        for index, boot_wait_s in enumerate(self._boot_waits_s):
            reported: dict[str, Any] = {}
            files: dict[str, str] = {}
            other_lines = []
            with closing(self._run(commands, boot_wait_s, folder)) as lines:
                for line in lines:
                    on_line(line)
                    if line.startswith(_REPORT) and line.endswith("}"):
                        reported |= json.loads(line.removeprefix(_REPORT))
                        files |= reported.pop("files", {})  # They come one to a line.
                    elif line and not line.startswith("cp "):
                        other_lines.append(line)
            if len(reported) > 1:
                self._has_answered = True
                self._boot_waits_s = self._boot_waits_s[index:]
                return reported | {"files": files}
            if reported or any("failed to access" in line for line in other_lines):
                raise self._broken_off(other_lines)
        raise SoupError(
            f"Nothing on {self.port} answers as MicroPython. Press A in case it is asleep, or "
            "press its reset button, and try again. A new board needs MicroPython installed with "
            "esptool first; and check that this is the board's port."
        )

    def restart(self) -> None:
        """Start whatever program the board has, as far as it can be reached."""
        for _ in self._run([["reset"]], self._boot_waits_s[0], None):
            pass

    def _run(
        self, commands: list[list[str]], boot_wait_s: int, folder: Path | None
    ) -> Generator[str, None, None]:
        """Yield mpremote's output until it ends or falls silent."""
        words = [word for command in commands for word in (*command, "+")][:-1]
        process = subprocess.Popen(
            [
                sys.executable,
                "-um",
                "mpremote",
                "connect",
                self.port,
                "sleep",
                str(boot_wait_s),
                *words,
            ],
            cwd=folder,
            env={**os.environ, "PYTHONIOENCODING": "utf-8"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        lines: queue.Queue[bytes | None] = queue.Queue()

        def read() -> None:
            assert process.stdout
            with process.stdout:
                for line in process.stdout:
                    lines.put(line)
            lines.put(None)

        threading.Thread(target=read, daemon=True).start()
        patience_s = boot_wait_s + _FIRST_ANSWER_S
        try:
            while line := lines.get(timeout=patience_s):
                if line.startswith(_REPORT.encode()):
                    patience_s = _LATER_ANSWERS_S
                yield line.decode(errors="replace").strip()
        except queue.Empty:
            yield "it stopped answering"
        finally:
            process.kill()
            process.wait()

    def _broken_off(self, lines: list[str]) -> SoupError:
        cause = lines[-1].removeprefix("mpremote: ") if lines else "it stopped answering"
        if "failed to access" in cause and not self._has_answered:
            return SoupError(
                f"Cannot open {self.port}. Check that it is the board's serial port, and close "
                "any program that is using it, such as Thonny or a serial monitor."
            )
        if "No space" in cause or cause.endswith("OSError: 28"):
            return SoupError("The board's flash is full. Remove some files and flash again.")
        if cause.startswith("MemoryError"):
            return SoupError("The board ran out of memory. Press its reset button and flash again.")
        return SoupError(
            f"Lost the board on {self.port} ({cause}). Saves are safe. Check the cable and flash "
            "again, which repairs the install."
        )
