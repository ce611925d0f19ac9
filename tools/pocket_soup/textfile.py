"""Reading a small text file, saved as Unicode or in the Windows code page of a language."""

import re
from pathlib import Path

import chardet

from pocket_soup.errors import SoupError

_MOST_BYTES = 64 * 1024
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_WESTERN_CODE_PAGE = 1252
CODE_PAGES = {"pl": 1250, "uk": 1251}


def read_text(path: Path, most_bytes: int | None = _MOST_BYTES) -> str:
    return read_text_and_page(path, "en", most_bytes)[0]


def read_text_and_page(
    path: Path, language: str, most_bytes: int | None = _MOST_BYTES
) -> tuple[str, int | None]:
    """Return the text, with every kind of line end as a newline, and any code page assumed."""
    data = _read_bytes(path, most_bytes)
    page = CODE_PAGES.get(language, _WESTERN_CODE_PAGE)
    # A short list is too little to choose among code pages by, so only one is on offer.
    # Old DOS tools end a file with Ctrl-Z, which would pass for binary data.
    found = chardet.detect(
        data.removesuffix(b"\x1a"),
        include_encodings=[*_UNICODE, f"cp{page}"],
        no_match_encoding=f"cp{page}",
        compat_names=False,
    )
    encoding = found["encoding"] or "utf-8"
    unreadable = SoupError(f"{path} is not text that can be read. Save it as UTF-8.")
    try:
        text = data.decode(encoding).rstrip("\x1a")
    except UnicodeDecodeError as error:
        raise unreadable from error
    if "\0" in text:
        raise unreadable
    text = re.sub("\r{0,2}\n|[\r\x85\u2028\u2029]", "\n", text.replace("\ufeff", ""))
    return text, None if encoding in _UNICODE or text.isascii() else page


def _read_bytes(path: Path, most_bytes: int | None) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1 if most_bytes else -1)
    except OSError as error:
        raise SoupError(f"Cannot read {path}: {error.strerror}. Check the name.") from error
    if data.startswith(_DOCUMENTS):
        raise SoupError(f"{path} is a spreadsheet or document. Save it as CSV UTF-8 or plain text.")
    if most_bytes and len(data) > most_bytes:
        raise SoupError(f"{path} is over {most_bytes // 1024} KB. Check that it is the right file.")
    return data
