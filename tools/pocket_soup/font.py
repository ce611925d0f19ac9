"""The device's font on the host, read from the firmware's own files."""

from functools import cache

from PIL import Image

from pocket_soup.paths import FIRMWARE
from soup.logic.letters import BEYOND_ASCII, WIDTHS
from soup.logic.text import ACCENT_ROWS, GLYPH_ROWS, lay_out, span
from soup.ui.art import FONT_AT

LETTERS = (bytes(range(32, 127)) + BEYOND_ASCII.replace(b"\0", b"")).decode()


@cache
def glyph_rows(glyph: int) -> bytes:
    """Return a byte for each row of the letter at this place in LETTERS."""
    start = FONT_AT + glyph * GLYPH_ROWS
    return (FIRMWARE / "soup/ui/art.bin").read_bytes()[start : start + GLYPH_ROWS]


def draw_line(line: list[int], scale: int = 1) -> Image.Image:
    image = Image.new("1", (max(1, span(line)), GLYPH_ROWS))
    x = 0
    for glyph in line:
        image.paste(Image.frombytes("1", (8, GLYPH_ROWS), glyph_rows(glyph)), (x, 0))
        x += WIDTHS[glyph] + 1
    return image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)


def draw_paragraph(text: str, width: int, height: int, scale: int = 1) -> Image.Image:
    """Set text in a box, just as the device does."""
    box = Image.new("1", (width, height))
    scale, lines = lay_out(text, width, height, scale)
    for line, top in lines:
        letters = draw_line(line, scale)
        box.paste(1, (width // 2 - letters.width // 2, top - ACCENT_ROWS * scale), letters)
    return box
