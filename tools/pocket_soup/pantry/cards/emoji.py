"""Drawing emoji in one bit with the Noto Emoji font."""

from functools import cache
from pathlib import Path

import uharfbuzz
from PIL import Image, ImageDraw, ImageFont

from pocket_soup.downloads import cached, emoji_woff
from pocket_soup.pantry.cards.pictures import fit

# Pillow draws characters, not glyphs, and cannot join a sequence without a system library.
# So HarfBuzz picks the glyph, and our copy of the font gives each one a private character.
_FIRST_PRIVATE = 0xF0000
_DRAWING_PX = 384
INK_THRESHOLD = 112  # A little under half, so that thin strokes stay whole.


def draw_emoji(emoji: str, size: int) -> Image.Image | None:
    """Return the emoji as a square one-bit picture, or None if the font does not have it."""
    shape = emoji_shape(emoji)
    return fit(shape, size, INK_THRESHOLD) if shape else None


def emoji_shape(emoji: str) -> Image.Image | None:
    """Return the emoji large, white on black."""
    shaper, font = _fonts()
    buffer = uharfbuzz.Buffer()
    buffer.add_str(emoji)
    buffer.guess_segment_properties()
    buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    uharfbuzz.shape(shaper, buffer)
    glyphs = [info.codepoint for info in buffer.glyph_infos]
    if len(glyphs) != 1 or glyphs[0] == 0:
        return None
    image = Image.new("L", (_DRAWING_PX * 2, _DRAWING_PX * 2))
    centre = (_DRAWING_PX, _DRAWING_PX)
    ImageDraw.Draw(image).text(centre, chr(_FIRST_PRIVATE + glyphs[0]), 255, font, anchor="mm")
    box = image.getbbox()
    return image.crop(box) if box else None


@cache
def _fonts() -> tuple[uharfbuzz.Font, ImageFont.FreeTypeFont]:
    woff = emoji_woff()

    def convert(folder: Path) -> None:
        from fontTools.ttLib import TTFont  # Slow to load, and needed once.

        font = TTFont(woff)
        font.flavor = None
        for table in font["cmap"].tables:
            if table.format == 12:
                table.cmap.update(enumerate(font.getGlyphOrder(), _FIRST_PRIVATE))
        font.save(folder / "emoji.ttf")

    path = cached(f"{woff.parent.name}-ttf", convert) / "emoji.ttf"
    shaper = uharfbuzz.Font(uharfbuzz.Face(path.read_bytes()))
    return shaper, ImageFont.truetype(path, _DRAWING_PX, layout_engine=ImageFont.Layout.BASIC)
