"""Lifting a drawing off its paper: as drawn for colour, and without streaks for one bit."""

import cv2
import numpy as np
from PIL import Image

from pocket_soup.pantry.cards.icon import on_white
from pocket_soup.pantry.cards.photo import masks
from pocket_soup.pantry.cards.photo.masks import Mask
from pocket_soup.pantry.cards.photo.outline import find_outline
from pocket_soup.pantry.cards.photo.paper import Page
from pocket_soup.pantry.cards.subject import Subject

_BOLD_INK = 0.75
_CRAYON_GAP = 0.015  # Of the drawing's length.
_STREAK = 40  # Levels of 255.


def lifted(page: Page, ink: Mask) -> Subject:
    """Return a drawing, with faint ink made as strong as fresh."""
    boost = max(1, _BOLD_INK / np.quantile(page.darkness[ink], 0.9))
    left, top, right, bottom = box = masks.box(ink)
    tint = page.tint[top:bottom, left:right].clip(0, 1)
    colours = (1 - min(boost, 3) * (1 - tint)).clip(0, 1)
    drawing = Image.fromarray((255 * colours).astype(np.uint8))
    drawing.putalpha(Image.fromarray(ink).crop(box))
    return Subject(_without_scribble(drawing) or _evened(drawing), drawing, _hangs_together(ink))


def _without_scribble(drawing: Image.Image) -> Image.Image | None:
    """Return only the pen's lines, if what they enclose is streaked with crayon."""
    side = 2 * max(drawing.size)
    page = drawing.crop((-side // 4, -side // 4, 3 * side // 4, 3 * side // 4)).resize((448, 448))
    outline = find_outline(on_white(page), may_run_off=False)
    if outline is None:
        return None
    enclosed = masks.filled(masks.grown(outline, 2))
    inside = enclosed & ~masks.grown(outline, 4)
    change = cv2.morphologyEx(np.asarray(on_white(page)), cv2.MORPH_GRADIENT, masks.disc(2))
    if (change[inside].max(axis=1) > _STREAK).sum() <= inside.sum() / 2:
        return None
    beyond = (np.asarray(page.getchannel("A")) > 127) & ~masks.grown(enclosed, 6)
    return masks.stencil(outline | beyond)


def _evened(drawing: Image.Image) -> Image.Image:
    """Make colouring-in flat, or its strokes would be traced. A pen's lines in it stay."""
    colours, ink = np.array(drawing.convert("RGB")), np.asarray(drawing.getchannel("A")) > 0
    gap_px = _CRAYON_GAP * max(drawing.size)
    gapless = cv2.morphologyEx(colours, cv2.MORPH_OPEN, masks.disc(gap_px))
    patches = masks.solid(ink | (np.ptp(gapless, axis=2) > 60), 3 * gap_px)
    # Close lines of a pen are no colouring-in: they leave most of the paper bare.
    is_dense = cv2.GaussianBlur(ink.astype(np.float32), (0, 0), 3 * gap_px) > 0.55
    patches = masks.holding(patches, is_dense)
    flat = cv2.medianBlur(gapless, round(5 * gap_px) | 1)
    own, usual = (cv2.cvtColor(each, cv2.COLOR_RGB2GRAY) for each in (colours, flat))
    is_pen = (colours.max(axis=2) < 0.82 * flat.max(axis=2)) | (own < 0.65 * usual)
    colours[patches & ~is_pen] = flat[patches & ~is_pen]
    return masks.cut_out(colours, ink | patches)


def _hangs_together(ink: Mask) -> bool:
    """Say whether the ink is strokes and shapes, not crumbs."""
    labels, measures = masks.pieces(masks.grown(ink, 2))
    is_long = measures[:, 2:4].max(axis=1) > 0.12 * masks.length_px(ink)
    return bool(is_long[labels[ink]].mean() > 0.3)
