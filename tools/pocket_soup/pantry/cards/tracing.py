"""Tracing a cut-out in one bit: its shape is lit, and the lines inside it are dark."""

from itertools import product
from math import dist
from statistics import median, quantiles

from PIL import Image, ImageFilter

from pocket_soup.pantry.cards.one_bit import squared
from pocket_soup.pantry.cards.subject import lightest_turn
from soup.logic.pantry import SMALL_PX

Point = tuple[int, int]

_AXES = ((1, 0), (0, 1))
_FAINTEST_LINE = 0.04  # Of a pixel's area.
_SURROUNDINGS = 0.03  # Of the card's side.
_HUE_WEIGHT = 1.5
# A pixel's contrast with its surroundings: less is never drawn, and more always is.
_FAINT, _BOLD = 0.02, 0.11
_SPECK_PIXELS = 12
_BLACK = 0.4  # Of the thing's usual brightness.


def trace(cutout: Image.Image, size_px: int) -> Image.Image:
    """Return an RGBA subject as a square one-bit picture."""
    small = squared(cutout, size_px)
    cover = {point: alpha / 255 for point, (alpha,) in _by_point(small.getchannel("A")).items()}
    body = {point for point in cover if cover[point] > 0.5}
    lit = body | {point for point in cover if _is_on_a_thin_line(point, cover)}
    # The rim stays lit, or a black wheel would be lost in the black of the screen.
    inside = _shrunk(body)
    if inside:
        lit -= _inner_lines(small, inside) | (inside & _black_parts(small, body))
    picture = Image.new("1", small.size)
    for point in lit:
        picture.putpixel(point, 1)
    return picture


def is_specks(cutout: Image.Image) -> bool:
    """Say whether the card falls apart into many bits, with too little that hangs together."""
    card = trace(cutout.rotate(lightest_turn(cutout), expand=True), SMALL_PX).convert("L")
    rest = {point for point, (level,) in _by_point(card).items() if level}
    sizes = []
    while rest:
        piece = _joined({min(rest)}, rest)
        sizes.append(len(piece))
        rest -= piece
    return 2 * sum(size for size in sizes if size <= _SPECK_PIXELS) >= sum(sizes)


def _shrunk(body: set[Point]) -> set[Point]:
    return {(x, y) for x, y in body if {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} <= body}


def _is_on_a_thin_line(point: Point, cover: dict[Point, float]) -> bool:
    """Say whether a pixel holds more of the subject than those on both sides of it."""
    (x, y), own = point, cover[point]
    for across, down in _AXES:
        before, after = cover.get((x - across, y - down), 0), cover.get((x + across, y + down), 0)
        if before < own >= max(after, _FAINTEST_LINE) and before + after < 1.4 * own:
            return True
    return False


def _inner_lines(small: Image.Image, inside: set[Point]) -> set[Point]:
    """Return the pixels that are darker than their surroundings, and most unlike them."""
    blur = ImageFilter.GaussianBlur(_SURROUNDINGS * small.width + 0.2)
    blurred = small.convert("RGBa").filter(blur).convert("RGBA")  # The ground is not mixed in.
    own, around = (_by_point(each.convert("RGB").convert("YCbCr")) for each in (small, blurred))
    contrast = {point: _contrast(own[point], around[point]) for point in inside}
    for point in inside - _shrunk(inside):  # A round thing darkens here, and has no line.
        contrast[point] /= 2.5

    # Fur has faint lines everywhere and a rubber duck few, so the boldest fifth are drawn.
    least = min(max(quantiles([0, *contrast.values()], n=5)[-1], _FAINT), _BOLD)
    lines = {point for point in inside if contrast[point] > least}
    # A faint pixel counts only as part of a bolder line.
    return _joined({point for point in lines if contrast[point] > 1.5 * least}, lines)


def _joined(seeds: set[Point], among: set[Point]) -> set[Point]:
    found, growing = set(seeds), list(seeds)
    for x, y in growing:
        touching = among.intersection(product((x - 1, x, x + 1), (y - 1, y, y + 1))) - found
        found |= touching
        growing += touching
    return found


def _contrast(own: bytes, around: bytes) -> float:
    if own[0] > around[0] or (own[0] == around[0] and own[1] > around[1]):
        return 0
    first, second = ((y, _HUE_WEIGHT * cb, _HUE_WEIGHT * cr) for y, cb, cr in (own, around))
    return dist(first, second) / (around[0] + 40)


def _black_parts(small: Image.Image, body: set[Point]) -> set[Point]:
    colours = _by_point(small.convert("RGB"))
    limit = _BLACK * median(max(colours[point]) for point in body)
    return {point for point in body if max(colours[point]) < limit}


def _by_point(image: Image.Image) -> dict[Point, bytes]:
    levels, bands = image.tobytes(), len(image.getbands())
    points = ((x, y) for y in range(image.height) for x in range(image.width))
    return {point: levels[at * bands : (at + 1) * bands] for at, point in enumerate(points)}
