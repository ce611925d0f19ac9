"""The `.pantry` file, which devices read and people share. docs/reference.md has its layout."""

import json
import re
import zlib
from pathlib import Path
from typing import Any

from pocket_soup.errors import SoupError
from pocket_soup.pantry.model import Card, Pantry, Thing
from pocket_soup.pantry.names import STEM, device_names, device_stem, is_device_name
from soup.logic import pantry as device
from soup.logic.record import TooNewError, check, fingerprint

FOLDER = "pantries"
SUFFIX = ".pantry"
_START = b'{"format":'
MOST_BYTES = 512 * 1024
LONGEST_INDEX = 8 * 1024
_COLOUR_BYTES = {px: 2 + 16 * 2 + px * px // 2 for px in device.COLOUR_PX}


def device_path(name: str) -> str:
    """Return where the pantry that people call so lives on a device."""
    return f"{FOLDER}/{device_stem(name)}{SUFFIX}"


def device_file(pantry: Pantry) -> dict[str, bytes]:
    """Return a pantry's path on a device, and its content."""
    return {f"{FOLDER}/{pantry.name}{SUFFIX}": encode(pantry)}


def is_pantry_file(path: Path) -> bool:
    """A chat or mail program may have given it another ending, so its first bytes count too."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return path.suffix.lower() == SUFFIX or file.read(len(_START)) == _START


def encode(pantry: Pantry) -> bytes:
    rows = []
    one_bit = colour = b""
    names = device_names([thing.name for thing in pantry.things])
    for name, thing in zip(names, pantry.things, strict=True):
        card = thing.card or Card(b"", b"")
        rows.append(
            [
                "" if thing.nameless else name,
                thing.number or fingerprint(name.encode()),
                len(one_bit) if card.small else -1,
                len(colour) if card.colour else -1,
                thing.former or _format_1_number(name, card.small + card.large),
            ]
        )
        one_bit += card.small + card.large
        colour += card.colour
    index = {"format": device.FORMAT, "title": pantry.title, "name": pantry.name}
    index |= {"ingredients": rows, "colour_at": len(one_bit)}
    index |= {"crc": _crc(index, one_bit), "colour_crc": zlib.crc32(colour)}
    return json.dumps(index, ensure_ascii=False).encode() + b"\n" + one_bit + colour


def without_colour(content: bytes) -> bytes:
    """Return a pantry file for a board that cannot show colour."""
    line, _, pictures = content.partition(b"\n")
    return line + b"\n" + pictures[: json.loads(line).get("colour_at")]


def decode(content: bytes, path: Path) -> Pantry:
    """Return the pantry in a file of any format so far, or raise SoupError."""
    if len(content) > MOST_BYTES:
        raise SoupError(f"{path} is over {MOST_BYTES // 1024} KB, which no pantry is.")
    try:
        return _decode(content, path.stem)
    except TooNewError as error:
        raise SoupError(
            f"{path} is from a newer Pocket Soup. Update this one to use it."
        ) from error
    except (ValueError, TypeError, LookupError, RecursionError) as error:
        raise SoupError(
            f"{path} is damaged, or is no pantry file. Get another copy, or make it again."
        ) from error


def _decode(content: bytes, stem: str) -> Pantry:
    line, _, pictures = content.partition(b"\n")
    listed = device.Pantry("", 0, line)
    index = json.loads(line.decode())
    check(len(line) <= LONGEST_INDEX and index["format"] in (1, 2), "no such index")
    one_bit = pictures[: index.get("colour_at")]
    colour = pictures[len(one_bit) :]
    if index["format"] == 1:  # It has no name but its file's, and a checksum in each row.
        name = stem if re.fullmatch(STEM, stem) else device_stem(stem or "pantry")
        for row in index["ingredients"]:
            own = _part(one_bit, row[2], device.PICTURES_BYTES)
            check(_format_1_number(row[0], own) in (row[1], row[-1]), "wrong checksum")
    else:
        name = index["name"]
        check(index["crc"] == _crc(index, one_bit), "wrong checksum")
        check(len(one_bit) == index["colour_at"], "cut short")
        check(not colour or index["colour_crc"] == zlib.crc32(colour), "wrong checksum")
    things = [_thing(each, one_bit, colour) for each in listed.ingredients]
    check(bool(re.fullmatch(STEM, name)) and is_device_name(index["title"]), "no such name")
    check(len({thing.number for thing in things}) == len(things), "a card is there twice")
    return Pantry(name, listed.title, things)


def _thing(ingredient: device.Ingredient, one_bit: bytes, colour: bytes) -> Thing:
    name, numbers = ingredient.name, (ingredient.card, ingredient.former or 1)
    small, large = device.split_pictures(_part(one_bit, ingredient.offset, device.PICTURES_BYTES))
    check(bool(small) == (ingredient.offset >= 0), "wrong size of picture")
    check(is_device_name(name) if name != "" else bool(small), "no such name")
    check(all(type(each) is int and 0 < each < 1 << 30 for each in numbers), "no such number")
    in_colour = b""
    for px, length in _COLOUR_BYTES.items() if colour and ingredient.colour_offset >= 0 else ():
        picture = _part(colour, ingredient.colour_offset + len(in_colour), length)
        check(picture[:2] == bytes((px, px)), "wrong size of picture")
        in_colour += picture
    card = Card(small, large, in_colour) if small else None
    return Thing(name, None, card, not name, ingredient.card, ingredient.former)


def _part(pictures: bytes, offset: int, length: int) -> bytes:
    check(offset + length <= len(pictures) or offset == -1, "cut short")
    return pictures[offset : offset + length] if offset >= 0 else b""


def _crc(index: dict[str, Any], one_bit: bytes) -> int:
    items = [index["title"], index["name"], *(item for row in index["ingredients"] for item in row)]
    return zlib.crc32("".join(f"{item}\n" for item in items).encode() + one_bit)


def _format_1_number(name: str, pictures: bytes) -> int:
    return fingerprint(name.encode() + pictures)
