"""An emoji's card: in one bit from the Noto Emoji font, and in colour from Noto's drawings."""

import json
import re
from functools import cache
from typing import Any

from PIL import Image

from pocket_soup.downloads import colour_emoji, outline_emoji_font
from pocket_soup.errors import RowError
from pocket_soup.pantry.cards import colour, one_bit, svg
from pocket_soup.pantry.model import Card

INK_THRESHOLD = 112  # A little under half, so that thin strokes stay whole.
_EM_PX = 224
_SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}">{}</svg>'
_FLAG = re.compile("[\U0001f1e6-\U0001f1ff\U000e007f]")  # A country's letters, or a region's tags.
_PRESENTATION_MARKS = "\ufe0e\ufe0f"


@cache
def emoji_card(emoji: str) -> Card:
    pictures = colour.card_pictures(in_colour(emoji))
    outline = in_outline(emoji)
    small, large = (one_bit.fit(outline, size, INK_THRESHOLD) for size in one_bit.CARD_SIZES_PX)
    return Card(one_bit.pack(small), one_bit.pack(large), b"".join(pictures))


def in_colour(emoji: str, size_px: int = _EM_PX) -> Image.Image:
    """Return the emoji in RGBA."""
    names, drawings = _icon_set(flags=bool(_FLAG.search(emoji)))
    key = "-".join(f"{ord(each):04x}" for each in emoji if each not in _PRESENTATION_MARKS)
    if key not in names:
        raise RowError(f"the emoji {emoji} cannot be drawn. Use another, or a PNG")
    name = drawings["aliases"].get(names[key], {}).get("parent", names[key])
    icon = drawings | drawings["icons"][name]  # An icon may have a size of its own.
    return svg.render(_SVG.format(icon["width"], icon["height"], icon["body"]), longer_px=size_px)


def in_outline(emoji: str) -> Image.Image:
    """Return an emoji that `in_colour` knows, white on black."""
    # Pillow cannot join a sequence, such as a flag's two letters, without a system library.
    text = f'<text x="5" y="105" font-size="100" font-family="Noto Emoji">{emoji}</text>'
    drawn = svg.render(_SVG.format(140, 140, text), outline_emoji_font(), round(1.4 * _EM_PX))
    return drawn.getchannel("A")


@cache
def _icon_set(flags: bool) -> tuple[dict[str, str], dict[str, Any]]:
    folder = colour_emoji(flags)
    names, drawings = (json.loads((folder / f).read_bytes()) for f in ("chars.json", "icons.json"))
    return names, drawings
