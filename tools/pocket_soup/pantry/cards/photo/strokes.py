"""Keeping thin lines whole on a card."""

import numpy as np
from scipy import ndimage

from pocket_soup.pantry.cards.photo import masks
from pocket_soup.pantry.cards.photo.masks import Mask


def thickened(shape: Mask, card_px: int) -> Mask:
    """Widen every line to a little over one pixel of the card, and leave the rest as it is."""
    radius_px = 0.56 * masks.length_px(shape) / card_px
    shape = np.pad(shape[masks.box(shape)], int(radius_px) + 1)
    depth = ndimage.distance_transform_edt(shape)
    middles = shape & (depth == ndimage.maximum_filter(depth, 3))
    return np.asarray(shape | (ndimage.distance_transform_edt(~middles) <= radius_px))
