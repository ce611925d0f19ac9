"""Finding what is wrong with the words in a proof."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations

from pocket_soup.virtual.glass import frame_image
from workshop.art.text_art import GLYPH_HEIGHT, compose_font
from workshop.words.proofs import Line, Paragraph, Proof

_SOFT_HYPHEN = "\xad"
_BREAKS = {" ": "[ \n]", "-": "-\n?", _SOFT_HYPHEN: "(-\n)?"}
_ACCENT_ROWS, _LINE_PITCH = 3, 10
_WIDTH, _HEIGHT = 128, 64
# Pixels are the bits of one integer, with the screen in the middle of a sheet thrice its size.
_STRIDE = 3 * _WIDTH
_ORIGIN = _HEIGHT * _STRIDE + _WIDTH

_font = cache(compose_font)


def faults(proofs: Iterable[Proof]) -> list[str]:
    found = (
        f'{proof.code}: "{paragraph.text.replace(_SOFT_HYPHEN, "")}" {fault}'
        for proof in proofs
        for paragraph in proof.paragraphs
        for fault in _faults(proof, paragraph)
    )
    return sorted(set(found))


def _faults(proof: Proof, paragraph: Paragraph) -> Iterator[str]:
    if strange := set(paragraph.text) - set(_font()) - {_SOFT_HYPHEN}:
        yield f'has the letter "{min(strange)}", which the font lacks'
        return
    x, _, width, height = paragraph.box
    lines = [line.text for line in paragraph.lines]
    if len(lines) > (most := (height - 2) // _LINE_PITCH):
        yield f"needs {len(lines)} lines, and has {most} of {width} pixels"
        return
    whole = "".join(_BREAKS.get(letter, re.escape(letter)) for letter in paragraph.text)
    if not re.fullmatch(whole, "\n".join(lines)):
        yield f"has a word that is cut, to fit {width} pixels"
    if len(lines) > 1 and any(sum(map(str.isalnum, line)) < 2 for line in lines):
        yield "leaves one letter on a line"
    own, screen = _ink(paragraph), _rectangle(0, 0, _WIDTH, _HEIGHT)
    if own & ~(_rectangle(x, 0, width, _HEIGHT) & screen):
        yield "is clipped"
        return
    frame, bare = _pixels(proof.frame), _pixels(proof.bare)
    if not paragraph.lines[0].ink:  # Dark on a lit tile.
        frame, bare = ~frame, ~bare
    # A tail may rest on what is below it, but sideways a letter needs a pixel of room.
    room = (own | own << 1 | own >> 1) & screen
    if room & bare or own & ~frame:
        yield "runs into a picture"
    others = (_ink(other) for other in proof.paragraphs if other is not paragraph)
    if any(room & other for other in others):
        yield "runs into other words"
    if any(_line(upper) & _line(lower) for upper, lower in combinations(paragraph.lines, 2)):
        yield "has an accent that runs into the line above"


def _ink(paragraph: Paragraph) -> int:
    pixels = 0
    for line in paragraph.lines:
        pixels |= _line(line)
    return pixels


@cache
def _line(line: Line) -> int:
    pixels = x = 0
    for letter in line.text:
        pixels |= _letter(letter, line.scale) << x
        x += (_font()[letter].width + 1) * line.scale
    left, top = line.middle - (x - line.scale) // 2, line.top - _ACCENT_ROWS * line.scale
    return pixels << _ORIGIN + top * _STRIDE + left


@cache
def _letter(letter: str, scale: int) -> int:
    glyph = _font()[letter]
    places = ((x, y) for y in range(GLYPH_HEIGHT) for x in range(glyph.width))
    dots = (
        _rectangle(x * scale, y * scale, scale, scale) for x, y in places if glyph.getpixel((x, y))
    )
    return sum(dots) >> _ORIGIN


@cache
def _rectangle(x: int, y: int, width: int, height: int) -> int:
    return sum((1 << width) - 1 << _ORIGIN + row * _STRIDE + x for row in range(y, y + height))


def _pixels(frame: bytes) -> int:
    sheet = frame_image(frame).crop((0, 0, _STRIDE, _HEIGHT))
    return int.from_bytes(sheet.tobytes("raw", "1;R"), "little") << _ORIGIN
