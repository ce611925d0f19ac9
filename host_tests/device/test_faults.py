"""Crashes, the ways into the REPL and the self-test, and a long random walk."""

import pytest

from altered import built_with, source_of
from pocket_soup.paths import BOARDS
from pocket_soup.virtual.image import read_files
from soup.ui import art
from workshop.robot.hands import GUARD_MS
from workshop.robot.monster import Referee
from workshop.soak import soak


def with_a_bug(module, line):
    """Return the firmware, built so that it raises before that line of a module."""
    source = source_of(module)
    indent = line[: len(line) - len(line.lstrip())]
    assert line in source
    return built_with({module: source.replace(line, f"{indent}1 // 0\n{line}")})


def cold_start_holding(handheld, button, held_ms, board="devkit"):
    device = handheld(board, boot_ms=0)
    device.hold(button)
    device.wait(held_ms)
    device.release(button)
    device.wait(500)
    return device


def test_an_exception_shows_a_picture_keeps_its_traceback_and_the_save_is_intact(handheld):
    bug = with_a_bug("soup/logic/cursor.py", "    sideways = arrow in (LEFT, RIGHT)")
    device = handheld(files=bug, may_crash=True)
    device.tap("a a")
    device.wait(200)
    device.tap("a")
    frame = device.wait(6000).frame
    assert device.tap("right").find(art.OOPS)
    device.wait(20_000)
    assert device.console.count("ZeroDivisionError") == 1
    assert b"soup.logic.cursor" in read_files(device.image)["saves/crash.txt"]
    device.tap("a")
    assert device.at_home()
    device.tap("a a")
    assert device.wait(6000).frame == frame


def test_a_failing_task_is_shown_once_and_play_goes_on(handheld):
    device = handheld(may_crash=True)
    device.change(pixels_fail=True)
    assert device.tap("right").find(art.OOPS)
    device.wait(GUARD_MS)
    device.tap("a a a")
    device.wait(20_000)
    assert (device.console.count("Traceback"), device.screen.says("A1")) == (1, True)
    device.change(pixels_fail=False)
    assert device.wait(2000).leds != device.wait(200).leds


def test_when_even_the_crash_screen_fails_it_asks_to_be_flashed_rather_than_loop(handheld):
    bug = with_a_bug("soup/ui/notices.py", "    if screen.a_works:")
    device = handheld(files=bug, may_crash=True, boot_ms=3000)
    assert (device.console.count("Flash it again"), device.state.tone) == (1, 0)
    assert any(device.state.frame)


def test_ctrl_c_in_mid_tune_silences_the_piezo_and_the_pixels(handheld):
    main = b"""
import asyncio, machine
from soup import app
async def interrupt():
    while machine.Pin(32, machine.Pin.IN, machine.Pin.PULL_UP)():  # Until UP is pressed.
        await asyncio.sleep_ms(10)
    raise KeyboardInterrupt
asyncio.create_task(interrupt())
app.run()
"""
    device = handheld(files={"main.py": main}, may_crash=True)
    device.tap("right a a")
    Referee(device).get_ready()
    device.stop_drumming()
    device.hold("a")
    playing = device.wait(50)
    assert (playing.tone > 0, any(playing.pixel_wire)) == (True, True)
    device.hold("up")
    state = device.wait(30)
    assert (state.power, state.tone, any(state.pixel_wire)) == ("stopped", 0, False)


def test_b_held_at_a_cold_start_and_let_go_stops_at_the_repl(handheld):
    device = cold_start_holding(handheld, "b", 2000)
    assert (device.state.power, device.screen.says("REPL")) == ("stopped", True)


@pytest.mark.parametrize("button", ["b", "down"])
def test_held_longer_it_is_only_stuck(handheld, button):
    device = cold_start_holding(handheld, button, 6000)
    assert (device.state.power, device.screen.says("Stone")) == ("on", True)


def test_down_held_at_a_cold_start_tests_every_part(handheld):
    device = cold_start_holding(handheld, "down", 1000, "heltec-v3")
    device.expect("Self-test")
    device.tap("a b a right left down up")
    device.expect("All the buttons")
    device.tap("a")
    assert {sum(map(any, device.wait(100).leds)) for _ in range(50)} == set(range(1, 13))
    for colour in ([1, 0, 0], [0, 1, 0], [0, 0, 1], [1, 1, 1]):
        assert [list(map(bool, led)) for led in device.state.leds] == [colour] * 12
        device.tap("a")
    assert len({device.wait(50).tone for _ in range(30)} - {0}) == 4, "the first of five has passed"
    assert device.tap("a").says("4.00 V") or device.screen.says("3.99 V")
    device.tap("a")
    assert device.at_home()


def test_the_self_test_names_a_dead_button_and_needs_none_to_finish(handheld):
    device = cold_start_holding(handheld, "down", 1000)
    device.tap("up up down right b")
    device.wait(150_000)
    assert "No press from LEFT, A" in device.console
    assert device.at_home()


@pytest.mark.parametrize(("lacks", "events"), [((), 1000), (("up", "left", "b"), 500)], ids=str)
@pytest.mark.long
def test_a_short_random_walk_raises_nothing_and_leaks_nothing(micropython, tmp_path, lacks, events):
    lines = (BOARDS / "devkit.toml").read_text(encoding="utf-8").splitlines()
    profile = tmp_path / "board.toml"
    profile.write_text("\n".join(line for line in lines if line.split(" =")[0] not in lacks))
    report = soak(events, 1, str(profile))
    assert {"cut", "display fault", "drumming"} <= set(report.events)
    assert report.screens > events / 10


@pytest.mark.long
def test_a_short_random_walk_by_touch_raises_nothing_and_leaks_nothing(micropython):
    report = soak(200, 1, "cyd")
    assert {"tap", "slide", "noise", "brush or palm", "drumming"} <= set(report.events)
    assert report.screens > 30
