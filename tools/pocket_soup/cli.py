"""The `pocket-soup` command line."""

import sys
from importlib import import_module
from typing import Annotated

import typer

from pocket_soup.errors import SoupError
from pocket_soup.terminal import plain_text

# Each command's module in `commands`, and its line in the help.
_COMMANDS = {
    "play": ("play", "Play in a browser, with no hardware."),
    "flash": ("flash", "Install on a board, keeping its saves."),
    "build": ("build", "Write exactly the files that go on the device."),
    "check": ("check", "Show how a profile or a pantry is understood."),
    "boards": ("boards", "List the built-in board profiles."),
    "wiring": ("boards", "Draw a board's wiring diagram."),
    "virtual": ("virtual", "Run a virtual board on a serial port."),
    "drive": ("virtual", "Press and touch a virtual device from a script."),
}


def main() -> None:
    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_top)
    for name, (module, summary) in _COMMANDS.items():
        command = _only_listed
        if name in sys.argv:  # Importing every command would take most of the time of each.
            command = getattr(import_module(f"pocket_soup.commands.{module}"), name)
        app.command(name, short_help=summary)(command)
    run(app, "pocket-soup")


def _only_listed() -> None:
    """Stand in the help for a command that the command line does not name."""


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib import metadata

        print(f"pocket-soup {metadata.version('pocket-soup')}")
        raise typer.Exit


def _top(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Flash, play and test Pocket Soup: two children's games for a pocket ESP32."""


def run(commands: typer.Typer, name: str) -> None:
    """Run a command line, showing a mistake as its message and never as a traceback."""
    with plain_text():
        try:
            commands(prog_name=name)
        except SoupError as error:
            _fail(error)
        except OSError as error:
            subject = error.filename or "a file"
            _fail(SoupError(f"Cannot use {subject}: {error.strerror or error}. Check the path."))


def _fail(error: SoupError) -> None:
    print(error, file=sys.stderr)
    sys.exit(error.exit_status)
