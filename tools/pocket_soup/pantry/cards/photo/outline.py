"""Finding a drawing by its pen's line alone, where no bare paper surrounds it."""

import cv2
import numpy as np
from PIL import Image

from pocket_soup.pantry.cards.photo import masks
from pocket_soup.pantry.cards.photo.masks import Mask

_WIDEST_PEN, _WIDEST_DOT = 0.011, 0.03  # Radii, as shares of the photo's length.
_FAINTEST = 0.25  # The share of the light that the pen takes.
_DIMMEST_GROUND = 100


def find_outline(photo: Image.Image, may_run_off: bool) -> Mask | None:
    """Return long, thin lines that enclose something, if little else is as bold as they are."""
    pixels = cv2.GaussianBlur(np.asarray(photo), (0, 0), 0.6)
    for side in (pixels, 255 - pixels):  # Chalk is a pen's negative.
        # Crayon is bright in one colour at least, and a pen in none.
        lines = _lines(np.maximum.reduce(cv2.split(side)), may_run_off)
        if lines is not None:
            darkness, _ = _darkness(cv2.cvtColor(side, cv2.COLOR_RGB2GRAY), _WIDEST_DOT)
            dots = masks.solid(darkness > 0.4, 2)
            return lines | (dots & masks.hull(lines))
    return None


def _darkness(levels: np.ndarray, radius: float) -> tuple[np.ndarray, np.ndarray]:
    """Return the share of the light that narrow marks take, and the ground without them."""
    ground = cv2.morphologyEx(levels, cv2.MORPH_CLOSE, masks.disc(radius * max(levels.shape)))
    return 1 - (levels + 10.0) / (ground + 10.0), ground


def _lines(levels: np.ndarray, may_run_off: bool) -> Mask | None:
    length_px = max(levels.shape)
    darkness, ground = _darkness(levels, _WIDEST_PEN)
    boldest = np.quantile(darkness, 0.995)
    marks = darkness > 0.5 * boldest
    if boldest < _FAINTEST or marks.mean() > 0.08:
        return None
    joined = masks.grown(marks, 2)
    if not may_run_off:  # The gaps between boards or tiles do.
        joined &= ~masks.holding(joined, masks.frame(joined))
    labels, measures = masks.pieces(joined)
    is_long = measures[:, 2:4].max(axis=1) > 0.2 * length_px
    outline = is_long[labels]
    hull = masks.hull(outline)
    if not (hull & ~joined).any():
        return None
    lines = marks & (hull | masks.grown(outline, 0.03 * length_px))
    is_drawing = (
        (marks & outline).sum() > 0.6 * lines.sum()
        and lines.sum() > 0.6 * marks.sum()
        and np.quantile(ground[lines], 0.2) > _DIMMEST_GROUND
        and np.quantile(darkness[hull & ~joined], 0.9) < 0.3 * boldest
        and (masks.filled(outline | (hull & masks.frame(hull, 2))) & ~joined).sum()
        > 0.15 * hull.sum()
    )
    return lines if is_drawing else None
