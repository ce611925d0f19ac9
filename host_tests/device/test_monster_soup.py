"""Monster Soup through the buttons."""

import json
from itertools import groupby

import pytest

from pocket_soup.pantry.cards.one_bit import unpack
from soup.ui import art
from workshop.art.stored import built_in_pantry, pantry_pictures
from workshop.robot.monster import (
    COUNT_MS,
    Referee,
    read_cubes,
    read_large_card,
    read_recipe,
    read_reveal,
)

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
ROUNDS = [(1, 0), (2, 1), (3, 2), (4, 3)]
REACTIONS = ("Yum!", "Yuck!", "Burp!", "More!", "Hot!")


def start_with(device, **options):
    device.start("Monster", **options)
    return Referee(device)


def last_recipe(referee, pantry=None):
    for number in (1, 2, 3):
        referee.play_round((number, 0))
    referee.get_ready()
    return read_recipe(referee.device.screen, pantry)


def fetch(device, pantry=None, missing=()):
    """Go through the fetch pages, and return the things that they show and name."""
    shown = []
    while name := read_large_card(device.screen, pantry):
        assert all(map(device.screen.says, name.split())), device.screen
        shown.append(name)
        if name in missing:
            device.expect("Missing?")
            assert device.tap("down").says("Left out")
        device.tap("a")
    return shown


def switch_off(device, name):
    device.choose("What is in the bags?")
    assert any(read_large_card(device.tap("right")) == name for _ in KNOWN)
    device.tap("down a")


def start_clock(device):
    """Press A, and return the time at which the clock appears."""
    device.tap("a")
    device.wait(2100)
    assert any(device.wait(5) and device.screen.find(art.HAND_IN_BAG) for _ in range(100))
    return device.wait(10).ms  # For the rest of the frame.


def stopped_at(device):
    """Return the seconds on the small clock of a stopped search."""
    screen = device.screen
    letters = [(x, each) for each in "0123456789" for x, y in screen.find_text(each) if y == 33]
    digits = "".join(each for _, each in sorted(letters))
    return int(digits[:-3] or 0) * 60 + int(digits[-3:]) / 10


def round_in_hand(screen):
    assert screen.says("Round")
    return next(n for n in (1, 2, 3, 4) for _, y in screen.find_text(str(n), 1, True) if y < 45)


def fastest_finds(device):
    """Return the rounds that have a time in the records."""
    device.go_home()
    device.enter("Records")
    screen = device.tap("a")
    return [n for n in (1, 2, 3, 4) if any(screen.lit(x, 18 + 9 * n) for x in range(88, 112))]


def test_a_family_without_the_box_is_told_what_to_fetch_by_name_and_what_to_do(device):
    device.start("Monster", Monsters="3")
    device.answer("No: Household")
    device.expect("Each monster needs a bag")
    assert device.screen.find(art.BOWL)
    assert device.tap("a").says("Fetch 3")
    pantry = built_in_pantry("household")
    assert fetch(device, pantry) == list(pantry_pictures(pantry))
    for words in ("Put one of each", "feel for the", "wrong find goes back", "Shout", "press any"):
        device.expect(words)
        device.tap("a")
    device.expect("Last to eat soup")
    assert read_large_card(device.tap("a"), pantry)


def test_a_thing_that_is_missing_on_its_fetch_page_is_never_dealt(device):
    referee = start_with(device)
    device.tap("a a")
    missing = {"Snake", "Teddy bear", "Sock", "Spider"}
    assert set(fetch(device, missing=missing)) == KNOWN
    assert set(last_recipe(referee)) == KNOWN - missing


@pytest.mark.parametrize("menu", ["pause", "set-up"])
def test_a_thing_switched_off_after_start_leaves_the_recipe_and_the_table_is_told(device, menu):
    referee = start_with(device)
    referee.play_round((1, 0))
    referee.get_ready()
    lost, kept = read_recipe(device.screen)
    device.tap("b")
    if menu == "set-up":
        device.choose("Home (keep")
        device.enter("Monster")
    switch_off(device, lost)
    device.choose("Continue")
    device.expect("Something is")
    new, same = read_recipe(device.tap("a"))
    assert (new in KNOWN - {lost, kept}, same) == (True, kept)
    device.resume()
    assert read_recipe(device.screen) == [new, kept]
    referee.play_round((2, 0))
    referee.play_round((3, 0))
    assert len(set(read_recipe(referee.get_ready())) - {lost}) == 4


def test_a_later_game_refills_the_bags_and_takes_at_most_45_presses(device):
    referee = start_with(device)
    referee.play(ROUNDS)
    before = device.presses
    assert device.tap("a").says("Fill the bags again")
    reveal = referee.play([(n, n) for n in (1, 2, 3, 4)])  # No game has more cubes to enter.
    assert read_reveal(reveal, 2) == [(10, True), (10, True)]
    assert device.presses - before <= 45

    assert read_large_card(device.tap("a left")) == "Spider", "the fetch pages are a step back"
    device.go_home()
    device.enter("Monster")
    device.set_option("Pantry", "Household")
    device.choose("New game")
    device.answer("Yes")
    assert len(fetch(device, built_in_pantry("household"))) == 10
    device.expect("Put one of each")
    assert read_large_card(device.tap("a"), built_in_pantry("household")), "nothing is taught"


def test_an_a_meant_for_the_new_card_does_not_start_the_count(device):
    start_with(device).turn_card()
    assert any(device.wait(100) and device.screen.says("Ready?") for _ in range(30))
    device.press("a")
    device.wait(COUNT_MS)
    device.expect("Ready?")


def test_the_search_bubbles_briefly_unless_the_sound_is_off(device):
    def sounding_ms():
        start_clock(device)
        device.wait(500)  # For the signal to go.
        tones = [bool(device.wait(5).tone) for _ in range(500)]
        return [5 * len([*run]) for sounds, run in groupby(tones) if sounds]

    referee = start_with(device)
    referee.get_ready()
    bubbles = sounding_ms()
    assert len(bubbles) >= 4
    assert max(bubbles) <= 50
    referee.shout()
    device.tap("b")
    device.choose("Settings")
    device.set_option("Sound", "Off")
    device.tap("b b")
    device.stop_drumming()
    device.tap("right")
    assert sounding_ms() == []


def test_each_monster_tastes_the_soup_and_reacts_and_a_press_cuts_that_short(device):
    referee = start_with(device, Monsters="3")
    for number in (1, 2, 3, 4):
        referee.play_round((number, 0, 1))
    device.reach("Tip your bag", "a")
    screens = [device.tap("a")] + [device.wait(250) and device.screen for _ in range(22)]
    device.expect("Play again")
    assert len([word for word in REACTIONS if any(each.says(word) for each in screens)]) == 3
    assert any(map(read_recipe, screens)), "a thing hops out of the bowl"

    device.tap("a")
    for number in (1, 2, 3, 4):
        referee.play_round((number, 0, 1))
    device.wait(800)
    assert any(map(device.screen.says, REACTIONS))
    assert device.tap("right").says("Play again")


def test_four_monsters_with_a_false_shout_and_a_tie(device):
    referee = start_with(device, Monsters="4")
    referee.play_round((1, 0, 1, 0))

    referee.get_ready()
    second_recipe = read_recipe(device.screen)
    referee.search(3000)
    shouted = stopped_at(device)
    assert read_recipe(device.screen) == second_recipe
    assert read_recipe(device.tap("a")) == second_recipe
    referee.enter((1, 1, 0, 1))
    device.expect("Nobody has")
    assert read_recipe(device.screen) == second_recipe
    device.stop_drumming()
    device.tap("right")
    start_clock(device)
    assert shouted <= float(device.screen.clock()) <= shouted + 0.1
    assert read_recipe(device.screen) == second_recipe
    device.tap("b")
    kept = [read_cubes(device.tap(button)) for button in ("a", "right", "right", "right")]
    assert kept == [1, 1, 0, 1], "Keep looking keeps the counts"
    device.tap("left left left")
    referee.enter((2, 1, 1, 2))
    device.expect("real cubes")

    reveal = referee.play([(1, 3, 2, 2), (4, 3, 4, 2)])
    assert read_reveal(reveal, 4) == [(8, True), (7, False), (8, True), (6, False)]
    assert device.tap("a").says("Fill the bags again"), "the next group starts with one press"


@pytest.mark.parametrize("duration_ms", [12_350, 75_050])
def test_the_stopwatch_is_right_to_a_tenth_across_a_tick_wrap(handheld, duration_ms):
    device = handheld(ticks_wrap_ms=25_000)
    start_with(device).get_ready()
    began_ms = start_clock(device)
    assert began_ms < 25_000 < began_ms + duration_ms
    device.wait(duration_ms)
    minutes, _, seconds = device.screen.clock().rpartition(":")
    assert abs(60 * int(minutes or 0) + float(seconds) - duration_ms / 1000) <= 0.1
    device.press("up")
    assert abs(stopped_at(device) - duration_ms / 1000) <= 0.1


def test_the_recipe_grows_by_one_known_ingredient_shown_large_first(device):
    referee, recipe = start_with(device), []
    assert set(pantry_pictures(built_in_pantry())) == KNOWN
    for number in range(1, 5):
        for move in referee.round_moves((number, 0)):
            if move == "card":
                recipe.append(read_large_card(device.screen))
            elif move in ("ready", "search"):
                assert read_recipe(device.screen) == recipe
    assert len(set(recipe)) == 4


@pytest.mark.parametrize("stem", ["monster", "household"])
def test_built_in_cards_have_dark_sides_so_that_four_in_a_row_never_touch(stem):
    for name, (small, _) in pantry_pictures(built_in_pantry(stem)).items():
        left, _, right, _ = unpack(small).getbbox()
        assert 0 < left < right < 32, name


RELEASED_CARDS = {
    "monster": "a208645 17552215 32e8323f 35ffa17f 1f60ab40 f633eea 3ecfe4e0 191fad93",
    "household": "2cc0a0dc 1f60ab40 80e24c1 93ad212 34f4c681 "
    "3669c5c5 2f789df2 15d4b28b 334c4abd 164e490d",
}


@pytest.mark.parametrize("stem", RELEASED_CARDS)
def test_built_in_cards_keep_the_numbers_that_saved_recipes_hold(stem):
    index = json.loads(built_in_pantry(stem).split(b"\n")[0])
    assert [f"{row[4]:x}" for row in index["ingredients"]] == RELEASED_CARDS[stem].split()


def test_the_count_is_in_digits_light_and_sound_and_no_press_in_it_stops_the_round(device):
    start_with(device).get_ready()
    device.stop_drumming()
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
def test_any_button_stops_the_clock(device, button):
    start_with(device).get_ready()
    start_clock(device)
    device.wait(1500)
    assert device.screen.prompts()
    assert device.tap(button).says("Keep looking")
    assert device.screen.find_text("Score", inverted=True)
    device.wait(1000)
    assert stopped_at(device) == 1.5


def test_keep_looking_counts_again_and_a_pause_costs_no_time(device):
    referee = start_with(device)
    referee.get_ready()
    referee.search(4000)
    stopped = stopped_at(device)
    device.wait(30_000)
    device.tap("right")
    start_clock(device)
    assert float(device.screen.clock()) == pytest.approx(stopped, abs=0.11)


def test_steady_tapping_only_stops_the_clock_and_that_time_is_no_record(device):
    referee = start_with(device)
    referee.get_ready()
    device.stop_drumming()
    assert device.drum(100, 200).says("Keep looking")
    assert stopped_at(device) <= 0.3
    device.tap("a")
    referee.enter((1, 0))
    device.tap("a")
    referee.play([(2, 0), (3, 0), (4, 0)])
    assert fastest_finds(device) == [2, 3, 4]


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
    arrows = [len(device.screen.find(arrow)) for arrow in (art.POINT_LEFT, art.POINT_RIGHT)]
    assert arrows == [2, 2], "beside the rounds, and beside the monsters"
    assert round_in_hand(device.screen) == 2
    assert round_in_hand(device.tap("left")) == 1
    device.tap("down a b")
    assert read_reveal(referee.play([(3, 3), (4, 4)]), 2) == [(9, True), (8, False)]


def test_entries_can_be_corrected_at_the_reveal_and_it_can_be_seen_again(device):
    reveal = start_with(device).play([(1, 1), (2, 2), (2, 2), (0, 4)])
    assert read_reveal(reveal, 2) == [(5, False), (9, True)]
    assert device.tap("right").says("Fix cubes")
    assert len(read_recipe(device.tap("a"))) == 4
    corrected = [(10, True), (9, False)]
    assert read_reveal(device.tap("up up up up left left up a"), 2) == corrected
    for leave in ("b", "b a a"):  # Home, and then with a new game begun.
        device.tap(leave)
        device.go_home()
        device.enter("Monster")
        device.choose("last ending")
        assert read_reveal(device.screen, 2) == corrected


def test_a_time_limit_counts_down_calmly_and_then_everyone_scores(device):
    start_with(device, Time="10 s").get_ready()
    start_clock(device)
    lit = [sum(map(any, device.wait(100).leds)) for _ in range(98)]
    assert lit == sorted(lit, reverse=True)
    assert set(lit) == set(range(1, 13))
    device.wait(800)
    device.expect("Time is up")
    assert read_recipe(device.screen)
    assert device.tap("a a a").says("real cubes"), "nobody has it all, but nothing is offered"


def test_with_no_score_entry_the_table_counts_its_own_cubes(device):
    referee = start_with(device, Enter="Off")
    for number in (1, 2, 3, 4):
        referee.get_ready()
        referee.search()
        assert device.tap("a").says("Take a cube")
        assert len(read_recipe(device.screen)) == number
        device.tap("a")
    device.expect("Tip your bag")
    assert referee.reveal().says("Most cubes wins")


def test_a_monster_drops_out_between_rounds(device):
    referee = start_with(device, Monsters="3")
    referee.play_round((1, 0, 0))
    device.tap("b")
    device.choose("Drop out")
    device.tap("down a b")
    assert read_reveal(referee.play([(2, 1), (3, 1), (1, 4)]), 2) == [(6, True), (6, True)]


def test_switched_off_ingredients_are_never_dealt_and_four_stay(device):
    device.enter("Monster")
    device.choose("What is in the bags?")
    device.tap("down right " * 4 + "down")
    device.expect("Four must")
    assert read_large_card(device.tap("a")) == "Sock"
    assert device.tap("a").says("What is in the bags?"), "A goes on, and switches nothing"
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
    referee.reveal()
    device.tap("a")
    referee.play_round((1, 0))
    device.expect("Got cubes?")


def test_the_tables_own_cards_say_what_fills_the_bags_and_show_as_card_backs(device):
    referee = start_with(device, Pantry="Our own cards")
    assert device.tap("a").says("thing on your cards")
    assert referee.turn_card().says("Turn your own")
    assert last_recipe(referee) == []
    assert len(device.screen.find(art.CARD_BACK)) == 4


@pytest.mark.parametrize("searched_ms", [1650, 3350, 9000, 13_550])
def test_a_cut_in_mid_search_waits_for_the_referee_with_the_recipe_and_the_clock(
    device, searched_ms
):
    referee = start_with(device, Time="10 s")
    referee.play_round((1, 0))
    referee.get_ready()
    recipe = read_recipe(device.screen)
    start_clock(device)
    device.wait(searched_ms)
    device.resume()
    device.wait(5000)
    assert device.screen.says("Paused at")
    assert (bool(device.screen.find(art.PAUSED)), device.screen.clock()) == (True, "")
    assert read_recipe(device.screen) == recipe
    start_clock(device)
    resumed_ms = round(1000 * float(device.screen.clock()))
    assert 0 <= searched_ms - resumed_ms < 2000
    device.wait(20_200 - resumed_ms)
    device.expect("Time is up")


def test_a_round_that_lost_its_power_sets_no_record(device):
    referee = start_with(device)
    referee.play_round((1, 0))
    referee.get_ready()
    device.tap("a")
    device.wait(COUNT_MS + 4000)
    device.resume()
    referee.search()
    device.tap("a")
    referee.enter((2, 0))
    device.tap("a")
    referee.play([(3, 0), (4, 0)])
    assert fastest_finds(device) == [1, 3, 4]
