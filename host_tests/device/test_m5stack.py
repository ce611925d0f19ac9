"""The M5Stack: our model of its panel against somebody else's driver, then our drivers on it."""

import random
from types import SimpleNamespace

import pytest
from emulator.ili9342 import Ili9342
from luma.lcd.device import ili9341
from PIL import Image, ImageChops

from pocket_soup.virtual.glass import frame_image

BOARD = "m5stack-basic"
REST_MS = 7000
CANVAS = (32, 24, 288, 152)
LABELS = [(middle - 44, 176, middle + 44, 240) for middle in (66, 160, 254)]


def photograph(device):
    return Image.frombytes("1", (320, 240), device._photograph())


@pytest.mark.parametrize("ips", [False, True])
def test_lumas_driver_draws_the_expected_picture(ips):
    panel = Ili9342(ips)
    bus = SimpleNamespace(command=panel.command, data=lambda data: panel.data(bytes(data)))
    display = ili9341(bus, width=240, height=240, backlight=lambda on: None)
    display.persist = True
    noise = Image.frombytes("1", (240, 240), random.Random(0).randbytes(7200))
    display.display(noise.convert("RGB"))
    seen = Image.frombytes("1", (320, 240), b"".join(map(panel.row, range(240)))).crop(
        (0, 0, 240, 240)
    )
    # It is written for the ILI9341, whose memory stands upright, and so exchanges rows and columns.
    expected = noise.transpose(Image.Transpose.TRANSPOSE)
    assert seen == (ImageChops.invert(expected) if ips else expected)


@pytest.mark.parametrize("ips", [False, True])
def test_either_glass_shows_the_canvas_doubled_and_three_labels_on_black(handheld, ips):
    device = handheld(BOARD, display_is_ips=ips, battery_mv=0, power_chip_answers=False)
    canvas = frame_image(handheld().wait(REST_MS).frame)
    assert frame_image(device.wait(REST_MS).frame).crop((0, 0, 128, 52)) == canvas.crop(
        (0, 0, 128, 52)
    )
    device.tap("right a")
    canvas, seen = frame_image(device.wait(REST_MS).frame), photograph(device)
    assert seen.crop(CANVAS) == canvas.resize((256, 128))
    labels = [seen.crop(box) for box in LABELS]
    assert len({label.tobytes() for label in labels if label.getbbox()}) == 3
    assert [label.getbbox()[1] < 20 for label in labels] == [True, False, False], "hold for B"
    for box in (CANVAS, *LABELS):
        seen.paste(0, box)
    assert seen.getbbox() is None


def test_the_labels_follow_the_profiles_buttons(handheld, devkit_with):
    usual = photograph(handheld(BOARD, boot_ms=1000))
    other = photograph(handheld(devkit_with(BOARD, buttons={"a": 39, "down": 37}), boot_ms=1000))
    assert [other.crop(box) for box in LABELS] == [usual.crop(box) for box in LABELS[::-1]]


@pytest.mark.parametrize(("ips", "invert"), [(True, False), (False, True)])
def test_the_profile_overrules_which_glass_was_found(handheld, devkit_with, ips, invert):
    device = handheld(devkit_with(BOARD, display={"invert": invert}), display_is_ips=ips)
    device.wait(1000)
    assert photograph(device).getpixel((0, 0)), "a negative, as was asked for"


def test_the_screen_never_shows_noise_and_the_speaker_is_never_afloat(handheld):
    device = handheld(BOARD, boot_ms=0)
    while not device.state.spi_bytes:
        device.wait(5)
    while not device.state.contrast:
        assert "piezo.pin" not in device.wait(5).floating
    first = photograph(device)
    assert first.crop((0, 0, 320, 24)).getbbox() is None
    assert all(first.crop(box).getbbox() for box in (CANVAS, *LABELS))
    assert {device.wait(20_000).floating for _ in range(12)} == {()}
    assert device.state.power == "asleep"


def test_only_what_changed_is_sent(handheld):
    device = handheld(BOARD, boot_ms=1000)
    device.tap("a")
    device.wait(1000)
    device.tap("a")
    before = device.wait(REST_MS)
    assert device.wait(10_000).spi_bytes == before.spi_bytes
    moved = device.press("right")
    assert moved.frame != before.frame
    assert moved.spi_bytes - before.spi_bytes < 64 * 130, "of a whole canvas's 65,536"


def test_the_backlight_dims_and_goes_out(handheld):
    device = handheld(BOARD)
    bright, dim, dark = (device.wait(wait_ms).contrast for wait_ms in (40_000, 10_000, 80_000))
    assert bright > dim > dark == 0
    device.press("right")
    assert device.wait(200).contrast == bright


def test_the_gauge_falls_by_quarters_and_the_last_warns_but_does_not_stop(handheld):
    charges = (4100, 3850, 3750, 3600, 3300)
    devices = [handheld(BOARD, battery_mv=mv, boot_ms=20_000) for mv in charges]
    lit = [frame_image(device.state.frame).histogram()[0] for device in devices]
    assert lit[0] < lit[1] < lit[2] < lit[3]
    assert devices[4].screen.says("Battery low")
    assert devices[4].state.power == "on"
