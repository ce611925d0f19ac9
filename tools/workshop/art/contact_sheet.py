"""One picture of all the art that the device holds."""

from PIL import Image

from pocket_soup.pantry.cards.one_bit import unpack
from soup.ui import art
from workshop.art import catalogue
from workshop.art.stored import built_in_pantry, built_in_picture, pantry_pictures
from workshop.art.text_art import compose_font

_WIDTH = 480
_GAP = 4


def contact_sheet() -> Image.Image:
    places: set[int] = set()
    for name, value in vars(art).items():
        if name.isupper() and name != "FONT_AT":
            places.update([value] if isinstance(value, int) else value)
    packed = [built_in_picture(where) for where in sorted(places)]
    for stem in catalogue.PANTRIES:
        for pictures in pantry_pictures(built_in_pantry(stem)).values():
            packed += pictures

    tiles = sorted((unpack(each) for each in packed), key=lambda tile: -tile.height)
    sheet = Image.new("1", (_WIDTH, _WIDTH * 3))
    x = top = bottom = _GAP
    for tile in [*tiles, *compose_font().values()]:
        if x + tile.width + _GAP > _WIDTH:
            x, top = _GAP, bottom + _GAP
        sheet.paste(tile, (x, top))
        x += tile.width + _GAP
        bottom = max(bottom, top + tile.height)
    return sheet.crop((0, 0, _WIDTH, bottom + _GAP))
