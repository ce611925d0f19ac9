"""The pantries that a command was given."""

import sys
from pathlib import Path

from pocket_soup.build import Files
from pocket_soup.flashing.pantries import Offered
from pocket_soup.pantry.file_format import device_file
from pocket_soup.pantry.model import Pantry, Thing
from pocket_soup.pantry.names import LONGEST_NAME, is_blank, visible
from pocket_soup.pantry.reading import pantry_files


def chosen_pantries(sources: list[Path] | None, language: str = "en") -> Files:
    """Read them, and say what was understood. Standard output is left to the command."""
    return pantry_files(sources or [], language, _name_the_things)


def offered_pantries(sources: list[Path] | None, language: str) -> dict[str, Offered]:
    """Read them as `chosen_pantries` does, and keep where each one came from."""
    read: list[Pantry] = []
    pantry_files(sources or [], language, read.append)
    offered: dict[str, Offered] = {}
    for pantry, source in zip(read, sources or [], strict=True):
        _name_the_things(pantry)
        offered |= {path: Offered(file, source) for path, file in device_file(pantry).items()}
    return offered


def describe(pantry: Pantry) -> str:
    lines = [f"A pantry of {len(pantry.things)} ingredients"]
    for number, thing in enumerate(pantry.things, 1):
        source = thing.source or ("(a picture)" if thing.card else "(no picture)")
        lines.append(f"{number:2}. {_called(thing):{LONGEST_NAME}}  {source}")
    return "\n".join(lines)


def print_notes(pantry: Pantry) -> None:
    for note in pantry.notes:
        print(note, file=sys.stderr)


def _called(thing: Thing) -> str:
    return "(no name)" if thing.nameless or is_blank(thing.name) else visible(thing.name)


def _name_the_things(pantry: Pantry) -> None:
    names = [_called(thing) for thing in pantry.things]
    listed = ("; " if any("," in name for name in names) else ", ").join(names)
    print(f'The pantry "{pantry.title}" has {len(names)} things: {listed}.', file=sys.stderr)
    print_notes(pantry)
