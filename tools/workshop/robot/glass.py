"""Reading a colour glass: finding the firmware's pictures, words and keys in it."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from soup.logic.text import glyphs_of
from soup.ui import art
from workshop.art.stored import built_in_twins, smooth_letters
from workshop.robot.screen import Point

Pixels = NDArray[np.int32]

INK, WHITE, CREAM, GREEN = 0x3B2A50, 0xFFFFFF, 0xFFF6E0, 0x2EA44F
ORANGE, YELLOW, NIGHT = 0xF08232, 0xFFE27A, 0x2E2344

_SAMPLES = 40
_KEY_PIXELS = 1500


def _rgb565(red: "int | Pixels", green: "int | Pixels", blue: "int | Pixels") -> "int | Pixels":
    return red >> 3 << 11 | green >> 2 << 5 | blue >> 3


class Glass:
    """Whatever is found is given by its middle, in reading order."""

    def __init__(self, picture: Image.Image) -> None:
        self.picture = picture
        self._pixels = np.asarray(_rgb565(*np.asarray(picture, np.int32).transpose(2, 0, 1)))

    def has(self, colour: int, at: Point) -> bool:
        return bool(self._pixels[at[1], at[0]] == _rgb565(*colour.to_bytes(3)))

    def go_key(self) -> Point | None:
        rows, columns = np.nonzero(self._pixels == _rgb565(*GREEN.to_bytes(3)))
        return (int(np.median(columns)), int(np.median(rows))) if len(rows) > _KEY_PIXELS else None

    def at_home(self) -> bool:
        return all(any(y > 160 for _, y in self.find(each)) for each in (art.TROPHY, art.GEAR))

    def in_pause(self) -> bool:
        return bool(self.find(art.ICON_HOME) and self.find(art.ICON_GEAR))

    def find(self, picture: int | bytes) -> list[Point]:
        """Take a constant of `art` at any of its sizes, or one colour picture."""
        twins = built_in_twins(picture) if isinstance(picture, int) else [picture]
        return _in_order([at for twin in twins for at in self._find_twin(twin)])

    def find_text(self, text: str) -> list[Point]:
        """Find dark or white words that stand on one line, at any size."""
        inks = [self._pixels == _rgb565(*ink.to_bytes(3)) for ink in (INK, WHITE)]
        lines = [_line(text, size) for size in range(3)]
        return _in_order([at for ink in inks for line in lines for at in _find_line(ink, line)])

    def _find_twin(self, twin: bytes) -> list[Point]:
        width, height = twin[:2]
        rows, columns, colours = _samples(twin)
        ys, xs = np.nonzero(
            self._pixels[: 241 - height + rows[0], : 321 - width + columns[0]] == colours[0]
        )
        ys, xs = ys - rows[0], xs - columns[0]
        for row, column, colour in zip(rows, columns, colours, strict=True):
            matches = (self._pixels[ys + row, xs + column] == colour) & (xs >= 0) & (ys >= 0)
            ys, xs = ys[matches], xs[matches]
        return [(int(x) + width // 2, int(y) + height // 2) for x, y in zip(xs, ys, strict=True)]


def _in_order(points: list[Point]) -> list[Point]:
    return sorted(points, key=lambda point: point[::-1])


@cache
def _samples(twin: bytes) -> tuple[Pixels, Pixels, Pixels]:
    """Return the rows, columns and colours of some pixels all over a picture."""
    width, height = twin[:2]
    pairs = np.frombuffer(twin[34:], np.uint8).reshape(height, -1)
    indices = np.dstack((pairs >> 4, pairs & 15)).reshape(height, -1)[:, :width]
    rows, columns = np.nonzero(indices)
    chosen = np.random.default_rng(0).permutation(len(rows))[:_SAMPLES]
    rows, columns = rows[chosen], columns[chosen]
    colours = np.frombuffer(twin[2:34], ">u2")[indices[rows, columns]]
    return rows.astype(np.int32), columns.astype(np.int32), colours.astype(np.int32)


_letters = cache(smooth_letters)


@cache
def _line(text: str, size: int) -> NDArray[np.bool_]:
    """Return where a line of text has full ink, without the blank rows above and below."""
    letters = []
    for glyph in glyphs_of(text.encode()):
        width, rows = _letters(size)[glyph]
        quads = np.frombuffer(rows, np.uint8).reshape(-1, (width + 3) // 4)
        levels = np.dstack([quads >> shift & 3 for shift in (0, 2, 4, 6)])
        letters.append(levels.reshape(len(quads), -1)[:, :width] == 3)
    line = np.hstack(letters)
    inked = np.nonzero(line.any(axis=1))[0]
    return line[inked[0] : inked[-1] + 1]


def _find_line(ink: NDArray[np.bool_], line: NDArray[np.bool_]) -> list[Point]:
    height, width = line.shape
    if width > 320:
        return []
    corners = np.ones((241 - height, 321 - width), bool)
    for shade in (True, False):
        pixels = np.argwhere(line == shade)
        for row, column in pixels[:: len(pixels) // 10 + 1]:
            corners &= ink[row : row + 241 - height, column : column + 321 - width] == shade
    return [
        (int(x) + width // 2, int(y) + height // 2)
        for y, x in np.argwhere(corners)
        if np.array_equal(ink[y : y + height, x : x + width], line)
    ]
