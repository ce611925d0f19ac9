"""The task that keeps a colour glass equal to a scene, painting only what changed.

A frame buffer would take 154 KB. So a scene is a list of shapes, back to front, and the glass is
painted a strip at a time. A shape is a tuple: x, y, width, height, a painter, and whatever else
that painter needs. With None for a painter it is a plain box of a colour. Equal shapes look the
same, which is how changes are found.
"""

import asyncio
from time import ticks_diff, ticks_ms

from framebuf import RGB565, FrameBuffer
from micropython import const

from soup.hw.display.tft import Tft
from soup.logic.idle import AWAKE, DIM
from soup.logic.keypad import BUTTON_NAMES

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Callable

    Shape = tuple[Any, ...]
    Box = tuple[int, int, int, int]  # Left, top, right and bottom.

_WIDTH = const(320)
_HEIGHT = const(240)
_STRIP_PIXELS = const(1600)  # A card of 40 by 40.
_GROWTH_BYTES = const(12_000)
_MOST_CHANGES = const(32)  # With more, finding their boxes takes longer than painting it all.
_WINDOW_PIXELS = const(1200)  # Opening a window takes as long as painting so many.
_BURST_MS = const(10)  # The other tasks are let in after this long.
_CONTRASTS = const((1, 72, 130, 190, 255))  # Dimmed, then the four settings.
_M5STACK_PINS = const((39, 38, 37))  # Of its buttons, from the left.


class Display:
    alternative = ""
    missing = False

    def __init__(self, profile: "dict[str, Any]") -> None:
        self._panel = Tft(profile["display"])
        self.controller: str = profile["display"]["controller"]
        # The middle of each blank button below the glass, and which one the profile makes it.
        self.labels = [
            (66 + 94 * _M5STACK_PINS.index(pin), BUTTON_NAMES.index(name))
            for name, pin in profile["buttons"].items()
            if self.controller == "ili9342" and pin in _M5STACK_PINS
        ]
        self.scene: "list[Shape]" = []
        self._shown: "list[Shape]" = []  # On the glass, or being painted.
        self._kept: "dict[Shape, Any]" = {}
        self._last = self._kept
        self._strip = memoryview(bytearray(2 * _STRIP_PIXELS))
        # MicroPython's heap grows only when a block does not fit. This one makes it grow now, or
        # the first screen would be painted in a heap so full that it is collected again and again.
        self.spare = bytes(_GROWTH_BYTES)
        self._setting = 1
        self._wakefulness = AWAKE
        self._lit = 0
        self._began_ms = ticks_ms()
        self._changed = asyncio.Event()
        self._settled = asyncio.Event()

    def show(self) -> None:
        for at, shape in enumerate(self._shown[: len(self.scene)]):
            if shape == self.scene[at]:  # Two frames are much alike, and memory is short.
                self.scene[at] = shape
        self._settled.clear()
        self._changed.set()

    async def shown(self) -> None:
        await self._settled.wait()

    def set_contrast(self, setting: int) -> None:
        self._setting = setting
        self.show()

    def set_wakefulness(self, level: int) -> None:
        self._wakefulness = level
        self.show()

    def switch_off(self) -> None:
        self._panel.sleep()

    def keep(self, shape: "Shape", read: "Callable[[Shape], Any]") -> "Any":
        """Return what a painter makes of a shape. It is kept for as long as each strip asks."""
        key = shape[2:]
        made = self._kept[key] = self._kept.get(key) or self._last.get(key) or read(shape)
        return made

    async def run(self) -> None:
        self._shown = []
        try:
            self._panel.start()
            while True:
                self._changed.clear()
                boxes = _changed_boxes(self._shown, self.scene)
                self._shown = self.scene
                self._began_ms = ticks_ms()
                for box in boxes:
                    if self._shown:
                        await self._send(*box)
                self._last = self._kept = {}
                self.spare = b""
                contrast = 0
                if (self._shown or self._lit) and self._wakefulness <= DIM:
                    contrast = _CONTRASTS[self._setting if self._wakefulness == AWAKE else 0]
                if contrast != self._lit:
                    self._lit = contrast
                    self._panel.light(contrast)
                if not self._changed.is_set():
                    self._settled.set()
                    await self._changed.wait()
        finally:
            self._settled.set()  # Or after a fault the flow would wait for this task for ever.

    async def _send(self, left: int, top: int, right: int, bottom: int) -> None:
        shapes: "list[Shape]" = []
        for shape in self._shown:
            x, y, width, height = shape[:4]
            if left - width < x < right and top - height < y < bottom:
                if not shape[4] and right - width <= x <= left and bottom - height <= y <= top:
                    shapes.clear()  # It hides all before it.
                shapes.append(shape)
        width = right - left
        self._panel.open_window(left, top, right, bottom)
        rows = min(_STRIP_PIXELS // width, bottom - top)
        strip = FrameBuffer(self._strip, width, rows, RGB565)
        for row in range(top, bottom, rows):
            for shape in shapes:
                y = shape[1] - row
                if rows > y > -shape[3]:
                    if shape[4]:
                        shape[4](strip, shape[0] - left, y, rows, shape)
                    else:
                        strip.fill_rect(shape[0] - left, y, shape[2], shape[3], shape[5])
            self._panel.write(self._strip[: 2 * width * min(rows, bottom - row)])
            self._last, self._kept = self._kept, {}
            # Nobody taps what they cannot see, so the first screen is painted at one go.
            if self._lit and ticks_diff(ticks_ms(), self._began_ms) >= _BURST_MS:
                await asyncio.sleep_ms(0)
                if self.scene[0] != self._shown[0]:  # A new ground, so the rest would be in vain.
                    self._shown = []
                    return
                self._began_ms = ticks_ms()


def _changed_boxes(old: "list[Shape]", new: "list[Shape]") -> "list[Box]":
    """Return boxes that cover every shape that came or went, the new scene's first."""
    if not old or old[0] != new[0]:
        return [(0, 0, _WIDTH, _HEIGHT)] if new else []
    gone, changed = old[:], []
    for shape in new:  # Most are where they were, and so are found at once.
        if shape in gone:
            gone.remove(shape)
        else:
            changed.append(shape)
    changed += gone
    if len(changed) > _MOST_CHANGES:
        return [(0, 0, _WIDTH, _HEIGHT)]
    boxes: "list[Box]" = []
    for shape in changed:
        x, y, width, height = shape[:4]
        box = max(x, 0), max(y, 0), min(x + width, _WIDTH), min(y + height, _HEIGHT)
        if box[0] < box[2] and box[1] < box[3]:
            _store(boxes, box)
    return boxes


def _store(boxes: "list[Box]", box: "Box") -> None:
    """Join the box to another wherever painting them as one is no more work."""
    for at, other in enumerate(boxes):
        left, top = min(box[0], other[0]), min(box[1], other[1])
        both = left, top, max(box[2], other[2]), max(box[3], other[3])
        if _area(both) <= _area(box) + _area(other) + _WINDOW_PIXELS:
            boxes[at] = both
            return
    boxes.append(box)


def _area(box: "Box") -> int:
    return (box[2] - box[0]) * (box[3] - box[1])
