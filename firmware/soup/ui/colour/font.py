"""The smooth font: breaking text into lines of it, and painting them from the flash."""

from framebuf import GS2_HMSB, RGB565, FrameBuffer
from micropython import const

from soup.logic.text import break_anywhere, break_gently, glyphs_of, span
from soup.ui.colour.paints import CLEAR, mix

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Callable

    from soup.ui.colour.paints import Shape
    from soup.ui.devices import Assets

    Keep = Callable[[Shape, Callable[[Shape], Any]], Any]

SMALL, USUAL, LARGE, CLOCK = range(4)  # The sizes. CLOCK has only figures.
HEIGHTS = (20, 28, 40, 56)
PITCHES = (16, 24, 33, 56)

_PATH = const("/soup/ui/colour/font.bin")


class Font:
    """`workshop/art/colour_font.py` writes the file, and describes it."""

    def __init__(self, assets: "Assets", keep: "Keep") -> None:
        self._read = assets.read
        self.widths: "list[bytes]" = []
        self._index: "list[int]" = []
        at = 0
        for height in HEIGHTS:
            count = int.from_bytes(self._read(_PATH, at, 2), "big")
            self.widths.append(self._read(_PATH, at + 2, count))
            self._index.append(at + 2 + count)
            at += 2 + count + (sum(self.widths[-1]) + 4 * count) * height // 4
        self.keep = keep

    def lay_out(self, text: str, width: int, height: int, size: int) -> "tuple[int, list[bytes]]":
        """Return the largest size up to this one that cuts no word, and the lines at that."""
        while True:
            most_lines = max(1, height // PITCHES[size])
            lines = break_gently(text.encode(), width, most_lines, self.widths[size])
            if lines or size == SMALL:
                lines = lines or break_anywhere(text, width, most_lines, self.widths[size])
                return size, lines[:most_lines]
            size -= 1

    def paint(self, strip: FrameBuffer, x: int, y: int, rows: int, shape: "Shape") -> None:
        """Paint one line in the middle of its box, smoothed into whatever lies under it."""
        made = self.keep(shape, self._open)
        x += made[0]
        ground = strip.pixel(max(x, 0), min(max(y + shape[3] // 2, 0), rows - 1))
        if ground is not None:  # Or the letters begin beyond this strip's right edge.
            if ground != made[2]:
                made[2:] = [ground, shades(ground, shape[7])]
            strip.blit(made[1], x, y, CLEAR, made[3])

    def letter(self, glyph: int, size: int) -> FrameBuffer:
        widths, height = memoryview(self.widths[size]), HEIGHTS[size]
        at = self._index[size] + (sum(widths[:glyph]) + 4 * glyph) * height // 4
        rows = bytearray(self._read(_PATH, at, (widths[glyph] + 4) // 4 * height))
        return FrameBuffer(rows, widths[glyph] + 1, height, GS2_HMSB)

    def _open(self, shape: "Shape") -> "list[Any]":
        """Return where a line begins in its box, the line, and room for a ground and its shades."""
        _, _, room, height, _, text, size, _ = shape
        widths, glyphs = self.widths[size], glyphs_of(text)
        width, x = max(1, min(span(glyphs, widths) + 1, room)), 0
        line = FrameBuffer(bytearray((width + 3) // 4 * height), width, height, GS2_HMSB)
        for glyph in glyphs:
            if glyph:
                line.blit(self.letter(glyph, size), x, 0)
            x += widths[glyph] + 1
        return [(room - width) // 2, line, None, None]


def shades(colour: int, ink: int) -> FrameBuffer:
    """Return the palette of letters on a ground of this colour."""
    palette = FrameBuffer(bytearray(8), 4, 1, RGB565)
    for level, shade in enumerate((CLEAR, mix(colour, ink, 5), mix(colour, ink, 11), ink)):
        palette.pixel(level, 0, shade)
    return palette
