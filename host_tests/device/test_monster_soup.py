"""Monster Soup through the buttons."""

import pytest

from workshop.art.stored import built_in_pantry, pantry_pictures
from workshop.robot.hands import GUARD_MS
from workshop.robot.monster import COUNT_MS, Referee, read_recipe, read_reveal
from workshop.robot.screen import art

KNOWN = {
    "Snake",
    "Eyeball",
    "Ice cream cone",
    "Teddy bear",
    "Sock",
    "Fish bone",
    "Candy cane",
    "Spider",
}


def start_with(device, **options):
    device.start("Monster", **options)
    return Referee(device)


def last_recipe(referee, pantry=None):
    for number in (1, 2, 3):
        referee.play_round((number, 0))
    referee.get_ready()
    return read_recipe(referee.device.screen, pantry)


def start_clock(device):
    """Press A, and return the time at which the clock appears."""
    device.press("a")
    device.wait(2100)
    while not device.screen.clock():
        device.wait(5)
    return device.state.ms


def test_four_monsters_with_a_false_shout_and_a_tie(device):
    referee = start_with(device, Monsters="4")
    referee.play_round((1, 0, 1, 0))

    referee.get_ready()
    second_recipe = read_recipe(device.screen)
    referee.search(3000)
    shouted = float(device.screen.clock())
    device.tap("a")
    referee.enter((1, 1, 0, 1))
    device.expect("Nobody has")
    device.tap("right")
    start_clock(device)
    assert shouted <= float(device.screen.clock()) <= shouted + 0.1
    assert read_recipe(device.screen) == second_recipe
    device.tap("b")
    device.wait(GUARD_MS)
    device.tap("a")
    referee.enter((2, 1, 1, 2))
    device.expect("real cubes")
    device.tap("a")

    reveal = referee.play([(1, 3, 2, 2), (4, 3, 4, 2)])
    assert read_reveal(reveal, 4) == [(8, True), (7, False), (8, True), (6, False)]
    device.wait(GUARD_MS)
    assert device.tap("a").says("the card."), "the next group starts with one press"


@pytest.mark.parametrize("duration_ms", [12_350, 75_050])
def test_the_stopwatch_is_right_to_a_tenth_across_a_tick_wrap(handheld, duration_ms):
    device = handheld(ticks_wrap_ms=10_000)
    start_with(device).get_ready()
    began_ms = start_clock(device)
    assert began_ms < 10_000 < began_ms + duration_ms
    device.wait(duration_ms)
    device.press("up")
    minutes, _, seconds = device.screen.clock().rpartition(":")
    assert abs(60 * int(minutes or 0) + float(seconds) - duration_ms / 1000) <= 0.1


def test_the_recipe_grows_by_one_known_ingredient_shown_large_first(device):
    referee, recipe = start_with(device), []
    pictures = pantry_pictures(built_in_pantry())
    assert set(pictures) == KNOWN
    for number in range(1, 5):
        for move in referee.round_moves((number, 0)):
            if move == "card":
                recipe += [
                    name for name, (_, large) in pictures.items() if device.screen.find(large)
                ]
            elif move in ("ready", "search"):
                assert read_recipe(device.screen) == recipe
    assert len(set(recipe)) == 4


def test_the_count_is_in_digits_light_and_sound_and_no_press_in_it_stops_the_round(device):
    start_with(device).get_ready()
    device.hold("a")
    beats = []
    for count in range(3):
        device.wait(100)
        assert device.screen.find(art.COUNT[count])
        beats.append((sum(map(any, device.state.leds)), device.state.tone))
        device.press("down")
        device.wait(505)
    assert beats == [(4, 1047), (8, 1319), (12, 1568)]
    device.wait(1000)
    assert read_recipe(device.screen)


def test_b_calls_off_a_false_start(device):
    start_with(device).get_ready()
    device.tap("a b")
    device.wait(5000)
    device.expect("Ready?")


@pytest.mark.parametrize("button", ["up", "down", "left", "right", "a", "b"])
def test_any_button_stops_the_clock_and_a_double_tap_changes_nothing(device, button):
    start_with(device).get_ready()
    start_clock(device)
    stopped = device.tap(button)
    assert stopped.says("Keep looking")
    assert device.tap(f"{button} {button}").frame == stopped.frame


def test_keep_looking_counts_again_and_a_pause_costs_no_time(device):
    referee = start_with(device)
    referee.get_ready()
    referee.search(4000)
    stopped = device.screen.clock()
    device.wait(30_000)
    device.tap("right")
    start_clock(device)
    assert float(device.screen.clock()) - float(stopped) == pytest.approx(0, abs=0.11)


def test_the_referee_may_refuse_to_go_on(device):
    referee = start_with(device)
    referee.get_ready()
    referee.search()
    device.tap("a a a")
    device.expect("Nobody has")
    assert device.tap("a").says("real cubes")


def test_entries_can_be_corrected_in_the_round_and_after_it(device):
    referee = start_with(device)
    referee.get_ready()
    referee.search()
    device.tap("a up up a left down right up a a")  # Green 1 and back to 0, blue 1.
    referee.play_round((2, 1))
    device.tap("b")
    device.choose("Fix cubes")
    assert device.tap("left").says("round 1")
    device.tap("down a b")
    assert read_reveal(referee.play([(3, 3), (4, 4)]), 2) == [(9, True), (8, False)]


def test_a_time_limit_counts_down_calmly_and_then_everyone_scores(device):
    start_with(device, Time="10 s").get_ready()
    start_clock(device)
    lit = [sum(map(any, device.wait(100).leds)) for _ in range(98)]
    assert lit == sorted(lit, reverse=True)
    assert set(lit) == set(range(1, 13))
    device.wait(300 + GUARD_MS)
    device.expect("Time is up")
    assert device.tap("a a a").says("real cubes"), "nobody has it all, but nothing is offered"


def test_with_no_score_entry_the_table_counts_its_own_cubes(device):
    referee = start_with(device, Enter="Off")
    for _ in range(4):
        referee.get_ready()
        referee.search()
        assert device.tap("a").says("Take a cube")
        device.tap("a")
    assert device.tap("a").says("Most cubes wins")


def test_a_monster_drops_out_between_rounds(device):
    referee = start_with(device, Monsters="3")
    referee.play_round((1, 0, 0))
    device.tap("b")
    device.choose("Drop out")
    device.tap("a b b")
    assert read_reveal(referee.play([(2, 1), (3, 1), (1, 4)]), 2) == [(6, True), (6, True)]


def test_switched_off_ingredients_are_never_dealt_and_four_stay(device):
    device.enter("Monster")
    device.choose("What is in the bags?")
    device.tap("a right " * 4 + "a")
    device.expect("Four must")
    device.restart()
    assert set(last_recipe(start_with(device))) == {"Sock", "Fish bone", "Candy cane", "Spider"}


def test_the_household_pantry_has_ten_things_and_needs_no_cubes(device):
    referee = start_with(device, Pantry="Household")
    pantry = built_in_pantry("household")
    assert len(pantry_pictures(pantry)) == 10
    assert len(set(last_recipe(referee, pantry))) == 4
    referee.search()
    device.tap("a")
    referee.enter((4, 0))
    device.expect("Got cubes?")


def test_the_tables_own_cards_show_as_card_backs(device):
    assert last_recipe(start_with(device, Pantry="Our own cards")) == []
    assert len(device.screen.find(art.CARD_BACK)) == 4


def test_a_cut_in_mid_search_waits_for_the_referee_with_the_same_recipe(device):
    referee = start_with(device)
    referee.play_round((1, 0))
    referee.get_ready()
    recipe = read_recipe(device.screen)
    device.press("a")
    device.wait(COUNT_MS + 9000)
    device.resume()
    device.expect("Ready?")
    assert read_recipe(device.screen) == recipe
    start_clock(device)
    assert device.screen.clock() == "0.0"
