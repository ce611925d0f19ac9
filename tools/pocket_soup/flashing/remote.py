"""Running mpremote's command line, with the patience and the limits that it lacks."""

import json
import os
import queue
import re
import subprocess
import sys
import threading
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from pocket_soup.errors import SoupError
from pocket_soup.flashing.console import BoardError, Console, NoAnswer, cannot_open, lost

_INSTALLER = Path(__file__).parent / "on_board/installer.py"
_REPORT = "@soup "
_UNDER_WAY = {"alive", "put", "files", "contents"}  # Any other news is a result, and comes last.
_SAY_ALIVE = f"print('{_REPORT}{{\"alive\": true}}')"
# Opening a port can reset the board, which then misses mpremote's one Ctrl-C. So each try waits
# longer between opening and interrupting.
_BOOT_WAITS_S = (0, 2, 5)
_FIRST_ANSWER_S = 12
_LATER_ANSWERS_S = 30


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
        if not self._has_answered:
            with Console(self.port) as console:
                console.interrupt()
                console.clear_memory()
        commands = [["exec", _SAY_ALIVE], ["run", str(_INSTALLER)], *commands]
        for index, boot_wait_s in enumerate(self._boot_waits_s):
            reported: dict[str, Any] = {}
            other_lines = []
            with closing(self._run(commands, boot_wait_s, folder)) as lines:
                for line in lines:
                    on_line(line)
                    if line.startswith(_REPORT):
                        self._note(line.removeprefix(_REPORT), reported)
                    elif line and not line.startswith("cp "):
                        other_lines.append(line)
            if reported.keys() - _UNDER_WAY:
                self._has_answered = True
                self._boot_waits_s = self._boot_waits_s[index:]
                return reported
            if reported or any("failed to access" in line for line in other_lines):
                raise self._broken_off(other_lines)
        raise NoAnswer(self.port)

    def restart(self) -> None:
        """Start whatever program the board has, as far as it can be reached."""
        self._has_answered = False
        with suppress(SoupError), Console(self.port) as console:
            console.interrupt()
            console.restart()
            console.hear("OK", 1)

    def _note(self, line: str, reported: dict[str, Any]) -> None:
        """Add a line's news. What would not fit in the board's memory comes in parts."""
        try:
            news = json.loads(line)
        except ValueError as error:
            raise lost(self.port, "its answer was garbled") from error
        reported.setdefault("files", {}).update(news.pop("files", {}))
        contents = reported.setdefault("contents", {})
        for path, part in news.pop("contents", {}).items():
            contents[path] = contents.get(path, "") + part
        reported |= news

    def _run(
        self, commands: list[list[str]], boot_wait_s: int, folder: Path | None
    ) -> Generator[str, None, None]:
        """Yield mpremote's output until it ends or falls silent."""
        if not boot_wait_s:  # The board is as it was left, and boot.py need not run again.
            commands = [["resume"], *commands]
        words = [word for command in commands for word in (*command, "+")][:-1]
        process = subprocess.Popen(
            [
                sys.executable,
                "-uPm",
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
            return cannot_open(self.port)
        if "No space" in cause or cause.endswith("OSError: 28"):
            return BoardError("The board's flash is full. Remove some files and flash again.")
        if cause.startswith("MemoryError"):
            return BoardError("The board ran out of memory. Press reset and flash again.")
        if re.match(r"\w+Error", cause) and any('File "<stdin>"' in line for line in lines):
            return BoardError(
                f"The board raised {cause}. Flash again, with another cable if you can. If it "
                "happens again, add --micropython official."
            )
        return lost(self.port, cause)
