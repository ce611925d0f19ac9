"""A pantry as the file that the device reads, and that file's name."""

import json
import re
import unicodedata
import zlib
from pathlib import Path

from pocket_soup.errors import SoupError
from pocket_soup.pantry.reading import Pantry, drawable, read_pantry
from pocket_soup.paths import firmware_module

FOLDER = "pantries"
_LONGEST_TITLE = 24
_LONGEST_SLUG = 40


def pantry_files(sources: list[Path]) -> dict[str, bytes]:
    """Read pantries, and return each one's path on the device and content."""
    files: dict[str, bytes] = {}
    for source in sources:
        pantry = read_pantry(source)
        path, content = device_path(pantry.name), encode(pantry)
        if files.setdefault(path, content) != content:
            raise SoupError(f'Two pantries are called "{pantry.name}". Rename {source}.')
    return files


def device_path(name: str) -> str:
    """Return where a pantry lives. Saves know it by this path, so the rule must never change."""
    folded = unicodedata.normalize("NFC", name).casefold()
    slug = re.sub("[^a-z0-9_]", "-", folded)[:_LONGEST_SLUG]
    if slug != folded.replace(" ", "-"):
        slug += f"-{zlib.crc32(folded.encode(errors='replace')):08x}"
    return f"{FOLDER}/{slug}.pantry"


def encode(pantry: Pantry) -> bytes:
    device = firmware_module("soup.logic.pantry")
    rows = []
    pictures = b""
    for each in pantry.ingredients:
        own = each.small + each.large
        rows.append([each.name, device.card_number(each.name, own), len(pictures) if own else -1])
        pictures += own
    index = {"format": device.FORMAT, "title": _title(pantry.name), "ingredients": rows}
    return json.dumps(index, ensure_ascii=False).encode() + b"\n" + pictures


def _title(name: str) -> str:
    letters = "".join(letter if drawable(letter) and letter != "_" else " " for letter in name)
    title = " ".join(letters.split())[:_LONGEST_TITLE].strip() or "Pantry"
    return title[0].upper() + title[1:] if title[0].isascii() else title
