"""The M5Stacks: their two kinds of glass, their three buttons in colour, and their power chip."""

import pytest
from PIL import ImageOps

from soup.ui import art
from workshop.robot.glass import CREAM, GREEN, INK, YELLOW, Glass

BOARD = "m5stack-basic"
REST_MS = 7000
LABELS = [(middle - 32, 226, middle + 32, 240) for middle in (66, 160, 254)]


def glass(device, wait_ms=REST_MS):
    device.wait(wait_ms)
    return Glass(device.glass())


def at_the_table(handheld):
    device = handheld(BOARD, seed=1)
    device.tap("a a")
    return device


@pytest.mark.parametrize("ips", [False, True])
@pytest.mark.parametrize("board", [BOARD, "m5stack-fire"])
def test_either_glass_shows_home_in_true_colours_above_three_labels(handheld, board, ips):
    home = glass(handheld(board, display_is_ips=ips))
    assert home.at_home() and home.find_text("Stone")
    colours = zip((INK, INK, GREEN), LABELS, strict=True)
    assert all(home.has(colour, (box[0] + 3, 238)) for colour, box in colours)
    assert len({home.picture.crop(box).tobytes() for box in LABELS}) == 3


def test_the_labels_follow_the_profiles_buttons(handheld, devkit_with):
    usual = glass(handheld(BOARD)).picture
    other = glass(handheld(devkit_with(BOARD, buttons={"a": 39, "down": 37}))).picture
    assert [other.crop(box) for box in LABELS] == [usual.crop(box) for box in LABELS[::-1]]


@pytest.mark.parametrize(("ips", "invert"), [(True, False), (False, True)])
def test_the_profile_overrules_which_glass_was_found(handheld, devkit_with, ips, invert):
    device = handheld(devkit_with(BOARD, display={"invert": invert}), display_is_ips=ips)
    assert glass(device).picture == ImageOps.invert(glass(handheld(BOARD)).picture)


def test_the_screen_never_shows_noise_and_the_speaker_is_never_afloat(handheld):
    device = handheld(BOARD, boot_ms=0)
    while not device.state.spi_bytes:
        device.wait(5)
    while not device.state.contrast:
        assert "piezo.pin" not in device.wait(5).floating
    first = glass(device, 0)
    assert first.at_home() and first.picture.getcolors(1000), "noise has thousands"
    assert {device.wait(20_000).floating for _ in range(12)} == {()}
    assert device.state.power == "asleep"


def test_a_cursor_move_sends_two_cards_and_a_turns_the_one_in_hand(handheld):
    device = at_the_table(handheld)
    before = device.wait(REST_MS)
    assert device.wait(10_000).spi_bytes == before.spi_bytes
    assert device.press("right").spi_bytes - before.spi_bytes < 2 * 40 * 40 * 2 + 50
    device.tap("down")
    assert glass(device).has(YELLOW, (45, 41)) and glass(device).find_text("B2")
    device.tap("a right")
    assert glass(device).has(CREAM, (45, 41)) and glass(device).has(YELLOW, (85, 41))


def test_a_hold_pauses_answers_no_and_changes_nothing(handheld):
    device = at_the_table(handheld)
    device.tap("right a down")
    table = glass(device).picture
    device.tap("b")
    assert glass(device, 0).in_pause()
    device.tap("down down down down a")
    assert glass(device).find_text("Yes")
    device.tap("b")
    assert glass(device).in_pause()
    device.tap("a")
    assert glass(device).picture == table


def test_the_self_test_asks_for_three_buttons_and_no_touch(handheld):
    device = handheld(BOARD)
    device.tap("right right right a")
    device.wait(1000)
    device.tap("down down down a")
    assert glass(device, 500).find_text("Self-test: ILI9342")
    device.tap("a right down a b")
    assert device.console == "Self-test: All the buttons work.\n"
    assert glass(device).find(art.TOOL)


def test_the_backlight_dims_and_goes_out(handheld):
    device = handheld(BOARD)
    bright, dim, dark = (device.wait(wait_ms).contrast for wait_ms in (40_000, 10_000, 80_000))
    assert bright > dim > dark == 0
    device.press("right")
    assert device.wait(200).contrast == bright


def test_the_gauge_falls_by_quarters_and_the_last_warns_but_does_not_stop(handheld):
    charges = (4100, 3850, 3750, 3600, 3300)
    *homes, last = (glass(handheld(BOARD, battery_mv=mv), 20_000) for mv in charges)
    lengths = [sum(home.has(GREEN, (x, 12)) for x in range(280, 320)) for home in homes]
    assert lengths == [24, 18, 12, 6]
    assert last.find(art.FLAT_BATTERY) and last.go_key()
