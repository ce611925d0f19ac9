"""Putting sentences into the chosen language, and times into figures."""

from binascii import crc32
from struct import pack, unpack_from

from soup.logic import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable


def N_(sentence: str) -> str:
    """Mark a sentence for the translators. It is translated later, as it is drawn."""
    return sentence


class Words:
    """One language. Its sentences stay on the flash; given nothing to read, it is English.

    The file is a count of bytes, that many bytes of index, and the sentences. The index has for
    each sentence the checksum of its English and its offset, and then one more offset. Plural forms
    are joined by NUL, and the empty sentence has a digit for the form of each number below 200.
    """

    def __init__(self, read: "Callable[[int, int], bytes] | None" = None) -> None:
        self._read = read
        self._index = read(2, int.from_bytes(read(0, 2), "little")) if read else b""
        self._lately: "dict[str, str]" = {}

    def say(self, sentence: str, **fields: object) -> str:
        if self._read:
            if sentence not in self._lately:  # A screen says the same few again and again.
                if len(self._lately) > 5:
                    self._lately.clear()
                self._lately[sentence] = self._find(sentence) or sentence
            sentence = self._lately[sentence]
        return sentence.format(**fields) if "{" in sentence and fields else sentence

    def plural(self, one: str, many: str, n: int) -> str:
        if forms := self._find(one):
            form = int(self._find("")[n if n < 200 else 100 + n % 100])
            return forms.split("\0")[form].format(n=n)
        return (one if n == 1 else many).format(n=n)

    def _find(self, sentence: str) -> str:
        if not self._read or (at := self._index.find(pack("<I", crc32(sentence.encode())))) < 0:
            return ""
        _, start, _, end = unpack_from("<IHIH", self._index, at)
        return self._read(start, end - start).decode()


def clock_text(tenths: int) -> str:
    minutes, seconds = divmod(tenths // 10, 60)
    if minutes:
        return f"{minutes}:{seconds:02}.{tenths % 10}"
    return f"{seconds}.{tenths % 10}"


def short_clock_text(tenths: int) -> str:
    """Return the time in four characters at most, without the tenths once it passes a minute."""
    return clock_text(tenths)[:4]
