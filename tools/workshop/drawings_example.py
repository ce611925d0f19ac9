"""The manual's example: six felt-pen drawings, photographed, and the preview of their cards."""

import math
import tempfile
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

from PIL import Image, ImageDraw

from pocket_soup.pantry.cards.preview import draw_preview
from pocket_soup.pantry.reading import read_pantry
from workshop.camera import PAPER, photograph, shaded

SIZE = (800, 600)
_BLACK, _RED, _BLUE = (40, 38, 45), (205, 45, 50), (40, 80, 180)
_GREEN, _YELLOW, _PURPLE = (40, 140, 70), (240, 205, 50), (120, 55, 150)

Colour = tuple[int, int, int]


class Pen:
    """Draws with an unsteady hand, in a square of 100 units in the middle of a clear layer."""

    def __init__(self, width_px: int = 7) -> None:
        self.layer = Image.new("RGBA", SIZE)
        self._width_px = width_px

    def line(self, ink: Colour, *xy: float, fill: Colour | None = None) -> None:
        corners = list(zip(xy[::2], xy[1::2], strict=True))
        points = [
            self._place(x + (to_x - x) * step / 8, y + (to_y - y) * step / 8)
            for (x, y), (to_x, to_y) in pairwise(corners)
            for step in range(9)
        ]
        draw = ImageDraw.Draw(self.layer)
        if fill:
            draw.polygon(points, fill)
        draw.line(points, ink, self._width_px, "curve")

    def oval(
        self, ink: Colour, x: float, y: float, wide: float, high: float, fill: Colour | None = None
    ) -> None:
        turns = [math.tau * step / 24 for step in range(25)]
        xy = [at for t in turns for at in (x + wide * math.cos(t), y + high * math.sin(t))]
        self.line(ink, *xy, fill=fill)

    def _place(self, x: float, y: float) -> tuple[int, int]:
        return round(220 + 3.6 * x + 3 * math.sin(y / 7)), round(
            120 + 3.6 * y + 3 * math.sin(x / 9)
        )


def _sun(pen: Pen) -> None:
    pen.oval(_YELLOW, 50, 50, 26, 26, _YELLOW)
    for ray in range(10):
        x, y = math.cos(math.tau * ray / 10), math.sin(math.tau * ray / 10)
        pen.line(_YELLOW, 50 + 35 * x, 50 + 35 * y, 50 + 52 * x, 50 + 52 * y)
    for x in (41, 59):
        pen.oval(_BLACK, x, 43, 2, 2, _BLACK)
    pen.line(_BLACK, 37, 56, 44, 63, 56, 63, 63, 56)


def _house(pen: Pen) -> None:
    pen.line(_BLUE, 12, 45, 12, 98, 88, 98, 88, 45)
    pen.line(_RED, 2, 45, 50, 2, 98, 45, 2, 45)
    pen.line(_GREEN, 24, 98, 24, 64, 44, 64, 44, 98)
    pen.line(_BLUE, 57, 60, 76, 60, 76, 78, 57, 78, 57, 60)


def _cat(pen: Pen) -> None:
    pen.oval(_BLACK, 50, 56, 35, 32)
    for side in (-1, 1):
        pen.line(_BLACK, 50 + 31 * side, 40, 50 + 33 * side, 8, 50 + 10 * side, 25)
        pen.oval(_GREEN, 50 + 14 * side, 48, 3, 3, _GREEN)
        pen.line(_BLACK, 50 + 20 * side, 62, 50 + 52 * side, 56)
        pen.line(_BLACK, 50 + 19 * side, 70, 50 + 50 * side, 78)
    pen.line(_RED, 45, 62, 55, 62, 50, 69, 45, 62, fill=_RED)


def _fish(pen: Pen) -> None:
    pen.oval(_BLUE, 40, 55, 38, 24)
    pen.line(_BLUE, 78, 55, 100, 34, 100, 76, 78, 55, fill=_BLUE)
    pen.oval(_BLACK, 18, 50, 2, 2, _BLACK)
    for x in (36, 52):
        pen.line(_RED, x, 33, x + 5, 55, x, 77)
    pen.oval(_BLUE, 4, 18, 5, 5)


def _flower(pen: Pen) -> None:
    pen.line(_GREEN, 50, 55, 50, 104)
    pen.line(_GREEN, 50, 94, 60, 76, 80, 72, 70, 90, 50, 94, fill=_GREEN)
    for petal in range(5):
        turn = math.tau * petal / 5
        pen.oval(_RED, 50 + 20 * math.sin(turn), 32 - 20 * math.cos(turn), 11, 11)
    pen.oval(_YELLOW, 50, 32, 7, 7, _YELLOW)


def _spider(pen: Pen) -> None:
    pen.oval(_PURPLE, 50, 52, 17, 20, _PURPLE)
    pen.line(_BLACK, 50, 0, 50, 32)
    for side in (-1, 1):
        for knee in (26, 43, 60, 77):
            pen.line(_PURPLE, 50, 52, 50 + 33 * side, knee, 50 + 48 * side, knee + 15)


DRAWINGS: dict[str, Callable[[Pen], None]] = {
    "Cat": _cat,
    "Fish": _fish,
    "Flower": _flower,
    "House": _house,
    "Spider": _spider,
    "Sun": _sun,
}


def drawing(name: str, pen_px: int = 7) -> Image.Image:
    pen = Pen(pen_px)
    DRAWINGS[name](pen)
    return pen.layer


def photos() -> dict[str, Image.Image]:
    """Return each drawing on a sheet that lies askew on a table, under a phone's shadow."""
    taken = {}
    for index, name in enumerate(DRAWINGS):
        sheet = Image.new("RGB", SIZE, PAPER)
        sheet.paste(ink := drawing(name), mask=ink)
        scene = sheet.rotate(
            (4, -3, 2)[index % 3],
            Image.Resampling.BICUBIC,
            translate=((50, 0), (-30, 40), (0, -45), (-60, 10))[index % 4],
            fillcolor=(135, 90, 55),
        )
        phone = Image.new("L", SIZE)
        phone.paste(255, (110 * index, 430, 110 * index + 240, 600))
        taken[name] = photograph(shaded(scene, phone, 0.25, 25), seed=index)
    return taken


def preview_picture() -> Image.Image:
    """Return what `check --preview` draws for a folder of the six photos."""
    with tempfile.TemporaryDirectory() as folder:
        for name, photo in photos().items():
            photo.save(Path(folder, f"{name}.png"), compress_level=1)
        return draw_preview(read_pantry(Path(folder)).things)
