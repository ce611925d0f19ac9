"""A child process that cannot outlive this one, however this one ends."""

import subprocess
from typing import Any


class Tethered(subprocess.Popen[bytes]):
    """A shell waits on a pipe that only this process holds, and kills the child when it closes.

    The child could not watch the pipe itself while it is in a loop, and a process that gets
    SIGKILL runs no clean-up.
    """

    def __init__(self, command: list[str], **options: Any) -> None:
        super().__init__(command, **options)
        self._watcher = subprocess.Popen(
            ["/bin/sh", "-c", f"read line; kill -9 {self.pid}"],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,  # Out of reach of a signal to this whole group.
        )

    def kill(self) -> None:
        with self._watcher:  # First, as the child's id may soon be somebody else's.
            self._watcher.kill()
        super().kill()
