"""Choosing how to read a photograph: as a drawing on paper, or as a thing."""

import numpy as np
from PIL import Image

from pocket_soup.pantry.cards.photo import masks
from pocket_soup.pantry.cards.photo.blob import is_blob
from pocket_soup.pantry.cards.photo.drawing import drawings_on, is_drawn, lifted
from pocket_soup.pantry.cards.photo.paper import find_page
from pocket_soup.pantry.cards.photo.thing import find_thing
from pocket_soup.pantry.cards.subject import Subject, lightest_turn


def find_subject(image: Image.Image) -> Subject:
    turn = lightest_turn(image)
    photo = image.convert("RGB").rotate(turn, expand=True)
    found = _find(photo)
    cutout, view = (each.rotate(-turn, expand=True) for each in (found.cutout, found.view))
    return Subject(cutout, view, found.is_clear and not is_blob(found.cutout))


def _find(photo: Image.Image) -> Subject:
    page = find_page(photo)
    if page is None:
        return find_thing(photo)
    drawings = drawings_on(page)
    ink = np.logical_or.reduce([each for each in drawings if each.sum() > drawings[0].sum() / 8])
    runs_off = ink[masks.rim(page.sheet, 3)].mean() > 0.1
    if runs_off or page.sheet[masks.middle(np.ones_like(ink), 0.5)].mean() < 0.5:
        return find_thing(photo)  # It was a wall or the sky, and no paper.
    if not is_drawn(page, ink):
        return find_thing(photo, page.sheet)
    drawing = lifted(page, ink)
    return Subject(drawing, drawing)
