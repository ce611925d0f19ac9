"""Home, pause, settings, records, and how the device feels."""

from itertools import pairwise

import pytest

from soup.ui import art
from workshop.robot.hands import BOOT_MS, SETTLED_MS
from workshop.robot.monster import Referee
from workshop.robot.stone import StonePlayer


def tones(device, duration_ms):
    return {device.wait(10).tone for _ in range(duration_ms // 10)} - {0}


def test_home_opens_on_the_game_last_played_with_the_last_choices(device):
    device.expect("Stone")
    device.tap("right a down right a a")
    device.restart()
    device.expect("Monster")
    assert device.tap("a").says("Continue")
    assert device.tap("down").find(art.SPIKES, rows=(0, 7)), "the third monster"


@pytest.mark.parametrize("door", ["Stone", "Monster"])
@pytest.mark.parametrize("gap_ms", [100, 330])
def test_a_second_a_however_quick_starts_the_game_even_straight_after_power_on(
    handheld, door, gap_ms
):
    device = handheld(boot_ms=0)
    while not device.at_home():
        device.wait(10)
    device.reach(door, "right")
    device.drum(2, gap_ms)
    device.wait(500)
    if door == "Stone":
        assert len(StonePlayer(device).table.face_down) == 35
    else:
        device.expect("box?")


@pytest.mark.parametrize("door", ["Stone", "Monster"])
def test_sleep_on_a_set_up_wakes_on_that_games_door(device, door):
    device.start({"Stone": "Monster", "Monster": "Stone"}[door])
    device.go_home()
    device.enter(door)
    assert device.wait(190_000).power != "on"
    device.press("a")
    device.wait(BOOT_MS)
    assert device.screen.find_text(door, 2)


def test_starting_one_game_never_erases_the_other(device):
    device.start("Stone")
    stone = device.tap("right a right").frame
    device.go_home()
    device.start("Monster")
    Referee(device).get_ready()
    monster = device.stop_drumming().frame
    device.restart()
    for door, frame in (("Stone", stone), ("Monster", monster)):
        device.enter(door)
        device.tap("a")
        assert device.comes_back_to(frame)
        device.go_home()


@pytest.mark.parametrize("route", [("b", "Quit game"), ("b down a a", "New game")])
def test_no_single_press_throws_a_game_away(device, route):
    device.start("Stone")
    device.tap("a")
    frame = device.wait(SETTLED_MS).frame
    device.tap(route[0])
    device.choose(route[1])
    assert device.screen.find_text("No", inverted=True)
    device.tap("a a a a")
    device.resume()
    assert device.comes_back_to(frame)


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


@pytest.mark.parametrize(
    ("door", "count", "says"),
    [
        ("Stone", 7, ["Everyone helps: point,"]),
        ("Monster", 8, ["wrong find goes back", "At the shout, press any"]),
    ],
)
def test_how_to_play_has_a_different_picture_on_every_page(device, door, count, says):
    device.enter(door)
    device.choose("How to play")
    pages = [device.screen] + [device.tap("a") for _ in range(count - 1)]
    assert len({page.frame[:512] for page in pages}) == count
    assert all(any(page.says(words) for page in pages) for words in says)
    assert device.tap("left").frame[:512] == pages[-2].frame[:512]
    assert device.tap("a a").says("How to play")


@pytest.mark.parametrize(
    "steps", ["", "a", "a up down left right a b", "a up down left right a b a"]
)
def test_b_leaves_the_self_test(device, steps):
    device.enter("Settings")
    device.choose("Self-test")
    device.tap(steps)
    if device.screen.says("Press each button"):
        device.tap("b")  # Its first press there is its test.
    assert device.tap("b").find(art.TOOL)


@pytest.mark.parametrize("door", ["Stone", "Monster", "Records", "Settings"])
def test_every_press_answers_at_once_in_sound_and_picture(device, door):
    device.reach(door, "right")
    for button in ("a", "down", "b"):
        before = device.stop_drumming().frame
        device.hold(button)
        states = [device.wait(5) for _ in range(16)]
        assert any(state.tone for state in states)
        assert states[-1].frame != before
        device.release(button)
        device.wait(500)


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
    device.start("Stone", Pot="Little")
    StonePlayer(device, "Little").play()
    assert device.wait(620).tone, "the winning tune is still playing"
    device.hold("b")
    device.wait(100)
    assert device.at_home()


def at_the_feast(device):
    device.start("Stone", Pot="Little")
    assert StonePlayer(device, "Little").play() == "won"


def at_the_stone_question(device):
    device.start("Stone")
    StonePlayer(device).play_until("asked")


def at_the_reveal(device):
    device.start("Monster")
    Referee(device).play([(1, 0), (2, 0), (3, 0), (4, 0)])


@pytest.mark.parametrize(
    "place",
    [
        "",
        "right",
        "a",
        "a a a right",
        "right a a a a a",
        at_the_feast,
        at_the_stone_question,
        at_the_reveal,
    ],
)
def test_nothing_blinks_more_than_three_times_a_second_and_animation_rests_after_five(
    handheld, place
):
    device = handheld(seed=1)
    place(device) if callable(place) else device.tap(place)
    states = [device.wait(20) for _ in range(150)]
    assert len({state.frame for state in states}) > 1
    bits = [int.from_bytes(state.frame + bytes(map(any, state.leds))) for state in states]
    swings = [before & ~after for before, after in pairwise(bits)]
    for start in range(len(swings) - 50):
        at_least = [0] * 4  # The pixels that went dark once, twice, three and four times.
        for swing in swings[start : start + 50]:
            at_least = [at_least[0] | swing] + [
                more | fewer & swing for fewer, more in pairwise(at_least)
            ]
        assert not at_least[3]
    assert device.wait(2000).i2c_bytes == device.wait(10_000).i2c_bytes


def test_records_name_each_game_and_count_wins_fewest_turns_and_fastest_finds(handheld):
    device = handheld(seed=1)
    device.start("Stone", Pot="Little")
    results = []
    for spends in ("first", "never", "first"):
        player = StonePlayer(device, "Little", spends, curious=spends == "never")
        results.append((player.play(), player.turns))
        device.tap("a")
    device.go_home()
    at_the_reveal(device)
    device.go_home()
    device.enter("Records")

    won = [turns for result, turns in results if result == "won"]
    assert len(won) == 2
    device.expect("Stone Soup")
    device.expect("2 soups")
    assert any(y > 50 for _, y in device.screen.find_text(str(min(won))))
    page = device.tap("a")
    assert page.says("Monster Soup")
    assert page.says("1 soup")
    assert len(page.find_text("2.2") + page.find_text("2.3")) == 4

    device.tap("b")
    device.enter("Settings")
    device.choose("Erase records")
    assert device.screen.find_text("No", inverted=True)
    sign = device.tap("right a")
    assert sign.says("erased")
    assert sign.find(art.ICON_TICK)
    device.tap("a b")
    device.enter("Records")
    assert device.screen.says("0 soups")
    assert device.tap("a").says("0 soups")
    assert len(device.screen.find_text("2.2") + device.screen.find_text("2.3")) == 0


def test_a_on_a_setting_goes_on_and_changes_nothing(device):
    device.enter("Settings")
    rows = []
    for _ in range(4):
        rows.append(device.stop_drumming().frame)
        device.tap("a")
    device.expect("Self-test")
    device.tap("b a")
    for row in rows:
        assert device.comes_back_to(row)
        device.tap("down")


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
    device.drum(2, 200)
    device.wait(200)
    assert len(player.table.face_down) == 16
