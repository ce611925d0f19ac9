"""The command that installs on a board."""

import os
import shlex
from subprocess import list2cmdline
from typing import Annotated

import typer

from pocket_soup.commands.language import ENGLISH, OptionalLanguage
from pocket_soup.commands.options import BOARD_HELP, Pantries, warned_profile
from pocket_soup.commands.pantries import offered_pantries
from pocket_soup.errors import SoupError
from pocket_soup.flashing import install
from pocket_soup.flashing.image import DownloadError
from pocket_soup.flashing.ports import choose_port


def flash(
    board: Annotated[
        str | None,
        typer.Option(metavar="BOARD", help=f"{BOARD_HELP} Default: the one installed, or devkit."),
    ] = None,
    port: Annotated[
        str | None, typer.Option(metavar="PORT", help="The serial port. Default: the only USB one.")
    ] = None,
    pantries: Pantries = None,
    remove_pantry: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Take one of your pantries off.")
    ] = None,
    yes: Annotated[
        bool,
        typer.Option("--yes", help="Agree to --micropython, or to replace a main.py or pantry."),
    ] = False,
    micropython: Annotated[
        str | None,
        typer.Option(
            metavar="FILE|official",
            help="First erase the board and install this MicroPython image, or download one.",
        ),
    ] = None,
    language: OptionalLanguage = None,
) -> None:
    """Install on a board, keeping its saves, and check that the game starts."""
    profile = warned_profile(board) if board else None
    offered = offered_pantries(pantries, language or ENGLISH)
    wishes = install.Wishes(profile, offered, remove_pantry or [], language, micropython, yes)
    port = choose_port(port)
    try:
        install.flash(port, wishes)
    except DownloadError as error:
        words = ["pocket-soup", "flash", "--port", port, *(["--board", board] if board else [])]
        words += [word for path in pantries or [] for word in ("--pantry", str(path))]
        words += ["--language", language] if language else []
        words += ["--micropython", error.file_name]
        command = list2cmdline(words) if os.name == "nt" else shlex.join(words)
        raise SoupError(f"{error}\nand then run\n  {command}") from error
