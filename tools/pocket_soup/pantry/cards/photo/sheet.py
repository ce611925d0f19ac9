"""Cutting a photographed sheet into its separate drawings."""

from dataclasses import replace

import cv2
import numpy as np
from PIL import Image

from pocket_soup.pantry.cards.photo import masks
from pocket_soup.pantry.cards.photo.drawing import drawings_on
from pocket_soup.pantry.cards.photo.lifting import lifted
from pocket_soup.pantry.cards.photo.masks import Mask
from pocket_soup.pantry.cards.photo.paper import find_page
from pocket_soup.pantry.cards.subject import Subject

_SMALLEST = 0.03  # Of the photo's length.
_SHORTEST_DIVIDER = 0.4  # Of the sheet's length.
_SLIMMEST = 0.2  # Of its length. A slimmer mark is a stroke, and no drawing.
_LINE = 0.03  # A pencil may be drawn as slim as a stroke, but not as slim as this.


def find_drawings(photo: Image.Image) -> list[Subject]:
    """Return each separate drawing, in reading order."""
    page = find_page(photo)
    if page is None:
        return []
    undivided = page.ink & ~_dividers(page.ink, masks.length_px(page.sheet))
    found = drawings_on(replace(page, ink=undivided)) if undivided.any() else []
    drawings = [
        ink
        for ink in found
        if masks.length_px(ink) > _SMALLEST * max(photo.size) and masks.slimness(ink) > _LINE
    ]
    # The rays of a sun lie apart too, and are one drawing.
    if 2 * sum(masks.slimness(ink) < _SLIMMEST for ink in found) > len(found):
        return []
    return [lifted(page, ink) for ink in _in_reading_order(drawings)]


def _dividers(ink: Mask, sheet_px: int) -> Mask:
    """Return a border, and the lines that part a sheet into boxes: long, thin and straight."""
    wide, run_px = masks.grown(ink, 0.006 * sheet_px), sheet_px // 12
    across, down = (
        cv2.morphologyEx(wide.view(np.uint8), cv2.MORPH_OPEN, np.ones(run, np.uint8)) > 0
        for run in ((1, run_px), (run_px, 1))
    )
    labels, measures = masks.pieces(wide)
    straight = np.bincount(labels[across ^ down], minlength=len(measures))
    is_long = measures[:, 2:4].max(axis=1) > _SHORTEST_DIVIDER * sheet_px
    return np.asarray((is_long & (straight > 0.85 * measures[:, cv2.CC_STAT_AREA]))[labels])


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
