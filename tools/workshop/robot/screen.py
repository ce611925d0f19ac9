"""Reading a frame: finding the firmware's pictures and words in it, pixel for pixel."""

from dataclasses import dataclass
from functools import cache

from PIL import Image

from pocket_soup.pantry.cards.one_bit import unpack
from pocket_soup.virtual.glass import frame_image
from soup.ui import art
from workshop.art.stored import built_in_picture
from workshop.art.text_art import GLYPH_HEIGHT, compose_font

Picture = int | bytes  # A constant of `art`, or a packed picture.
Rows = tuple[int, int]  # The first row to compare, and the one after the last.
Point = tuple[int, int]

_WIDTH, _HEIGHT = 128, 64
_ALL_ROWS = (0, _HEIGHT)
_ALL_PIXELS = (1 << _WIDTH * _HEIGHT) - 1


@dataclass(frozen=True)
class _Pattern:
    lit: list[int]  # Each pixel as y * 128 + x.
    dark: list[int]
    corners: int  # As bits: everywhere that its top left corner could be.
    ink: int  # As bits, with that corner at 0: the lit pixels, and all of them.
    area: int


class Screen:
    """Holds the pixels as the bits of one integer, so that one AND tries every place at once."""

    def __init__(self, frame: bytes) -> None:
        self.frame = frame
        self._lit = int.from_bytes(frame_image(frame).tobytes("raw", "1;R"), "little")
        self._dark = self._lit ^ _ALL_PIXELS

    def __repr__(self) -> str:
        """Draw the screen as text, for a failing test to show."""
        lines = (
            "".join(" ▄▀█"[2 * self.lit(x, y) + self.lit(x, y + 1)] for x in range(_WIDTH))
            for y in range(0, _HEIGHT, 2)
        )
        return "\n" + "\n".join(lines)

    def lit(self, x: int, y: int) -> bool:
        return bool(self.frame[y // 8 * _WIDTH + x] >> y % 8 & 1)

    def find(
        self, picture: Picture, inverted: bool = False, rows: Rows = _ALL_ROWS, scale: int = 1
    ) -> list[Point]:
        return self._find(_picture_pattern(picture, rows, scale), inverted)

    def find_text(self, text: str, scale: int = 1, inverted: bool = False) -> list[Point]:
        return self._find(_text_pattern(text, scale), inverted)

    def shows(self, what: Picture | str, at: Point, rows: Rows = _ALL_ROWS) -> bool:
        """Tell whether a picture, lit or dark, or a text is at one place. This is the quick way."""
        pattern = _text_pattern(what, 1) if isinstance(what, str) else _picture_pattern(what, rows)
        found = self._lit >> at[1] * _WIDTH + at[0] & pattern.area
        return found in (pattern.ink, pattern.ink ^ pattern.area)

    def says(self, text: str) -> bool:
        """Tell whether the text is on one line of the screen, at any size, lit or dark."""
        styles = ((1, False), (1, True), (2, False), (3, False))
        return any(self.find_text(text, *style) for style in styles)

    def prompts(self) -> bool:
        """Tell whether it asks for A. One that only illustrates a rule stands higher up."""
        return any(y > 16 for _, y in self.find(art.BUTTON_A))

    def clock(self) -> str:
        """Return the large numerals, from left to right."""
        pairs = zip(art.NUMERALS, "0123456789.:", strict=True)
        found = [(x, letter) for numeral, letter in pairs for x, _ in self.find(numeral)]
        return "".join(letter for _, letter in sorted(found))

    def _find(self, pattern: _Pattern, inverted: bool) -> list[Point]:
        corners = pattern.corners
        ink, ground = (self._dark, self._lit) if inverted else (self._lit, self._dark)
        for pixels, offsets in ((ink, pattern.lit), (ground, pattern.dark)):
            for offset in offsets:
                corners &= pixels >> offset
                if not corners:
                    return []
        found = []
        while corners:
            at = corners.bit_length() - 1
            corners ^= 1 << at
            found.append((at % _WIDTH, at // _WIDTH))
        return sorted(found)


def _pattern(image: Image.Image, rows: Rows = _ALL_ROWS) -> _Pattern:
    bottom = min(rows[1], image.height)
    pixels = [(x, y) for y in range(rows[0], bottom) for x in range(image.width)]
    row_of_corners = (1 << max(0, _WIDTH - image.width + 1)) - 1
    lit = [y * _WIDTH + x for x, y in pixels if image.getpixel((x, y))]
    dark = [y * _WIDTH + x for x, y in pixels if not image.getpixel((x, y))]
    corners = sum(row_of_corners << y * _WIDTH for y in range(_HEIGHT - bottom + 1))
    ink = sum(1 << at for at in lit)
    return _Pattern(lit, dark, corners, ink, ink + sum(1 << at for at in dark))


@cache
def _picture_pattern(picture: Picture, rows: Rows, scale: int = 1) -> _Pattern:
    image = unpack(built_in_picture(picture) if isinstance(picture, int) else picture)
    return _pattern(image.resize((image.width * scale, image.height * scale)), rows)


_font = cache(compose_font)


@cache
def _text_pattern(text: str, scale: int) -> _Pattern:
    image = Image.new("1", (6 * len(text), GLYPH_HEIGHT))
    x = 0
    for letter in text:
        image.paste(_font()[letter], (x, 0))
        x += _font()[letter].width + 1
    image = image.crop(image.getbbox())
    return _pattern(image.resize((image.width * scale, image.height * scale)))
