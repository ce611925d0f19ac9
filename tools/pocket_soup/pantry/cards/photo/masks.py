"""The few things that every part of this folder asks of OpenCV about a mask."""

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

Mask = NDArray[np.bool_]
Levels = NDArray[np.float32]
Pixels = NDArray[np.uint8]


def disc(radius_px: float) -> cv2.typing.MatLike:
    return cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * round(radius_px) + 1,) * 2)


def grown(mask: Mask, by_px: float) -> Mask:
    return cv2.distanceTransform((~mask).view(np.uint8), cv2.DIST_L2, 3) <= by_px


def shrunk(mask: Mask, by_px: float) -> Mask:
    return ~grown(~mask, by_px)


def solid(mask: Mask, radius_px: float) -> Mask:
    """Return the parts that are too wide to be lines."""
    return mask & grown(shrunk(mask, radius_px), 1.5 * radius_px)


def pieces(mask: Mask) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """Return each pixel's piece, from 1, and by piece its left, top, width, height and area."""
    _, labels, measures, _ = cv2.connectedComponentsWithStats(mask.view(np.uint8))
    measures[0] = 0  # The ground.
    return np.asarray(labels, np.int32), np.asarray(measures, np.int32)


def holding(mask: Mask, seeds: Mask) -> Mask:
    """Return the pieces that have a seed in them."""
    labels, _ = pieces(mask)
    return np.isin(labels, np.unique(labels[mask & seeds]))


def largest(mask: Mask) -> Mask:
    labels, measures = pieces(mask)
    return mask & np.equal(labels, measures[:, cv2.CC_STAT_AREA].argmax())


def frame(like: Mask, width_px: int = 1) -> Mask:
    border = np.ones_like(like)
    border[width_px:-width_px, width_px:-width_px] = False
    return border


def hull(mask: Mask) -> Mask:
    filled = np.zeros(mask.shape, np.uint8)
    if mask.any():
        cv2.fillConvexPoly(filled, cv2.convexHull(cv2.findNonZero(mask.view(np.uint8))), 1)
    return filled > 0


def box(mask: Mask) -> tuple[int, int, int, int]:
    """Return the left, top, right and bottom, as Pillow takes them."""
    left, top, width, height = cv2.boundingRect(mask.view(np.uint8))
    return left, top, left + width, top + height


def around(mask: Mask, margin: float) -> tuple[int, int, int, int]:
    """Return its box, wider on every side by this share of its length."""
    left, top, right, bottom = box(mask)
    by_px = round(margin * length_px(mask))
    height, width = mask.shape
    return (
        max(0, left - by_px),
        max(0, top - by_px),
        min(width, right + by_px),
        min(height, bottom + by_px),
    )


def middle(mask: Mask, share: float) -> Mask:
    """Return the box in the middle of a mask's own, with this share of its sides."""
    left, top, right, bottom = box(mask)
    across, down = (round(side * (1 - share) / 2) for side in (right - left, bottom - top))
    inner = np.zeros_like(mask)
    inner[top + down : bottom - down, left + across : right - across] = True
    return inner


def length_px(mask: Mask) -> int:
    return max(cv2.boundingRect(mask.view(np.uint8))[2:])


def resized(mask: Mask, size: tuple[int, int]) -> Mask:
    return cv2.resize(mask.astype(np.float32), size, interpolation=cv2.INTER_LINEAR) > 0.5


def rim(mask: Mask, width_px: int) -> Mask:
    """Return the edge of a mask, also where that is the edge of the photo."""
    return mask & (frame(mask, width_px) | ~shrunk(mask, width_px))


def filled(mask: Mask) -> Mask:
    return ~holding(~mask, frame(mask))


def squareness(mask: Mask) -> float:
    """Return the share of its smallest rectangle that a mask fills: 0.79 for an oval."""
    _, (width, height), _ = cv2.minAreaRect(cv2.findNonZero(mask.view(np.uint8)))
    return float(mask.sum() / ((width + 1) * (height + 1)))


def slimness(mask: Mask) -> float:
    """Return its width as a share of its length, whatever its slant."""
    _, sides, _ = cv2.minAreaRect(cv2.findNonZero(mask.view(np.uint8)))
    return (min(sides) + 1) / (max(sides) + 1)


def stencil(shape: Mask) -> Image.Image:
    """Return the shape in RGBA, all of one colour."""
    image = Image.new("RGBA", (shape.shape[1], shape.shape[0]), "white")
    image.putalpha(Image.fromarray(shape))
    return image


def cut_out(pixels: Pixels, shape: Mask) -> Image.Image:
    """Return the shape in RGBA. Its rim takes the colours further in, for it is half ground."""
    fringe_px = 1 + 0.008 * length_px(shape)
    core = shrunk(shape, fringe_px)
    weight = cv2.GaussianBlur(core.astype(np.float32), (0, 0), fringe_px)
    colour = cv2.GaussianBlur(pixels * core[..., None].astype(np.float32), (0, 0), fringe_px)
    fringe = ~core & (weight > 0.02)
    pixels = pixels.copy()
    pixels[fringe] = colour[fringe] / weight[fringe, None]
    return Image.fromarray(np.dstack([pixels, 255 * shape.view(np.uint8)]))
