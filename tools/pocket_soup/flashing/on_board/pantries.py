"""What a pantry holds, and so whether it is an edit of another that has the same name."""

import json
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SMALL_PICTURE_BYTES = 130
ONE_BIT_BYTES = 16 * 1024  # A pantry's index and one-bit pictures end within this.


def title_in(index_line: bytes) -> str:
    try:
        return str(json.loads(index_line)["title"])
    except (ValueError, TypeError, LookupError):
        return ""


def things_in(pantry: bytes) -> "list[list[Any]]":
    """Return each thing's name and the CRC of its small picture; "" and 0 where it has none."""
    pictures_at = pantry.find(b"\n") + 1
    things = []
    try:
        for row in json.loads(pantry[:pictures_at])["ingredients"]:
            at = pictures_at + row[2]
            picture = pantry[at : at + _SMALL_PICTURE_BYTES] if row[2] >= 0 else b""
            things.append([row[0], crc32(picture)])
    except (ValueError, TypeError, LookupError):
        return []
    return things


def is_edit(new: "list[list[Any]]", old: "list[list[Any]]", same_list: "bool | None") -> bool:
    """Take the things of both, and whether they were made from the same file, if that is known."""
    names, pictures = [thing[0] for thing in new], [thing[1] for thing in new]
    kept = sum(bool((name and name in names) or (crc and crc in pictures)) for name, crc in old)
    if not kept:
        return False
    if same_list is None:  # It keeps most of the old things, or adds none.
        return 2 * kept > len(old) or kept >= len(new)
    return same_list or kept == len(old)
