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
from pocket_soup.pantry.file_format import MOST_BYTES, SUFFIX, encode
from pocket_soup.pantry.model import Pantry
from pocket_soup.pantry.names import device_names
from pocket_soup.pantry.reading import read_pantry
from pocket_soup.pantry.replacing import inheriting, is_edit
from pocket_soup.profile.reading import board_names, load_profile

_PROFILE_LINE = re.compile(
    rb"(?im)^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[ \t]*(chip[ \t]*=|\[buttons\])"
)
_START_BYTES = 16 * 1024


def check(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="A profile, or a pantry of any kind."),
    ],
    language: Language = ENGLISH,
    preview: Annotated[
        Path | None,
        typer.Option(metavar="OUT.png", help="Draw a pantry's cards beside their sources."),
    ] = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE.pantry", help="Write a pantry as one file, to keep or share."),
    ] = None,
) -> None:
    """Print a profile or pantry as it was understood."""
    if _is_profile(file):
        if preview:
            raise SoupError(f"{file} is a profile, and --preview draws a pantry. Try `wiring`.")
        if save:
            raise SoupError(f"{file} is a profile, and --save writes a pantry.")
        print(load_profile(str(file)).describe())
        return
    if preview and preview.resolve().parent == file.resolve():
        raise SoupError(f"In {file}, the preview would become a card. Put it somewhere else.")
    if save and save.suffix.lower() != SUFFIX:
        raise SoupError(f"{save} will not do for a pantry file. End its name in {SUFFIX}.")
    pantry = read_pantry(file, language)
    print(describe(pantry), flush=True)
    print_notes(pantry)
    if preview:
        _draw(pantry, preview)
        print(f"Drew the cards in {preview}.", file=sys.stderr)
    if save:
        _save(pantry, save)
        print(f"Saved the pantry in {save}.", file=sys.stderr)


def _is_profile(file: Path) -> bool:
    if file.is_file() and file.suffix.lower() != ".toml":
        with file.open("rb") as opened:  # Without its zeros, UTF-16 reads as ASCII.
            return bool(_PROFILE_LINE.search(opened.read(_START_BYTES).replace(b"\0", b"")))
    return file.suffix.lower() == ".toml" or str(file).lower() in board_names()


def _save(pantry: Pantry, target: Path) -> None:
    content = encode(pantry)
    if target.is_file() and target.stat().st_size:
        with target.open("rb") as file:
            old = file.read(MOST_BYTES + 1)
        if not is_edit(content, old):
            raise SoupError(
                f"{target} holds a different pantry. Choose another name, or delete it."
            )
        content = inheriting(content, old)
    target.write_bytes(content)


def _draw(pantry: Pantry, preview: Path) -> None:
    names = device_names([each.name for each in pantry.things])
    pairs = zip(pantry.things, names, strict=True)
    write_preview(
        [replace(each, name="" if each.nameless else name) for each, name in pairs], preview
    )
