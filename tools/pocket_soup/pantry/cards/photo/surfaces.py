"""Cutting a photograph along its sharp edges into surfaces.

A tone is the logarithm of a level of red, green or blue. A shadow then takes the same from all
three, whatever it falls on, and a difference of 0.1 is about a tenth.
"""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage, sparse

from pocket_soup.pantry.cards.photo import masks
from pocket_soup.pantry.cards.photo.masks import Labels, Levels, Mask

MARGIN_PX = 3  # Beside an edge, where the lens has mixed the tones of its two sides.
SAME_TONE = 0.07


@dataclass(frozen=True)
class Surfaces:
    plain: Mask  # Clear of every edge. Each other pixel takes after the nearest of these.
    numbers: Labels  # From 1. The paper on both sides of a pen line has one number.
    tones: Levels


def cut(tones: Levels) -> Surfaces:
    smooth = ndimage.gaussian_filter(tones, 1, radius=2, axes=(1, 2))
    plain = ~masks.grown(_sharp_edges(smooth), MARGIN_PX)
    nearest, _ = masks.nearest(plain)
    patches, count = masks.pieces(plain)
    patches, smooth = patches.take(nearest), smooth.reshape(3, -1).take(nearest, 1)
    return Surfaces(plain, _joined(patches, count, smooth), smooth)


def _sharp_edges(tones: Levels) -> Mask:
    red, green, blue = tones
    planes = np.array([(red + green + blue) / 3, red - green, blue - green])
    slope = np.sqrt(np.square(np.gradient(planes, axis=(1, 2))).sum((0, 1)))
    sharpness = ndimage.white_tophat(slope, 9)  # A soft shadow's slope is wider than this.
    noise, sharpest = np.percentile(sharpness, (50, 99.8))
    noise = noise * np.exp(np.median(planes[0]) - planes[0]).clip(1)  # The dark is noisier.
    faint = (4 * noise).clip(np.clip(sharpest / 12, 0.002, 0.01))
    return masks.holding(sharpness > faint, sharpness > 2 * faint)


def _joined(patches: Labels, count: int, tones: Levels) -> Labels:
    """Give one number to neighbours that are alike along their border."""
    pairs, steps = [], []
    for here, there in ((np.s_[:-1, :], np.s_[1:, :]), (np.s_[:, :-1], np.s_[:, 1:])):
        meet = patches[here] != patches[there]
        pairs.append(np.sort([patches[here][meet], patches[there][meet]], axis=0))
        steps.append(abs(tones[:, *here][:, meet] - tones[:, *there][:, meet]).max(0))
    # A sparse array adds up repeated pairs, so each entry judges one whole border.
    likeness = sparse.csr_array(
        (SAME_TONE - np.concatenate(steps), tuple(np.hstack(pairs))), (count + 1, count + 1)
    )
    _, numbers = sparse.csgraph.connected_components(likeness > 0, directed=False)
    return np.asarray(numbers.take(patches))
