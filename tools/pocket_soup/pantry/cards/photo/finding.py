"""Choosing how to read a photograph: as a drawing on paper, or as a thing."""

from PIL import Image

from pocket_soup.pantry.cards.photo import masks
from pocket_soup.pantry.cards.photo.blob import is_blob
from pocket_soup.pantry.cards.photo.drawing import is_drawn, main_ink, smudged_share
from pocket_soup.pantry.cards.photo.lifting import lifted
from pocket_soup.pantry.cards.photo.masks import Mask
from pocket_soup.pantry.cards.photo.outline import find_outline
from pocket_soup.pantry.cards.photo.paper import find_page
from pocket_soup.pantry.cards.photo.thing import find_thing
from pocket_soup.pantry.cards.subject import Subject, lightest_turn

_PLAIN = 0.045  # On a ground less smudged than this, the marks tell where a thing lies.


def find_subject(image: Image.Image) -> Subject:
    turn = lightest_turn(image)
    photo = image.convert("RGB").rotate(turn, expand=True)
    found = _find(photo)
    cutout, view = (each.rotate(-turn, expand=True) for each in (found.cutout, found.view))
    return Subject(cutout, view, found.is_clear and not is_blob(found.cutout))


def _find(photo: Image.Image) -> Subject:
    page = find_page(photo)
    if page is None or page.has_something_pale:
        return _without_paper(photo, find_outline(photo, may_run_off=False))
    ink = main_ink(page)
    drawn = is_drawn(page, ink)
    outline = find_outline(photo, may_run_off=drawn)
    if ink[masks.rim(page.sheet, 3)].mean() > 0.1:  # It runs off the sheet, which may be a wall.
        return _without_paper(photo, outline)
    if not drawn:
        return _without_paper(photo, outline, ink if smudged_share(page) < _PLAIN else None)
    if outline is not None and page.sheet[outline].mean() < 0.7:  # A tinted shadow hid the rest.
        return _without_paper(photo, outline)
    return lifted(page, ink)


def _without_paper(photo: Image.Image, outline: Mask | None, marks: Mask | None = None) -> Subject:
    if outline is None:
        return find_thing(photo, marks)
    return Subject(masks.stencil(outline), photo.crop(masks.around(outline, 0.08)).convert("RGBA"))
