"""Cutting a thing out of its photograph with GrabCut."""

import cv2
import numpy as np
from PIL import Image

from pocket_soup.pantry.cards.photo import masks
from pocket_soup.pantry.cards.photo.masks import Mask, Pixels
from pocket_soup.pantry.cards.subject import Subject

_GLANCE_PX, _CLOSE_LOOK_PX = 128, 200
_FRAME_PX = 3
_SMALL = 0.04  # Of the photo's area.
_DETAIL = 0.005  # In a busy photo, what is smaller is only an eye or a button of something.
_CRUMB = 0.0005  # On a plain ground.
_ROUNDS = 4
_CLOSE_MARGIN = 0.14  # Of the thing's length.
_CARD_MARGIN = 0.05


def find_thing(photo: Image.Image, marks: Mask | None = None) -> Subject:
    """Find a thing roughly, unless a plain ground has told its `marks`. Then cut it out closely."""
    rough = masks.resized(_glance(photo), photo.size) if marks is None else marks
    close = photo.crop(masks.around(rough, _CLOSE_MARGIN)) if rough.any() else photo
    pixels = _in_lab(close, _CLOSE_LOOK_PX)
    cut = _trimmed(pixels, _grab_cut(pixels, np.ones(pixels.shape[:2], bool)))
    shape = masks.resized(cut, close.size)
    if not shape.any():
        return Subject(photo.convert("RGBA"), photo.convert("RGBA"), is_clear=False)

    is_tiny = shape.sum() < (_DETAIL if marks is None else _CRUMB) * photo.width * photo.height
    is_clear = _stands_out(pixels, cut) and not is_tiny and not _is_jumble(photo)
    shape = _without_feelers(shape)
    # Fur and knitting are smoothed away, or they would be traced as lines.
    smooth_px = 2 * round(masks.length_px(shape) / 100) + 1
    cutout = masks.cut_out(
        np.asarray(cv2.medianBlur(np.asarray(close), smooth_px), np.uint8), shape
    )
    # The colour card keeps the ground, so that a poor cut takes no limb off it.
    view = close.crop(masks.around(shape, _CARD_MARGIN)) if is_clear else photo
    return Subject(cutout, view.convert("RGBA"), is_clear)


def _glance(photo: Image.Image) -> Mask:
    pixels = _in_lab(photo, _GLANCE_PX)
    rough = _grab_cut(pixels, _middle(pixels))
    if 0 < rough.mean() < _SMALL:
        # A grey toy on grey stone leaves only its nose, which is ringed by what the frame lacks.
        ring = masks.grown(rough, 5) & ~masks.grown(rough, 1)
        edge = masks.frame(rough, 2 * _FRAME_PX)
        if _likeness(pixels, ring, edge)[ring].mean() > 0.7:
            return _grab_cut(pixels, _middle(pixels), certain=masks.grown(rough, 5))
    return rough


def _in_lab(photo: Image.Image, size_px: int) -> Pixels:
    width, height = (max(16, round(side * size_px / max(photo.size))) for side in photo.size)
    small = photo.resize((width, height), Image.Resampling.BOX)
    return np.asarray(cv2.cvtColor(np.asarray(small), cv2.COLOR_RGB2Lab), np.uint8)


def _middle(pixels: Pixels) -> Mask:
    y, x = np.ogrid[-1 : 1 : pixels.shape[0] * 1j, -1 : 1 : pixels.shape[1] * 1j]
    return np.asarray(np.hypot(x, y) < 0.8)


def _grab_cut(pixels: Pixels, guess: Mask, certain: Mask | None = None) -> Mask:
    labels = np.where(guess, cv2.GC_PR_FGD, cv2.GC_PR_BGD).astype(np.uint8)
    if certain is not None:
        labels[certain] = cv2.GC_FGD
    labels[masks.frame(guess, _FRAME_PX)] = cv2.GC_BGD
    cv2.setRNGSeed(0)  # The same photo always makes the same card.
    models = np.zeros((1, 65)), np.zeros((1, 65))
    cv2.grabCut(pixels, labels, (0, 0, 0, 0), *models, _ROUNDS, cv2.GC_INIT_WITH_MASK)
    return _main_parts(np.isin(labels, (cv2.GC_FGD, cv2.GC_PR_FGD)))


def _main_parts(shape: Mask) -> Mask:
    """Return the largest piece, with any that is about as large: the other of a pair."""
    labels, measures = masks.pieces(shape)
    areas = measures[:, cv2.CC_STAT_AREA]
    return np.asarray((areas > 0.6 * areas.max())[labels])


def _trimmed(pixels: Pixels, shape: Mask) -> Mask:
    """Take out the ground between legs, which GrabCut keeps for a shorter cut. Put back eyes."""
    if not shape.any():
        return shape
    is_ground = cv2.GaussianBlur(_likeness(pixels, shape, ~shape), (0, 0), 1.5) < 0.58
    shape = _main_parts(shape & ~masks.holding(is_ground | ~shape, ~shape))
    labels, holes = masks.pieces(~shape)
    return np.asarray(shape | (holes[:, cv2.CC_STAT_AREA] < 0.02 * shape.sum())[labels])


def _without_feelers(shape: Mask) -> Mask:
    """Cut short an aerial or a string, which would leave the rest small on its card."""
    body = masks.solid(shape, 0.02 * masks.length_px(shape))
    if body.sum() < 0.95 * shape.sum():
        return shape
    left, top, right, bottom = masks.around(body, 0.1)
    near = np.zeros_like(shape)
    near[top:bottom, left:right] = True
    return shape & near


def _likeness(pixels: Pixels, shape: Mask, ground: Mask) -> masks.Levels:
    """Return how much of each pixel's colour is in the shape, not the ground, from 0 to 1."""
    bins = (pixels // np.array([24, 8, 8])) @ np.array([32 * 32, 32, 1])
    inside, outside = (
        np.bincount(bins[part], minlength=bins.max() + 1) / part.sum() for part in (shape, ground)
    )
    return np.asarray(inside[bins] / ((inside + outside)[bins] + 1e-9), np.float32)


def _stands_out(pixels: Pixels, shape: Mask) -> bool:
    """Say whether the shape has colours of its own, and an outline that is not just the frame."""
    outline = masks.rim(shape, 1)
    on_the_frame = masks.frame(shape, _FRAME_PX + 2)[outline].mean()
    smooth = cv2.GaussianBlur(pixels.astype(np.float32), (0, 0), 1)
    change = np.linalg.norm(cv2.morphologyEx(smooth, cv2.MORPH_GRADIENT, masks.disc(2)), axis=2)
    least = np.clip(2 * np.quantile(change[~shape], 0.75), 8, 18)  # A plain ground asks less.
    sharp = (change[outline] > least).mean()
    own = _likeness(pixels, shape, ~shape)[shape].mean()
    return bool(on_the_frame < 0.2 and sharp > 0.7 and own > 0.75)


def _is_jumble(photo: Image.Image) -> bool:
    """Say whether bold colours of every kind lie along the frame, as in a heap of toys."""
    hue, saturation, value = cv2.split(np.asarray(photo.convert("HSV")))
    is_bold = (saturation > 90) & (value > 60)
    edge = masks.frame(is_bold, 1 + min(photo.size) // 6)
    return bool((np.bincount(hue[edge & is_bold] // 32) > 0.02 * edge.sum()).sum() >= 6)
