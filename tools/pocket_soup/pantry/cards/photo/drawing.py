"""Gathering the ink of a page into drawings, and lifting them off the paper."""

import numpy as np
from PIL import Image

from pocket_soup.pantry.cards.photo import masks
from pocket_soup.pantry.cards.photo.masks import Mask
from pocket_soup.pantry.cards.photo.paper import Page

_GAP = 0.008  # Of the photo's length. Marks within twice this belong together.
_SMALL = 0.35  # Of a whole drawing's length. Less is a part of one, if it is near.
_TINY = 0.04  # Of the photo's length.
_NEAR = 0.22
_MIDDLE = 0.35  # Of the sheet.
_SMUDGE = 0.045
_BOLD_INK = 0.75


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
    wholes = np.flatnonzero((amounts > 0) & (lengths >= _SMALL * usual_px))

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
        if gaps.min() <= (0 if is_speck else _NEAR):
            owners[part] = wholes[gaps.argmin()]
        elif not is_tiny:
            owners[part] = part
    owner_of = owners[labels]
    return sorted((owner_of == whole for whole in np.unique(owners)[1:]), key=np.sum, reverse=True)


def is_drawn(page: Page, ink: Mask) -> bool:
    """Tell a drawing from a thing: it is lines, or it lies flat on clean paper with no shadow."""
    length_px = masks.length_px(ink)
    solid = masks.solid(ink, 0.025 * length_px)
    if solid.sum() < 0.3 * ink.sum():
        return True
    bare = page.darkness[page.sheet & ~masks.grown(page.ink, 4)]
    if not page.is_white or (bare > _SMUDGE).sum() >= 0.05 * bare.size:
        return False
    if masks.grown(ink & ~solid, 0.02 * length_px).sum() > 0.45 * masks.grown(ink, 1).sum():
        return True
    tint = page.tint[solid]
    is_shadow = (np.ptp(tint, axis=1) < 0.12) & (tint.min(axis=1) > 0.45)
    return bool(is_shadow.mean() < 0.04)


def lifted(page: Page, ink: Mask) -> Image.Image:
    """Return a drawing in RGBA, with faint ink made as strong as fresh."""
    boost = max(1, _BOLD_INK / np.quantile(page.darkness[ink], 0.9))
    left, top, right, bottom = box = masks.box(ink)
    tint = page.tint[top:bottom, left:right].clip(0, 1)
    colours = (1 - min(boost, 3) * (1 - tint)).clip(0, 1)
    drawing = Image.fromarray((255 * colours).astype(np.uint8))
    drawing.putalpha(Image.fromarray(ink).crop(box))
    return drawing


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
    is_stray[np.bincount(labels[middle & ink], minlength=1).argmax()] = False
    ink &= ~is_stray[labels]
    return ink if ink.sum() > 0.1 * page.ink.sum() else page.ink


def _gaps(one: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Return how far the box of one piece is from the box of each other."""
    before, after = others[:, :2] - one[:2] - one[2:4], one[:2] - others[:, :2] - others[:, 2:4]
    return np.asarray(np.hypot(*np.maximum(before, after).clip(0).T))
