"""Gathering the ink of a page into drawings, and telling those from things."""

import cv2
import numpy as np

from pocket_soup.pantry.cards.photo import masks
from pocket_soup.pantry.cards.photo.masks import Mask
from pocket_soup.pantry.cards.photo.paper import Page

_GAP = 0.008  # Of the photo's length. Marks within twice this belong together.
_SMALL = 0.35  # Of a whole drawing's length. Less is a part of one, if it is near.
_TINY = 0.04  # Of the photo's length.
_NEAR = 0.22
_MIDDLE = 0.35  # Of the sheet.
_SMUDGE = 0.045


def drawings_on(page: Page) -> list[Mask]:
    """Return the ink of each separate drawing, the one with most first."""
    gap_px = _GAP * max(page.ink.shape)
    ink = _without_strays(page)
    labels, measures = masks.pieces(masks.filled(masks.grown(ink, gap_px)))
    labels[~ink] = 0
    lengths = measures[:, 2:4].max(axis=1) - 2 * gap_px
    amounts = np.bincount(labels.ravel(), minlength=len(measures))
    amounts[0] = 0
    # Half of all the ink is in pieces of this length or more.
    usual_px = np.median(np.repeat(lengths, amounts))
    writing = _is_writing(ink, labels, measures[:, 2:4] - 2 * gap_px, usual_px)
    if amounts[~writing].sum() > amounts[writing].sum():
        amounts[writing] = 0
    wholes = np.flatnonzero((amounts > 0) & (lengths >= _SMALL * usual_px))
    wholes = wholes[~_overlaps_a_larger(measures[wholes])]  # A faint line may be broken.

    boldest = np.zeros(len(measures))
    np.maximum.at(boldest, labels[ink], page.darkness[ink])
    owners = np.zeros(len(measures), int)
    owners[wholes] = wholes
    for part in np.setdiff1d(np.flatnonzero(amounts), wholes):
        gaps = _gaps(measures[part], measures[wholes]) / lengths[wholes]
        is_speck = lengths[part] < gap_px
        is_tiny = lengths[part] < _TINY * max(ink.shape)
        if is_tiny and boldest[part] < 0.5 * boldest[wholes[gaps.argmin()]]:
            continue  # A smudge, or what is left of a rule.
        if gaps.min() <= (0 if is_speck else _NEAR / 3 if is_tiny else _NEAR):
            owners[part] = wholes[gaps.argmin()]
        elif not is_tiny:
            owners[part] = part
    owner_of = owners[labels]
    return sorted((owner_of == whole for whole in np.unique(owners)[1:]), key=np.sum, reverse=True)


def main_ink(page: Page) -> Mask:
    """Return all that a page shows, but for what is far smaller than the rest."""
    drawings = drawings_on(page)
    return np.asarray(np.any([each for each in drawings if each.sum() > drawings[0].sum() / 8], 0))


def smudged_share(page: Page) -> float:
    """Return how much of the bare sheet is uneven, as cloth is."""
    bare = page.darkness[page.sheet & ~masks.grown(page.ink, 4)]
    return float((bare > _SMUDGE).sum() / max(bare.size, 1))


def is_drawn(page: Page, ink: Mask) -> bool:
    """Tell a drawing from a thing: it is lines, or it lies flat on clean paper with no shadow."""
    length_px = masks.length_px(ink)
    solid = masks.solid(ink, 0.025 * length_px)
    if solid.sum() < 0.3 * ink.sum():
        return True
    smudged = smudged_share(page)
    step = cv2.morphologyEx(page.darkness, cv2.MORPH_GRADIENT, masks.disc(1))
    is_sharp = step > 0.5 * cv2.dilate(page.darkness, masks.disc(4))  # A fold or a shadow is not.
    if smudged > 0.05 or is_sharp[masks.rim(ink, 1)].mean() < 0.55:
        return False
    if masks.grown(ink & ~solid, 0.02 * length_px).sum() > 0.6 * masks.grown(ink, 1).sum():
        return True
    tint = page.tint[solid]
    is_shadow = (np.ptp(tint, axis=1) < 0.12) & (tint.min(axis=1) > 0.45)
    return bool(page.is_white and smudged < 0.008 and is_shadow.mean() < 0.04)


def _without_strays(page: Page) -> Mask:
    """Return the ink but for what comes in over the sheet's edge, as a thumb or a binding does."""
    edge, middle = masks.rim(page.sheet, 3), masks.middle(page.sheet, _MIDDLE)
    length_px, ink = max(edge.shape), page.ink
    # A slab along the edge goes first, so that it takes with it no line that only ends there.
    labels, measures = masks.pieces(masks.solid(ink, _GAP * length_px))
    is_slab = np.bincount(labels[edge], minlength=len(measures)) > 3 * 0.06 * length_px
    is_slab[0] = is_slab[labels[middle]] = False
    ink = ink & ~masks.grown(is_slab[labels], 2)

    labels, measures = masks.pieces(masks.grown(ink, _GAP * length_px / 2))
    is_stray = np.bincount(labels[edge & ink], minlength=len(measures)) > 0
    for stray in np.flatnonzero(is_stray & (measures[:, 2:4].max(axis=1) > length_px / 4)):
        is_stray[stray] = masks.hull(labels == stray)[middle].mean() < 0.8  # Or it is a close-up.
    is_stray[np.bincount(labels[middle & ink], minlength=1).argmax()] = False
    ink &= ~is_stray[labels]
    return ink if ink.sum() > 0.1 * page.ink.sum() else page.ink


def _is_writing(ink: Mask, labels: np.ndarray, sides: np.ndarray, usual_px: float) -> Mask:
    """Say of each piece whether it is a low row of several marks, as a name or a title is."""
    letters, measures = masks.pieces(ink)
    piece_of = np.zeros(len(measures), int)
    piece_of[letters] = labels
    is_row = sides.min(axis=1) < np.minimum(0.3 * usual_px, sides.max(axis=1) / 2)
    return np.asarray(is_row & (np.bincount(piece_of, minlength=len(sides)) >= 3))


def _overlaps_a_larger(measures: np.ndarray) -> Mask:
    starts, sides = measures[:, :2], measures[:, 2:4]
    ends, areas = starts + sides, sides.prod(axis=1)[:, None]
    shared = np.minimum(ends, ends[:, None]) - np.maximum(starts, starts[:, None])
    return np.asarray(((shared.clip(0).prod(axis=2) > areas / 4) & (areas < areas.T)).any(axis=1))


def _gaps(one: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Return how far the box of one piece is from the box of each other."""
    before, after = others[:, :2] - one[:2] - one[2:4], one[:2] - others[:, :2] - others[:, 2:4]
    return np.asarray(np.hypot(*np.maximum(before, after).clip(0).T))
