"""Telling what kind of thing a cell holds: a picture, words or figures."""

from enum import Enum, auto
from functools import lru_cache

import regex

SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".heic", ".heif", ".webp", ".svg")
_OTHER_FORMATS = (".avif", ".bmp", ".dng", ".gif", ".tif", ".tiff")
_CAMERA_NAME = regex.compile(r"(IMG|DSC[FN]?|PXL)[_-]?\d{4}[\w-]*")
_WORD_FIRST = regex.compile(r"[^\p{L}\p{N}]*+\p{L}[^\s\p{N}]*+(?!\S)")
_PICTOGRAPH = regex.compile(r"[\p{Extended_Pictographic}\p{Regional_Indicator}\u20e3]")


class Kind(Enum):
    BLANK = auto()
    PICTURE = auto()  # Or what is left of one: a file of the wrong format, or a lost emoji's "?".
    WORDS = auto()
    FIGURES = auto()  # A number, a date, a code or a tick.

    def fills(self, column: list[str]) -> bool:
        return 2 * sum(kind_of(text) is self for text in column) > len(column)


@lru_cache(4096)
def kind_of(text: str) -> Kind:
    if not (text := text.strip()):
        return Kind.BLANK
    lone_emoji = is_emoji(text) and len(graphemes(text)) == 1
    if lone_emoji or is_file(text) or is_unusable(text) or not text.strip("?"):
        return Kind.PICTURE
    return Kind.WORDS if _WORD_FIRST.match(text) else Kind.FIGURES


def is_text(text: str) -> bool:
    return kind_of(text) in (Kind.WORDS, Kind.FIGURES)


def graphemes(text: str) -> list[str]:
    return regex.findall(r"\X", text)


def is_emoji(grapheme: str) -> bool:
    return grapheme not in "©®™" and bool(_PICTOGRAPH.search(grapheme))


def has_letter(text: str) -> bool:
    return any(letter.isalpha() for letter in text)


def has_suffix(text: str) -> bool:
    return text.strip().lower().endswith(SUFFIXES)


def is_file(text: str) -> bool:
    return has_suffix(text) or bool(_CAMERA_NAME.fullmatch(text))


def is_unusable(text: str) -> bool:
    """Excel exports #VALUE! for a picture that was pasted into a cell."""
    return text.lower().endswith(_OTHER_FORMATS) or text == "#VALUE!"
