"""The frame buffer, with pictures and proportional text."""

from framebuf import GS2_HMSB, MONO_HLSB, MONO_HMSB, MONO_VLSB, FrameBuffer
from micropython import const

from soup.logic.wording import Words, _break_gently, wrap
from soup.ui import art
from soup.ui.letters import UTF8, WIDTHS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable

    # Width, height and MONO_HLSB rows, or a constant of `art` that says where to read those.
    Picture = bytes | int
    Read = Callable[[int, int], bytes]  # From an offset, for a length.

WIDTH = const(128)
HEIGHT = const(64)
LINE_PITCH = const(10)

_ACCENT_ROWS = const(3)  # A letter's rows above the top of a capital.
_GLYPH_ROWS = const(12)
_ICON_BYTES = const(26)
_ASCII = const(95)  # The font begins with that many letters of one byte, then those of two.
_WIDEST_AT = len(UTF8) - 3 * (len(UTF8) - 2 * len(WIDTHS) + _ASCII)
_FOUND: "dict[int, int]" = {}  # The place in the font of each such letter drawn lately.


class Canvas(FrameBuffer):
    """Ink 1 is lit and 0 is dark. Text is placed by the top of its capitals."""

    def __init__(self, buffer: bytearray, read_art: "Read", font_at: int = -1) -> None:
        """Given where the font lies among the art, it leaves that on the flash too."""
        super().__init__(buffer, WIDTH, HEIGHT, MONO_VLSB)
        self._buffer = buffer
        self._read_art = read_art
        self._font_at = font_at
        self._icons: "dict[int, bytes]" = {}
        # What a drawing may ask about the moment. The Pocket keeps these true.
        self.words = Words()
        self.buttons = 0x3F  # Those that the board has, as bits.
        self.a_works = True
        self.prompt_at: "tuple[int, int] | None" = None  # Where the drawing put it.
        self.beat = 0  # Counts up while a screen is animated, and is 0 at rest.
        self.motion_ms = -1  # Since `Pocket.animate`, and negative once that is over.
        # A blit's source must be writable before MicroPython 1.26, so letters are copied here.
        self._glyph_rows = bytearray(_GLYPH_ROWS)
        self._glyph = FrameBuffer(self._glyph_rows, 8, _GLYPH_ROWS, MONO_HLSB)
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
            if picture & 0x1FF > _ICON_BYTES:
                return self._read_art(picture >> 9, picture & 0x1FF)
            if picture not in self._icons:  # The arrows and the rail are on every screen.
                if len(self._icons) > 11:
                    self._icons.clear()
                self._icons[picture] = self._read_art(picture >> 9, picture & 0x1FF)
            return self._icons[picture]
        return picture

    def sprite(self, picture: "Picture") -> FrameBuffer:
        packed = self.load(picture)
        return FrameBuffer(bytearray(packed[2:]), packed[0], packed[1], MONO_HLSB)

    def picture(self, picture: "Picture", x: int, y: int, ink: int = 1, scale: int = 1) -> None:
        packed = self.load(picture)
        sprite = FrameBuffer(bytearray(packed[2:]), packed[0], packed[1], MONO_HLSB)
        self._stamp(sprite, packed[0], packed[1], x, y, ink, scale)

    def centred(self, picture: "Picture", x: int, y: int, ink: int = 1, scale: int = 1) -> None:
        packed = self.load(picture)
        self.picture(packed, x - packed[0] * scale // 2, y - packed[1] * scale // 2, ink, scale)

    def write(self, text: str, x: int, y: int, ink: int = 1, scale: int = 1) -> None:
        self._write(_glyph_indexes(text.encode()), x, y, 0, ink, scale)

    def label(self, text: str, middle: int, y: int, ink: int = 1, scale: int = 1) -> None:
        self._write(_glyph_indexes(text.encode()), middle, y, 1, ink, scale)

    def paragraph(
        self, text: str, x: int, y: int, width: int, height: int, scale: int = 1, ink: int = 1
    ) -> None:
        """Wrap text and centre it in a box, at the largest scale that cuts no word."""
        encoded = text.encode()
        if scale == 1 and len(text) < width // 3:  # Most are one line, which is then read once.
            indexes = _glyph_indexes(encoded)
            if _span(indexes) <= width:
                y += (height - _GLYPH_ROWS) // 2 + _ACCENT_ROWS
                self._write(indexes, x + width // 2, y, 1, ink, 1)
                return
        while True:
            most_lines = (height // scale - 2) // LINE_PITCH
            lines = _break_gently(encoded, width // scale, most_lines, _width)
            if lines or scale == 1:
                break
            scale -= 1
        lines = lines or [line.encode() for line in wrap(text, width, most_lines, text_width)]
        pitch = LINE_PITCH * scale if len(lines) <= most_lines else 8  # Tight, rather than lost.
        y += (height - (len(lines) - 1) * pitch - _GLYPH_ROWS * scale) // 2 + _ACCENT_ROWS * scale
        for line in lines:
            self._write(_glyph_indexes(line), x + width // 2, y, 1, ink, scale)
            y += pitch

    def say(
        self, sentence: str, x: int, y: int, width: int, height: int = 12, **fields: object
    ) -> None:
        """Draw one of the firmware's own sentences, in the chosen language, as a paragraph."""
        self.paragraph(self.words.say(sentence, **fields), x, y, width, height)

    def number(self, text: str, right: int, y: int) -> None:
        """Draw large digits from the right, so that those of a running clock stand still."""
        for at in range(len(text) - 1, -1, -1):
            numeral = self.load(art.NUMERALS["0123456789.:".index(text[at])])
            right -= numeral[0]
            self.picture(numeral, right, y)

    def tile(self, x: int, y: int, width: int, height: int, filled: bool = True) -> None:
        """Draw a rectangle with clipped corners over whatever was there."""
        self.fill_rect(x, y, width, height, 0)
        self.fill_rect(x + 1, y, width - 2, height, 1)
        self.fill_rect(x, y + 1, width, height - 2, 1)
        if not filled:
            self.fill_rect(x + 1, y + 1, width - 2, height - 2, 0)

    def invert(self, x: int, y: int, width: int, height: int) -> None:
        part = _blank(width, height)
        part.blit(self, -x, -y)
        self.blit(part, x, y, -1, self._dark_ink)

    def _write(
        self, indexes: "list[int]", x: int, y: int, centred: int, ink: int, scale: int
    ) -> None:
        """Set a line of letters, straight onto the screen if it needs no more done to it."""
        waiting = list(filter(None, indexes))  # A space has nothing to draw.
        if not waiting:
            return
        width = _span(indexes)
        x -= centred * (width * scale // 2)
        y -= _ACCENT_ROWS * scale
        line, left, top = (self, x, y) if ink and scale == 1 else (_blank(width, _GLYPH_ROWS), 0, 0)
        rows, glyph, blit = self._glyph_rows, self._glyph, line.blit
        # A stretch of the font at a time: a well-used heap may have no block to hold it all.
        while waiting:
            first = min(waiting)
            end = min(max(waiting) + 1, first + _ASCII)
            font = self._read_font(first * _GLYPH_ROWS, (end - first) * _GLYPH_ROWS)
            waiting, right = [], left
            for index in indexes:
                if index >= end:
                    waiting.append(index)
                elif index >= first:
                    at = (index - first) * _GLYPH_ROWS
                    rows[:] = font[at : at + _GLYPH_ROWS]
                    blit(glyph, right, top, 0)
                right += WIDTHS[index] + 1
        if line is not self:
            self._stamp(line, width, _GLYPH_ROWS, x, y, ink, scale)

    def _read_font(self, offset: int, length: int) -> bytes:
        if self._font_at >= 0:
            return self._read_art(self._font_at + offset, length)
        from soup.ui.glyphs import ROWS

        return ROWS[offset : offset + length]

    def _stamp(
        self, sprite: FrameBuffer, width: int, height: int, x: int, y: int, ink: int, scale: int
    ) -> None:
        if scale > 2:
            for at in range(width * height):
                if sprite.pixel(at % width, at // width):
                    self.fill_rect(
                        x + at % width * scale, y + at // width * scale, scale, scale, ink
                    )
            return
        if scale == 2:
            # Two bits a pixel, read as one bit a pixel, double the width and leave the work to C.
            stride = 2 * (width + 3 & ~3)
            bits = memoryview(bytearray(stride * (2 * height + 1) // 8))
            for rows in (bits, bits[stride // 8 :]):  # The even ones, and the odd.
                wide = FrameBuffer(rows, width, height, GS2_HMSB, stride)
                wide.blit(sprite, 0, 0, -1, FrameBuffer(bytearray(b"\x0c"), 2, 1, GS2_HMSB))
            sprite = FrameBuffer(bits, 2 * width, 2 * height, MONO_HMSB, stride)
        if ink:
            self.blit(sprite, x, y, 0)
        else:
            self.blit(sprite, x, y, 1, self._dark_ink)


def text_width(text: str) -> int:
    return _width(text.encode())


def _width(text: bytes) -> int:
    return _span(_glyph_indexes(text))


def _span(indexes: "list[int]") -> int:
    widths, width = WIDTHS, len(indexes) - 1
    for index in indexes:
        width += widths[index]
    return width


def _glyph_indexes(text: bytes) -> "list[int]":
    """Read UTF-8: MicroPython would keep for good every letter that it took from a string."""
    indexes: "list[int]" = []
    append, letter = indexes.append, 0
    for code in text:
        if code < 0x80:
            append(code - 32 if code > 32 else 0)
        elif code >= 0xC0 or 0xE0 <= letter < 0x100:
            letter = code if code >= 0xC0 else letter << 8 | code
        elif letter:
            letter = letter << 8 | code
            if letter != 0xC2AD:  # A soft hyphen.
                append(_FOUND.get(letter) or _find(letter))
            letter = 0
    return indexes


def _find(letter: int) -> int:
    """Return a letter's place in the font, or that of the space."""
    at = UTF8.find(letter.to_bytes(3 if letter > 0xFFFF else 2, "big"))
    if at < 0:
        return 0
    if len(_FOUND) > 58:
        _FOUND.clear()
    _FOUND[letter] = (at - max(0, at - _WIDEST_AT) // 3 + _ASCII) // 2
    return _FOUND[letter]


def _blank(width: int, height: int) -> FrameBuffer:
    width = max(1, width)
    return FrameBuffer(bytearray((width + 7) // 8 * height), width, height, MONO_HLSB)
