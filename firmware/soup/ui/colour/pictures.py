"""Painting a picture into a box: its largest colour twin that fits, or else its one bit enlarged.

A twin is a byte each for width and height, 16 colours, and rows of 4 bits a pixel. Colour 0 is
its ground. Only the rows that a strip shows are read from the flash.
"""

from framebuf import GS2_HMSB, GS4_HMSB, MONO_HLSB, MONO_HMSB, RGB565, FrameBuffer
from micropython import const

from soup.logic.pantry import COLOUR_PX
from soup.ui.colour.paints import CLEAR

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Iterator

    from soup.ui.canvas import Picture
    from soup.ui.colour.paints import Shape
    from soup.ui.devices import Assets

_TWINS = const("/soup/ui/colour/art.bin")
_INDEX_ROW = const(8)  # A constant of `art`, a width, and three bytes of offset.
_HEADER = const(34)
_MOST_KEPT = const(28)


class Pictures:
    def __init__(self, assets: "Assets", kept: "dict[Any, Any]") -> None:
        self._assets = assets
        count = int.from_bytes(assets.read(_TWINS, 0, 2), "big")
        self._index = assets.read(_TWINS, 2, _INDEX_ROW * count)
        self._kept = kept

    def load(self, picture: "Picture") -> bytes:
        if isinstance(picture, int):
            return self._assets.read_art(picture >> 9, picture & 0x1FF)
        return picture[0] if isinstance(picture, tuple) else picture

    def paint(self, strip: FrameBuffer, x: int, y: int, rows: int, shape: "Shape") -> None:
        key = shape[2:]
        if key not in self._kept:
            if len(self._kept) >= _MOST_KEPT:
                self._kept.clear()
            self._kept[key] = self._twin(shape) or self._enlarged(shape)
        width, height, palette, source, offset = self._kept[key]
        x += (shape[2] - width) // 2
        y += (shape[3] - height) // 2
        if offset:
            first, stride = max(0, -y), (width + 1) // 2
            count = min(height, rows - y) - first
            if count <= 0:
                return
            pixels = bytearray(self._assets.read(source, offset + first * stride, count * stride))
            source, y = FrameBuffer(pixels, width, count, GS4_HMSB), y + first
        strip.blit(source, x, y, CLEAR, palette)

    def _twin(self, shape: "Shape") -> "Any":
        _, _, room_across, room_down, _, picture, _ = shape
        for path, offset, width in self._twins(picture):
            if width <= room_across:
                header = bytearray(self._assets.read(path, offset, _HEADER))
                if len(header) == _HEADER and header[0] == width and header[1] <= room_down:
                    palette = FrameBuffer(header[2:], 16, 1, RGB565)
                    palette.pixel(0, 0, CLEAR)
                    return width, header[1], palette, path, offset + _HEADER
        return None

    def _twins(self, picture: "Picture") -> "Iterator[tuple[str, int, int]]":
        """Yield the file, the offset and the width of each, largest first."""
        if isinstance(picture, int):
            index, name = self._index, picture.to_bytes(4, "big")
            at = index.find(name)
            while at >= 0:
                if at % _INDEX_ROW == 0:
                    yield _TWINS, int.from_bytes(index[at + 5 : at + 8], "big"), index[at + 4]
                at = index.find(name, at + 1)
        elif isinstance(picture, tuple):
            for size in range(len(COLOUR_PX) - 1, -1, -1):
                before = sum([_HEADER + side * side // 2 for side in COLOUR_PX[:size]])
                yield picture[1], picture[2] + before, COLOUR_PX[size]

    def _enlarged(self, shape: "Shape") -> "Any":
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
        return width, height, palette, sprite, 0
