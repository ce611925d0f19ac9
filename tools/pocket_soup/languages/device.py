"""The languages as files on the device, in the format that `soup.logic.wording.Words` reads."""

import secrets
import struct
from zlib import crc32

from pocket_soup.errors import SoupError
from pocket_soup.languages.catalogue import Language, language_codes, read_language

CHOICE_FILE = "soup/language"

_ENTRY = struct.Struct("<IH")
_LAST_OFFSET = 0xFFFF


def words_files() -> dict[str, bytes]:
    codes = language_codes()[1:]
    return {f"soup/languages/{code}.words": _encode(code, read_language(code)) for code in codes}


def overruling(code: str) -> str:
    """Return a choice that differs from every earlier one, and so outranks the one in Settings."""
    return f"{code} {secrets.token_hex(4)}"


def _encode(code: str, language: Language) -> bytes:
    # The empty sentence is first, because its checksum of zero could be found across two entries.
    sentences = {"": "".join(map(str, language.form_of_number))}
    sentences |= {english: "\0".join(forms) for english, forms in language.device.items()}
    index_bytes = _ENTRY.size * (len(sentences) + 1)
    text = "".join(sentences.values()).encode()
    if 2 + index_bytes + len(text) > _LAST_OFFSET:
        raise SoupError(f"{code}.po has more than 64 KB of sentences for the device.")
    index, offset = b"", 2 + index_bytes
    for english, sentence in sentences.items():
        index += _ENTRY.pack(crc32(english.encode()), offset)
        offset += len(sentence.encode())
    return struct.pack("<H", index_bytes) + index + _ENTRY.pack(0, offset) + text
