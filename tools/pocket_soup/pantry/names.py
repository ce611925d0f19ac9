"""Names as a device holds them: of a thing, of a pantry in the menus, and of its file."""

import hashlib
import re
import unicodedata
import zlib

from pocket_soup.errors import RowError
from pocket_soup.font import LETTERS
from pocket_soup.pantry.remarks import quote

LONGEST_NAME = 24
SOFT_HYPHEN = "\xad"  # Never drawn: the device may break a word there.
STEM = "[a-z0-9_-]{1,49}"
LONGEST_SLUG = 40
_PRIVATE_USE = 0xE000
BLANK = re.compile("[\ue000-\uefff]{3}")
STAND_INS = {"đ": "d", "Đ": "Ð", "\u2010": "-", "\u2011": "-"}  # Unicode does not relate these.
# A file's stem that a camera or a program chose. The card maker's scripts read this pattern too.
MADE_UP_NAME = re.compile(
    # A long count, a date with its time, or an identifier, among any words.
    r".*(\d{6}|\d\d([-_. ]\d{2,4}){2}\D{1,4}\d\d\D?\d\d|([\da-f]{4}-){2}[\da-f]{4}|[\da-f]{16}).*"
    r"|\d{5}|\d+([-_. ]\d\d+){2}[-_ ()\d]*|tempimage\w+"
    r"|_?(\w{0,3}img|mg|dsc[fn]?|dcim|pxl|dji|gopr|pict|sam|imag|\d{3})[-_ ]?e?\d{4}.*"
    # These are things too, unless a number or a date follows.
    r"|(img|dsc|photo|foto|picture|bild|zdjęcie|obraz|фото|(adobe )?scan|screenshot|capture"
    r"|document)[-_ (]*\d+( \w+ \d{4})?[-_., ()\d]*"
    r"|(images?|imagen|untitled( design)?|unnamed|download|fullsizerender|0\d\d"
    r"|pasted (graphic|image)|scanned (document|image))[-_ ()\d]*",
    re.IGNORECASE,
)


def drawable(letter: str) -> bool:
    return letter in LETTERS


def visible(name: str) -> str:
    return name.replace(SOFT_HYPHEN, "")


def check_name(name: str, has_picture: bool) -> None:
    for letter in visible(name):
        code = f"U+{ord(letter):04X}"
        if unicodedata.category(letter) == "Cc":
            raise RowError(f"the name holds a control code ({code}). Remove it")
        if not (has_picture or drawable(letter)):
            shown = f'"{letter}" ' if letter.isprintable() else ""
            raise RowError(
                f"the device cannot draw the letter {shown}({code}). "
                "Add a picture or an emoji, and any name will do"
            )
    if len(visible(name)) > LONGEST_NAME and is_spelt(name):
        raise RowError(
            f"{quote(name)} has {len(visible(name))} characters. Shorten it to {LONGEST_NAME}"
        )


def is_spelt(name: str) -> bool:
    return all(map(drawable, visible(name)))


def is_blank(name: str) -> bool:
    """Tell whether this stands in for a name that the device cannot spell."""
    return bool(BLANK.fullmatch(name))


def is_device_name(name: str) -> bool:
    return is_blank(name) or (is_spelt(name) and 0 < len(visible(name)) <= LONGEST_NAME)


def device_names(names: list[str]) -> list[str]:
    """Return the names as the device holds them, no two alike.

    One that it cannot spell, even without accents, is left out, and its picture stands alone.
    """
    spellings = [_nearest_spelling(name) for name in names]
    return [
        spelling
        if is_spelt(name) or is_blank(name) or _will_do(spelling, spellings)
        else _blank(name)
        for name, spelling in zip(names, spellings, strict=True)
    ]


def device_title(name: str) -> str:
    """Return a pantry's name in the menus. A number tells apart those that cannot be spelt."""
    words = _nearest_spelling(visible(name)).replace("_", " ").split()
    kept = [word for word in words if all(drawable(each) for each in word if each.isalpha())]
    letters = "".join(letter if drawable(letter) else " " for letter in " ".join(kept))
    title = " ".join(letters.split()) or "Pantry"
    if kept != words:
        title = f"{title[: LONGEST_NAME - 4].strip()} {100 + int(_digest(name), 16) % 900}"
    title = title[:LONGEST_NAME].strip()
    return title[0].upper() + title[1:] if title[0].isascii() else title


def device_stem(name: str) -> str:
    """Return the stem of a pantry's file. Saves know it by that, so the rule must never change."""
    folded = unicodedata.normalize("NFC", name).casefold()
    slug = re.sub("[^a-z0-9_]", "-", folded)[:LONGEST_SLUG]
    if slug != folded.replace(" ", "-"):
        slug += f"-{zlib.crc32(folded.encode(errors='replace')):08x}"
    return slug


def _will_do(spelling: str, spellings: list[str]) -> bool:
    fits = len(visible(spelling)) <= LONGEST_NAME
    return fits and is_spelt(spelling) and spellings.count(spelling) == 1


def _blank(name: str) -> str:
    """The device knows a thing by its name, and draws nothing for characters that it lacks."""
    return "".join(chr(_PRIVATE_USE + int(_digest(name)[at : at + 3], 16)) for at in (0, 3, 6))


def _digest(name: str) -> str:
    return hashlib.sha256(name.encode(errors="replace")).hexdigest()


def _nearest_spelling(name: str) -> str:
    """Return the name without those accents that the font lacks. Other letters are left alone."""
    return "".join(map(_nearest, name))


def _nearest(letter: str) -> str:
    parts = unicodedata.normalize("NFD", STAND_INS.get(letter, letter))
    shorter = (unicodedata.normalize("NFC", parts[:end]) for end in range(len(parts), 0, -1))
    return next((each for each in shorter if len(each) == 1 and drawable(each)), letter)
