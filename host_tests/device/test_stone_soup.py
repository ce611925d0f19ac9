"""Stone Soup through the buttons, by a player who reads only the screen."""

import pytest

from soup.logic.stone import FIRE_OUT
from workshop.robot.hands import GUARD_MS
from workshop.robot.screen import art
from workshop.robot.stone import StonePlayer, corner

SEED = 1  # The first deal has its stone before its last Fire Out.


@pytest.fixture
def game(handheld):
    device = handheld(seed=SEED)
    device.tap("a a")
    device.wait(200)
    return device


def lit_pixels(device):
    return sum(map(any, device.state.leds))


def test_two_presses_lay_out_35_cards_and_a_full_fire(game):
    table = StonePlayer(game).table
    assert (table.face_down, table.cursor, table.flames) == (list(range(35)), 0, 10)
    assert game.screen.find(art.CAT)
    assert game.screen.says("red")
    assert lit_pixels(game) == 12


def test_a_win_is_a_party_and_one_press_starts_the_next_game(game):
    player = StonePlayer(game)
    assert player.play() == "won"
    game.expect(f"in {player.turns} turns")
    assert len(set(map(tuple, game.state.leds))) == 6
    game.wait(GUARD_MS)
    game.tap("a")
    assert len(player.table.face_down) == 35


def test_a_loss_comes_with_the_tenth_fire_out_and_the_ring_burns_down_to_it(game):
    player = StonePlayer(game, spends="never", curious=True)
    ring = {}
    for move in player.moves():
        if move == "passed" and player.table.flames:
            ring[player.table.flames] = lit_pixels(game)
    assert move == "lost"
    assert list(player.memory.seen.values()).count(FIRE_OUT) == 10
    assert list(ring.values()) == sorted(set(ring.values()), reverse=True)


def test_the_stone_rescues_the_tenth_fire_out_and_the_question_starts_on_use_only_then(game):
    player = StonePlayer(game, spends="last", curious=True)
    defaults = []
    for move in player.moves():
        if move == "asked":
            defaults.append("use" if game.screen.find_text("Use", inverted=True) else "keep")
            mark = (art.CARD_FIRST, art.CARD_SECOND)[len(player.turned) - 1]
            assert corner(player.turned[-1], player.grid) in game.screen.find(mark), "not hidden"
    assert player.questions[-1] == 1
    assert defaults == ["keep"] * (len(defaults) - 1) + ["use"]
    assert len(defaults) > 1
    assert move == "won"


def test_both_cards_stay_with_their_places_lit_until_a_press_after_700_ms(game):
    player = StonePlayer(game)
    player.turn_card(0)
    player.turn_card(1)
    shown = game.screen.frame
    assert player.table.lit == [0, 1]
    assert player.table.pictures == [player.memory.seen[0], player.memory.seen[1]]
    assert game.tap("a a").frame == shown
    assert game.wait(20_000).frame == shown
    game.tap("left")
    assert (player.table.lit, player.table.cursor is None) == ([], False)


def test_the_stone_question_and_the_ending_ignore_a_double_tap(game):
    player = StonePlayer(game)
    player.play_until("asked")
    assert game.tap("a a").says("Keep")
    player.play()
    assert game.tap("a b").says("Soup!")


def test_a_press_during_the_flip_is_not_swallowed(game):
    game.hold("a")
    game.wait(40)
    game.press("right")
    assert StonePlayer(game).table.cursor == 1


def test_the_place_is_named_while_either_card_is_chosen(game):
    assert game.tap("right right down down").says("C3")
    assert game.tap("a up").says("C2")


def test_a_second_a_on_the_first_card_turns_nothing(game):
    game.tap("a a a")
    assert StonePlayer(game).table.lit == [0]


def test_six_players_pass_the_device_from_whoever_likes_soup_best(handheld):
    device = handheld(seed=SEED)
    device.start("Stone", Players="6", Who="Fish starts")
    player, order = StonePlayer(device), []
    for _ in range(7):
        order += [
            name
            for name in ("red", "pink", "green", "purple", "blue", "yellow")
            if device.screen.find_text(name)
        ]
        player.play_until("passed")
    assert order == ["blue", "yellow", "red", "pink", "green", "purple", "blue"]
    red, green, blue = device.state.leds[0]
    assert red > green > blue == 0
    assert green > red / 2, "the ring shows yellow for a moment"


@pytest.mark.parametrize(("pot", "cards"), [("Middle", 24), ("Little", 16)])
def test_a_smaller_pot_is_marked_as_a_house_rule_and_plays_to_its_end(handheld, pot, cards):
    device = handheld(seed=SEED)
    device.enter("Stone")
    device.reach("Pot")
    assert not device.screen.says("house")
    device.set_option("Pot", pot)
    device.expect("house")
    device.choose("Start")
    player = StonePlayer(device, pot)
    assert (len(player.table.face_down), player.table.flames) == (cards, 7)
    assert player.play() == "won"


def test_daring_loses_one_card_earlier(handheld):
    device = handheld(seed=SEED)
    device.start("Stone", Daring="On")
    player = StonePlayer(device, spends="never", curious=True)
    assert player.play() == "lost"
    assert list(player.memory.seen.values()).count(FIRE_OUT) == 9


@pytest.mark.parametrize("marks", ["Off", "On"])
def test_the_card_turned_back_looks_like_any_other_unless_marks_are_on(handheld, marks):
    device = handheld(seed=SEED)
    device.start("Stone", Mark=marks)
    player = StonePlayer(device, curious=True)
    player.play_until("spent")
    spared = player.turned[-1]
    player.play_until("passed")
    player.go_to(max(set(player.table.face_down) - {spared}))
    assert player.table.marked == [spared] * (marks == "On")
    assert (corner(spared, player.grid) in device.screen.find(art.CARD)) == (marks == "Off")


@pytest.mark.parametrize("hints", ["Off", "On"])
def test_a_hint_points_only_at_a_pair_that_has_been_seen(handheld, hints):
    device = handheld(seed=SEED)
    device.start("Stone", Hint=hints)
    player, hinted = StonePlayer(device, curious=True), 0
    for move in player.moves():
        places = player.table.hinted if move in ("passed", "flipped") else []
        assert (
            len({player.memory.seen[place] for place in places + player.turned * bool(places)}) <= 1
        )
        hinted += len(places) == 2
    assert (hinted > 0) == (hints == "On")
