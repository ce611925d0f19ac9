"""The colour glass's smooth font: Nunito, at four sizes, in the one-bit font's order of letters.

For each size the file has two bytes that count its letters, a byte for each one's width less
one (as in the one-bit font, which leaves out the gap), and the letters as `framebuf.GS2_HMSB`. Each
has room for three more columns, which covers the padding of its rows, so that the widths alone say
where it lies.
"""

from collections.abc import Sequence
from functools import cache

from PIL import Image, ImageDraw, ImageFont

from pocket_soup.downloads import smooth_font_woffs

# The em, the height of a line, its baseline, and the last letter. The largest is for clocks.
SIZES = ((15, 20, 15, "€"), (21, 28, 21, "€"), (30, 40, 30, "€"), (60, 56, 49, ":"))
_STAND_INS = {"ʼ": "’", "\u202f": " "}


def font_file(letters: Sequence[str]) -> bytes:
    content = b""
    for size, (_, height, _, last) in enumerate(SIZES):
        glyphs = [glyph(letter, size) for letter in letters if letter <= last]
        content += len(glyphs).to_bytes(2, "big") + bytes(each.width - 1 for each in glyphs)
        for each in glyphs:
            content += _pack(each).ljust((each.width + 3) * height // 4, b"\0")
    return content


@cache
def glyph(letter: str, size: int) -> Image.Image:
    """Return a letter as four levels of ink, 0 to 3."""
    em, height, baseline, _ = SIZES[size]
    letter = _STAND_INS.get(letter, letter)
    font = _font_with(letter, em)
    left, _, right, _ = font.getbbox(letter)
    start = max(0, -left)
    image = Image.new("L", (int(max(round(font.getlength(letter)), right) + start), height))
    ImageDraw.Draw(image).text((start, baseline), letter, 255, font, "ls")
    return image.point(lambda level: (level + 42) // 85)


def _font_with(letter: str, em: int) -> ImageFont.FreeTypeFont:
    for path in smooth_font_woffs():
        font = ImageFont.truetype(path, em, layout_engine=ImageFont.Layout.BASIC)
        if bytes(font.getmask(letter)) != bytes(font.getmask("\uffff")) or letter.isspace():
            return font
    raise ValueError(f"Nunito has no {letter!r}")


def _pack(image: Image.Image) -> bytes:
    levels = image.crop((0, 0, image.width + 3 & ~3, image.height)).tobytes()
    quads = zip(*(levels[at::4] for at in range(4)), strict=True)
    return bytes(a | b << 2 | c << 4 | d << 6 for a, b, c, d in quads)
