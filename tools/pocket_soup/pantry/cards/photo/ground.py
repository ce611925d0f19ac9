"""Telling the ground of a photograph from what lies on it.

Light changes gently, and a thing has a sharp outline. So the surfaces that run along the frame are
the ground, however they are lit, and everything else is measured against the ground nearest to it.
"""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from pocket_soup.pantry.cards.photo import leaks, masks
from pocket_soup.pantry.cards.photo.masks import Labels, Levels, Mask
from pocket_soup.pantry.cards.photo.surfaces import SAME_TONE, Surfaces, cut

_DEEPEST_SHADOW = 0.7
_SHADOW_PX = 24  # About how far the shadow of a thing reaches.


@dataclass(frozen=True)
class Scene:
    contrast: Levels  # How far each pixel is from the ground behind it.
    only_darker: Mask  # Where that could be a shadow's doing.
    lines: Levels  # The contrast of thin, dark lines alone.
    bodies: Labels  # The plain areas that are not ground, numbered from 1.
    stage: Mask  # The paper or table that the subject lies on, and all that is on it.
    bare: Mask  # Where some ground shows.


def survey(tones: Levels, expect_hands: bool) -> Scene | None:
    """Return how a photo's three planes of tones differ from its ground, if it has one.

    Something grey that reaches in from the frame is a hand's shadow, if those are expected.
    """
    surfaces = cut(tones)
    if not surfaces.plain.any():
        return None
    ground, main = _grounds(surfaces, expect_hands)
    if not main.any():
        return None
    light = _light(surfaces.tones, main)
    shading = surfaces.tones - light
    wide = masks.holding(surfaces.plain, masks.shrunk(surfaces.plain, 3))  # Slivers prove nothing.
    outside = masks.frame(main) | ground & ~main
    unlike = _contrast(shading)
    lit = main & ~masks.holding(unlike > SAME_TONE, outside)  # Clear of any hand's shadow.
    leaked = leaks.through_long_gaps(unlike, main, surfaces.plain, outside)
    bare = ground & wide & ~leaked & ~leaks.through_short_gaps(unlike, lit, surfaces.plain)
    if not bare.any():
        return None
    nearest, distance_px = masks.nearest(bare)
    shade_kept = np.exp(-((distance_px / _SHADOW_PX) ** 2))
    behind = light + shading.reshape(3, -1).take(nearest, 1) * shade_kept

    # Where two grounds meet, any tone between the two is ground. A leak is measured against the
    # light alone, being as dark as the shadow beside it.
    darkest = ndimage.minimum_filter(behind, (1, 9, 9))
    lightest = ndimage.maximum_filter(behind, (1, 9, 9))
    beyond = tones - np.where(leaked, light, tones.clip(darkest, lightest))
    lighter = beyond.mean(0)
    line = ndimage.black_tophat(lighter.clip(max=0), 5)  # No shadow is as thin as a pen's line.
    contrast = np.maximum(_contrast(beyond), line)
    bodies, _ = masks.pieces(surfaces.plain & ~bare)
    stage = masks.spanned(main & surfaces.plain)
    return Scene(contrast, contrast == -lighter / 2, line, bodies, stage, bare)


def _contrast(difference: Levels) -> Levels:
    """What is only darker may be a shadow, and counts for half."""
    lighter = difference.mean(0)
    return np.asarray(np.max([lighter, -lighter / 2, np.ptp(difference, axis=0)], axis=0))


def _grounds(surfaces: Surfaces, expect_hands: bool) -> tuple[Mask, Mask]:
    """Return every ground in view, and the main one, in light and in shade."""
    numbers = surfaces.numbers
    areas = np.bincount(numbers.ravel())
    girths = [1] + [
        2 * (rows.stop - rows.start + columns.stop - columns.start)
        for rows, columns in ndimage.find_objects(numbers)
    ]
    # A table's edge or corner has half its girth on the frame; a thing that the frame cuts, less.
    framed = np.bincount(masks.on_frame(numbers), minlength=areas.size) / girths
    is_ground = framed > 0.3

    colours = np.array([masks.means(plane, numbers) for plane in surfaces.tones])
    darker = colours[:, [(areas * is_ground).argmax()]] - colours
    alike = (np.ptp(darker, axis=0) < 0.12) & (abs(darker.mean(0)) < _DEEPEST_SHADOW)
    is_lit_alike = abs(darker).max(0) < 0.25
    is_hand = alike & (darker.mean(0) > 0) & (framed > 0.12) & ~is_ground
    if expect_hands and is_hand.any():
        is_ground |= is_hand | alike & is_lit_alike  # With the light between its fingers.

    see_through = is_lit_alike[numbers] & surfaces.plain
    for number in np.flatnonzero((areas > 0.12 * numbers.size) & (darker.mean(0) < 0) & ~is_ground):
        sheet = numbers == number
        if _is_sheet(sheet, surfaces.plain, see_through & ~sheet):
            return sheet, sheet
    return is_ground[numbers], (is_ground & alike)[numbers]


def _is_sheet(surface: Mask, plain: Mask, see_through: Mask) -> bool:
    """A sheet of paper has four corners and something on it, and unlike a mug it has no hole."""
    whole = masks.filled(surface)
    marked = masks.filled(surface & plain) & ~(surface & plain)
    is_marked, is_holed = (part[whole].mean() > 0.02 for part in (marked, see_through))
    return bool(is_marked and not is_holed and masks.is_four_cornered(whole))


def _light(tones: Levels, ground: Mask) -> Levels:
    """Return the ground as it would be with no shadow on it: a quadratic across the photo."""
    y, x = masks.coordinates(ground)
    terms = np.array([np.ones_like(x), x, y, x * x, x * y, y * y])
    places = np.argwhere(ground)[:: ground.sum() // 2000 + 1].T
    known, seen = terms[:, *places], tones[:, *places]
    weights = np.ones(known.shape[1])
    for _ in range(4):  # Least squares, listening less to the shadows in each round.
        squares, products = (np.einsum("in,jn,n->ij", known, by, weights) for by in (known, seen))
        factors = np.linalg.pinv(squares) @ products
        misses = abs(np.einsum("tc,tn->cn", factors, known) - seen).max(0)
        weights = (SAME_TONE / 2 + misses) ** -2
    light = np.einsum("tc,tyx->cyx", factors.astype(np.float32), terms)
    return np.asarray(light.clip(seen.min(1)[:, None, None], seen.max(1)[:, None, None]))
