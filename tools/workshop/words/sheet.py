"""Laying out screens side by side, as one picture."""

import math
from collections.abc import Iterable

from PIL import Image

from pocket_soup.virtual.glass import frame_image
from workshop.words.faults import faults
from workshop.words.proofs import Proof

_TILE = 134, 70  # A screen and its dark margin.
_GAP = 2
_SCALE = 2


def proof_sheet(proofs: Iterable[Proof]) -> Image.Image:
    """Show each sentence once in each of its places, and in red wherever it has a fault."""
    shown: set[object] = set()
    tiles = []
    for proof in proofs:
        found = faults([proof])
        news = {*found, *((each.english, *each.box) for each in proof.paragraphs if each.english)}
        if news - shown:
            shown |= news
            tiles.append((proof.frame, "#ff6060" if found else "white"))
    return screen_sheet(tiles, 6)


def screen_sheet(tiles: list[tuple[bytes, str]], columns: int) -> Image.Image:
    """Each tile is a frame and its colour."""
    across, down = _TILE[0] + _GAP, _TILE[1] + _GAP
    size = columns * across - _GAP, math.ceil(len(tiles) / columns) * down - _GAP
    picture = Image.new("RGB", size, "grey")
    for index, (frame, colour) in enumerate(tiles):
        tile = Image.new("RGB", _TILE)
        tile.paste(colour, (3, 3), frame_image(frame))
        picture.paste(tile, (index % columns * across, index // columns * down))
    return picture.resize((size[0] * _SCALE, size[1] * _SCALE), Image.Resampling.NEAREST)
