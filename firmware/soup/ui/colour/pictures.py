"""Painting a picture into a box: its largest colour twin that fits, or else its one bit enlarged.

A twin is a byte each for width and height, 16 colours, and rows of 4 bits a pixel. Colour 0 is
its ground. `workshop/art/twins.py` writes the file of those that are built in, and describes it.
"""

from framebuf import GS2_HMSB, GS4_HMSB, MONO_HLSB, MONO_HMSB, RGB565, FrameBuffer
from micropython import const

from soup.ui.colour.paints import CLEAR

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from soup.ui.canvas import Picture
    from soup.ui.colour.font import Keep
    from soup.ui.colour.paints import Shape
    from soup.ui.devices import Assets

_TWINS = const("/soup/ui/colour/art.bin")
_INDEX_ROW = const(5)
_HEADER = const(34)
_CARD_SIZES = const(3)
_CHUNK_BYTES = const(400)  # Read at once. A seek takes as long as reading so many.


class Pictures:
    def __init__(self, assets: "Assets", keep: "Keep") -> None:
        self._assets = assets
        self._index = assets.read(_TWINS, 1, _INDEX_ROW * assets.read(_TWINS, 0, 1)[0])
        self.keep = keep

    def load(self, picture: "Picture") -> bytes:
        if isinstance(picture, int):
            return self._assets.read_art(picture >> 9, picture & 0x1FF)
        return picture[0] if isinstance(picture, tuple) else picture

    def paint(self, strip: FrameBuffer, x: int, y: int, rows: int, shape: "Shape") -> None:
        made = self.keep(shape, self._open)
        width, height, palette, path, offset, first, last, sprite = made
        y += (shape[3] - height) // 2
        if rows > y > -height:
            if y + first > 0 < first or last < min(height, rows - y):
                stride, first = (width + 1) // 2, max(0, -y)
                last = min(height, max(rows - y, first + _CHUNK_BYTES // stride))
                pixels = bytearray((last - first) * stride)
                file = self._assets.file_at(path, offset + first * stride)
                if file.readinto(pixels) < len(pixels):
                    return  # A pantry that was cut short.
                sprite = FrameBuffer(pixels, width, last - first, GS4_HMSB)
                made[5:] = [first, last, sprite]
            strip.blit(sprite, x + (shape[2] - width) // 2, y + first, CLEAR, palette)

    def _open(self, shape: "Shape") -> "list[Any]":
        """Return a size, a palette, where the rows lie, which of them are read, and those."""
        _, _, room_across, room_down, _, picture, _ = shape
        path, offset, count = _TWINS, 0, 0
        if isinstance(picture, tuple):
            path, offset, count = picture[1], picture[2], _CARD_SIZES
        elif isinstance(picture, int):
            name, at = (picture >> 9).to_bytes(2, "big"), 0
            while (at := self._index.find(name, at)) > 0 and at % _INDEX_ROW:
                at += 1
            if at >= 0:
                count, offset = divmod(int.from_bytes(self._index[at + 2 : at + 5], "big"), 1 << 20)
        best = b""
        for _ in range(count):  # Smallest first.
            header = self._assets.read(path, offset, _HEADER)
            if len(header) < _HEADER or not (
                0 < header[0] <= room_across and 0 < header[1] <= room_down
            ):
                break
            best = header
            rows_at = offset + _HEADER
            offset = rows_at + (header[0] + 1) // 2 * header[1]
        if not best:
            return self._enlarged(shape)
        palette = FrameBuffer(bytearray(best[2:]), 16, 1, RGB565)
        palette.pixel(0, 0, CLEAR)
        return [best[0], best[1], palette, path, rows_at, 0, 0, None]

    def _enlarged(self, shape: "Shape") -> "list[Any]":
        _, _, room_across, room_down, _, picture, ink = shape
        packed = self.load(picture)
        width, height = packed[0], packed[1]
        sprite = FrameBuffer(bytearray(packed[2:]), width, height, MONO_HLSB)
        while 2 * width <= room_across and 2 * height <= room_down:
            # Two bits a pixel, read as one bit a pixel, double the width and leave the work to C.
            stride = 2 * (width + 3 & ~3)
            bits = memoryview(bytearray(stride * (2 * height + 1) // 8))
            for half in (bits, bits[stride // 8 :]):  # The even rows, and the odd.
                wide = FrameBuffer(half, width, height, GS2_HMSB, stride)
                wide.blit(sprite, 0, 0, -1, FrameBuffer(bytearray(b"\x0c"), 2, 1, GS2_HMSB))
            width, height = 2 * width, 2 * height
            sprite = FrameBuffer(bits, width, height, MONO_HMSB, stride)
        palette = FrameBuffer(bytearray(4), 2, 1, RGB565)
        palette.pixel(0, 0, CLEAR)
        palette.pixel(1, 0, ink)
        return [width, height, palette, "", 0, 0, height, sprite]
