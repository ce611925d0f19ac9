"""A pantry as the file that the device reads, and that file's name."""

import json
import re
import unicodedata
import zlib
from collections.abc import Callable
from pathlib import Path

from pocket_soup.errors import SoupError
from pocket_soup.pantry.names import device_names, device_title
from pocket_soup.pantry.reading import Pantry, read_pantry
from soup.logic import pantry as device

FOLDER = "pantries"
_LONGEST_SLUG = 40


def pantry_files(
    sources: list[Path], language: str = "en", tell: Callable[[Pantry], None] | None = None
) -> dict[str, bytes]:
    """Read pantries, `tell` of each, and return each one's path on the device and content."""
    files: dict[str, bytes] = {}
    for source in sources:
        pantry = read_pantry(source, language)
        path, content = device_path(pantry.name), encode(pantry)
        if files.setdefault(path, content) != content:
            raise SoupError(f'Two pantries are called "{pantry.name}". Rename {source}.')
        if tell:
            tell(pantry)
    return files


def device_path(name: str) -> str:
    """Return where a pantry lives. Saves know it by this path, so the rule must never change."""
    folded = unicodedata.normalize("NFC", name).casefold()
    slug = re.sub("[^a-z0-9_]", "-", folded)[:_LONGEST_SLUG]
    if slug != folded.replace(" ", "-"):
        slug += f"-{zlib.crc32(folded.encode(errors='replace')):08x}"
    return f"{FOLDER}/{slug}.pantry"


def encode(pantry: Pantry) -> bytes:
    rows = []
    pictures = b""
    names = device_names([each.name for each in pantry.ingredients])
    for name, each in zip(names, pantry.ingredients, strict=True):
        own = each.small + each.large
        rows.append([name, device.card_number(name, own), len(pictures) if own else -1])
        pictures += own
    index = {"format": device.FORMAT, "title": device_title(pantry.name), "ingredients": rows}
    return json.dumps(index, ensure_ascii=False).encode() + b"\n" + pictures
