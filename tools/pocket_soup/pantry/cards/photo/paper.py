"""Finding a sheet of paper in a photograph, and the ink on it, whatever the light."""

from dataclasses import dataclass

import cv2
import numpy as np
from PIL import Image

from pocket_soup.pantry.cards.photo import masks
from pocket_soup.pantry.cards.photo.masks import Levels, Mask, Pixels
from pocket_soup.pantry.cards.photo.ruling import without_dots, without_ruling

_NARROWEST_PX = 32
_WIDEST_STROKE = 0.03  # Of the photo's length.
_NEAR_INK = 0.06
_PAPER_EDGE = 0.012
_NARROWEST_PAPER = 0.05
_BLACK_LEVEL = np.float32(4)  # Added to every level, so that black divides.
_DEEPEST_SHADOW = 0.3  # Of the paper's brightness.
_SAME_HUE = 0.2  # Between logarithms of a colour's ratios.
_FAINTEST_INK = 0.06  # The share of the light that it takes.
_ROUGHEST_PAPER = 0.035


@dataclass(frozen=True)
class Page:
    tint: Levels  # The share of red, green and blue that each pixel gives back. Paper is 1.
    darkness: Levels  # What the ink takes of the colour that it takes most of.
    ink: Mask
    sheet: Mask
    is_white: bool  # So that the tints are the true colours.
    has_something_pale: bool


def find_page(photo: Image.Image) -> Page | None:
    """Return the page, or None if the photo shows no smooth sheet or ground with marks on it."""
    if min(photo.size) < _NARROWEST_PX:
        return None
    pixels = np.asarray(cv2.GaussianBlur(np.asarray(photo), (0, 0), 0.6), np.uint8)
    stroke_px = round(_WIDEST_STROKE * max(photo.size)) | 1
    unlined = _unlined(pixels, stroke_px)
    bare = unlined.copy()
    bare[1:-1, 1:-1] = 255
    bare = _shadows_let_in(bare, unlined, stroke_px)
    paper_colour = _palest(bare) + _BLACK_LEVEL
    has_its_hue, brightness = _as_paper(bare, paper_colour)
    sheet = _sheet(has_its_hue & (brightness > _DEEPEST_SHADOW))
    is_patch = (cv2.cvtColor(bare - unlined, cv2.COLOR_RGB2GRAY) > 10) | ~has_its_hue
    if not sheet.any() or _is_a_scene(bare, sheet):
        return None
    has_a_thing = _has_something_pale(bare, sheet, is_patch)

    # The shadows of fingers are as narrow as strokes, but they branch off a wider one.
    on_paper, finer_px = (sheet & has_its_hue)[..., None], stroke_px // 2 | 1
    narrower = _shadows_let_in(np.where(on_paper, bare, 255), _unlined(pixels, finer_px), finer_px)
    bare = np.where(_as_paper(narrower, paper_colour)[0][..., None] & on_paper, narrower, bare)
    # Colour that reaches the frame is still there. What it takes least of tells the light.
    lit_paper = brightness[..., None] * paper_colour
    light = np.where(has_its_hue[..., None], bare + _BLACK_LEVEL, lit_paper)
    tint = (pixels + _BLACK_LEVEL) / light
    darkness = 1 - np.minimum.reduce(cv2.split(tint))
    smoothest, grain = np.quantile(darkness[sheet & ~is_patch][::7], (0.2, 0.5)).tolist()
    if grain - smoothest > _ROUGHEST_PAPER:
        return None
    faintest = max(_FAINTEST_INK, 6 * (grain - smoothest))
    darkness = without_ruling((darkness - grain) * sheet, sheet, faintest)
    ink = without_dots(_ink(darkness, faintest))
    is_white = bool(paper_colour.min() > max(110, 0.7 * paper_colour.max()))
    return (
        Page(tint / (1 - grain), darkness, ink, sheet, is_white, has_a_thing) if ink.any() else None
    )


def _shadows_let_in(bare: np.ndarray, unlined: np.ndarray, stroke_px: int) -> Pixels:
    """Let darkness spread as far as the photo has it. What it cannot reach was coloured in.

    A shadow comes in from outside the photo, and so it is followed to its sharp edges.
    """
    step = np.ones((stroke_px // 2 | 3,) * 2, np.uint8)
    while not np.array_equal(darker := cv2.max(cv2.erode(bare, step), unlined), bare):
        bare = darker
    return np.asarray(bare, np.uint8)


def _unlined(pixels: Pixels, stroke_px: int) -> np.ndarray:
    return cv2.morphologyEx(pixels, cv2.MORPH_CLOSE, np.ones((stroke_px, stroke_px), np.uint8))


def _as_paper(bare: Pixels, paper_colour: Levels) -> tuple[Mask, Levels]:
    """Return where it has the paper's hue, and how bright it is beside the paper."""
    red, green, blue = cv2.split((bare + _BLACK_LEVEL) / paper_colour)
    has_its_hue = np.hypot(np.log(red / green), np.log(blue / green)) < _SAME_HUE
    return has_its_hue, np.maximum.reduce([red, green, blue])


def _palest(pixels: Pixels) -> Levels:
    """Return the usual colour of the whitest quarter."""
    colours = pixels[::4, ::4].reshape(-1, 3)
    whiteness = colours.min(axis=1)
    return np.asarray(np.median(colours[whiteness >= np.quantile(whiteness, 0.75)], 0), np.float32)


def _sheet(like_paper: Mask) -> Mask:
    """Return the four-sided part that is mostly paper, without its edges, or else nothing."""
    length_px = max(like_paper.shape)
    labels, measures = masks.pieces(masks.solid(like_paper, _NARROWEST_PAPER * length_px))
    areas = measures[:, cv2.CC_STAT_AREA]
    sheet = masks.hull((areas > areas.max() / 4)[labels])
    least_square = 0.8 if sheet.mean() > 0.4 else 0.9  # A small one may be a white thing.
    is_in_the_middle = sheet[masks.middle(np.ones_like(sheet), 0.5)].mean() > 0.5
    if (
        not is_in_the_middle
        or like_paper[sheet].mean() < 0.6
        or masks.squareness(sheet) < least_square
    ):
        return np.zeros_like(sheet)
    return masks.shrunk(sheet, _PAPER_EDGE * length_px)


def _is_a_scene(bare: Pixels, sheet: Mask) -> bool:
    """Say whether the light changes in too many places for a few shadows on paper."""
    levels = np.log(cv2.cvtColor(bare, cv2.COLOR_RGB2GRAY) + np.float32(10))
    reach = masks.disc(max(1, 0.0045 * max(sheet.shape)))
    return bool((cv2.morphologyEx(levels, cv2.MORPH_GRADIENT, reach)[sheet] > 0.03).mean() > 0.19)


def _has_something_pale(bare: Pixels, sheet: Mask, is_patch: Mask) -> bool:
    """Say whether a thing lies there that is lighter than its ground, as no ink is."""
    edges = masks.grown(cv2.Canny(bare, 30, 70) > 0, 2) & sheet
    islands = edges & ~masks.holding(edges, masks.rim(sheet, 2)) & ~masks.grown(is_patch, 5)
    outline = masks.hull(masks.largest(islands))
    is_another_sheet = outline.mean() > 0.15 and masks.squareness(outline) > 0.88
    around = masks.grown(outline, 8) & ~masks.grown(outline, 2)
    if outline.mean() < 0.01 or is_another_sheet or not around.any():
        return False
    inner, outer = (np.quantile(bare[part], 0.9, axis=0) for part in (outline, around))
    return bool((inner > 1.02 * outer).any())


def _ink(darkness: Levels, faintest: float) -> Mask:
    """Return the marks that are bold somewhere, each as wide as its own pen made it."""
    marks = darkness > faintest
    if not marks.any():
        return marks
    # Pencil is drawn beside felt pen, so only what is near is a measure of it.
    near_px = round(_NEAR_INK * max(darkness.shape)) | 1
    near = cv2.dilate(darkness, np.ones((near_px, near_px), np.uint8))
    overall = float(np.quantile(darkness[marks], 0.95))
    boldest = np.clip(near, 0.3 * overall, overall)
    marks &= darkness > 0.2 * boldest
    marks &= darkness > 0.35 * cv2.dilate(darkness, np.ones((5, 5), np.uint8))
    return masks.holding(marks, darkness > np.maximum(1.5 * faintest, 0.4 * boldest))
