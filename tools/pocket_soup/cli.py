"""The `pocket-soup` command line."""

import sys
from importlib import metadata
from typing import Annotated

import typer

from pocket_soup.commands.boards import boards, wiring
from pocket_soup.commands.build import build
from pocket_soup.commands.check import check
from pocket_soup.commands.flash import flash
from pocket_soup.commands.play import play
from pocket_soup.commands.virtual import drive, virtual
from pocket_soup.errors import SoupError
from pocket_soup.terminal import plain_text

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _command in (play, flash, build, check, boards, wiring, virtual, drive):
    app.command()(_command)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"pocket-soup {metadata.version('pocket-soup')}")
        raise typer.Exit


@app.callback()
def _top(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Flash, play and test Pocket Soup: two children's games for a pocket ESP32."""


def main() -> None:
    run(app, "pocket-soup")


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
