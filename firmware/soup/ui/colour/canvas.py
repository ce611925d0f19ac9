"""The canvas of a 320 x 240 colour glass. It keeps no pixels: it lists shapes, and what to touch.

It has the one-bit canvas's methods, which draw any view enlarged onto a stage above a bar, with
colour twins for its pictures. Layouts made for this glass use the methods that take its own pixels.
"""

from micropython import const

from soup.logic.keypad import DOWN, LEFT, RIGHT, A, B
from soup.logic.text import text_width
from soup.logic.wording import Words
from soup.ui.colour import paints
from soup.ui.colour.font import CLOCK, HEIGHTS, LARGE, PITCHES, SMALL, USUAL, Font
from soup.ui.colour.paints import CREAM, GREEN, INK, ORANGE, WHITE, YELLOW, mix
from soup.ui.colour.pictures import Pictures

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Callable

    from soup.ui.canvas import Canvas as OneBit
    from soup.ui.canvas import Draw, Picture
    from soup.ui.colour.paints import Shape
    from soup.ui.devices import Devices

    # A button, or a thing's number and a step to adjust it by, which is None to choose it.
    Answer = int | tuple[int, int | None]
    # In place of an answer, a target may have a function that finds a smaller one at a pixel.
    Target = tuple[int, int, int, int, Answer | Callable[[int, int], Any]]
else:
    OneBit = object

WIDTH = const(320)
HEIGHT = const(240)
_BAR_Y = const(192)

_STAGE = const((0, 0, 10, 12))  # Where a view's corner goes, and its pixel's size in quarters.
_LABEL_ROWS = const(14)
_SHADOW = const(0x2259)  # A dark brown, as `rgb` gives it.


class Canvas(OneBit):
    in_colour = True

    def __init__(self, devices: "Devices") -> None:
        self.buttons = devices.buttons.fitted
        self.words = Words()
        self.touched = bool(devices.touch)  # Fingers play, and so need no cursor.
        self.playing = False  # Then the corner pauses, rather than going back.
        self.tint = ORANGE
        display: "Any" = devices.display
        self._panel = display
        self.labels = display.labels
        self.bottom = HEIGHT - _LABEL_ROWS if self.labels else HEIGHT  # Of what layouts may use.
        self.finger = self.touched  # Whether the board has a touch screen at all.
        self.keep = display.keep
        self.font, pictures = Font(devices.assets, self.keep), Pictures(devices.assets, self.keep)
        # Bound once, so that equal shapes compare equal.
        self._words, self._draw_picture = self.font.paint, pictures.paint
        self.load = pictures.load  # type: ignore[method-assign]
        self.begin(0, -1, True)
        self._panel.scene = []

    def begin(self, beat: int, motion_ms: int, a_works: bool) -> None:
        self.beat, self.motion_ms, self.a_works = beat, motion_ms, a_works
        self._layout = _STAGE
        self.clear(self.shade(2), _BAR_Y)
        self.staged = True  # Until a layout that is made for this glass clears it again.

    def clear(self, colour: int, top: int = HEIGHT, corner: bool = True) -> None:
        """Start again with this ground, a bar from row `top` down, and what stands for B."""
        self.staged = False
        self.pressed: "tuple[int, ...]" = ()  # The box to mark for the last tap.
        self.scene: "list[Shape]" = []
        self._last: "tuple[int, ...]" = ()  # Where the prompt is in `scene` and `targets`.
        self._panel.scene = self.scene
        self.targets: "list[Target]" = []
        self.box(0, 0, WIDTH, top, colour)
        if top < HEIGHT:
            self.box(0, top, WIDTH, HEIGHT - top, self.shade(6))
        if corner and self.finger:
            self.key(280, 200, 40, 40, INK, B)
            if self.playing:
                self.box(292, 210, 6, 17, WHITE)
                self.box(302, 210, 6, 17, WHITE)
            else:
                self.arrow(LEFT, 289, 210, 10, 17, WHITE)
                self.box(299, 216, 11, 5, WHITE)
        for middle, button in self.labels:
            self._draw_mark(middle, button)

    def shade(self, part: int) -> int:
        """Return a pastel with so many sixteenths of this door's colour."""
        return mix(CREAM, self.tint, part)

    def box(self, x: int, y: int, width: int, height: int, colour: int, radius: int = 0) -> None:
        if radius:
            self.scene.append((x, y, width, height, paints.paint_tile, colour, radius, colour))
        else:
            self.scene.append((x, y, width, height, None, colour))

    def key(
        self, x: int, y: int, width: int, height: int, colour: int, answer: "Answer", gap: int = 1
    ) -> None:
        """Draw a raised tile just inside a box, and let a tap anywhere in the box give `answer`."""
        self.targets.append((x, y, width, height, answer))
        x, y, width, height = x + gap, y + gap, width - 2 * gap, height - 2 * gap
        edge = mix(colour, _SHADOW, 5) if gap == 1 else colour
        self.scene.append((x, y, width, height, paints.paint_tile, colour, 7 - gap // 2, edge))

    def choice(
        self,
        x: int,
        y: int,
        width: int,
        height: int,
        chosen: bool,
        answer: "Answer",
        matters: bool = False,
    ) -> None:
        """Draw one of several keys. The one in hand stands out for buttons, or if it `matters`."""
        if chosen and (matters or not self.touched):
            self.box(x, y, width, height, INK, 8)
            self.key(x, y, width, height, YELLOW, answer, 3)
        else:
            self.key(x, y, width, height, CREAM, answer)

    def frame(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self.scene.append((x, y, width, height, paints.paint_frame, colour))

    def target(self, x: int, y: int, width: int, height: int, answer: "Answer") -> None:
        self.targets.append((x, y, width, height, answer))

    def arrow(self, arrow: int, x: int, y: int, width: int, height: int, colour: int) -> None:
        self.scene.append((x, y, width, height, paints.paint_arrow, colour, arrow))

    def image(
        self, picture: "Picture", x: int, y: int, width: int, height: int, ink: int = INK
    ) -> None:
        self.scene.append((x, y, width, height, self._draw_picture, picture, ink))

    def caption(self, text: bytes, x: int, middle: int, width: int, size: int, ink: int) -> None:
        """Draw one line that is known to fit, which is quicker than `wrap`."""
        height = HEIGHTS[size]
        self.scene.append((x, middle - height // 2, width, height, self._words, text, size, ink))

    def wrap(
        self, text: str, x: int, y: int, width: int, height: int, size: int = USUAL, ink: int = INK
    ) -> None:
        """Wrap text and centre it in a box, at this size or a smaller one."""
        size, lines = self.font.lay_out(text, width, height, size)
        middle = y + (height - (len(lines) - 1) * PITCHES[size]) // 2
        for at, line in enumerate(lines):
            self.caption(line, x, middle + at * PITCHES[size], width, size, ink)

    def go_key(self, x: int, y: int, width: int, height: int, answer: "Answer" = A) -> None:
        """Draw what stands for A. It shows only once A would work."""
        if not self.a_works:
            return
        self.key(x, y, width, height, GREEN, answer)
        if self.touched:
            self.arrow(RIGHT, x + width // 2 - 8, y + height // 2 - 12, 20, 21, WHITE)
        else:
            self.caption(b"A", x, y + height // 2 - 1, width, USUAL, WHITE)

    def leaf_key(self, arrow: int, x: int, y: int, height: int) -> None:
        """Draw what stands for LEFT or RIGHT, if there is a way to press it."""
        if self.finger or self.buttons >> arrow & 1:
            self.key(x, y, 56, height, WHITE, arrow)
            self.arrow(arrow, x + 20, y + height // 2 - 11, 15, 19, INK)

    def drop_prompt(self) -> None:
        """Take back a view's prompt, where a layout has keys of its own to take its place."""
        if self._last:
            shapes, targets = self._last
            del self.scene[shapes : shapes + 2], self.targets[targets]

    def inset(self, draw: "Draw", x: int, y: int, scale: int) -> None:
        """Draw a one-bit view with its corner here, and its pixels `scale` quarters wide."""
        self._layout = x, y, scale, scale
        draw(self)
        self._layout = _STAGE

    def _draw_mark(self, middle: int, button: int) -> None:
        """Say what the blank button below this place does."""
        top = HEIGHT - _LABEL_ROWS
        self.box(middle - 32, top, 64, 2 * _LABEL_ROWS, GREEN if button == A else INK, 6)
        if button >= A:
            self.caption(b"A" if button == A else b"B", middle - 32, top + 7, 64, SMALL, WHITE)
        elif button == DOWN and not self.buttons >> B & 1:
            self.arrow(DOWN, middle - 21, top + 3, 11, 9, WHITE)
            self.caption("… B".encode(), middle - 9, top + 7, 34, SMALL, WHITE)
        else:
            self.arrow(button, middle - 5, top + 3, 11, 9, WHITE)

    # The one-bit canvas's methods.

    def prompt(self, x: int = 0, y: int = 0) -> None:
        if self.a_works:
            self._last = len(self.scene), len(self.targets)
            self.go_key(100, _BAR_Y + 2, 120, self.bottom - _BAR_Y - 4)

    def hide_prompt(self) -> bool:
        """Mark what was tapped, and tell whether anything was."""
        if self.pressed:
            self._panel.scene = self.scene + [self.pressed + (paints.paint_frame, WHITE)]
        return bool(self.pressed)

    def picture(self, picture: "Picture", x: int, y: int, ink: int = 1, scale: int = 1) -> None:
        width, height = self.load(picture)[:2]
        self._show(
            picture, 2 * x + width * scale, 2 * y + height * scale, width, height, ink, scale
        )

    def centred(self, picture: "Picture", x: int, y: int, ink: int = 1, scale: int = 1) -> None:
        width, height = self.load(picture)[:2]
        self._show(picture, 2 * x, 2 * y, width, height, ink, scale)

    def write(self, text: str, x: int, y: int, ink: int = 1, scale: int = 1) -> None:
        self.label(text, x + text_width(text) * scale // 2, y, ink, scale)

    def label(self, text: str, middle: int, y: int, ink: int = 1, scale: int = 1) -> None:
        width = (text_width(text) + 4) * scale
        self.paragraph(text, middle - width // 2, y - 2 * scale, width, 11 * scale, scale, ink)

    def paragraph(
        self, text: str, x: int, y: int, width: int, height: int, scale: int = 1, ink: int = 1
    ) -> None:
        x, y, width, height = self._box(x, y, width, height)
        self.wrap(
            text, x + 2, y, width - 4, height, LARGE if scale > 1 else USUAL, INK if ink else WHITE
        )

    def say(
        self, sentence: str, x: int, y: int, width: int, height: int = 12, **fields: object
    ) -> None:
        self.paragraph(self.words.say(sentence, **fields), x, y, width, height)

    def number(self, text: str, right: int, y: int) -> None:
        right, y, _, height = self._box(right, y, 0, 24)
        self.figures(text, right, y + height // 2)

    def figures(self, text: str, right: int, middle: int) -> None:
        """Draw large figures one by one from the right, so that a clock repaints only its last."""
        for code in reversed(text.encode()):
            width = self.font.widths[CLOCK][code - 32] + 1
            right -= width
            self.caption(bytes((code,)), right, middle, width, CLOCK, INK)

    def tile(self, x: int, y: int, width: int, height: int, filled: bool = True) -> None:
        x, y, width, height = self._box(x, y, width, height)
        colour = mix(self.tint, INK, 3) if filled else WHITE
        self.box(x, y, width, height, colour, min(6, width // 3, height // 3))

    def fill_rect(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        x, y, width, height = self._box(x, y, width, height)
        self.box(x, y, width, height, mix(self.tint, INK, 3) if ink else self.shade(2))

    def rect(self, x: int, y: int, width: int, height: int, ink: int, filled: int = 0) -> None:
        if filled or max(width, height) < 8:  # A small outline reads better solid.
            self.fill_rect(x, y, width, height, ink)
        else:
            for edge in (0, 1):
                self.hline(x, y + edge * (height - 1), width, ink)
                self.vline(x + edge * (width - 1), y, height, ink)

    def pixel(self, x: int, y: int, ink: int) -> None:  # type: ignore[override]
        self.fill_rect(x, y, 1, 1, ink)

    def hline(self, x: int, y: int, width: int, ink: int) -> None:
        self.fill_rect(x, y, width, 1, ink)

    def vline(self, x: int, y: int, height: int, ink: int) -> None:
        self.fill_rect(x, y, 1, height, ink)

    def _show(
        self, picture: "Picture", x: int, y: int, width: int, height: int, ink: int, scale: int
    ) -> None:
        """Take the middle in half pixels. A picture keeps its shape, though the stage is taller."""
        left, top, across, down = self._layout
        width, height = width * scale * across // 4 + 2, height * scale * across // 4 + 2
        x, y = left + x * across // 8 - width // 2, top + y * down // 8 - height // 2
        if not isinstance(picture, int):  # A pantry's picture is drawn to lie on a card.
            self.box(x, y, width, height, CREAM, 8)
        self.image(picture, x, y, width, height, INK if ink else WHITE)

    def _box(self, x: int, y: int, width: int, height: int) -> "tuple[int, int, int, int]":
        left, top, across, down = self._layout
        return left + x * across // 4, top + y * down // 4, width * across // 4, height * down // 4
