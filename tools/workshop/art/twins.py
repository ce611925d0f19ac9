"""Drawing the colour twins of the built-in pictures, and packing them for a colour panel.

The file is a count (1 byte), that many rows, and the pictures. A row has the offset of a one-bit
picture (2 bytes), how many twins it has (4 bits) and their offset in this file (20 bits). Numbers
are big-endian. A picture's twins lie together, the smallest first, as a card's do in a pantry.
"""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from pocket_soup.pantry.cards import colour, svg
from pocket_soup.pantry.cards.emoji import in_colour
from workshop.art import catalogue
from workshop.art.colour_catalogue import SIZES_PX, TWINS, USUAL_SCALES

_ROW_BYTES = 5
_DRAWINGS = Path(__file__).with_name("colour_drawings.svg")
_CARD_DRAWING_PX = 224


def twins_file(pictures: dict[str, tuple[int, tuple[int, int]]]) -> bytes:
    """Return the file, given each one-bit picture's constant and size by its name."""
    twins = {
        constant >> 9: sorted(packed)
        for name, (constant, size) in pictures.items()
        if (packed := list(_twins(name, size)))
    }
    stored = b"".join(dict.fromkeys(b"".join(packed) for packed in twins.values()))
    stored_at = 1 + _ROW_BYTES * len(twins)
    index = b"".join(
        name.to_bytes(2)
        + (len(packed) << 20 | stored_at + stored.index(b"".join(packed))).to_bytes(3)
        for name, packed in twins.items()
    )
    return bytes([len(twins)]) + index + stored


def card_pictures(name: str, one_bit_source: catalogue.Source) -> list[bytes]:
    source = TWINS.get(name) or str(one_bit_source)
    return colour.card_pictures(_draw(source, (_CARD_DRAWING_PX, _CARD_DRAWING_PX)))


def _twins(name: str, one_bit_size: tuple[int, int]) -> Iterator[bytes]:
    source = TWINS.get(name) or catalogue.PICTURES.get(name)
    if name in catalogue.SOUP_CARDS:
        yield from card_pictures(name, catalogue.SOUP_CARDS[name])
    elif isinstance(source, str):
        longer_px = max(one_bit_size)
        for size_px in SIZES_PX.get(name) or [round(longer_px * each) for each in USUAL_SCALES]:
            width, height = (round(side * size_px / longer_px) for side in one_bit_size)
            twin = _draw(source, (width, height))
            # A face lies on a monster, where edges blended with the ground would show.
            yield colour.pack(twin if name.startswith("FACE_") else colour.on_the_ground(twin))


def _draw(source: str, size: tuple[int, int]) -> Image.Image:
    """Draw a symbol to fill a box, or an emoji in the square around it."""
    if not source.startswith("#"):
        return colour.fit(in_colour(source, 2 * max(size)), (max(size), max(size)))
    box = 'width="{}" height="{}"'.format(*size)
    sheet = _DRAWINGS.read_text("utf-8").replace("<svg ", f"<svg {box} ")
    return svg.render(sheet.replace("</svg>", f'<use href="{source}"/></svg>'))
