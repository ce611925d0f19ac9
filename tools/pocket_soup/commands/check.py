"""The command that shows how a file was understood."""

import re
import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from pocket_soup.commands.language import ENGLISH, Language
from pocket_soup.commands.pantries import describe, print_notes
from pocket_soup.errors import SoupError
from pocket_soup.pantry.cards.preview import write_preview
from pocket_soup.pantry.file_format import SUFFIX
from pocket_soup.pantry.lists.workbook import is_workbook
from pocket_soup.pantry.model import Pantry
from pocket_soup.pantry.names import device_names
from pocket_soup.pantry.reading import read_pantry
from pocket_soup.profile.reading import board_names, load_profile
from pocket_soup.textfile import read_text

_PROFILE_LINE = re.compile(r"(?im)^[ \t]*(chip[ \t]*=|\[buttons\])")


def check(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="A profile, or a pantry: a list or a folder."),
    ],
    language: Language = ENGLISH,
    preview: Annotated[
        Path | None,
        typer.Option(metavar="OUT.png", help="Draw a pantry's cards beside their sources."),
    ] = None,
) -> None:
    """Print a profile or pantry as it was understood."""
    if _is_profile(file, language):
        if preview:
            raise SoupError(f"{file} is a profile, and --preview draws a pantry. Try `wiring`.")
        print(load_profile(str(file)).describe())
        return
    if preview and preview.resolve().parent == file.resolve():
        raise SoupError(f"In {file}, the preview would become a card. Put it somewhere else.")
    pantry = read_pantry(file, language)
    print(describe(pantry), flush=True)
    print_notes(pantry)
    if preview:
        _draw(pantry, preview)
        print(f"Drew the cards in {preview}.", file=sys.stderr)


def _is_profile(file: Path, language: str) -> bool:
    if file.is_file() and file.suffix.lower() not in (".toml", SUFFIX):
        text = "" if is_workbook(file) else read_text(file, language=language, quiet=True)
        return bool(_PROFILE_LINE.search(text))
    return file.suffix.lower() == ".toml" or str(file).lower() in board_names()


def _draw(pantry: Pantry, preview: Path) -> None:
    names = device_names([each.name for each in pantry.things])
    pairs = zip(pantry.things, names, strict=True)
    write_preview(
        [replace(each, name="" if each.nameless else name) for each, name in pairs], preview
    )
