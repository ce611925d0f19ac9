"""One picture of a whole pantry: every card beside its source, in one bit and in colour."""

import io
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageOps

from pocket_soup.errors import SoupError
from pocket_soup.font import draw_line, draw_paragraph
from pocket_soup.pantry.cards import colour
from pocket_soup.pantry.cards.emoji import in_colour
from pocket_soup.pantry.cards.one_bit import unpack
from pocket_soup.pantry.model import PictureFile, Thing
from soup.logic.text import fits, glyphs_of

_SCALE = 2
_ROW_PX = 64
_GAP_PX = 6
_COLUMNS = 2
_NAME_PX = 53  # The widest that a recipe makes a card with no picture.
_CAPTION_PX = 12
_BLOCKY = Image.Resampling.BOX  # Keeps pixel art crisp.
_PAPER, _FRAME, _INK, _WARNING_INK = "#f3ead9", "#b9b2a6", "#241a17", "#b3261e"


def write_preview(things: Sequence[Thing], target: Path) -> None:
    if target.suffix.lower() != ".png":
        raise SoupError(f"The preview is a PNG, so {target} will not do. End its name in .png.")
    files = [each.picture.data for each in things if isinstance(each.picture, PictureFile)]
    if target.exists() and any(isinstance(each, Path) and target.samefile(each) for each in files):
        raise SoupError(f"{target} is one of the pantry's pictures. Give the preview another name.")
    draw_preview(things).save(target, "PNG")


def draw_preview(things: Sequence[Thing]) -> Image.Image:
    rows = [_row(number, each) for number, each in enumerate(things, 1)]
    gap = _GAP_PX * _SCALE
    width, height = rows[0].width + 2 * gap, rows[0].height + gap
    sheet = Image.new("RGB", (_COLUMNS * width, -(-len(rows) // _COLUMNS) * height + gap), _PAPER)
    for index, row in enumerate(rows):
        down, across = divmod(index, _COLUMNS)
        sheet.paste(row, (gap + across * width, gap + down * height))
    return sheet


def _large_card(each: Thing) -> Image.Image:
    """Return the screen that turns the card over, without its prompts."""
    screen = Image.new("1", (128, _ROW_PX))
    if not each.card:
        screen.paste(draw_paragraph(each.name, 128, 53, 3), (0, -1))
    elif fits(each.name, 70, 53):
        screen.paste(unpack(each.card.large), (0, 2))
        screen.paste(draw_paragraph(each.name, 70, 53, 2), (58, -1))
    else:
        screen.paste(draw_paragraph(each.name, 128, 30, 2), (0, -1))
        screen.paste(unpack(each.card.small), (12, 30))
    return screen


def _small_card(each: Thing) -> Image.Image:
    """Return the card as it stands in a recipe."""
    return unpack(each.card.small) if each.card else draw_paragraph(each.name, _NAME_PX, 32, 2)


def _row(number: int, each: Thing) -> Image.Image:
    small = Image.new("1", (_NAME_PX + 4, _ROW_PX))
    card = _small_card(each)
    small.paste(card, ((small.width - card.width) // 2, (small.height - card.height) // 2))
    warning = each.card and each.card.warning
    words = f"{number}. {each.name}{' (not clear)' if warning else ''}"
    caption = draw_line(glyphs_of(words.encode()))

    small_at = _ROW_PX + 128 + _GAP_PX
    colour_at = small_at + small.width + _GAP_PX // 2
    row = Image.new("RGB", (colour_at + _ROW_PX, _CAPTION_PX + _ROW_PX), _PAPER)
    row.paste(_WARNING_INK if warning else _INK, (0, 0), caption)
    row.paste(_large_card(each), (_ROW_PX + _GAP_PX // 2, _CAPTION_PX))
    row.paste(small, (small_at, _CAPTION_PX))
    row = _enlarged(row, _SCALE)
    if each.card and each.card.colour:
        picture = colour.unpack_card(each.card.colour)[-1].convert("RGB")
        framed = ImageOps.expand(picture, (_ROW_PX * _SCALE - picture.width) // 2, _FRAME)
        row.paste(framed, (colour_at * _SCALE, _CAPTION_PX * _SCALE))
    if source := _source(each):
        source = source.crop(_square_around(source)).resize((_ROW_PX * _SCALE,) * 2, _BLOCKY)
        row.paste(_FRAME, (0, _CAPTION_PX * _SCALE, source.width, row.height))
        row.paste(source, (0, _CAPTION_PX * _SCALE), source)
    return row


def _source(each: Thing) -> Image.Image | None:
    if each.card and each.card.thumbnail:
        return Image.open(io.BytesIO(each.card.thumbnail))
    return in_colour(each.picture) if isinstance(each.picture, str) else None


def _square_around(image: Image.Image) -> tuple[int, int, int, int]:
    side = max(image.size)
    left, top = (image.width - side) // 2, (image.height - side) // 2
    return left, top, left + side, top + side


def _enlarged(image: Image.Image, scale: int) -> Image.Image:
    return image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)
