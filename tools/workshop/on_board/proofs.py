"""As boot.py, prints a proof in every language of each new frame that has words in it.

The device itself stays in English, for the robot. Its drawing is only run again, on another canvas.
"""

import json
import os
from binascii import crc32

from soup.logic.wording import Words
from soup.ui.canvas import Canvas
from soup.ui.painter import Painter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from soup.ui.pocket import Draw

_LARGE_COUNTS = (1, 9991, 9992, 9999)  # Between them, each plural form at its widest.


class _NotingWords(Words):
    """Notes which English each text came from, and can count far higher than the robot plays."""

    def __init__(self, read: "Any" = None) -> None:
        super().__init__(read)
        self.english: "dict[str, str]" = {}
        self.count = 0
        self.has_counted = False

    def say(self, sentence: str, **fields: object) -> str:
        text = super().say(sentence, **fields)
        self.english[text] = sentence
        return text

    def plural(self, one: str, many: str, n: int) -> str:
        text = super().plural(one, many, self.count or n)
        self.english[text] = one
        self.has_counted = True
        return text


class _ProofCanvas(Canvas):
    """Notes each paragraph and its lines. While `bare`, it draws everything but them."""

    words: _NotingWords

    def __init__(self, screen: Canvas) -> None:
        self.frame = self.buffer = bytearray(1024)
        self.fitted, self.read_art = screen.buttons, screen._read_art
        devices: "Any" = self  # It stands in for the three of them that a canvas asks.
        devices.display = devices.assets = devices.buttons = self
        super().__init__(devices)
        self.paragraphs: "list[Any]" = []
        self.bare = False
        self._lines: "list[Any]" = []

    def paragraph(self, text: str, *box: int) -> None:
        if not self.bare:
            self._lines = []
            super().paragraph(text, *box)
            english = self.words.english.get(text, "")
            self.paragraphs.append((english, text, box[:4], self._lines[:]))

    def _write(
        self, glyphs: "list[int]", x: int, y: int, centred: int, ink: int, scale: int
    ) -> None:
        self._lines.append((glyphs, x, y, ink, scale))
        super()._write(glyphs, x, y, centred, ink, scale)


class _Press:
    def __init__(self, screen: Canvas) -> None:
        self._canvas = _ProofCanvas(screen)
        self._printed: "set[int]" = set()
        self._languages = {"en": _NotingWords()}
        for name in os.listdir("/soup/languages"):
            self._languages[name.split(".")[0]] = _NotingWords(_reader(f"/soup/languages/{name}"))

    def print_proofs(self, draw: "Draw", screen: Canvas, frame: bytearray) -> None:
        if crc32(frame) in self._printed:
            return
        self._printed.add(crc32(frame))
        self._moment = screen.beat, screen.motion_ms, screen.a_works
        for code, words in self._languages.items():
            self._canvas.words = words
            words.count, words.has_counted = 0, False
            self._print(draw, code)
            for count in _LARGE_COUNTS if words.has_counted else ():
                words.count = count
                self._print(draw, code)

    def _print(self, draw: "Draw", code: str) -> None:
        canvas = self._canvas
        canvas.paragraphs = []
        frames = []
        for canvas.bare in (False, True):
            canvas.begin(*self._moment)
            draw(canvas)
            frames.append(canvas.frame.hex())
        canvas.words.english.clear()
        print("Proof", code, frames[0], frames[1], json.dumps(canvas.paragraphs))


def _reader(path: str) -> "Any":
    file = open(path, "rb")

    def read(offset: int, length: int) -> bytes:
        file.seek(offset)
        return file.read(length)

    return read


def _watch() -> None:
    paint, paragraph = Painter.paint, Canvas.paragraph
    presses: "list[_Press]" = []
    texts: "list[str]" = []

    def note_paragraph(screen: Canvas, text: str, *box: int) -> None:
        texts.append(text)
        paragraph(screen, text, *box)

    def paint_and_prove(painter: Painter, draw: "Draw", a_works: bool) -> None:
        if not presses:
            presses.append(_Press(painter.screen))
        texts.clear()
        paint(painter, draw, a_works)
        if texts:
            presses[0].print_proofs(draw, painter.screen, painter.screen._buffer)

    Canvas.paragraph = note_paragraph  # type: ignore[method-assign,assignment]
    Painter.paint = paint_and_prove  # type: ignore[method-assign,assignment]


_watch()
