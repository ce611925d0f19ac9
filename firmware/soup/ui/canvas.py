"""The frame buffer, with pictures and proportional text."""

from framebuf import MONO_HLSB, MONO_VLSB, FrameBuffer

from soup.logic.wording import wrap
from soup.ui import art, glyphs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    # Width, height and MONO_HLSB rows, or a constant of `art` that says where to read those.
    Picture = bytes | int

WIDTH = 128
HEIGHT = 64
LINE_PITCH = 10

_ACCENT_ROWS = 3  # A letter's rows above the top of a capital.
_NUMERALS = "0123456789.:"


class Canvas(FrameBuffer):
    """Ink 1 is lit and 0 is dark. Text is placed by the top of its capitals."""

    def __init__(self, buffer: bytearray, read_art: "Callable[[int, int], bytes]") -> None:
        super().__init__(buffer, WIDTH, HEIGHT, MONO_VLSB)
        self._buffer = buffer
        self._read_art = read_art
        self.beat = 0  # Counts up while a screen is animated, and is 0 at rest.
        # A blit's source must be writable before MicroPython 1.26, so letters are copied here.
        self._glyph_rows = bytearray(glyphs.HEIGHT)
        self._glyph = FrameBuffer(self._glyph_rows, 8, glyphs.HEIGHT, MONO_HLSB)
        self._dark_ink = FrameBuffer(bytearray(b"\x80"), 2, 1, MONO_HLSB)

    def sketch(self, draw: "Callable[[Canvas], None]") -> bytes:
        """Return a drawing that `restore` can put back, far faster than drawing it again."""
        shown = bytes(self._buffer)
        self.fill(0)
        draw(self)
        sketch = bytes(self._buffer)
        self.restore(shown)
        return sketch

    def restore(self, sketch: bytes) -> None:
        self._buffer[:] = sketch

    def load(self, picture: "Picture") -> bytes:
        """Built-in pictures stay on the flash until drawn: together they would take 15 KB."""
        if isinstance(picture, int):
            return self._read_art(picture >> 9, picture & 0x1FF)
        return picture

    def sprite(self, picture: "Picture") -> FrameBuffer:
        packed = self.load(picture)
        return FrameBuffer(bytearray(memoryview(packed)[2:]), packed[0], packed[1], MONO_HLSB)

    def picture(self, picture: "Picture", x: int, y: int, ink: int = 1, scale: int = 1) -> None:
        packed = self.load(picture)
        self._stamp(self.sprite(packed), packed[0], packed[1], x, y, ink, scale)

    def centred(self, picture: "Picture", x: int, y: int, ink: int = 1, scale: int = 1) -> None:
        packed = self.load(picture)
        self.picture(packed, x - packed[0] * scale // 2, y - packed[1] * scale // 2, ink, scale)

    def write(self, text: str, x: int, y: int, ink: int = 1, scale: int = 1) -> None:
        y -= _ACCENT_ROWS * scale
        for index in _glyph_indexes(text):
            width = glyphs.WIDTHS[index]
            self._glyph_rows[:] = glyphs.ROWS[index * glyphs.HEIGHT : (index + 1) * glyphs.HEIGHT]
            self._stamp(self._glyph, width, glyphs.HEIGHT, x, y, ink, scale)
            x += (width + 1) * scale

    def label(self, text: str, middle: int, y: int, ink: int = 1, scale: int = 1) -> None:
        self.write(text, middle - text_width(text) * scale // 2, y, ink, scale)

    def paragraph(self, text: str, x: int, y: int, width: int, height: int, scale: int = 1) -> None:
        """Wrap text and centre it in a box, at the largest scale that breaks no word."""
        while scale > 1 and not _fits(text, width // scale, _lines_in(height // scale)):
            scale -= 1
        lines = wrap(text, width // scale, _lines_in(height // scale), text_width)
        pitch = LINE_PITCH * scale
        y += (height - len(lines) * pitch - 2 * scale) // 2 + _ACCENT_ROWS * scale
        for line in lines:
            self.label(line, x + width // 2, y, 1, scale)
            y += pitch

    def number(self, text: str, right: int, y: int) -> None:
        """Draw large digits from the right, so that those of a running clock stand still."""
        for at in range(len(text) - 1, -1, -1):
            numeral = self.load(art.NUMERALS[_NUMERALS.index(text[at])])
            right -= numeral[0]
            self.picture(numeral, right, y)

    def tile(self, x: int, y: int, width: int, height: int, filled: bool = True) -> None:
        """Draw a rectangle with clipped corners over whatever was there."""
        self.fill_rect(x, y, width, height, 0)
        self.fill_rect(x + 1, y, width - 2, height, 1)
        self.fill_rect(x, y + 1, width, height - 2, 1)
        if not filled:
            self.fill_rect(x + 1, y + 1, width - 2, height - 2, 0)

    def _stamp(
        self, source: FrameBuffer, width: int, height: int, x: int, y: int, ink: int, scale: int
    ) -> None:
        if scale > 1:
            source = _enlarged(source, width, height, scale)
        if ink:
            self.blit(source, x, y, 0)
        else:
            self.blit(source, x, y, 1, self._dark_ink)


def text_width(text: str) -> int:
    width = -1
    for index in _glyph_indexes(text):
        width += glyphs.WIDTHS[index] + 1
    return width


def _glyph_indexes(text: str) -> "list[int]":
    encoded = text.encode()
    if len(encoded) == len(text):  # ASCII, which the font begins with.
        return [max(0, code - 32) for code in encoded]
    return [max(0, glyphs.LETTERS.find(letter)) for letter in text]


def _lines_in(height: int) -> int:
    return (height - 2) // LINE_PITCH


def _fits(text: str, width: int, most_lines: int) -> bool:
    lines = wrap(text, width, most_lines, text_width)
    return len(lines) <= most_lines and " ".join(lines) == text


def _enlarged(source: FrameBuffer, width: int, height: int, scale: int) -> FrameBuffer:
    """Repeat every column and then every row, which leaves the work per pixel to C."""
    wide = _blank(width * scale, height)
    column = _blank(1, height)
    for x in range(width * scale):
        column.blit(source, -(x // scale), 0)
        wide.blit(column, x, 0)
    large = _blank(width * scale, height * scale)
    row = _blank(width * scale, 1)
    for y in range(height * scale):
        row.blit(wide, 0, -(y // scale))
        large.blit(row, 0, y)
    return large


def _blank(width: int, height: int) -> FrameBuffer:
    return FrameBuffer(bytearray((width + 7) // 8 * height), width, height, MONO_HLSB)
