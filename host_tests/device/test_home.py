"""Home, pause, settings, records, and how the device feels."""

from itertools import pairwise

import pytest

from workshop.robot.hands import GUARD_MS
from workshop.robot.monster import Referee
from workshop.robot.screen import art
from workshop.robot.stone import StonePlayer


def tones(device, duration_ms):
    return {device.wait(10).tone for _ in range(duration_ms // 10)} - {0}


def test_home_opens_on_the_game_last_played_with_the_last_choices(device):
    device.expect("Stone")
    device.tap("right a down right a a")
    device.restart()
    device.expect("Monster")
    assert device.tap("a").says("Continue")
    assert device.tap("down").says("red"), "the third monster"


def test_starting_one_game_never_erases_the_other(device):
    device.tap("a a")
    device.wait(200)
    stone = device.tap("right a").frame
    device.go_home()
    device.tap("right a a")
    device.wait(200)
    monster = device.tap("a").frame
    device.restart()
    for door, frame in (("Stone", stone), ("Monster", monster)):
        device.enter(door)
        assert device.tap("a").frame == frame
        device.go_home()


@pytest.mark.parametrize("route", [("b", "Quit game"), ("b down a a", "New game")])
def test_no_single_press_throws_a_game_away(device, route):
    device.tap("a a")
    device.wait(200)
    frame = device.tap("a").frame
    device.tap(route[0])
    device.choose(route[1])
    assert device.screen.find_text("No", inverted=True)
    device.tap("a a a a")
    device.resume()
    assert device.screen.frame == frame


def test_a_confirmed_quit_forgets_the_game(device):
    device.tap("a a b")
    device.choose("Quit game")
    device.tap("right a")
    device.restart()
    assert device.tap("a").says("Start")


def test_a_press_made_before_a_screen_appeared_does_not_answer_it(device):
    device.hold("down")
    device.wait(100)
    device.tap("a")
    device.wait(2000)
    device.expect("Start")


@pytest.mark.parametrize("door", ["Stone", "Monster"])
def test_how_to_play_is_six_pages_of_pictures(device, door):
    device.enter(door)
    device.choose("How to play")
    pages = [device.screen.frame] + [device.tap("a").frame for _ in range(5)]
    assert len({page[:512] for page in pages}) == 6
    assert device.tap("left").frame[:512] == pages[4][:512]
    assert device.tap("a a").says("How to play")


def test_settings_act_at_once_and_persist(device):
    before = device.state
    device.enter("Settings")
    device.hold("down")
    assert tones(device, 60)
    device.release("down")
    for label, value in (("Sound", "Off"), ("Lights", "Off"), ("Contrast", "Low")):
        device.set_option(label, value)
    for _ in range(2):
        assert device.state.contrast < before.contrast
        device.hold("up")
        assert not tones(device, 200)
        assert not any(map(any, device.release("up").leds))
        device.restart()


def test_each_brightness_is_brighter_and_within_the_cap(device):
    device.enter("Settings")
    device.set_option("Lights", "Off")
    draws_ma = []
    for _ in range(5):
        draws_ma.append(sum(1 + sum(led) * 20 / 255 for led in device.state.leds))
        device.tap("right")
    assert draws_ma == sorted(set(draws_ma))
    assert draws_ma[-1] <= 250


def test_a_tune_never_delays_a_press(handheld):
    device = handheld(seed=1)
    device.tap("a a")
    device.wait(200)
    StonePlayer(device).play()
    device.wait(620)
    assert device.state.tone, "the winning tune is still playing"
    device.hold("b")
    device.wait(100)
    assert device.at_home()


def test_idle_animation_rests_after_five_seconds(device):
    assert len({device.wait(200).frame for _ in range(22)}) > 1
    device.wait(400)
    assert device.state.i2c_bytes == device.wait(30_000).i2c_bytes


@pytest.mark.parametrize("presses", ["", "right", "a", "a a a", "right a a a a a"])
def test_nothing_blinks_more_than_three_times_a_second(device, presses):
    device.tap(presses)
    states = [device.wait(20) for _ in range(150)]
    bits = [int.from_bytes(state.frame + bytes(map(any, state.leds))) for state in states]
    swings = [before & ~after for before, after in pairwise(bits)]
    for start in range(len(swings) - 50):
        at_least = [0] * 4  # The pixels that went dark once, twice, three and four times.
        for swing in swings[start : start + 50]:
            at_least = [at_least[0] | swing] + [
                more | fewer & swing for fewer, more in pairwise(at_least)
            ]
        assert not at_least[3]


def test_records_count_wins_fewest_turns_and_fastest_finds(handheld):
    device = handheld(seed=1)
    device.start("Stone", Pot="Little")
    results = []
    for spends in ("first", "never", "first"):
        player = StonePlayer(device, "Little", spends, curious=spends == "never")
        results.append((player.play(), player.turns))
        device.wait(GUARD_MS)
        device.tap("a")
    device.go_home()
    device.start("Monster")
    Referee(device).play([(1, 0), (2, 0), (3, 0), (4, 0)])
    device.go_home()
    device.enter("Records")

    won = [turns for result, turns in results if result == "won"]
    assert len(won) == 2
    assert device.screen.find_text("2 soups")[0][0] < 64 < device.screen.find_text("1 soup")[0][0]
    assert any(y > 50 for _, y in device.screen.find_text(str(min(won))))
    assert len(device.screen.find_text("1.2") + device.screen.find_text("1.3")) == 4

    device.tap("b")
    device.enter("Settings")
    device.choose("Erase records")
    device.tap("right a b")
    device.enter("Records")
    assert len(device.screen.find_text("0 soups")) == 2
    assert device.screen.find(art.ICON_POT)


def test_a_on_a_setting_changes_that_one_and_no_other(device):
    device.enter("Settings")
    device.reach("Contrast")
    before = device.state.contrast
    assert device.tap("a a").says("Contrast")
    assert device.state.contrast != before


def test_a_on_a_choice_leads_to_a_new_game_and_not_to_the_saved_one(device):
    device.tap("a a")
    device.go_home()
    device.enter("Stone")
    device.set_option("Pot", "Little")
    assert device.tap("a").says("New game")


def test_after_switching_off_at_an_ending_two_presses_start_a_new_game(handheld):
    device = handheld(seed=1)
    device.start("Stone", Pot="Little")
    player = StonePlayer(device, "Little")
    player.play()
    device.restart()
    device.tap("a a")
    device.wait(200)
    assert len(player.table.face_down) == 16
