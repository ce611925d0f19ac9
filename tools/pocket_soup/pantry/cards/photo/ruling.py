"""Rubbing out the printed lines and dots of ruled, squared or dotted paper."""

import cv2
import numpy as np

from pocket_soup.pantry.cards.photo import masks
from pocket_soup.pantry.cards.photo.masks import Levels, Mask

Point = tuple[int, int]

_FEWEST_RULES = 4
_FEWEST_DOTS = 150
_MOST_TRIES = 2500
_SLACK = 0.005  # Of the photo's length: how far a rule strays from straight.
_WHOLE = 0.9  # Of the way across the sheet.
_SAME_SLANT = 4  # Degrees.
_RUN_PX = 7  # Twice this is longer than a stroke is wide, where it crosses a rule.


def without_ruling(darkness: Levels, sheet: Mask, faintest: float) -> Levels:
    """Take away what each line darkens, if many run right across. Ink over one is darker still."""
    rules = _rules(darkness, sheet, 0.6 * faintest)
    if not rules:
        return darkness
    ways = np.zeros((2, *darkness.shape), np.float32)  # Rules add up only where they cross.
    for slant, bands in rules.items():
        along = _stroke(slant, _RUN_PX)
        runs = cv2.erode(cv2.dilate(darkness, _stroke(slant + 90, 1)), along)
        way = ways[int(_apart(slant, next(iter(rules))) > 45)]
        np.maximum(way, np.minimum(cv2.dilate(runs, along, iterations=2), bands), out=way)
    printed = ways.sum(axis=0)
    return np.asarray(darkness * (darkness > 1.25 * printed + 0.03), np.float32)


def without_dots(ink: Mask) -> Mask:
    labels, measures = masks.pieces(ink)
    is_dot = measures[:, 2:4].max(axis=1) < 2 * _SLACK * max(ink.shape)
    return ink & ~is_dot[labels] if is_dot.sum() >= _FEWEST_DOTS else ink


def _rules(darkness: Levels, sheet: Mask, faintest: float) -> dict[int, Levels]:
    """Return, by their slant, the bands where rules lie, each as dark as its rule may be."""
    slack_px = max(2, round(_SLACK * max(sheet.shape)))
    marks = darkness > faintest
    marks &= ~masks.solid(marks, 2 * slack_px)
    nearby = cv2.dilate(darkness, masks.disc(slack_px))
    bands: dict[int, Levels] = {}
    count = 0
    for degrees, start, end in _straight_lines(marks, masks.box(sheet)):
        xs, ys = _along(start, end, sheet)
        levels = nearby[ys, xs]
        if len(xs) < min(sheet.shape) / 6 or (levels > faintest).mean() < _WHOLE:
            continue
        slant = next((old for old in bands if _apart(old, degrees) < _SAME_SLANT), degrees)
        known = (bands[slant][ys, xs] > 0).mean() if slant in bands else 0
        if known < 0.95 and _has_paper_beside(darkness, xs, ys, degrees, slack_px + 2):
            count += known < 0.5
            band = bands.setdefault(slant, np.zeros_like(darkness))
            cv2.line(band, start, end, 1.15 * float(np.quantile(levels, 0.35)), 2 * slack_px + 3)
    return bands if count >= _FEWEST_RULES else {}


def _has_paper_beside(
    darkness: Levels, xs: np.ndarray, ys: np.ndarray, degrees: int, reach_px: int
) -> bool:
    """Tell a rule from a line through a rough ground, which is as dark to either side."""
    across = np.outer(_onward(np.radians(degrees + 90)), np.arange(-reach_px, reach_px + 1))
    columns, rows = (
        np.add.outer(*each).astype(np.float32) for each in zip(across, (xs, ys), strict=True)
    )
    strip = cv2.blur(cv2.remap(darkness, columns, rows, cv2.INTER_NEAREST), (4 * _RUN_PX, 1))
    return bool((strip.min(axis=0) < 0.25 * strip.max(axis=0)).mean() > 0.5)


def _apart(one: int, other: int) -> int:
    return abs((one - other + 90) % 180 - 90)


def _stroke(degrees: int, reach: int) -> np.ndarray:
    x, y = np.rint(reach * _onward(np.radians(degrees))).astype(int).tolist()
    blank = np.zeros((2 * reach + 1,) * 2, np.uint8)
    return cv2.line(blank, (reach - x, reach - y), (reach + x, reach + y), 1)


def _onward(angle: float) -> np.ndarray:
    return np.array([-np.sin(angle), np.cos(angle)])


def _straight_lines(marks: Mask, box: tuple[int, int, int, int]) -> list[tuple[int, Point, Point]]:
    """Return the slant and two far points of each line that many marks lie on, the best first."""
    left, top, right, bottom = box
    votes = min(right - left, bottom - top) // 4
    found = cv2.HoughLines(marks.view(np.uint8), 2, np.pi / 720, votes)
    far = 2 * max(marks.shape)
    lines = []
    for distance, angle in [] if found is None else found.reshape(-1, 2)[:_MOST_TRIES]:
        foot, onward = distance * np.array([np.cos(angle), np.sin(angle)]), far * _onward(angle)
        (x, y), (to_x, to_y) = np.rint([foot - onward, foot + onward]).astype(int).tolist()
        lines.append((round(np.degrees(angle)), (x, y), (to_x, to_y)))
    return lines


def _along(start: Point, end: Point, sheet: Mask) -> tuple[np.ndarray, np.ndarray]:
    """Return the columns and rows of a line's pixels that lie on the sheet."""
    xs, ys = np.linspace(start, end, 4 * max(sheet.shape)).astype(int).T
    in_photo = (xs >= 0) & (xs < sheet.shape[1]) & (ys >= 0) & (ys < sheet.shape[0])
    xs, ys = xs[in_photo], ys[in_photo]
    return xs[sheet[ys, xs]], ys[sheet[ys, xs]]
