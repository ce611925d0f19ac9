"""Telling what kind of thing a cell holds: a picture, words or figures."""

from enum import Enum, auto
from functools import lru_cache

import regex

SUFFIXES = (".png", ".jpg", ".jpeg", ".heic", ".heif", ".webp", ".svg")
_OTHER_FORMATS = (".avif", ".bmp", ".dng", ".gif", ".tif", ".tiff")
_CAMERA_NAME = regex.compile(r"(IMG|DSC[FN]?|PXL)[_-]?\d{4}[\w-]*")
_PICTOGRAPH = regex.compile(r"[\p{Extended_Pictographic}\p{Regional_Indicator}\u20e3]")


class Kind(Enum):
    BLANK = auto()
    PICTURE = auto()  # Or what is left of one: a file of the wrong format, or a lost emoji's "?".
    WORDS = auto()
    FIGURES = auto()  # A number, a date, a code or a tick.


@lru_cache(4096)
def kind_of(text: str) -> Kind:
    text = text.strip()
    if not text:
        return Kind.BLANK
    lone_emoji = is_emoji(text) and len(graphemes(text)) == 1
    if lone_emoji or is_file(text) or is_unusable(text) or not text.strip("?"):
        return Kind.PICTURE
    first_word = regex.search(r"[\p{L}\p{N}]\S*", text)
    wordy = first_word and not regex.search(r"\p{N}", first_word[0])
    return Kind.WORDS if wordy else Kind.FIGURES


def is_text(text: str) -> bool:
    return kind_of(text) in (Kind.WORDS, Kind.FIGURES)


def mostly(kind: Kind, column: list[str]) -> bool:
    return 2 * sum(kind_of(text) is kind for text in column) > len(column)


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
