"""Cutting a photographed sheet into its separate drawings."""

from PIL import Image, ImageOps

from pocket_soup.pantry.cards.photo import masks
from pocket_soup.pantry.cards.photo.drawing import drawings_on, lifted
from pocket_soup.pantry.cards.photo.masks import Mask
from pocket_soup.pantry.cards.photo.paper import find_page

_SLIMMEST = 0.2  # Of its length. A slimmer mark is a stroke, and no drawing.


def find_drawings(photo: Image.Image) -> list[Image.Image]:
    """Return each drawing cut out in RGBA, in reading order."""
    page = find_page(photo)
    drawings = drawings_on(page) if page else []
    # The rays of a sun lie apart too, and are one drawing.
    if not page or 2 * sum(masks.slimness(ink) < _SLIMMEST for ink in drawings) > len(drawings):
        return []
    return [ImageOps.expand(lifted(page, ink), 2) for ink in _in_reading_order(drawings)]


def _in_reading_order(drawings: list[Mask]) -> list[Mask]:
    """A row is all whose tops are above the middle of the highest one, or only just below."""
    rest = sorted(((masks.box(ink), ink) for ink in drawings), key=lambda each: each[0][1])
    ordered: list[Mask] = []
    while rest:
        _, top, _, bottom = rest[0][0]
        row = [each for each in rest if each[0][1] < top + 0.75 * (bottom - top)]
        ordered += [ink for _, ink in sorted(row, key=lambda each: each[0][0])]
        rest = rest[len(row) :]
    return ordered
