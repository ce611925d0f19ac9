"""Dimming, sleeping, waking, stuck buttons and the battery."""

import pytest

from pocket_soup.paths import BOARDS
from pocket_soup.virtual.image import read_files
from soup.ui import art
from workshop.robot.monster import COUNT_MS, Referee
from workshop.robot.stone import StonePlayer

TEN_MINUTES_MS = 600_000
ASLEEP_MS = 190_000


def is_dark(state):
    return not any(state.frame) and not any(map(any, state.leds)) and not state.tone


def wake(device):
    device.hold("a")
    device.wait(1000)
    device.release("a")
    device.wait(100)


def test_it_dims_then_goes_dark_then_sleeps(device):
    bright = device.wait(40_000)
    dim = device.wait(10_000)
    assert dim.frame == bright.frame
    assert dim.contrast < bright.contrast
    assert 0 < dim.leds[0][0] < bright.leds[0][0]
    dark = device.wait(80_000)
    assert (is_dark(dark), dark.power) == (True, "on")
    asleep = device.wait(60_000)
    assert (is_dark(asleep), asleep.power) == (True, "asleep")
    assert device.tap("b up").frame == asleep.frame


def test_the_press_that_lights_a_dark_screen_does_nothing_else(device):
    device.wait(130_000)
    device.hold("right")
    device.wait(2000)
    device.expect("Stone")


@pytest.mark.parametrize("board", ["devkit", "heltec-v3", "esp32-c3"])
@pytest.mark.parametrize("held_ms", [80, 3000])
def test_a_wakes_each_chip_into_the_game_as_it_was(handheld, board, held_ms):
    device = handheld(board)
    device.tap("a a")
    device.wait(200)
    device.tap("a right down")
    frame = device.wait(6000).frame
    assert device.wait(ASLEEP_MS).power == "asleep"
    assert device.wait(60_000).power == "asleep"
    device.hold("a")
    device.wait(held_ms)
    device.release("a")
    assert device.wait(6000).frame == frame


def test_asleep_at_home_it_wakes_at_home(device):
    device.tap("a a")
    device.go_home()
    device.wait(ASLEEP_MS)
    wake(device)
    assert device.at_home()


def test_it_stays_awake_through_a_search_but_a_forgotten_one_pauses_and_sleeps(device):
    device.tap("right a a")
    Referee(device).get_ready()
    device.tap("a")
    bright = device.wait(COUNT_MS).contrast
    assert device.wait(330_000).contrast == bright
    assert device.screen.clock().startswith("5:30")
    assert device.wait(TEN_MINUTES_MS - 335_000).power == "asleep"
    wake(device)
    assert (device.screen.says("6:00.0"), device.screen.says("Keep looking")) == (True, True)


@pytest.mark.parametrize("version", [(1, 25, 0), (1, 26, 1)])
def test_a_c3_with_no_way_to_wake_stays_dark_and_awake(handheld, version):
    device = handheld("esp32-c3", micropython=version)
    state = device.wait(ASLEEP_MS)
    assert (is_dark(state), state.power) == (True, "on")
    assert device.tap("a").says("Stone")


def test_so_does_a_board_whose_a_is_on_a_pin_that_cannot_wake(handheld, tmp_path):
    profile = tmp_path / "board.toml"
    profile.write_text((BOARDS / "devkit.toml").read_text().replace("a = 27", "a = 18"))
    device = handheld(str(profile))
    assert device.wait(ASLEEP_MS).power == "on"
    assert device.tap("a").says("Stone")


def test_a_stuck_a_blocks_nothing_lights_nothing_and_sleep_waits_for_its_release(device):
    device.hold("a")
    device.wait(11_000)
    assert device.tap("down").says("Players")
    state = device.wait(ASLEEP_MS)
    assert (is_dark(state), state.power) == (True, "on")
    device.release("a")
    assert device.wait(1000).power == "asleep"


def test_a_stuck_arrow_stops_repeating_and_lets_the_device_sleep(device):
    device.tap("a a")
    device.wait(200)
    player = StonePlayer(device)
    device.hold("right")
    places = set()
    for _ in range(20):
        device.wait(100)
        places.add(player.table.cursor)
    assert len(places) == 7
    device.wait(8500)
    place = player.table.cursor
    device.wait(1500)
    device.tap("down")
    assert player.table.cursor == place + 7
    assert device.wait(ASLEEP_MS).power == "asleep"


def test_a_battery_shows_a_gauge_that_falls(handheld):
    def gauge(device):
        return sum(device.screen.lit(x, 3) for x in range(114, 128))

    fills = [gauge(handheld("heltec-v3", battery_mv=mv, boot_ms=1200)) for mv in (4150, 3850, 3600)]
    assert fills[0] > fills[1] > fills[2] > 0
    assert gauge(handheld(boot_ms=1200)) == 0
    for conditions in ({"battery_mv": 0}, {"adc_calibrated": False}):
        device = handheld("heltec-v3", boot_ms=10_000, **conditions)
        assert (gauge(device), device.at_home()) == (0, True)


def test_a_low_battery_warns_once_and_a_flat_one_stops_safely(handheld):
    device = handheld("heltec-v3")
    device.tap("a a")
    device.wait(200)
    device.tap("a right")
    frame = device.wait(6000).frame
    device.change(battery_mv=3450)
    device.wait(5000)
    assert device.screen.find(art.FLAT_BATTERY)
    device.tap("a")
    assert device.wait(30_000).frame == frame

    device.change(battery_mv=3250)
    device.wait(4000)
    device.expect("Battery empty")
    assert not any(map(any, device.state.leds))
    assert device.wait(5000).power == "asleep"
    wake(device)
    assert device.wait(8000).power == "asleep", "still flat"
    device.change(battery_mv=4100)
    wake(device)
    assert device.wait(6000).frame == frame


def test_a_flat_battery_that_recovers_a_little_in_the_dark_still_sleeps(handheld):
    device = handheld("heltec-v3", battery_mv=3335, boot_ms=4000)
    device.expect("Battery empty")
    device.change(battery_mv=3400)
    assert device.wait(6000).power == "asleep"


def test_the_panel_is_dark_whenever_a_flat_battery_stops_the_device(handheld, tmp_path):
    profile = tmp_path / "board.toml"  # Unlike the Heltec's, this panel keeps its supply.
    profile.write_text((BOARDS / "devkit.toml").read_text() + "[battery]\npin = 35\ndivider = 2\n")
    for delay_ms in range(0, 12_000, 1000):
        device = handheld(str(profile))
        device.wait(delay_ms)
        device.change(battery_mv=3250)
        state = device.wait(10_000)
        assert (is_dark(state), state.power) == (True, "asleep")


def test_a_second_button_in_the_grab_that_lights_the_screen_does_nothing_either(device):
    device.wait(130_000)
    device.hold("left")
    device.wait(15)
    assert device.tap("right").says("Stone")


@pytest.mark.parametrize("alone_ms", [60_000, 130_000], ids=["dim", "dark"])
def test_a_grab_at_an_arrow_and_a_turns_no_card(device, alone_ms):
    device.start("Stone")
    device.tap("right")
    saved = read_files(device.image)["saves/stone/game"]
    device.wait(alone_ms)
    device.hold("left")
    device.wait(15)
    device.press("a")
    device.release("left")
    device.wait(6000)
    assert read_files(device.image)["saves/stone/game"] == saved
    device.tap("a")
    assert read_files(device.image)["saves/stone/game"] != saved


def test_failing_pixels_prevent_neither_starting_nor_sleeping(handheld):
    device = handheld(pixels_fail=True, may_crash=True)
    assert device.screen.find(art.OOPS)
    assert device.wait(ASLEEP_MS).power == "asleep"
