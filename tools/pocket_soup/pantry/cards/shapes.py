"""Choosing a picture's shape: what differs from its border, or the subject of a photograph.

A saved card is known by its pictures. So the first, plain reading stands wherever it is right.
"""

from statistics import median_high

import numpy as np
from PIL import Image, ImageChops, ImageStat

from pocket_soup.errors import RowError
from pocket_soup.pantry.cards.one_bit import fit
from pocket_soup.pantry.cards.photo import masks
from pocket_soup.pantry.cards.photo.masks import Mask
from pocket_soup.pantry.cards.photo.strokes import thickened
from pocket_soup.pantry.cards.photo.subject import find_subject

_ICON_PX = 96  # No photo is so small.


def find_shapes(
    image: Image.Image, name: str, sizes: tuple[int, ...]
) -> tuple[list[Image.Image], bool]:
    """Return a white-on-black shape for each size of card, and whether it is a clear one."""
    plain = _plain_shape(image, name)
    as_it_is = [plain] * len(sizes)
    if _is_cut_out(image) or min(image.size) <= 2 or max(image.size) <= _ICON_PX:
        return as_it_is, True
    subject, is_clear = find_subject(image) or (None, False)
    inked = np.asarray(plain) > 0
    if _is_flat_art(image) and not (is_clear and _has_strays(inked, subject)):
        _, runs_off = masks.pieces(inked & masks.frame(inked))  # As a pattern does, many times.
        subject, is_clear = inked, is_clear or runs_off <= 8
        is_right = not _loses_lines(plain, min(sizes))
    elif subject is None:
        return as_it_is, False
    else:
        is_right = _look_alike(plain, _bold(subject, min(sizes)), min(sizes))
    return as_it_is if is_right else [_bold(subject, size) for size in sizes], is_clear


def _plain_shape(image: Image.Image, name: str) -> Image.Image:
    alpha = image.getchannel("A")
    if _is_cut_out(image):  # Put it on whichever of black and white it differs from more.
        subject = ImageStat.Stat(image.convert("L"), alpha).mean[0]
        background = Image.new("RGB", image.size, "black" if subject > 127 else "white")
    else:
        red, green, blue, _ = map(median_high, masks.on_frame(np.asarray(image)).T.tolist())
        background = Image.new("RGB", image.size, (red, green, blue))
    flat = background.copy()
    flat.paste(image, mask=alpha)
    bands = ImageChops.difference(flat, background).split()
    contrast = ImageChops.lighter(ImageChops.lighter(bands[0], bands[1]), bands[2])
    strongest = int(ImageStat.Stat(contrast).extrema[0][1])
    if strongest < 16:
        raise RowError(f"{name} is blank. Use a picture with a clear outline")
    return contrast.point(lambda level: 255 * (level > strongest * 0.35))


def _is_cut_out(image: Image.Image) -> bool:
    alpha = np.asarray(image.getchannel("A"))
    return bool(masks.on_frame(alpha).min() < 128 and alpha.any())


def _is_flat_art(image: Image.Image) -> bool:
    """No lamp lights a ground so evenly, and no camera sees so few colours."""
    colours = np.asarray(image).view(np.uint32)[..., 0]
    _, on_frame = np.unique(masks.on_frame(colours), return_counts=True)
    _, in_all = np.unique(colours, return_counts=True)
    return bool(
        on_frame.max() > 0.75 * on_frame.sum() or np.sort(in_all)[-6:].sum() > 0.85 * colours.size
    )


def _has_strays(inked: Mask, subject: Mask | None) -> bool:
    """Say whether specks, or a slab along the frame, are all that keep a subject small."""
    if subject is None or masks.on_frame(subject).any():
        return False
    rest = inked & ~masks.holding(inked, subject)
    slab = masks.holding(rest, masks.frame(rest))
    specks = rest & ~slab if masks.on_frame(slab).mean() > 0.12 else rest
    with_rest_px, alone_px = masks.length_px(rest | subject), masks.length_px(subject)
    return bool(with_rest_px > 1.2 * alone_px and specks.sum() < 0.05 * subject.sum())


def _loses_lines(plain: Image.Image, size: int) -> bool:
    card, bold = _card(plain, size), _card(_bold(np.asarray(plain) > 0, size), size)
    return bool((bold & ~masks.grown(card, 1)).sum() > size / 3)


def _look_alike(first: Image.Image, second: Image.Image, size: int) -> bool:
    """Say whether two cards have as many parts, and differ only along their outlines."""
    one, other = _card(first, size), _card(second, size)
    near = all(
        masks.grown(a, 1)[b].all() and masks.grown(~a, 1)[~b].all()
        for a, b in ((one, other), (other, one))
    )
    return near and masks.pieces(one)[1] == masks.pieces(other)[1]


def _bold(shape: Mask, size: int) -> Image.Image:
    return Image.fromarray(thickened(shape, size)).convert("L")


def _card(shape: Image.Image, size: int) -> Mask:
    return np.asarray(fit(shape, size).convert("L")) > 0
