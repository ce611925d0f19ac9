"""Reading a pantry and checking all of it, before any device is touched."""

import unicodedata
from dataclasses import dataclass
from pathlib import Path

from pocket_soup.errors import RowError, SoupError
from pocket_soup.pantry.emoji import draw_emoji
from pocket_soup.pantry.pictures import fit, pack, read_shape
from pocket_soup.pantry.rows import Entry, read_entry, read_rows
from pocket_soup.paths import firmware_module
from pocket_soup.textfile import read_text

_LONGEST_NAME = 24


@dataclass(frozen=True)
class Ingredient:
    name: str
    source: str  # The emoji or file name; empty when the name is shown instead.
    small: bytes = b""
    large: bytes = b""


@dataclass(frozen=True)
class Pantry:
    name: str
    ingredients: list[Ingredient]

    def describe(self) -> str:
        lines = [f"A pantry of {len(self.ingredients)} ingredients"]
        for number, each in enumerate(self.ingredients, 1):
            lines.append(
                f"{number:2}. {each.name:{_LONGEST_NAME}}  {each.source or '(no picture)'}"
            )
        return "\n".join(lines)


def read_pantry(path: Path) -> Pantry:
    """Return the pantry in a file, or raise SoupError with every line that is wrong."""
    limits = firmware_module("soup.logic.pantry")
    fewest, most = limits.FEWEST_INGREDIENTS, limits.MOST_INGREDIENTS
    rows = read_rows(read_text(path))
    if len(rows) > most:
        raise SoupError(
            f"{path}, line {rows[most].line}: too many rows. A pantry holds {fewest} to {most} "
            f"ingredients, and this has {len(rows)}."
        )

    lines: dict[int, Ingredient] = {}
    faults = []
    for row in rows:
        try:
            entry = read_entry(row)
            _check_name(entry.name)
            ingredient = _draw(entry, path.parent, (limits.SMALL_PX, limits.LARGE_PX))
            _check_unique(ingredient, lines)
            lines[row.line] = ingredient
        except RowError as error:
            faults.append(f"{path}, line {row.line}: {error}.")
    if len(rows) < fewest:
        faults.append(
            f"{path}, line {rows[-1].line if rows else 1}: too few rows. A pantry holds {fewest} "
            f"to {most} ingredients, one on each line, and this ends after {len(rows)}."
        )
    if faults:
        raise SoupError("\n".join(faults))
    return Pantry(unicodedata.normalize("NFC", path.stem), list(lines.values()))


def drawable(letter: str) -> bool:
    return letter in firmware_module("soup.ui.glyphs").LETTERS


def _check_name(name: str) -> None:
    for letter in name:
        if not drawable(letter):
            shown = f'"{letter}" ' if letter.isprintable() else ""
            raise RowError(
                f"the device cannot draw the letter {shown}(U+{ord(letter):04X}). "
                "Remove it, or use a letter of western Europe"
            )
    if len(name) > _LONGEST_NAME:
        raise RowError(f'"{name}" has {len(name)} characters. Shorten it to {_LONGEST_NAME}')


def _check_unique(new: Ingredient, lines: dict[int, Ingredient]) -> None:
    for line, old in lines.items():
        if new.name.casefold() == old.name.casefold():
            raise RowError(f'the name "{new.name}" is repeated from line {line}. Change one')
        if new.small and new.small == old.small:
            raise RowError(
                f"{new.source} draws the same as {old.source} on line {line}. Change one"
            )


def _draw(entry: Entry, folder: Path, sizes: tuple[int, int]) -> Ingredient:
    if entry.file:
        shape = read_shape(_find_beside(entry.file, folder))
        return Ingredient(entry.name, entry.file, *(pack(fit(shape, size)) for size in sizes))
    if entry.emoji:
        pictures = [pack(picture) for size in sizes if (picture := draw_emoji(entry.emoji, size))]
        if not pictures:
            raise RowError(f"the emoji {entry.emoji} cannot be drawn. Use another, or a PNG")
        return Ingredient(entry.name, entry.emoji, *pictures)
    return Ingredient(entry.name, "")


def _find_beside(name: str, folder: Path) -> Path:
    """Find a picture in or below the pantry's folder, in any letter case, as Windows would."""
    found = folder
    for part in name.replace("\\", "/").removeprefix("./").split("/"):
        entries = sorted(found.iterdir()) if found.is_dir() else []
        alike = [each for each in entries if _folded(each.name) == _folded(part)]
        if not alike:
            raise RowError(f"the picture {name} is missing. Put it beside this file")
        found = found / part if found / part in alike else alike[0]
    return found


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
