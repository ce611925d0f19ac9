"""Reading a small text file in whatever encoding an editor or spreadsheet saved it."""

import codecs
import re
from pathlib import Path

from pocket_soup.errors import SoupError

_MOST_BYTES = 64 * 1024
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What é, ä and a curly apostrophe become when an old Mac or DOS file is read as Windows-1252.
_GARBLED = re.compile("[a-z][ŽÕ‚]|[A-Za-z][„Š][a-z]")
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")


def read_text(path: Path, most_bytes: int | None = _MOST_BYTES) -> str:
    """Return the file's text, with every kind of line end as a newline."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1 if most_bytes else -1)
    except OSError as error:
        raise SoupError(f"Cannot read {path}: {error.strerror}. Check the name.") from error
    if data.startswith(_DOCUMENTS):
        raise SoupError(f"{path} is a spreadsheet or document. Save it as CSV UTF-8 or plain text.")
    if most_bytes and len(data) > most_bytes:
        raise SoupError(f"{path} is over {most_bytes // 1024} KB. Check that it is the right file.")
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding).rstrip("\x1a")  # Old DOS tools end a file with Ctrl-Z.
        except UnicodeDecodeError:
            continue
        if "\0" not in text and not (encoding == "cp1252" and _GARBLED.search(text)):
            return re.sub("\r*\n|[\r\x85\u2028\u2029]", "\n", text.replace("\ufeff", ""))
    raise SoupError(f"{path} is not text that can be read. Save it as UTF-8.")


def _likely_encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    even_zeros, odd_zeros = data[0::2].count(0), data[1::2].count(0)
    if abs(even_zeros - odd_zeros) > len(data) // 8:  # UTF-16 without its mark.
        return ["utf-16-be" if even_zeros > odd_zeros else "utf-16-le"]
    return ["utf-8", "cp1252"]
