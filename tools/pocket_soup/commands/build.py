"""The command that writes the device's files to a folder."""

from pathlib import Path
from typing import Annotated

import typer

from pocket_soup.build import device_files
from pocket_soup.commands.language import ENGLISH, OptionalLanguage
from pocket_soup.commands.options import Board, Pantries, warned_profile
from pocket_soup.commands.pantries import offered_pantries
from pocket_soup.flashing.folder import write_build
from pocket_soup.flashing.pantries import fitted
from pocket_soup.flashing.remembered import note_source
from pocket_soup.profile.reading import DEFAULT_BOARD


def build(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="New, empty, or an earlier build.")],
    board: Board = DEFAULT_BOARD,
    pantries: Pantries = None,
    language: OptionalLanguage = None,
) -> None:
    """Write exactly the files that go on the device."""
    profile = warned_profile(board)
    files = device_files(profile, language)
    offered = offered_pantries(pantries, language or ENGLISH)
    for path, pantry in offered.items():
        replaced = (folder / path).read_bytes() if (folder / path).is_file() else b""
        files[path] = fitted(pantry.content, profile, replaced)
    write_build(files, folder)
    for path, pantry in offered.items():
        note_source(files[path], pantry.source)
    print(f"Wrote {len(files)} files to {folder}.")
