"""What the pages need to make cards as the command does: its limits, and the devices' fonts."""

from pocket_soup.browser.scripts import data_script
from pocket_soup.build import Files
from pocket_soup.downloads import outline_emoji_font
from pocket_soup.font import LETTERS, draw_line
from pocket_soup.pantry import file_format, names
from pocket_soup.pantry.cards import colour, picture_files
from pocket_soup.paths import FIRMWARE
from soup.logic import pantry as device
from soup.logic.text import GLYPH_ROWS

SPARE_EMOJI = "cards/emoji.ttf"  # For a device that has none of its own.
_SMOOTH_ROWS = 20  # Of the colour handheld's smallest letters, which come first in its font.


def cards_files() -> Files:
    fonts = {"oneBit": _one_bit_font(), "colour": _colour_font()}
    files = data_script("pantry-rules", _rules()) | data_script("cards/fonts", fonts)
    return files | {SPARE_EMOJI: outline_emoji_font().read_bytes()}


def _rules() -> dict[str, object]:
    return {
        "format": device.FORMAT,
        "fewest": device.FEWEST_INGREDIENTS,
        "most": device.MOST_INGREDIENTS,
        "mostBytes": file_format.MOST_BYTES,
        "longestIndex": file_format.LONGEST_INDEX,
        "mostMegapixels": picture_files.MOST_MEGAPIXELS,
        "oneBitPx": [device.SMALL_PX, device.LARGE_PX],
        "colourPx": device.COLOUR_PX,
        "ground": colour.GROUND,
        "longestName": names.LONGEST_NAME,
        "longestSlug": names.LONGEST_SLUG,
        "stem": names.STEM,
        "blank": names.BLANK.pattern,
        "madeUpName": names.MADE_UP_NAME.pattern,
        "letters": LETTERS,
        "standIns": names.STAND_INS,
    }


def _one_bit_font() -> dict[str, object]:
    """A glyph is a digit for each pixel, row by row: 0 for no ink, up to 3 for all."""
    pictures = (draw_line([glyph]).convert("L") for glyph in range(len(LETTERS)))
    glyphs = ["".join(str(level // 85) for level in each.tobytes()) for each in pictures]
    return {"rows": GLYPH_ROWS, "gap": 1, "glyphs": glyphs}


def _colour_font() -> dict[str, object]:
    font = (FIRMWARE / "soup/ui/colour/font.bin").read_bytes()
    at = 2 + len(LETTERS)
    glyphs = []
    for width in (each + 1 for each in font[2:at]):
        stride = (width + 3) // 4  # Four pixels a byte, the leftmost lowest.
        places = ((at + y * stride, x) for y in range(_SMOOTH_ROWS) for x in range(width))
        glyphs.append("".join(str(font[row + x // 4] >> x % 4 * 2 & 3) for row, x in places))
        at += (width + 3) * _SMOOTH_ROWS // 4
    return {"rows": _SMOOTH_ROWS, "gap": 0, "glyphs": glyphs}
