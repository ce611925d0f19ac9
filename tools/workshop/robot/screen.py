"""Reading a frame: finding the firmware's pictures and words in it, pixel for pixel."""

from functools import cache

from PIL import Image, ImageOps

from pocket_soup.pantry.pictures import unpack
from pocket_soup.paths import firmware_module
from pocket_soup.virtual.drive import frame_image
from workshop.art.stored import built_in_picture
from workshop.art.text_art import GLYPH_HEIGHT, compose_font

art = firmware_module("soup.ui.art")

Picture = int | bytes  # A constant of `art`, or a packed picture.
Rows = tuple[bytes, ...]
_ALL_ROWS = slice(0, None)


class Screen:
    def __init__(self, frame: bytes) -> None:
        self.frame = frame
        self.rows = _rows(frame_image(frame))

    def __repr__(self) -> str:
        """Draw the screen as text, for a failing test to show."""
        pairs = zip(self.rows[::2], self.rows[1::2], strict=True)
        lines = (
            "".join(" ▄▀█"[2 * bool(up) + bool(down)] for up, down in zip(*pair, strict=True))
            for pair in pairs
        )
        return "\n" + "\n".join(lines)

    def lit(self, x: int, y: int) -> bool:
        return bool(self.rows[y][x])

    def is_at(self, picture: Picture, x: int, y: int, rows: slice = _ALL_ROWS) -> bool:
        return self._matches(_picture_rows(picture, False)[rows], x, y + rows.start)

    def find(
        self, picture: Picture, inverted: bool = False, rows: slice = _ALL_ROWS
    ) -> list[tuple[int, int]]:
        return self._find(_picture_rows(picture, inverted)[rows])

    def find_text(self, text: str, scale: int = 1, inverted: bool = False) -> list[tuple[int, int]]:
        return self._find(_text_rows(text, scale, inverted))

    def says(self, text: str) -> bool:
        """Tell whether the text is on one line of the screen, at any size, lit or dark."""
        styles = ((1, False), (1, True), (2, False), (3, False))
        return any(self.find_text(text, *style) for style in styles)

    def clock(self) -> str:
        """Return the large numerals, from left to right."""
        pairs = zip(art.NUMERALS, "0123456789.:", strict=True)
        found = [(x, letter) for numeral, letter in pairs for x, _ in self.find(numeral)]
        return "".join(letter for _, letter in sorted(found))

    def _matches(self, rows: Rows, x: int, y: int) -> bool:
        return all(self.rows[y + down].startswith(row, x) for down, row in enumerate(rows))

    def _find(self, rows: Rows) -> list[tuple[int, int]]:
        busiest = max(range(len(rows)), key=lambda down: rows[down].count(b"\0\xff"))
        found = []
        for y in range(len(self.rows) - len(rows) + 1):
            x = self.rows[y + busiest].find(rows[busiest])
            while x >= 0:
                if self._matches(rows, x, y):
                    found.append((x, y))
                x = self.rows[y + busiest].find(rows[busiest], x + 1)
        return sorted(found)


def _rows(image: Image.Image, inverted: bool = False) -> Rows:
    grey = image.convert("L")
    levels = (ImageOps.invert(grey) if inverted else grey).tobytes()
    return tuple(levels[at : at + image.width] for at in range(0, len(levels), image.width))


@cache
def _picture_rows(picture: Picture, inverted: bool) -> Rows:
    packed = built_in_picture(picture) if isinstance(picture, int) else picture
    return _rows(unpack(packed), inverted)


_font = cache(compose_font)


@cache
def _text_rows(text: str, scale: int, inverted: bool) -> Rows:
    image = Image.new("1", (6 * len(text), GLYPH_HEIGHT))
    x = 0
    for letter in text:
        image.paste(_font()[letter], (x, 0))
        x += _font()[letter].width + 1
    image = image.crop(image.getbbox())
    return _rows(image.resize((image.width * scale, image.height * scale)), inverted)
