"""Keeping other people's text from acting on the terminal, and asking and showing progress."""

import io
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast

# Every control but tab and line feed, and the marks that break a line or reverse its order.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


class _Escaping:
    """A stream that writes control characters as TOML and JSON spell them."""

    def __init__(self, stream: TextIO) -> None:
        self.unescaped = stream

    def write(self, text: str) -> int:
        self.unescaped.write(_CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", text))
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.unescaped, name)


@contextmanager
def plain_text() -> Iterator[None]:
    """Make the standard streams UTF-8, and everything printed meanwhile harmless."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # For emoji, in any locale.
    out, err = (cast(TextIO, _Escaping(stream)) for stream in (sys.stdout, sys.stderr))
    with redirect_stdout(out), redirect_stderr(err):
        yield


def at_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def agrees(question: str) -> bool:
    """Ask for a yes. With no terminal to ask at, the answer is no."""
    try:
        return at_terminal() and input(f"{question} [y/N] ").strip().lower() in ("y", "yes")
    except EOFError:
        return False


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    """Yield a function that takes the percentage done. A log gets a line for each fifth."""
    from rich.console import Console  # Slow to load, and most commands show no progress.
    from rich.progress import Progress

    console = Console(file=getattr(sys.stdout, "unescaped", sys.stdout))
    bar = Progress(console=console, transient=True, disable=not console.is_terminal)
    task = bar.add_task(label, total=100)

    def show(percent: float) -> None:
        if bar.disable and percent // 20 > bar.tasks[task].completed // 20:
            print(f"  {label}: {percent:.0f}%", flush=True)
        bar.update(task, completed=percent)

    with bar:
        yield show
