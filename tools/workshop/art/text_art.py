"""Reading the pictures that are drawn as text, and composing the font from them."""

import unicodedata
from pathlib import Path

from PIL import Image

_HERE = Path(__file__).parent
GLYPH_HEIGHT = 12
_CAPITAL_TOP = 3  # The rows above it are for accents.
_SPACE_WIDTH = 2
_CEDILLA = "327"
_ACCENTED = "ÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÑÒÓÔÕÖÙÚÛÜÝŸŠŽàáâãäåçèéêëìíîïñòóôõöùúûüýÿšž"


def read_text_art(name: str) -> dict[str, Image.Image]:
    pictures = {}
    for block in (_HERE / name).read_text(encoding="utf-8").split("\n\n"):
        if block.startswith(";;"):
            continue
        columns = zip(*(line.split() for line in block.strip().splitlines()), strict=True)
        for label, *rows in columns:
            if len({len(row) for row in rows}) != 1:
                raise ValueError(f"{name}: the rows of {label} differ in length")
            levels = bytes(255 * (dot == "#") for row in rows for dot in row)
            pictures[label] = Image.frombytes("L", (len(rows[0]), len(rows)), levels).convert("1")
    return pictures


def compose_font() -> dict[str, Image.Image]:
    """Return every letter at the same height, ASCII first and in order."""
    font = {" ": Image.new("1", (_SPACE_WIDTH, GLYPH_HEIGHT))}
    for letter, drawn in read_text_art("font.txt").items():
        font[letter] = Image.new("1", (drawn.width, GLYPH_HEIGHT))
        font[letter].paste(drawn, (0, _CAPITAL_TOP))
    accents = read_text_art("accents.txt")
    for letter in _ACCENTED:
        base, mark = list(unicodedata.normalize("NFD", letter))
        code = f"{ord(mark):X}"
        glyph = font[base.replace("i", "ı")].copy()
        top = GLYPH_HEIGHT - 2 if code == _CEDILLA else 0 if base.isupper() else 2
        glyph.paste(accents[code], ((glyph.width - accents[code].width + 1) // 2, top))
        font[letter] = glyph
    return dict(sorted(font.items()))
