"""Laying out text in the device's font: which letters go on which line, and where.

A line is a list of glyphs, each a place in the font. Text is read as UTF-8, because MicroPython
looks up every new string among all the names that it knows, and keeps each lone letter for good.
"""

from soup.logic import const
from soup.logic.letters import BEYOND_ASCII, WIDTHS

ACCENT_ROWS = const(3)  # A letter's rows above the top of a capital.
GLYPH_ROWS = const(12)
LINE_PITCH = const(10)

_TIGHT_PITCH = const(8)
_ASCII = const(95)  # The font begins with that many letters, from the space on.
_SOFT_HYPHEN = const(b"\xc2\xad")
_FOUND: "dict[int, int]" = {}  # The glyph of each letter beyond ASCII that was met lately.


def lay_out(
    text: str, width: int, height: int, scale: int = 1
) -> "tuple[int, list[tuple[list[int], int]]]":
    """Wrap text and centre it in a box, at the largest scale that cuts no word.

    Return that scale, and each line with the top of its capitals.
    """
    encoded = text.encode()
    if scale == 1 and len(text) < width // 3:  # Most are one line, which is then read once.
        line = glyphs_of(encoded)
        if span(line) <= width:
            return 1, [(line, (height - GLYPH_ROWS) // 2 + ACCENT_ROWS)]
    while True:
        most_lines = (height // scale - 2) // LINE_PITCH
        lines = break_gently(encoded, width // scale, most_lines)
        if lines or scale == 1:
            break
        scale -= 1
    lines = lines or break_anywhere(text, width, most_lines)
    pitch = LINE_PITCH * scale if len(lines) <= most_lines else _TIGHT_PITCH
    top = (height - (len(lines) - 1) * pitch - GLYPH_ROWS * scale) // 2 + ACCENT_ROWS * scale
    return scale, [(glyphs_of(part), top + at * pitch) for at, part in enumerate(lines)]


def fits(text: str, width: int, height: int) -> bool:
    """Tell whether a box holds the text with no word cut."""
    return bool(break_gently(text.encode(), width, (height - 2) // LINE_PITCH))


def text_width(text: str) -> int:
    return _width(text.encode())


def span(line: "list[int]", widths: bytes = WIDTHS) -> int:
    width = len(line) - 1
    for glyph in line:
        width += widths[glyph]
    return width


def glyphs_of(text: bytes) -> "list[int]":
    """A letter that the font lacks becomes a space."""
    line: "list[int]" = []
    append, letter = line.append, 0
    for code in text:
        if code < 0x80:
            append(code - 32 if code > 32 else 0)
        elif code >= 0xC0:  # The first byte of a letter.
            letter = code
        elif 0xE0 <= letter < 0x100:  # The second of three.
            letter = letter << 8 | code
        elif letter:
            letter = letter << 8 | code
            if letter != 0xC2AD:  # A soft hyphen.
                append(_FOUND.get(letter) or _find(letter))
            letter = 0
    return line


def _find(letter: int) -> int:
    at = BEYOND_ASCII.find(letter.to_bytes(3, "big"))
    if at < 0:
        return 0
    if len(_FOUND) > 58:
        _FOUND.clear()
    _FOUND[letter] = _ASCII + at // 3
    return _FOUND[letter]


def _width(text: bytes, widths: bytes = WIDTHS) -> int:
    return span(glyphs_of(text), widths)


def break_gently(text: bytes, width: int, most_lines: int, widths: bytes = WIDTHS) -> "list[bytes]":
    """Break text between words, or else at hyphens too, soft or not. Return [] if neither fits."""
    lines = _fill(text.replace(_SOFT_HYPHEN, b""), width, widths)
    if not 0 < len(lines) <= most_lines and (_SOFT_HYPHEN in text or b"-" in text):
        text = text.replace(b"-", b"-" + _SOFT_HYPHEN).replace(_SOFT_HYPHEN, _SOFT_HYPHEN + b" ")
        lines = _fill(text, width, widths)
    return lines if len(lines) <= most_lines else []


def break_anywhere(text: str, width: int, most_lines: int, widths: bytes = WIDTHS) -> "list[bytes]":
    """Lose no letter: cut long words into even parts, or if that takes too many lines, all."""
    text = text.replace("\xad", "")
    pieces = [piece for word in text.split(" ") for piece in _cut(word, width, widths)]
    lines = break_gently(b" ".join(pieces), width, 99, widths)
    even = _cut(text, width, widths)
    return even if not lines or len(lines) > max(most_lines, len(even)) else lines


def _fill(text: bytes, width: int, widths: bytes) -> "list[bytes]":
    """Return lines of whole pieces, or [] if one is too wide. A soft hyphen joins two of them."""
    lines: "list[bytes]" = []
    start, used = b"", 0  # The last line as the next piece would go on from it.
    for piece in text.split(b" "):
        joins = piece.endswith(_SOFT_HYPHEN)
        piece = piece[:-2] if joins else piece
        hyphen = b"-" if joins and not piece.endswith(b"-") else b""
        own = _width(piece, widths)
        end = own + 1 + _width(hyphen, widths) if hyphen else own
        if end > width:
            return []
        if not lines or used + end > width:
            lines.append(b"")
            start, used = b"", 0
        lines[-1] = start + piece + hyphen
        start += piece if joins else piece + b" "
        used += own + 1 + (0 if joins else widths[0] + 1)
    return lines


def _cut(text: str, width: int, widths: bytes) -> "list[bytes]":
    """Return the fewest even parts that fit, so that none is a lone letter."""
    size, parts = len(text), [b""]
    for count in range(1, size + 1):
        ends = [size * at // count for at in range(count + 1)]
        parts = [text[ends[at] : ends[at + 1]].strip().encode() for at in range(count)]
        if max([_width(part, widths) for part in parts]) <= width:
            break
    return parts
