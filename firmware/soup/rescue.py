"""Asks to be flashed again, on the screen and the pixels, when the game cannot start.

`build` packs this and all that it imports a second time, as the spare bundle, so that whichever
file is damaged one copy is whole.
"""

import asyncio
import json

from framebuf import MONO_VLSB, FrameBuffer

from soup.hw.display.task import Display
from soup.hw.ip5306 import Ip5306
from soup.hw.strips import open_strip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BLINK_MS = 500
_RED = b"\x18\x00\x00"  # Under 2 mA a pixel, which is within any cap.


def run() -> None:
    asyncio.run(_ask(_profile()))


def _profile() -> "dict[str, Any]":
    try:
        with open("/soup/installed.json") as file:
            installed = json.load(file)
        if installed["sizes"]:  # They come last, so the profile before them is whole.
            return installed["profile"]
    except (OSError, ValueError, KeyError, TypeError):
        pass
    with open("/soup/board.json") as file:
        return json.load(file)


async def _ask(profile: "dict[str, Any]") -> None:
    """Each goes on if the other fails, as it will when a pin is why the game did not start."""
    signs = [_mind_charger(profile["power"])] if "power" in profile else []
    signs.append(_show(profile))
    if "pixels" in profile:
        signs.append(_blink(profile["pixels"]))
    await asyncio.gather(*signs, return_exceptions=True)


async def _mind_charger(wiring: "dict[str, Any]") -> None:
    chip = Ip5306(wiring, stay_on=False)
    while True:
        await asyncio.sleep_ms(_BLINK_MS)
        chip.remind()


async def _show(profile: "dict[str, Any]") -> None:
    display: "Any" = Display(profile)
    in_colour = "mosi" in profile["display"]
    canvas = FrameBuffer(bytearray(1024) if in_colour else display.buffer, 128, 64, MONO_VLSB)
    if in_colour:
        display.scene = [(0, 0, 320, 240, _paint_doubled, canvas)]
    # A USB plug on its cable, for whoever cannot read the words.
    canvas.rect(16, 16, 30, 4, 1, True)
    canvas.rect(46, 7, 34, 22, 1, True)
    canvas.rect(80, 10, 20, 16, 1)
    canvas.rect(89, 13, 4, 3, 1, True)
    canvas.rect(89, 20, 4, 3, 1, True)
    canvas.text("Flash me again", 8, 44, 1)
    await display.run()


def _paint_doubled(strip: FrameBuffer, x: int, y: int, rows: int, shape: "tuple[Any, ...]") -> None:
    strip.fill(0)
    for row in range(max(0, (-y - 56) // 2), min(64, (rows - y - 55) // 2)):
        for column in range(128):
            if shape[5].pixel(column, row):
                strip.fill_rect(x + 32 + 2 * column, y + 56 + 2 * row, 2, 2, 0xFFFF)


async def _blink(wiring: "dict[str, Any]") -> None:
    strip = open_strip(wiring | {"driver": "builtin"})
    while True:
        for colour in (_RED, bytes(3)):
            strip.write(bytearray(colour * wiring["count"]))
            await asyncio.sleep_ms(_BLINK_MS)
