"""Picking a photograph's subject from among crumbs and shadows, and judging whether it is clear."""

import numpy as np
from PIL import Image
from scipy import ndimage

from pocket_soup.pantry.cards.photo import masks
from pocket_soup.pantry.cards.photo.ground import Scene, survey
from pocket_soup.pantry.cards.photo.masks import Levels, Mask
from pocket_soup.pantry.cards.photo.surfaces import MARGIN_PX

_SMALLEST = 0.05  # Of the photo's length.
_FAINTEST = 0.04
_PALEST_PEN = 0.22
_DARKEST_SHADOW = 0.45


def find_subject(photo: Image.Image) -> tuple[Mask, bool] | None:
    """Return the subject and whether it is clear, or None if nothing lies on a plain ground."""
    planes = np.array([np.asarray(band) for band in photo.split()[:3]], np.float32)
    tones = np.log(planes + 24)  # Without the offset, noise in the dark would look like edges.
    return _subject_of(tones, expect_hands=True) or _subject_of(tones, expect_hands=False)


def _subject_of(tones: Levels, expect_hands: bool) -> tuple[Mask, bool] | None:
    scene = survey(tones, expect_hands)
    if scene is None:
        return None
    faintest = max(_FAINTEST, 1.5 * float(np.percentile(scene.contrast[scene.bare], 99)))
    rough = _without_crumbs(_marks(scene, scene.contrast > faintest), scene.contrast)
    if not rough.any():
        return None
    marks = _marks(scene, _without_shadows(scene, rough, faintest))
    subject = _without_crumbs(marks, scene.contrast)
    if masks.length_px(subject) < _SMALLEST * max(subject.shape):
        return None
    is_clear, box = _is_clear(subject, marks, scene), masks.box(subject)
    subject[box] &= ~_details(tones[:, *box].max(0), subject[box])
    return subject, is_clear


def _marks(scene: Scene, strong: Mask) -> Mask:
    """Return the strong pixels on the stage. A body is taken whole, however it is shaded."""
    is_strong = masks.means(strong, scene.bodies) > 0.25
    is_strong[0] = False
    marks = strong | ndimage.binary_dilation(is_strong[scene.bodies], None, MARGIN_PX + 1)
    labels, _ = masks.pieces(marks)
    return np.asarray(marks & (masks.means(scene.stage, labels) > 0.5)[labels])


def _without_shadows(scene: Scene, rough: Mask, faintest: float) -> Mask:
    """Return what has more contrast than half-way up the subject's steepest edges."""
    contrast = scene.contrast.clip(max=2 * _DARKEST_SHADOW)
    steepness = np.square(np.gradient(contrast)).sum(0) * masks.grown(rough, 2)
    level = max(faintest, np.average(contrast, weights=steepness))
    levels = np.where(scene.only_darker, level, max(faintest, min(level, _PALEST_PEN)))
    faded = scene.lines > max(0.6 * _PALEST_PEN, faintest)  # Where a fine pen ran thin.
    strong = masks.holding((contrast > levels) | faded, contrast > 1.4 * levels)

    # A shadow runs along its thing. A pale part, like a spoon's bowl, meets it at one end.
    pale = masks.holding(rough & ~masks.grown(strong, 1), masks.shrunk(scene.bodies > 0, 3))
    labels, _ = masks.pieces(pale)
    rims = labels * ~masks.shrunk(pale, 1)
    alongside = masks.means(masks.grown(strong, 3), rims)
    return np.asarray(strong | pale & ((alongside > 0) & (alongside < 0.15))[labels])


def _without_crumbs(marks: Mask, contrast: Levels) -> Mask:
    """Start from the weightiest piece, and add the pieces that are near enough for their size."""
    labels, count = masks.pieces(marks)
    if not count:
        return marks
    boxes = ndimage.find_objects(labels)
    starts = np.array([[side.start for side in box] for box in boxes])
    stops = np.array([[side.stop for side in box] for box in boxes])
    sizes = (stops - starts).max(1)
    framed = np.isin(np.arange(1, count + 1), masks.on_frame(labels))

    y, x = masks.coordinates(marks)
    central = np.exp(-4 * (x**2 + y**2)) * contrast.clip(max=2 * _PALEST_PEN)
    weights = np.bincount(labels.ravel(), central.ravel())[1:]
    kept = np.arange(count) == weights.argmax()
    is_drawing = not masks.shrunk(labels == weights.argmax() + 1, 6).any()
    while True:
        start, stop = starts[kept].min(0), stops[kept].max(0)
        apart = np.maximum(starts - stop, start - stops).clip(0)
        gaps, length = np.hypot(*apart.T), (stop - start).max()
        # A dot in line with some strokes may be an eye. Anywhere else it is a crumb.
        is_part = sizes > length * np.where(is_drawing & (apart.min(1) == 0), 0.06, 0.15)
        reach = np.minimum(sizes * np.where(is_part, 5, 1), length)
        joining = ~kept & (gaps <= reach) & (sizes > 2) & (~framed | (weights > weights.max() / 4))
        if not joining.any():
            return np.asarray(np.append(False, kept)[labels])
        kept |= joining


def _details(lightness: Levels, subject: Mask) -> Mask:
    """Return the dark marks within a lighter body, such as the eyes of a coloured-in face."""
    side_px = max(subject.shape)
    lightness, subject = np.pad(lightness, 1), np.pad(subject, 1)
    body = ndimage.grey_closing(lightness * masks.shrunk(subject, 2), side_px // 4 | 1)
    within = masks.shrunk(masks.filled(subject), max(2, side_px // 32))
    return np.asarray((body - lightness > 0.6) & within)[1:-1, 1:-1]


def _is_clear(subject: Mask, marks: Mask, scene: Scene) -> bool:
    """A clear subject is a few parts, mostly in view, with little but bare ground around it."""
    around = scene.stage & ~masks.grown(masks.spanned(subject), 8)
    _, parts = masks.pieces(masks.grown(subject, 1))
    _, solid_parts = masks.pieces(masks.holding(subject, masks.shrunk(subject, 6)))
    return bool(
        parts <= 30
        and solid_parts <= 5
        and masks.on_frame(subject).mean() < 0.22
        and (marks & ~subject).sum() < subject.sum()
        and (around & scene.bare).sum() >= 0.8 * around.sum()
    )
