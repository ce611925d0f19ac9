"""The pictures for which no emoji serves, drawn large in white on a grid of 32 by 32."""

from itertools import pairwise
from math import cos, radians, sin

from PIL import Image, ImageDraw, ImageOps

_SCALE = 14
_BLACK, _WHITE = 0, 255
Point = tuple[float, float]
Box = tuple[float, float, float, float]


class Sketch:
    def __init__(self) -> None:
        self.image = Image.new("L", (32 * _SCALE, 32 * _SCALE))
        self._draw = ImageDraw.Draw(self.image)

    def oval(self, box: Box, ink: int = _WHITE) -> None:
        self._draw.ellipse([edge * _SCALE for edge in box], ink)

    def dot(self, x: float, y: float, radius: float, ink: int = _WHITE) -> None:
        self.oval((x - radius, y - radius, x + radius, y + radius), ink)

    def box(self, box: Box, radius: float = 0, ink: int = _WHITE) -> None:
        self._draw.rounded_rectangle([edge * _SCALE for edge in box], radius * _SCALE, ink)

    def shape(self, points: list[Point], ink: int = _WHITE) -> None:
        self._draw.polygon([(x * _SCALE, y * _SCALE) for x, y in points], ink)

    def line(self, points: list[Point], width: float = 2, ink: int = _WHITE) -> None:
        for start, end in pairwise(points):
            self._draw.line([at * _SCALE for at in start + end], ink, round(width * _SCALE))
        for x, y in points:
            self.dot(x, y, width / 2, ink)

    def star(self, x: float, y: float, radius: float, ink: int = _WHITE) -> None:
        reaches = [radius, radius / 2.8] * 4
        self.shape([arc(x, y, reach, 45 * at, 45 * at)[0] for at, reach in enumerate(reaches)], ink)

    def place(self, shape: Image.Image, box: tuple[int, int, int, int]) -> None:
        left, top, right, bottom = (edge * _SCALE for edge in box)
        shape = ImageOps.pad(shape.crop(shape.getbbox()), (right - left, bottom - top))
        self.image.paste(_WHITE, (left, top), shape)


def arc(x: float, y: float, radius: float, start: float, end: float) -> list[Point]:
    angles = [radians(start + (end - start) * step / 24) for step in range(25)]
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]


def fire_out() -> Image.Image:
    sketch = Sketch()
    sketch.shape([(6.3, 20), (8, 10), (11.5, 13), (16, 0), (21, 10), (23.5, 8), (25.8, 21)])
    sketch.oval((6, 12, 26, 32))
    sketch.shape([(11.6, 24), (16, 16), (20.4, 24)], _BLACK)
    sketch.dot(16, 25.3, 4.5, _BLACK)
    sketch.line([(2, 30), (30, 2)], 7, _BLACK)
    sketch.line([(1.5, 30.5), (30.5, 1.5)], 3)
    return sketch.image


def magic_stone() -> Image.Image:
    sketch = Sketch()
    sketch.line([(5, 27), (6, 20), (12, 14.5), (20, 15), (26, 21), (27, 27), (16, 28), (5, 27)], 8)
    sketch.oval((6, 15, 26, 29))
    sketch.dot(12, 20.5, 1.6, _BLACK)
    sketch.dot(20, 20.5, 1.6, _BLACK)
    sketch.line(arc(16, 22, 4.5, 35, 145), 1.5, _BLACK)
    sketch.star(26.5, 5.5, 5.5)
    sketch.star(4.5, 7.5, 4.5)
    sketch.star(14.5, 3.5, 3.5)
    return sketch.image


def cauldron() -> Image.Image:
    sketch = Sketch()
    sketch.oval((2.5, 6, 29.5, 29))
    sketch.box((0, 0, 32, 11), ink=_BLACK)
    sketch.box((2, 7, 30, 10), 1.5)
    sketch.line(arc(3, 16, 2.3, 90, 270), 1.3)
    sketch.line(arc(29, 16, 2.3, -90, 90), 1.3)
    sketch.line([(9, 26), (7.5, 30)], 2.6)
    sketch.line([(23, 26), (24.5, 30)], 2.6)
    sketch.oval((10, 14.5, 13, 19), _BLACK)
    sketch.oval((19, 14.5, 22, 19), _BLACK)
    sketch.line(arc(16, 19, 5, 30, 150), 1.4, _BLACK)
    return sketch.image


def stone_in_kettle() -> Image.Image:
    sketch = Sketch()
    sketch.place(cauldron(), (3, 12, 29, 32))
    sketch.oval((10, 1, 22, 10.5))
    sketch.line(arc(16, 6.5, 3.4, 200, 260), 1.1, _BLACK)
    sketch.star(27.5, 5.5, 4.5)
    sketch.star(4.5, 5.5, 4.5)
    return sketch.image


def fish_bone() -> Image.Image:
    sketch = Sketch()
    sketch.shape([(0, 16), (2, 12), (6, 8.5), (11, 7), (11, 25), (6, 23.5), (2, 20)])
    sketch.dot(6.6, 13.6, 1.7, _BLACK)
    sketch.line([(0, 17.5), (4.5, 18.5)], 1, _BLACK)
    sketch.line([(10, 16), (27, 16)])
    for x, reach in ((14, 8), (18, 7), (22, 5)):
        sketch.line([(x + 1.5, 16 - reach), (x, 14), (x, 18), (x + 1.5, 16 + reach)], 1.7)
    sketch.shape([(25, 16), (32, 8), (30, 16), (32, 24)])
    return sketch.image


def candy_cane() -> Image.Image:
    sketch = Sketch()
    cane = [(9.5, 12), *arc(16, 9.5, 6.5, 180, 360), (22.5, 29)]
    sketch.line(cane, 6)
    for y in (12, 18, 24):
        sketch.line([(21.4, y + 2), (23.6, y)], 2.3, _BLACK)
    for angle in (185, 245, 305):
        sketch.line(
            arc(16, 9.5, 5.4, angle, angle)[:1] + arc(16, 9.5, 7.6, angle + 14, 0)[:1], 2.3, _BLACK
        )
    return sketch.image.rotate(-18, expand=True)


def bag() -> Image.Image:
    sketch = Sketch()
    sketch.shape([(12, 11), (20, 11), (27, 20), (5, 20)])
    sketch.box((3.5, 16, 28.5, 32), 7)
    sketch.shape([(12.5, 8), (8, 1), (13, 2.5), (16, 0), (19, 2.5), (24, 1), (19.5, 8)])
    sketch.line([(11, 9.5), (21, 9.5), (26, 8)], 1.3)
    sketch.line([(21, 9.5), (26, 12)], 1.3)
    sketch.line([(13.5, 13), (11, 18)], 1.2, _BLACK)
    sketch.line([(18.5, 13), (21, 18)], 1.2, _BLACK)
    return sketch.image


def bowl() -> Image.Image:
    sketch = Sketch()
    sketch.oval((0, 0, 32, 26))
    sketch.box((0, 0, 32, 12), ink=_BLACK)
    sketch.oval((0, 7, 32, 17))
    sketch.oval((2, 8.7, 30, 15), _BLACK)
    sketch.box((10, 24, 22, 28), 1)
    return sketch.image


def tipped_bowl() -> Image.Image:
    return bowl().rotate(-55, expand=True)


def tipped_bag() -> Image.Image:
    return bag().rotate(-105, expand=True)


def card_back() -> Image.Image:
    sketch = Sketch()
    sketch.box((3, 0, 29, 32), 3)
    sketch.box((5, 2, 27, 30), 1.5, _BLACK)
    sketch.line([*arc(16, 11.5, 4.5, 180, 410), (16, 17.5), (16, 19)], 2.8)
    sketch.dot(16, 24.5, 1.9)
    return sketch.image


def flat_battery() -> Image.Image:
    sketch = Sketch()
    sketch.box((0, 8, 29, 24), 2)
    sketch.box((2, 10, 27, 22), ink=_BLACK)
    sketch.box((29, 13, 32, 19))
    sketch.box((3, 11, 6, 21))
    sketch.shape([(18, 11), (12, 17), (16, 17), (14.5, 21), (21, 15), (17, 15)])
    return sketch.image


def pixel_ring() -> Image.Image:
    sketch = Sketch()
    for angle in range(0, 360, 36):
        sketch.dot(*arc(16, 16, 13, angle - 90, 0)[0], 3)
    sketch.star(16, 16, 7)
    return sketch.image


def half_moon() -> Image.Image:
    sketch = Sketch()
    sketch.dot(16, 16, 16)
    sketch.shape(arc(16, 16, 13.5, 90, 270), _BLACK)
    return sketch.image


def slime_cubes() -> Image.Image:
    sketch = Sketch()
    for x, y in ((0, 21), (17, 21), (8, 5)):
        sketch.box((x, y, x + 11, y + 11), 1)
        sketch.line([(x + 1, y), (x + 4.5, y - 3.5), (x + 14.5, y - 3.5), (x + 14.5, y + 6.5)], 1.1)
        sketch.line([(x + 14.5, y + 6.5), (x + 10.5, y + 10.4)], 1.1)
        sketch.line([(x + 14.5, y - 3.5), (x + 10.5, y + 0.5)], 1.1)
        sketch.line([(x + 2.5, y + 5), (x + 2.5, y + 2.5), (x + 4.5, y + 2.5)], 1.1, _BLACK)
    return sketch.image


def broccoli() -> Image.Image:
    sketch = Sketch()
    florets = ((16, 7), (8.5, 9.5), (23.5, 9.5), (5.5, 15), (26.5, 15), (12, 14), (20, 14))
    for x, y in florets:
        sketch.dot(x, y, 5.4)
    for x, y in ((16, 6), (9, 9), (23, 9), (6, 14.5), (26, 14.5), (13, 13), (19.5, 13)):
        sketch.line(arc(x, y + 1, 1.7, 190, 350), 1, _BLACK)
    sketch.line([(9, 20), (13, 25), (12.5, 31.3), (19.5, 31.3), (19, 25), (23, 20)], 1.4)
    sketch.line([(13.5, 19), (16, 23.5), (18.5, 19)], 1.4)
    return sketch.image


def tennis_ball() -> Image.Image:
    sketch = Sketch()
    sketch.dot(16, 16, 16)
    sketch.line(arc(-3, 16, 14, -80, 80), 1.8, _BLACK)
    sketch.line(arc(35, 16, 14, 100, 260), 1.8, _BLACK)
    return sketch.image.rotate(30)


def play() -> Image.Image:
    sketch = Sketch()
    corners: list[Point] = [(6, 2), (28, 16), (6, 30), (6, 2)]
    sketch.shape(corners)
    sketch.line(corners, 4)
    return sketch.image


def cold_hearth() -> Image.Image:
    """Draw the kettle in outline, asleep under its lid, on logs that do not burn."""
    sketch = Sketch()
    sketch.oval((3, 5, 27, 25))
    sketch.oval((4, 6, 26, 24), _BLACK)
    sketch.box((0, 0, 32, 9), ink=_BLACK)
    sketch.line([(4, 9), (26, 9)], 1.4)
    sketch.line(arc(15, 21, 16, 233, 307), 0.9)
    sketch.dot(15, 3.8, 1.3)
    for x in (10.5, 19.5):
        sketch.line(arc(x, 13.5, 2.2, 15, 165), 0.9)
    sketch.dot(15, 20, 1.5)
    sketch.dot(15, 20, 0.7, _BLACK)
    sketch.line([(4, 31), (26, 26.5)], 1.7)
    sketch.line([(4, 26.5), (26, 31)], 1.7)
    return sketch.image


def hand_in_bag() -> Image.Image:
    sketch = Sketch()
    sketch.box((1, 11, 31, 32), 9)
    sketch.box((2.5, 12.5, 29.5, 30.5), 7.5, _BLACK)
    sketch.box((7, 9, 25, 14), ink=_BLACK)
    sketch.line([(8, 11.7), (4, 5), (9, 6.5)], 1.5)
    sketch.line([(24, 11.7), (28, 5), (23, 6.5)], 1.5)
    sketch.box((13, 0, 19, 14))
    sketch.box((11, 12, 21.5, 21), 3)
    for base, tip in ((12, (7, 20)), (12.5, (11, 26)), (15, (14.8, 27.5)), (18, (18.5, 27))):
        sketch.line([(base, 17), tip], 2.2)
    sketch.line([(20.4, 17), (22.4, 25)], 2.2)
    return sketch.image


def no_peeking() -> Image.Image:
    """Draw a child in a blindfold, which is knotted at one side."""
    sketch = Sketch()
    sketch.dot(13.5, 18, 13)
    sketch.dot(13.5, 18, 11.6, _BLACK)
    for x in (9, 13.5, 18):
        sketch.line([(13.5, 5.5), (x, 1)], 1.3)
    sketch.box((0, 11, 27, 19.5), 2)
    sketch.shape([(26, 15), (30, 7), (32, 11)])
    sketch.shape([(26, 15), (32, 19), (29.5, 23)])
    for x in (7.8, 19.2):
        sketch.line(arc(x, 13.6, 3.2, 25, 155), 1.2, _BLACK)
    sketch.line(arc(13.5, 20.5, 6, 35, 145), 1.4)
    return sketch.image


def sock() -> Image.Image:
    sketch = Sketch()
    leg: list[Point] = [(21, 5), (21, 19), (9, 26)]
    sketch.line(leg, 12)
    sketch.box((15, 0, 27, 8))
    sketch.line(leg, 9.2, _BLACK)
    sketch.box((16.4, 1.3, 25.6, 8), ink=_BLACK)
    for y in (4, 8):
        sketch.box((15, y, 27, y + 2))
    sketch.dot(8, 26.5, 5)
    sketch.dot(23, 21, 3.8)
    return sketch.image


def glove() -> Image.Image:
    sketch = Sketch()
    sketch.box((9, 12, 25, 25), 4)
    for base, tip in ((11, (9, 4)), (15, (14.7, 2)), (19, (20.3, 3)), (23, (25.8, 7))):
        sketch.line([(base, 15), tip], 3.8)
    sketch.line([(11, 21), (4, 14.5)], 4)
    sketch.box((10, 26, 24, 32), 1)
    for x in (13, 17, 21):
        sketch.line([(x, 27.5), (x, 30.5)], 1.1, _BLACK)
    return sketch.image
