"""The touch screen's driver: what counts as a tap, where it is, and sleeping and waking by it."""

import pytest

from pocket_soup.virtual.device import BRUSH, PALM
from soup.logic.taps import Taps

# The real drivers, with a program that prints what they hand to a game.
LISTENER = b"""
import asyncio, time
from soup.hw.board import Board
board = Board()
board.buttons.on_start_hold = lambda button: print("held", button)
async def listen():
    asyncio.create_task(board.buttons.run())
    crosses = []
    while True:
        await board.buttons.wait()
        if board.buttons.take() >= 0:
            print(board.touch.x, board.touch.y)
            crosses.append((CROSSES[len(crosses) % 3], board.touch.raw))
            if len(crosses) == 3 and CALIBRATES:
                print("calibrated", board.touch.calibrate(crosses))
asyncio.run(listen())
"""
CROSSES = [(30, 30), (290, 120), (160, 210)]
CORNERS = [(0, 0), (319, 0), (0, 239), (319, 239), (160, 120)]


@pytest.fixture
def listening(handheld):
    def make(board="cyd", calibrates=False, **conditions):
        main = f"CROSSES, CALIBRATES = {CROSSES}, {calibrates}".encode() + LISTENER
        return handheld(board, files={"main.py": main}, **conditions)

    return make


def taps(device):
    """Return those that were heard since the last call."""
    device.wait(100)
    lines, device.console = device.console.splitlines(), ""
    return [tuple(map(int, line.split())) for line in lines if line[0].isdigit()]


def worst_miss_px(device, pixels):
    taps(device)
    for pixel in pixels:
        device.wait(500)
        device.tap_at(*pixel)
    pairs = zip(sum(pixels, ()), sum(taps(device), ()), strict=True)
    return max(abs(meant - heard) for meant, heard in pairs)


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"display": {"rotation": 180}},
        {"touchscreen": {"swap_axes": True, "left": 3700, "right": 200}},
    ],
    ids=str,
)
def test_the_profiles_ranges_work_at_first_start(listening, devkit_with, changes):
    assert worst_miss_px(listening(devkit_with("cyd", **changes)), CORNERS) <= 1


def test_a_tap_counts_within_30_ms(listening):
    device = listening()
    for phase_ms in range(10):
        device.wait(600 + phase_ms)
        device.touch(100, 100)
        assert device.wait(31).console
        device.lift()


def test_a_noisy_glass_still_finds_the_card_and_a_wild_one_finds_none(listening):
    device = listening(touchscreen_noise=60)
    assert worst_miss_px(device, CORNERS * 4) <= 6
    device.change(touchscreen_noise=1500)
    for pixel in CORNERS * 4:
        device.tap_at(*pixel)
    assert taps(device) == []


@pytest.mark.parametrize(("pressure", "duration_ms"), [(BRUSH, 300), (2000, 15), (PALM, 3000)])
def test_a_light_or_fleeting_brush_and_a_palm_are_no_tap(listening, pressure, duration_ms):
    device = listening()
    device.touch(100, 100, pressure)
    device.wait(duration_ms)
    device.lift()
    assert taps(device) == []
    device.tap_at(100, 100)
    assert len(taps(device)) == 1


@pytest.mark.parametrize("step", [(1, 0), (0, 1), (2, 2), (7, 0)], ids=str)
def test_a_sliding_finger_is_no_tap_even_where_it_stops(listening, step):
    device = listening()
    for at in range(40):
        device.touch(20 + at * step[0], 20 + at * step[1])
        device.wait(5)
    device.wait(500)
    device.lift()
    assert taps(device) == []


def test_a_tap_counts_though_slow_work_hid_all_but_its_start():
    glass = Taps(False)
    assert not glass.touched((900, 900), 2000, 10)
    assert glass.untouched(90) and glass.reading == (900, 900)


def test_a_finger_that_rests_and_then_wanders_is_one_tap(listening):
    device = listening()
    for x in range(20, 300, 40):
        device.touch(x, 100)
        device.wait(700)
    device.lift()
    assert len(taps(device)) == 1


def test_drumming_on_one_spot_is_one_tap_but_the_next_card_counts_at_once(listening):
    device = listening()
    for at in range(12):
        device.tap_at(100 + at % 3 * 6, 100 - at % 2 * 8)
        device.wait(at * 30)
    assert len(taps(device)) == 1
    for x in (140, 100, 140):
        device.tap_at(x, 100)
    device.wait(420)
    device.tap_at(140, 100)
    assert len(taps(device)) == 4


@pytest.mark.parametrize(
    ("pixel", "duration_ms", "heard"),
    [((160, 120), 2000, "held 1\n"), ((300, 220), 2000, "held 5\n"), ((160, 120), 20_000, "")],
    ids=["the self-test", "the REPL", "stuck"],
)
def test_a_touch_from_power_on_is_no_tap_but_a_held_button(listening, pixel, duration_ms, heard):
    device = listening()
    device.touch(*pixel)
    device.cut()
    device.wait(duration_ms)
    device.lift()
    assert device.wait(200).console == heard


def test_a_calibration_cures_a_glass_that_differs_and_outlives_a_cut(listening):
    device = listening(calibrates=True, touchscreen_edges=(3900, 350, 500, 3500))
    assert worst_miss_px(device, CROSSES) > 200
    device.restart()
    assert worst_miss_px(device, CORNERS[:2]) <= 2


def test_crosses_that_were_missed_change_nothing(listening):
    device = listening(calibrates=True)
    for pixel in (*CROSSES[:2], (60, 210)):
        device.tap_at(*pixel)
    assert "calibrated False" in device.console
    assert worst_miss_px(device, CORNERS) <= 1


def at_set_up(handheld, board="cyd"):
    device = handheld(board, boot_ms=2000, micropython=(1, 27, 0))
    device.tap_at(160, 120)
    return device, device.wait(8000)


@pytest.mark.parametrize("rest_ms", [50_000, 125_000], ids=["dim", "dark"])
def test_a_touch_wakes_it_and_does_nothing_else(handheld, rest_ms):
    device, awake = at_set_up(handheld)
    assert device.wait(rest_ms).contrast < awake.contrast
    for _ in range(3):
        device.tap_at(160, 120)
    woken = device.wait(8000)
    assert (woken.frame, woken.contrast) == (awake.frame, awake.contrast)


@pytest.mark.parametrize("board", ["cyd", "cyd-2usb"])
def test_it_sleeps_dark_and_a_touch_brings_the_same_game_back(handheld, board):
    device, _ = at_set_up(handheld, board)
    device.tap_at(160, 120)
    awake = device.wait(8000)
    assert any(awake.leds[0])
    asleep = device.wait(200_000)
    assert (asleep.power, asleep.floating, asleep.contrast) == ("asleep", (), 0)
    assert asleep.leds == [[0, 0, 0]]
    for _ in range(8):
        device.tap_at(100, 100)
    woken = device.wait(8000)
    assert (woken.frame, woken.contrast, any(woken.leds[0])) == (awake.frame, awake.contrast, True)


def test_a_stuck_glass_goes_dark_and_does_not_wake_over_and_over(handheld):
    device = handheld("cyd", boot_ms=0)
    device.touch(160, 120)
    device.cut()
    dark = device.wait(190_000)
    assert (dark.contrast, dark.erases, dark.leds) == (0, 0, [[0, 0, 0]])
    assert not any(device.wait(1000).contrast for _ in range(10))
    device.lift()
    assert device.wait(1000).power == "asleep"
