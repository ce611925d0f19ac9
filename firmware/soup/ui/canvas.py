"""The one-bit frame buffer that every screen is drawn on."""

from framebuf import GS2_HMSB, MONO_HLSB, MONO_HMSB, MONO_VLSB, FrameBuffer
from micropython import const

from soup.logic.letters import WIDTHS
from soup.logic.text import ACCENT_ROWS, GLYPH_ROWS, glyphs_of, lay_out, span
from soup.logic.wording import Words
from soup.ui import art

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable

    from soup.ui.devices import Devices

    # Width, height and MONO_HLSB rows, or a constant of `art` that says where to read those. On a
    # colour board a pantry's comes with the file and the offset of its colour twins.
    Picture = bytes | int | tuple[bytes, str, int]
    Draw = Callable[["Canvas"], None]

WIDTH = const(128)
HEIGHT = const(64)

_ICON_BYTES = const(26)
_PROMPT_PX = const(9)
_FONT_STRETCH = const(95)  # In glyphs. A well-used heap may have no block to hold them all.


class Canvas(FrameBuffer):
    """Ink 1 is lit and 0 is dark. Text is placed by the top of its capitals.

    A drawing may read `buttons`, `words` and what `begin` was given. It changes only pixels.
    """

    in_colour = False
    playing = False  # Then B pauses, rather than going back.

    def __init__(self, devices: "Devices") -> None:
        self._buffer = devices.display.buffer
        super().__init__(self._buffer, WIDTH, HEIGHT, MONO_VLSB)
        self.buttons = devices.buttons.fitted  # Those that the board has, as bits.
        self.words = Words()
        self._read_art = devices.assets.read_art
        self._icons: "dict[int, bytes]" = {}
        # A blit's source must be writable before MicroPython 1.26, so letters are copied here.
        self._glyph_rows = bytearray(GLYPH_ROWS)
        self._glyph = FrameBuffer(self._glyph_rows, 8, GLYPH_ROWS, MONO_HLSB)
        self._dark_ink = FrameBuffer(bytearray(b"\x80"), 2, 1, MONO_HLSB)
        self.begin(0, -1, True)

    def begin(self, beat: int, motion_ms: int, a_works: bool) -> None:
        """Start a frame, blank, at this moment."""
        self.beat = beat  # Counts up while a screen is idle, and is 0 at rest.
        self.motion_ms = motion_ms  # Since `Pocket.animate`, and negative once that is over.
        self.a_works = a_works
        self._prompt_at: "tuple[int, int] | None" = None
        self.fill(0)

    def prompt(self, x: int, y: int) -> None:
        self._prompt_at = x, y
        self.picture(art.BUTTON_A, x, y)

    def hide_prompt(self) -> bool:
        """Rub out the prompt for A, far faster than drawing again. Tell whether there was one."""
        if at := self._prompt_at:
            self.fill_rect(at[0], at[1], _PROMPT_PX, _PROMPT_PX, 0)
        return bool(at)

    def sketch(self, draw: "Draw") -> bytes:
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
        return picture  # type: ignore[return-value]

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
        self._write(glyphs_of(text.encode()), x, y, 0, ink, scale)

    def label(self, text: str, middle: int, y: int, ink: int = 1, scale: int = 1) -> None:
        self._write(glyphs_of(text.encode()), middle, y, 1, ink, scale)

    def paragraph(
        self, text: str, x: int, y: int, width: int, height: int, scale: int = 1, ink: int = 1
    ) -> None:
        """Wrap text and centre it in a box, at the largest scale that cuts no word."""
        scale, lines = lay_out(text, width, height, scale)
        for line, top in lines:
            self._write(line, x + width // 2, y + top, 1, ink, scale)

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
        self, glyphs: "list[int]", x: int, y: int, centred: int, ink: int, scale: int
    ) -> None:
        """Set a line of letters, straight onto the screen if it needs no more done to it."""
        waiting = list(filter(None, glyphs))  # A space has nothing to draw.
        if not waiting:
            return
        width = span(glyphs)
        x -= centred * (width * scale // 2)
        y -= ACCENT_ROWS * scale
        line, left, top = (self, x, y) if ink and scale == 1 else (_blank(width, GLYPH_ROWS), 0, 0)
        rows, glyph, blit = self._glyph_rows, self._glyph, line.blit
        while waiting:
            first = min(waiting)
            end = min(max(waiting) + 1, first + _FONT_STRETCH)
            font = self._read_art(art.FONT_AT + first * GLYPH_ROWS, (end - first) * GLYPH_ROWS)
            waiting, right = [], left
            for index in glyphs:
                if index >= end:
                    waiting.append(index)
                elif index >= first:
                    at = (index - first) * GLYPH_ROWS
                    rows[:] = font[at : at + GLYPH_ROWS]
                    blit(glyph, right, top, 0)
                right += WIDTHS[index] + 1
        if line is not self:
            self._stamp(line, width, GLYPH_ROWS, x, y, ink, scale)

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


def _blank(width: int, height: int) -> FrameBuffer:
    width = max(1, width)
    return FrameBuffer(bytearray((width + 7) // 8 * height), width, height, MONO_HLSB)
