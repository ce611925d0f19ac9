"""The commands that list and draw the boards."""

from pathlib import Path
from typing import Annotated

import typer

from pocket_soup.commands.options import Board
from pocket_soup.errors import SoupError
from pocket_soup.profile.diagram import wiring_svg
from pocket_soup.profile.reading import DEFAULT_BOARD, board_names, load_profile


def boards() -> None:
    """List the built-in board profiles."""
    for name in board_names():
        print(f"{name:17} {load_profile(name).title}")


def wiring(
    file: Annotated[Path, typer.Argument(metavar="FILE.svg", help="The picture to write.")],
    board: Board = DEFAULT_BOARD,
) -> None:
    """Draw a board's wiring diagram."""
    if file.suffix.lower() != ".svg":
        raise SoupError(f"The diagram is an SVG picture. Give it a name such as {file.stem}.svg.")
    file.write_bytes(wiring_svg(load_profile(board)).encode())
    print(f"Wrote {file}.")
