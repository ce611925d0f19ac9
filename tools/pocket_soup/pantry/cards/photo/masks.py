"""Geometry on masks: arrays that say of each pixel whether it belongs."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

Mask = NDArray[np.bool_]
Levels = NDArray[np.floating[Any]]
Labels = NDArray[np.integer[Any]]


def pieces(mask: Mask) -> tuple[Labels, int]:
    """Number the connected pieces from 1, and count them."""
    labels, count = ndimage.label(mask, np.ones((3, 3)))
    return labels, count


def means(values: Levels | Mask, labels: Labels) -> Levels:
    """Return the mean value under each label, 0 included."""
    sums = np.bincount(labels.ravel(), values.ravel())
    return np.asarray(sums / np.bincount(labels.ravel()).clip(1))


def grown(mask: Mask, by_px: int) -> Mask:
    return np.asarray(ndimage.maximum_filter(mask, 2 * by_px + 1))


def shrunk(mask: Mask, by_px: int) -> Mask:
    return ~grown(~mask, by_px)


def holding(mask: Mask, seeds: Mask) -> Mask:
    """Return the pieces of a mask that hold a seed."""
    labels, count = pieces(mask)
    return np.asarray((np.bincount(labels[seeds & mask], minlength=count + 1) > 0).take(labels))


def nearest(mask: Mask) -> tuple[Labels, Levels]:
    """Return, for every pixel, the flat index of the nearest one in the mask, and its distance."""
    distance_px, (rows, columns) = ndimage.distance_transform_edt(~mask, return_indices=True)
    return rows * mask.shape[1] + columns, distance_px.astype(np.float32)


def coordinates(like: Mask) -> tuple[Levels, Levels]:
    """Return every pixel's y and x, from -1 to 1."""
    y, x = (np.linspace(-1, 1, side, dtype=np.float32) for side in like.shape)
    return np.tile(y[:, None], x.size), np.tile(x, (y.size, 1))


def frame(like: Mask) -> Mask:
    return np.pad(np.zeros_like(like[2:, 2:]), 1, constant_values=True)


def filled(mask: Mask) -> Mask:
    return ~holding(~mask, frame(mask))


def on_frame(array: NDArray[Any]) -> NDArray[Any]:
    return np.concatenate([array[0], array[-1], array[:, 0], array[:, -1]])


def box(mask: Mask) -> tuple[slice, slice]:
    (rows, columns), *_ = ndimage.find_objects(mask.view(np.uint8)) or [np.s_[:0, :0]]
    return rows, columns


def length_px(mask: Mask) -> int:
    """Return the longer side of the box around a mask."""
    return int(max(mask[box(mask)].shape))


def spanned(mask: Mask) -> Mask:
    """Fill whatever has some of the mask on both sides, along a row or a column."""
    left, right, above, below = (
        np.flip(np.logical_or.accumulate(np.flip(mask, back), axis), back)
        for axis, back in ((1, ()), (1, 1), (0, ()), (0, 0))
    )
    return np.asarray(left & right | above & below)


def is_four_cornered(mask: Mask) -> bool:
    """Say whether the largest quadrilateral on a filled shape's longest chord nearly covers it."""
    points = np.argwhere(mask & ~shrunk(np.pad(mask, 1), 1)[1:-1, 1:-1])
    start = points[np.square(points - points.mean(0)).sum(1).argmax()]
    down, across = points[np.square(points - start).sum(1).argmax()] - start
    area = np.ptp(points @ (across, -down)) / 2
    return bool(area > 0.85 * mask.sum())  # An oval reaches 0.64.
