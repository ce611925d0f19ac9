"""The languages as files on the device, in the format that `soup.logic.wording.Words` reads."""

import secrets
import struct
from collections import Counter
from zlib import crc32

from pocket_soup.errors import SoupError
from pocket_soup.languages.catalogue import Language, language_codes, read_language
from soup.logic.wording import BUCKETS

CHOICE_FILE = "soup/language"

_ENTRY = struct.Struct("<I2H")
_LAST_OFFSET = 0xFFFF


def words_files() -> dict[str, bytes]:
    codes = language_codes()[1:]
    return {f"soup/languages/{code}.words": _encode(code, read_language(code)) for code in codes}


def overruling(code: str) -> str:
    """Return a choice that differs from every earlier one, and so outranks the one in Settings."""
    return f"{code} {secrets.token_hex(4)}"


def _encode(code: str, language: Language) -> bytes:
    sentences = {"#": "".join(map(str, language.form_of_number))}
    sentences |= {english: "\0".join(forms) for english, forms in language.device.items()}
    texts = {crc32(english.encode()): text.encode() for english, text in sentences.items()}
    size = _ENTRY.size * max(Counter(checksum % BUCKETS for checksum in texts).values())
    buckets, offset = [b""] * BUCKETS, 2 + BUCKETS * size
    if offset + sum(map(len, texts.values())) > _LAST_OFFSET:
        raise SoupError(f"{code}.po has more than 64 KB of sentences for the device.")
    for checksum, text in texts.items():
        buckets[checksum % BUCKETS] += _ENTRY.pack(checksum, offset, len(text))
        offset += len(text)
    index = b"".join(bucket.ljust(size, b"\0") for bucket in buckets)
    return struct.pack("<H", size) + index + b"".join(texts.values())
