"""Judging whether a photo's card is only a blob, which no child could name."""

import cv2
import numpy as np
from PIL import Image

from pocket_soup.pantry.cards.one_bit import fit
from pocket_soup.pantry.cards.photo import masks
from pocket_soup.pantry.cards.photo.masks import Mask
from pocket_soup.pantry.cards.tracing import trace
from soup.logic.pantry import LARGE_PX

_MOST_CORNERS = 8


def is_blob(cutout: Image.Image) -> bool:
    """Say whether the card is a stout lump with no lines in it. An egg or a block is no lump."""
    card = np.asarray(trace(cutout, LARGE_PX).convert("L")) > 0
    body = np.asarray(fit(cutout.getchannel("A"), LARGE_PX, 127).convert("L")) > 0
    inside = masks.shrunk(masks.filled(body), 3)  # A shadow draws a line along the edge.
    if body.sum() < LARGE_PX**2 / 4 or (inside & ~card).sum() > 0.04 * body.sum():
        return False
    return bool(body.sum() > 0.85 * masks.hull(body).sum()) and not _is_regular(masks.largest(body))


def _is_regular(shape: Mask) -> bool:
    [outline], _ = cv2.findContours(shape.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    if len(cv2.approxPolyDP(outline, 1.2, closed=True)) <= _MOST_CORNERS:
        return True
    oval = cv2.ellipse(np.zeros(shape.shape, np.uint8), cv2.fitEllipse(outline), (1,), cv2.FILLED)
    return bool((shape ^ (oval > 0)).sum() < 0.06 * shape.sum())
