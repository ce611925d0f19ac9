"""Finding what passed for ground through a gap in its outline.

A grey thing has such a gap wherever it is as dark as its own shadow. `unlike` is each pixel's
contrast with the ground as it would be with no shadow on it.
"""

import numpy as np
from scipy import ndimage

from pocket_soup.pantry.cards.photo import masks
from pocket_soup.pantry.cards.photo.masks import Levels, Mask

_UNLIKE = 0.035
_GAP_PX = 32
_REACH_PX = 64


def through_short_gaps(unlike: Levels, ground: Mask, plain: Mask) -> Mask:
    """A short gap leaves a bay of the open ground, with edges on most sides."""
    open_ground = masks.holding(masks.shrunk(plain, _GAP_PX // 2), masks.frame(plain))
    open_ground = masks.grown(open_ground, _GAP_PX // 2)
    in_bay = masks.holding(plain & ground, open_ground) & ~open_ground
    bays, _ = masks.pieces(in_bay)
    walled = masks.means(masks.grown(~plain, 1), bays * ~masks.shrunk(in_bay, 1)) > 0.6
    return np.asarray(in_bay & (walled & (masks.means(unlike, bays) > _UNLIKE))[bays])


def through_long_gaps(unlike: Levels, ground: Mask, plain: Mask, outside: Mask) -> Mask:
    """A long gap leaves an edge with ground on both sides, and one of them unlike the light.

    So does the shadow of a hand, but that comes from `outside`.
    """
    step = unlike - ndimage.minimum_filter(unlike, 3)
    grain = np.percentile(step[ground & plain], 99)
    brink: Mask = (step > max(_UNLIKE, 3 * grain)) & masks.shrunk(ground, 1) & ~plain
    if not brink.any():
        return brink
    brink &= ~masks.holding(unlike > np.median(unlike[brink]) / 2, outside)
    if not brink.any():
        return brink
    nearest, distance_px = masks.nearest(brink)
    beyond = (unlike > (unlike - step / 3).take(nearest)) & (distance_px < _REACH_PX)
    return masks.grown(masks.shrunk(masks.holding(beyond & ground, brink) & plain, 5), 5)
