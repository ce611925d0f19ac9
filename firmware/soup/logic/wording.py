"""Putting sentences into the chosen language, and times into figures."""

from binascii import crc32
from struct import pack, unpack_from

from soup.logic import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable

BUCKETS = const(32)


def N_(sentence: str) -> str:
    """Mark a sentence for the translators. It is translated later, as it is drawn."""
    return sentence


class Words:
    """One language. Its sentences stay on the flash; given nothing to read, it is English.

    The file is the length of a bucket in two bytes, the buckets, and the sentences. The checksum of
    a sentence's English picks its bucket, which has that checksum, an offset and a length for it.
    Plural forms are joined by NUL. "#" has a digit for the form of each number below 200.
    """

    def __init__(self, read: "Callable[[int, int], bytes] | None" = None) -> None:
        self._read = read
        self._size = int.from_bytes(read(0, 2), "little") if read else 0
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
            form = int(self._find("#")[n if n < 200 else 100 + n % 100])
            return forms.split("\0")[form].format(n=n)
        return (one if n == 1 else many).format(n=n)

    def _find(self, sentence: str) -> str:
        if self._read:
            checksum = pack("<I", crc32(sentence.encode()))
            bucket = self._read(2 + checksum[0] % BUCKETS * self._size, self._size)
            if sentence and (at := bucket.find(checksum)) >= 0:
                return self._read(*unpack_from("<2H", bucket, at + 4)).decode()
        return ""


def clock_text(tenths: int) -> str:
    minutes, seconds = divmod(tenths // 10, 60)
    if minutes:
        return f"{minutes}:{seconds:02}.{tenths % 10}"
    return f"{seconds}.{tenths % 10}"


def short_clock_text(tenths: int) -> str:
    """Return the time in four characters at most, without the tenths once it passes a minute."""
    return clock_text(tenths)[:4]
