"""Every profile plays both games, sleeps and wakes; and the parts that only some boards have."""

import pytest

from pocket_soup.build import device_files
from pocket_soup.profile.reading import board_names, load_profile
from soup.ui import art
from workshop.robot.finger import Finger, RefereeByTouch, StoneByTouch, read_totals
from workshop.robot.mirror import Mirrored
from workshop.robot.monster import Referee, read_reveal
from workshop.robot.stone import StonePlayer

REST_MS = 7000
ROUNDS = [(1, 0), (2, 1), (2, 3), (4, 4)]
WITH_BUTTONS = [name for name in board_names() if load_profile(name).settings["buttons"]]


def tones_of_a_press(device):
    device.hold("a")
    return [device.wait(5).tone for _ in range(40)]


def both_games_by_buttons(device):
    device.start("Stone", Pot="Little")
    assert StonePlayer(device, "Little").play() == "won"
    device.go_home()
    device.start("Monster")
    return read_reveal(Referee(device).play(ROUNDS), 2)


@pytest.mark.parametrize("board", board_names())
def test_both_games_run_to_their_end_with_bouncing_contacts_or_a_noisy_glass(handheld, board):
    device = handheld(board, seed=1, bounce_ms=20, touchscreen_noise=40)
    if not device.buttons:
        finger = Finger(device)
        finger.enter("Stone")
        finger.set_option(art.ICON_POT, 2)
        finger.start()
        assert StoneByTouch(finger, "Little").play() == "won"
        finger.go_home()
        finger.enter("Monster")
        finger.start()
        totals = read_totals(RefereeByTouch(finger).play(ROUNDS))
    elif device.profile.has_colour:
        with Mirrored(device, seed=1) as leader:
            both_games_by_buttons(leader)
            totals = read_totals(leader.colour)
    else:
        totals = both_games_by_buttons(device)
    assert totals == [(9, True), (8, False)]
    assert device.console == ""


@pytest.mark.parametrize(("order", "count"), [("GRB", 12), ("RGB", 1), ("GRBW", 32)])
def test_adafruits_library_puts_the_same_bytes_on_the_wire(handheld, devkit_with, order, count):
    main = b"""
import json, time
from soup.hw.strips import open_strip
wiring = json.load(open("soup/board.json"))["pixels"]
strip = open_strip(wiring)
time.sleep_ms(1000)
for step in range(10):  # The first is grey, which RGBW must not reinterpret.
    strip.write(bytearray((40 + at * step) % 256 for at in range(3 * wiring["count"])))
    time.sleep_ms(1000)
"""
    wires = []
    for driver in ("builtin", "adafruit"):
        board = devkit_with(pixels={"driver": driver, "order": order, "count": count})
        device = handheld(board, files={"main.py": main}, boot_ms=700)
        states = [device.wait(1000) for _ in range(10)]
        assert states[1].leds == [[40 + at, 41 + at, 42 + at] for at in range(0, 3 * count, 3)]
        wires.append([state.pixel_wire for state in states])
    assert wires[0] == wires[1]


def test_pixels_start_dark_and_never_pass_the_cap(handheld, devkit_with):
    device = handheld(devkit_with(pixels={"count": 32, "current_cap_ma": 120}), boot_ms=0)
    while not device.state.pixel_writes:
        device.wait(1)
    assert not any(device.state.pixel_wire)
    device.wait(600)
    device.enter("Settings")
    device.set_option("Lights", "Highest")
    device.tap("b")
    for _ in range(4):
        assert 32 < 32 + sum(device.press("right").pixel_wire) * 20 / 255 <= 120


def test_a_board_with_no_piezo_plays_in_silence(handheld, devkit_with):
    device = handheld(devkit_with(piezo=None))
    assert not any(tones_of_a_press(device))
    device.expect("Start")


@pytest.mark.parametrize("board", WITH_BUTTONS)
def test_each_board_sleeps_with_no_output_afloat_and_a_wakes_it_whole(handheld, board):
    device = handheld(board, micropython=(1, 27, 0))
    device.tap("a")
    device.wait(1000)
    device.tap("a")
    awake = device.wait(REST_MS)
    asleep = device.wait(300_000)
    assert (asleep.power, asleep.floating, any(asleep.frame)) == ("asleep", (), False)
    assert not any(asleep.pixel_wire)
    device.press("a")
    woken = device.wait(REST_MS)
    assert (woken.frame, woken.contrast, woken.floating) == (awake.frame, awake.contrast, ())
    assert any(woken.pixel_wire) == bool(woken.leds)
    assert device.console == ""
    assert any(tones_of_a_press(device)) == ("piezo" in device.profile.settings)


def test_where_micropython_cannot_hold_every_pin_it_holds_those_that_it_can(handheld):
    asleep = handheld(micropython=(1, 29, 0), boot_ms=200_000).state
    assert (asleep.power, asleep.floating) == ("asleep", ("piezo.pin",))


def test_an_oled_board_is_given_no_colour_code_or_art():
    oled, colour = (device_files(load_profile(board)) for board in ("devkit", "cyd"))
    assert [name for name in oled if "colour" in name] == []
    for mark in (b"soup.ui.colour.paints", b"paint_tile", b"go_key"):
        assert mark in colour["soup/modules.bin"] and mark not in oled["soup/modules.bin"]


def test_devkit_loads_no_driver_that_it_does_not_use(handheld):
    main = b"import sys\nfrom soup.hw.board import Board\nBoard()\nprint(*sys.modules)"
    drivers = ("display.oled", "display.sh1107", "display.tft", "pads", "battery", "ip5306")
    drivers = {f"soup.hw.{name}" for name in (*drivers, "adafruit.strip", "touch")}
    loaded = {
        board: drivers & set(handheld(board, files={"main.py": main}).console.split())
        for board in board_names()
    }
    assert loaded["devkit"] == {"soup.hw.display.oled"}
    assert set().union(*loaded.values()) == drivers


@pytest.mark.parametrize("reading", [250, 600, 1400])
def test_a_pad_is_pressed_as_a_button_is_whatever_it_reads_at_rest(handheld, reading):
    pads, buttons = handheld("mpython", touch_reading=reading), handheld("devkit-sh1106")
    for arrow in ("right", "right", "left"):
        for device in (pads, buttons):
            device.press(arrow)
        assert pads.wait(REST_MS).frame == buttons.wait(REST_MS).frame


def test_pads_that_drift_or_fail_press_nothing_and_wet_ones_work_again(handheld):
    device = handheld("mpython", boot_ms=REST_MS)
    home = device.state
    for reading in (500, 400, 320, 0, 900):
        device.change(touch_reading=reading)
        assert device.wait(2000).i2c_bytes == home.i2c_bytes
    device.change(touch_reading=500)  # All at once, as a splash does.
    wet = device.wait(20_000)
    device.press("right")
    assert device.wait(REST_MS).frame != wet.frame


def test_a_finger_on_a_pad_at_power_on_does_not_deaden_it(handheld):
    main = b"""
import time
from soup.hw.contacts import Contacts
contacts = Contacts({}, {"down": 15, "right": 4})
for _ in range(3):
    print(contacts.read())
    time.sleep_ms(1000)
"""
    device = handheld("mpython", files={"main.py": main}, boot_ms=0)
    for move in (device.hold, device.release, device.hold):
        move("down")
        device.wait(1000)
    assert device.console.split() == ["2", "0", "2"]
