"""The pantries that a command was given."""

import sys
from pathlib import Path

from pocket_soup.build import Files
from pocket_soup.pantry.device_file import pantry_files
from pocket_soup.pantry.names import device_title, visible
from pocket_soup.pantry.reading import Pantry


def chosen_pantries(sources: list[Path] | None, language: str = "en") -> Files:
    """Read them, and say what was understood. Standard output is left to the command."""
    return pantry_files(sources or [], language, _name_the_things)


def print_notes(pantry: Pantry) -> None:
    for note in pantry.notes:
        print(note, file=sys.stderr)


def _name_the_things(pantry: Pantry) -> None:
    names = [visible(each.name) for each in pantry.ingredients]
    listed = ("; " if any("," in name for name in names) else ", ").join(names)
    title = device_title(pantry.name)
    print(f'The pantry "{title}" has {len(names)} things: {listed}.', file=sys.stderr)
    print_notes(pantry)
