"""The smooth font: breaking text into lines of it, and painting them from the flash."""

from framebuf import GS2_HMSB, RGB565, FrameBuffer
from micropython import const

from soup.logic.text import break_anywhere, break_gently, glyphs_of, span
from soup.ui.colour.paints import CLEAR, mix

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from soup.ui.colour.paints import Shape
    from soup.ui.devices import Assets

SMALL, USUAL, LARGE, CLOCK = range(4)  # The sizes. CLOCK has only figures.
HEIGHTS = (20, 28, 40, 56)
PITCHES = (16, 24, 33, 56)

_PATH = const("/soup/ui/colour/font.bin")
_MOST_KEPT = const(28)


class Font:
    """`workshop/art/colour_font.py` writes the file, and describes it."""

    def __init__(self, assets: "Assets", kept: "dict[Any, Any]") -> None:
        self._read = assets.read
        self.widths: "list[bytes]" = []
        self._starts: "list[int]" = []
        at = 0
        for height in HEIGHTS:
            count = int.from_bytes(self._read(_PATH, at, 2), "big")
            self.widths.append(self._read(_PATH, at + 2, count))
            self._starts.append(at + 2 + count)
            at += 2 + count + (sum(self.widths[-1]) + 4 * count) * height // 4
        self._kept = kept
        self._palette = FrameBuffer(bytearray(8), 4, 1, RGB565)
        self._palette.fill(CLEAR)
        self._ground = CLEAR

    def lines(self, text: str, width: int, height: int, size: int) -> "tuple[int, list[bytes]]":
        """Return the largest size up to this one that cuts no word, and the lines at that."""
        while True:
            most_lines = max(1, height // PITCHES[size])
            lines = break_gently(text.encode(), width, most_lines, self.widths[size])
            if lines or size == SMALL:
                return size, lines or break_anywhere(text, width, most_lines, self.widths[size])
            size -= 1

    def paint(self, strip: FrameBuffer, x: int, y: int, rows: int, shape: "Shape") -> None:
        """Paint one line in the middle of its box, smoothed into whatever lies under it."""
        _, _, width, _, _, text, size, ink = shape
        widths, palette, glyphs = self.widths[size], self._palette, glyphs_of(text)
        x += (width - span(glyphs, widths)) // 2
        ground = strip.pixel(max(x, 0), min(max(y + HEIGHTS[size] // 2, 0), rows - 1))
        if ground is None:
            return  # The letters begin beyond this strip's right edge.
        if ground != self._ground or ink != palette.pixel(3, 0):
            self._ground = ground
            for level in (1, 2, 3):
                palette.pixel(level, 0, mix(ground, ink, 16 * level // 3))
        for glyph in glyphs:
            if glyph:
                strip.blit(self._glyph(glyph, size), x, y, CLEAR, palette)
            x += widths[glyph] + 1

    def _glyph(self, glyph: int, size: int) -> FrameBuffer:
        """A line crosses several strips, so its letters are kept for a while."""
        key = glyph << 2 | size
        if key not in self._kept:
            if len(self._kept) >= _MOST_KEPT:
                self._kept.clear()
            widths, height = memoryview(self.widths[size]), HEIGHTS[size]
            at = self._starts[size] + (sum(widths[:glyph]) + 4 * glyph) * height // 4
            rows = bytearray(self._read(_PATH, at, (widths[glyph] + 4) // 4 * height))
            self._kept[key] = FrameBuffer(rows, widths[glyph] + 1, height, GS2_HMSB)
        return self._kept[key]
