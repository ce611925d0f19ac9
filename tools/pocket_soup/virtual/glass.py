"""What a panel shows, as pictures: a one-bit frame, and the colour glass that is reduced to one."""

import random
import struct
from array import array

from PIL import Image, ImageChops, ImageOps

SIZE = (320, 240)

_FRAME_SIZE = (128, 64)
_WINDOW = struct.Struct("<4i")
_LEAST_CONTRAST = 40  # In brightness, of 255, between the ground and what counts as drawn on it.


def frame_image(frame: bytes) -> Image.Image:
    """Return 1,024 bytes of MONO_VLSB as a picture of 128 by 64."""
    columns = b"".join(frame[x::128] for x in range(128))
    turned = Image.frombytes("1", (64, 128), columns, "raw", "1;R")
    return turned.transpose(Image.Transpose.TRANSPOSE)


class ColourGlass:
    """A colour controller's memory, which starts as noise, and how the panel shows it."""

    def __init__(self) -> None:
        self._memory = Image.frombytes("RGB", SIZE, random.Random(0).randbytes(3 * 320 * 240))
        self._lit = self._negative = False
        self.frame = bytes(1024)

    def update(self, windows: bytes, lit: bool, negative: bool) -> None:
        """Take the windows that the emulator wrote: each is its box and then its RGB565."""
        at = 0
        while at < len(windows):
            x, y, width, height = _WINDOW.unpack_from(windows, at)
            start = at + _WINDOW.size
            at = start + 2 * width * height
            pixels = array("H", windows[start:at])
            pixels.byteswap()  # Pillow reads only the little-endian kind.
            window = Image.frombytes("RGB", (width, height), pixels.tobytes(), "raw", "BGR;16")
            self._memory.paste(window, (x, y))
        if windows or (lit, negative) != (self._lit, self._negative):
            self._lit, self._negative = lit, negative
            self.frame = _reduced(self._memory) if lit else bytes(1024)

    def picture(self) -> Image.Image:
        if not self._lit:
            return Image.new("RGB", SIZE)
        return ImageOps.invert(self._memory) if self._negative else self._memory.copy()


def _reduced(picture: Image.Image) -> bytes:
    """Return a frame that is lit where the picture stands out from its commonest brightness."""
    grey = picture.convert("L")
    counts = grey.histogram()
    ground = Image.new("L", SIZE, counts.index(max(counts)))
    small = ImageChops.difference(grey, ground).resize(_FRAME_SIZE, Image.Resampling.BOX)
    lit = small.point([0] * _LEAST_CONTRAST + [255] * (256 - _LEAST_CONTRAST), "1")
    columns = lit.transpose(Image.Transpose.TRANSPOSE).tobytes("raw", "1;R")
    return b"".join(columns[page::8] for page in range(8))
