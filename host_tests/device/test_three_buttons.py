"""Down, right and A reach everything, and holding down is B and nothing else."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pocket_soup.paths import BOARDS
from soup.logic import cursor
from soup.logic.keypad import DOWN, RIGHT
from soup.ui import art
from workshop.robot.hands import REST_MS, SETTLED_MS
from workshop.robot.monster import Referee, read_cubes, read_large_card, read_recipe, read_reveal
from workshop.robot.stone import StonePlayer


@pytest.fixture
def device(handheld):
    return handheld("feather-oled", seed=1)


def pause_and_go_on(device):
    """Check that the screen asks for no left arrow, and that a hold pauses and changes nothing."""
    screen = device.stop_drumming()
    assert not screen.shows(art.POINT_LEFT, (84, 21))
    assert device.tap("b").says("Continue"), screen
    device.tap("a")
    assert device.comes_back_to(screen.frame), screen


@given(st.sampled_from([(7, 5), (6, 4), (4, 4)]), st.data())
def test_down_and_right_lead_from_any_place_to_every_card(grid, data):
    columns, rows = grid
    places = st.integers(0, columns * rows - 1)
    cards = sorted(data.draw(st.sets(places, min_size=1)))
    reached = [data.draw(places)]
    for place in reached:
        reached += {cursor.step(place, arrow, cards, columns) for arrow in (DOWN, RIGHT)} - {
            *reached
        }
    assert set(reached) >= set(cards)


def test_the_set_up_teaches_the_hold_and_no_prompt_shows_a_missing_button(device):
    assert device.screen.find(art.POINT_RIGHT)
    assert not device.screen.find(art.POINT_LEFT)
    device.enter("Monster")
    assert device.screen.find(art.HOLD_FOR_B)
    assert device.tap("down").find(art.POINT_RIGHT)
    assert not device.screen.find(art.POINT_LEFT)
    device.choose("What is in the bags?")
    arrows = (art.POINT_UP, art.POINT_DOWN, art.POINT_LEFT, art.POINT_RIGHT)
    assert [bool(device.screen.find(arrow)) for arrow in arrows] == [False, True, False, True]


def test_a_board_with_b_teaches_no_hold_and_down_only_repeats(handheld):
    device = handheld()
    assert not device.tap("a").find(art.HOLD_FOR_B)
    device.hold("down")
    device.wait(1500)
    assert not device.at_home()


@pytest.mark.parametrize("door", ["Stone", "Monster", "Records", "Settings"])
def test_every_row_and_value_comes_round_and_a_hold_on_any_goes_home(device, door):
    device.enter(door)
    rows = [device.wait(REST_MS).frame]
    while device.tap("down") and (row := device.wait(REST_MS).frame) != rows[0]:
        rows.append(row)
        assert len(rows) < 12
    for number, row in enumerate(rows):
        assert any(device.tap("right") and device.wait(REST_MS).frame == row for _ in range(12))
        assert device.tap("b").find_text(door, 2)
        device.tap("a" + " down" * number)
        assert device.comes_back_to(row)
        device.tap("down")
    assert len(rows) == {"Stone": 9, "Monster": 7, "Records": 2, "Settings": 5}[door]


@pytest.mark.parametrize("spends", ["first", "never"])
def test_a_hold_on_any_screen_of_stone_soup_pauses_and_changes_nothing(device, spends):
    device.start("Stone", Pot="Little")
    player, moves = StonePlayer(device, "Little", spends, curious=True), set()
    for move in player.moves():
        moves.add(move)
        if not any(device.screen.find(art.ICON_NEW, lit) for lit in (False, True)):  # An ending.
            device.wait(SETTLED_MS if move in ("flipped", "matched") else 0)
            pause_and_go_on(device)
    assert moves >= {"asked", "spent", "matched", "won"} or moves >= {"asked", "kept", "lost"}
    device.tap("b")
    assert device.at_home()


def test_a_hold_on_any_screen_of_monster_soup_pauses_and_changes_nothing(device):
    device.start("Monster", Monsters="3")
    pause_and_go_on(device)
    referee = Referee(device)
    for finds in ((1, 0, 1), (0, 1, 1)):
        for move in referee.round_moves(finds):
            if move == "card":  # It does not wait, but it is shown again.
                assert device.tap("b").says("Continue")
                assert read_large_card(device.tap("a"))
            elif move != "search" and not device.screen.says("Nobody"):
                pause_and_go_on(device)


def test_a_hold_calls_off_the_count_and_stops_the_clock(device):
    device.start("Monster")
    Referee(device).get_ready()
    device.tap("a b")
    device.wait(3000)
    device.expect("Ready?")
    Referee(device, stops_with="b").search()
    assert device.screen.find_text("Score", inverted=True)


def test_every_count_and_correction_can_be_reached(device):
    device.start("Monster", Monsters="3")
    referee = Referee(device)
    referee.play_round((1, 1, 0))
    device.tap("b")
    device.choose("Drop out")
    device.tap("right right down b")  # The hold switches nobody back.
    device.choose("Fix cubes")
    assert read_cubes(device.tap("right down")) == 0
    device.tap("b b")
    assert read_reveal(referee.play([(2, 1), (3, 0), (4, 2)]), 2) == [(10, True), (3, False)]
    device.tap("right a")
    assert [read_cubes(device.tap("down")) for _ in range(6)] == [3, 2, 1, 0, 4, 3]
    device.tap("right " * 7)
    assert len(read_recipe(device.screen)) == 3
    assert read_reveal(device.tap("down b"), 2) == [(9, True), (6, False)]


def test_a_hold_switches_no_thing_on_or_off_even_one_of_the_last_four(device):
    device.enter("Monster")
    for switched_off in ("", "down right " * 4):
        device.choose("What is in the bags?")
        frame = device.tap(switched_off).frame
        assert device.tap("b").says("What is in the bags?")
        device.tap("a" + " right" * switched_off.count("right"))
        assert device.comes_back_to(frame)
        device.tap("a")


def test_a_hold_answers_no_to_a_question(device):
    device.start("Stone")
    device.tap("b")
    device.choose("Quit game")
    assert device.tap("b").says("Continue")
    device.resume()
    assert len(StonePlayer(device).table.face_down) == 35


def test_a_board_with_four_arrows_and_no_b_loses_no_count_to_a_hold(handheld, tmp_path):
    text = re.sub(r"(?m)^b = .*", "", (BOARDS / "devkit.toml").read_text(encoding="utf-8"))
    (tmp_path / "five.toml").write_text(text, encoding="utf-8")
    device = handheld(str(tmp_path / "five.toml"))
    device.start("Monster")
    referee = Referee(device)
    referee.get_ready()
    referee.search()
    assert read_cubes(device.tap("a b a")) == 0


def test_the_self_test_asks_for_three_buttons_and_a_hold_leaves_any_step(device):
    device.enter("Settings")
    for steps in ("", "a", "a right down a", "a right down a a"):
        device.choose("Self-test")
        device.tap(steps)
        assert not (device.screen.find(art.POINT_LEFT) or device.screen.find(art.POINT_UP))
        assert device.tap("b").find(art.TOOL), steps
    assert "All the buttons work." in device.console
