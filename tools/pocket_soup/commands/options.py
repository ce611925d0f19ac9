"""The options that several commands take."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from pocket_soup.profile.reading import Profile, load_profile

BOARD_HELP = "A profile's name (see `boards`) or path."
Board = Annotated[str, typer.Option(metavar="BOARD", help=BOARD_HELP)]
Pantries = Annotated[
    list[Path] | None,
    typer.Option("--pantry", metavar="FILE", help="Add your own ingredient list. Repeatable."),
]
FlashImage = Annotated[
    Path | None,
    typer.Option("--flash", metavar="IMAGE", help="Keep the board's flash in this littlefs image."),
]


def warned_profile(board: str) -> Profile:
    profile = load_profile(board)
    for warning in profile.warnings:
        print(f"Warning: {warning}.", file=sys.stderr)
    return profile
