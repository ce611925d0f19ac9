"""The SH1107, whose 64 x 128 glass lies on its side: a page is eight columns of the canvas."""

from framebuf import MONO_HMSB, MONO_VLSB, FrameBuffer
from micropython import const

from soup.hw.display.oled import WIDTH, Oled
from soup.logic.spans import split

_HEIGHT = const(64)
_FIRST_LINE = const(96)
_SET_UP = const(
    b"\xe3"  # nothing, for a command cut short to take as its argument
    b"\x20\xdc\x00"  # page mode, from line 0
    b"\xa8\x7f"  # all 128 lines, so that the 64 in the middle stay there when it is turned
    b"\xd5\x51\xd9\x22\xdb\x35"  # clock, precharge and deselect level
    b"\xa4\xa6"  # show memory, not inverted
)
_SUPPLY = const(b"\xae\xad\x8a")


class SidewaysOled(Oled):
    def pages(self, canvas: bytearray) -> "list[memoryview]":
        turned = bytearray(len(canvas))
        self._canvas = FrameBuffer(canvas, WIDTH, _HEIGHT, MONO_VLSB)
        self._turned = FrameBuffer(turned, 8, len(turned), MONO_HMSB)
        return split(turned, _HEIGHT)

    def refresh(self) -> None:
        # The strips are stacked in one tall picture, which leaves the work per pixel to C.
        for page in range(WIDTH // 8):
            self._turned.blit(self._canvas, -8 * page, _HEIGHT * page)

    def _quirks(self) -> "tuple[bytes, bytes, int, str]":
        rotation = b"\xa1\xc0" if self._wiring["rotation"] else b"\xa0\xc8"
        offset = bytes((0xD3, self._wiring.get("row_offset", _FIRST_LINE)))
        return _SET_UP + rotation + offset, _SUPPLY, 0, "ssd1306"
