"""Our models of the colour panels under somebody else's drivers, and how `drive` shows them."""

import json
import random
import struct
from types import SimpleNamespace

import pytest
from luma.lcd.device import ili9341, st7789
from PIL import Image, ImageOps

from emulator.tft import Controller
from pocket_soup.virtual.glass import ColourGlass, frame_image

PICTURE = Image.frombytes("RGB", (320, 240), random.Random(0).randbytes(320 * 240 * 3))
PICTURE = ImageOps.posterize(PICTURE, 1).point(lambda level: 255 * bool(level))


def shown(name, driver, picture, upside_down=False):
    windows = []
    panel = Controller(
        name, lambda *box: windows.append(struct.pack("<4i", *box[:4]) + box[4]), upside_down
    )
    bus = SimpleNamespace(command=panel.command, data=lambda data: panel.data(bytes(data)))
    display = driver(bus, width=picture.width, height=picture.height, backlight=lambda on: None)
    display.persist = True
    windows.clear()
    display.display(picture)
    glass = ColourGlass()
    glass.update(b"".join(windows), panel.on and panel.awake, panel.inverted)
    return glass.picture()


def test_lumas_ili9341_driver_draws_its_picture_on_that_model():
    assert shown("ili9341", ili9341, PICTURE) == PICTURE


def test_on_the_ili9342_whose_memory_lies_on_its_side_it_exchanges_rows_and_columns():
    square = (0, 0, 240, 240)
    seen = shown("ili9342", ili9341, PICTURE.crop(square)).crop(square)
    assert seen == PICTURE.crop(square).transpose(Image.Transpose.TRANSPOSE)


def test_lumas_st7789_driver_is_for_an_inverting_rgb_glass_and_shows_so_on_this_one():
    expected = ImageOps.invert(Image.merge("RGB", PICTURE.split()[::-1]))
    assert shown("st7789", st7789, PICTURE) == expected


def test_a_panel_that_is_mounted_upside_down_shows_the_picture_turned():
    corner = PICTURE.crop((0, 0, 40, 30))
    seen = shown("st7789", st7789, corner, upside_down=True).crop((280, 210, 320, 240))
    assert seen == shown("st7789", st7789, corner).crop((0, 0, 40, 30)).rotate(180)


def test_the_frame_is_lit_where_the_glass_differs_from_its_ground():
    cream, brown = b"\xff\xbc", b"\x41\x03"
    windows = struct.pack("<4i", 0, 0, 320, 240) + cream * 320 * 240
    windows += struct.pack("<4i", 160, 60, 80, 120) + brown * 80 * 120
    glass = ColourGlass()
    glass.update(windows, True, False)
    assert frame_image(glass.frame).getbbox() == (64, 16, 96, 48)
    glass.update(b"", False, False)
    assert not any(glass.frame) and glass.picture().getbbox() is None


def test_drive_taps_and_saves_the_glass(cli, micropython, tmp_path):
    steps = "wait 2000\nglass a.png\ntap 160 120\nwait 1000\nglass b.png\nshot c.png"
    ran = cli("drive", "--board", "cyd", stdin=steps)
    replies = [json.loads(line) for line in ran.stdout.splitlines()]
    assert replies[2]["ms"] == 2200 and len(replies[2]["frame"]) == 2048
    home, set_up, shot = (Image.open(tmp_path / f"{name}.png") for name in "abc")
    assert (home.size, home.mode, shot.size, shot.mode) == ((320, 240), "RGB", (128, 64), "1")
    assert len(home.getcolors(10_000)) > 8 and home.tobytes() != set_up.tobytes()


@pytest.mark.parametrize(
    ("board", "step", "cause"),
    [
        ("cyd", "tap 320 0", "off the glass"),
        ("cyd", "tap 5", "not a pixel"),
        ("cyd", "press a", "no buttons"),
        ("devkit", "tap 5 5", "no touch screen"),
    ],
)
def test_a_step_that_the_board_cannot_take_is_a_bad_line(cli, micropython, board, step, cause):
    ran = cli("drive", "--board", board, stdin=step)
    assert ran.returncode == 2 and "line 1" in ran.stderr and cause in ran.stderr
