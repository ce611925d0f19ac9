"""A photo of a sheet of drawings, as a pantry by itself."""

import math

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from pocket_soup.errors import SoupError
from pocket_soup.pantry.cards.one_bit import fit, unpack
from pocket_soup.pantry.cards.photo import masks
from pocket_soup.pantry.file_format import decode, encode
from pocket_soup.pantry.reading import read_pantry
from workshop.camera import PAPER, photograph, shaded
from workshop.drawings_example import DRAWINGS, drawing

SIZE = (1000, 750)
NAMES = list(DRAWINGS)


def sheet_of(count, rules=False, boxes=False, title=False):
    """Return a sheet, and its drawings in reading order."""
    sheet = Image.new("RGB", SIZE, PAPER)
    pen = ImageDraw.Draw(sheet)
    for y in range(20, 750, 30) if rules else ():
        pen.line((0, y, 1000, y), (150, 175, 215), 2)
    if title:
        pen.text((350, 25), "Our kitchen", "navy", ImageFont.load_default(36))
    columns = math.ceil(math.sqrt(count * 4 / 3))
    side = min(880 // columns, 620 // math.ceil(count / columns))
    layers = [drawing(NAMES[n % 6], 9).rotate(n // 6 * 11) for n in range(count)]
    for number, layer in enumerate(layers):
        x, y = 60 + number % columns * side, 90 + number // columns * side
        small = layer.crop((120, 20, 680, 580)).resize((side, side))
        sheet.paste(small, (x, y), small)
        if boxes:
            pen.rectangle((x, y, x + side, y + side), None, "black", 2)
    return sheet, layers


def on_a_table(sheet):
    corners = (-120, -90, -40, 830, 1060, 800, 1140, -100)
    scene = sheet.transform(
        SIZE, Image.Transform.QUAD, corners, Image.Resampling.BICUBIC, fillcolor="sienna"
    )
    phone = Image.new("L", SIZE)
    phone.paste(255, (300, 400, 620, 750))
    return shaded(scene, phone, 0.45, 2)


def read(tmp_path, scene):
    photograph(scene, blur_px=0.6).save(tmp_path / "Zoo.jpg", quality=90)
    return read_pantry(tmp_path / "Zoo.jpg")


@pytest.mark.parametrize(
    ("count", "options", "askew"),
    [
        (4, {"title": True}, False),
        (6, {"boxes": True}, False),
        (6, {"rules": True}, True),
        (24, {}, False),
    ],
)
@pytest.mark.long
def test_each_drawing_is_a_nameless_card_in_reading_order(tmp_path, count, options, askew):
    sheet, layers = sheet_of(count, **options)
    pantry = read(tmp_path, on_a_table(sheet) if askew else sheet)
    things = decode(encode(pantry), tmp_path).things
    assert (pantry.title, pantry.notes, [each.name for each in things]) == ("Zoo", [], [""] * count)
    for each, layer in zip(things, layers, strict=True):
        found, drawn = (
            np.asarray(unpack(each.card.small)),
            np.asarray(fit(layer.getchannel("A"), 32, 0)),
        )
        assert masks.grown(found, 2)[drawn].mean() > 0.9
        assert masks.grown(drawn, 2)[found].mean() > 0.9


@pytest.mark.parametrize(("count", "cause"), [(3, "put it in a folder"), (25, "shows 25 drawings")])
@pytest.mark.long
def test_too_few_or_too_many_drawings_are_refused(tmp_path, count, cause):
    with pytest.raises(SoupError, match=cause):
        read(tmp_path, sheet_of(count)[0])


def test_the_rays_of_one_sun_are_no_pantry(tmp_path):
    paper, sun = Image.new("RGB", (800, 600), PAPER), drawing("Sun")
    paper.paste(sun, mask=sun)
    with pytest.raises(SoupError, match="it is a single picture"):
        read(tmp_path, paper)
