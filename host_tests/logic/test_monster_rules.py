"""Each rule, ruling and worked example of Monster Soup."""

import random
from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from soup.games.monster.choices import MonsterSetUp
from soup.logic import monster
from soup.logic.monster import MonsterSoup, deal_recipe
from soup.logic.rules import IllegalMoveError

SNAKE, EYEBALL, ICE_CREAM, TEDDY = 11, 22, 33, 44


def new_game(**choices):
    set_up = MonsterSetUp()
    vars(set_up).update(choices)
    game = MonsterSoup()
    game.start(set_up, [SNAKE, EYEBALL, ICE_CREAM, TEDDY])
    return game


def search(game, elapsed_ms=5000):
    while game.phase != monster.READY:
        game.go_on()
    game.start_search()
    game.stop_search(elapsed_ms)


def play_round(game, finds, elapsed_ms=5000):
    search(game, elapsed_ms)
    game.end_search()
    for player, found in zip(game.playing, finds, strict=True):
        game.give_cubes(game.round, player, found)
    game.end_scoring()
    game.go_on()


def play(game, rounds):
    for finds in rounds:
        play_round(game, finds)
    game.go_on()


def reloaded(game):
    loaded = MonsterSoup()
    loaded.unseal(game.seal())
    return loaded


def test_a_recipe_is_four_different_cards_each_as_likely():
    chance = random.Random(0)
    recipes = [deal_recipe(list(range(8)), chance.randrange) for _ in range(4000)]
    assert {len(set(recipe)) for recipe in recipes} == {4}
    for position in range(4):
        counts = Counter(recipe[position] for recipe in recipes)
        assert all(420 < counts[card] < 580 for card in range(8))
    with pytest.raises(IllegalMoveError):
        deal_recipe([1, 2, 3], chance.randrange)


def test_the_recipe_grows_and_bags_are_filled_only_in_the_first_round():
    game = new_game()
    seen = []
    for number in range(1, 5):
        seen.append((game.filling_bags, game.cards[: game.round]))
        play_round(game, (number, 0))
    cards = [SNAKE, EYEBALL, ICE_CREAM, TEDDY]
    assert seen == [(True, cards[:1]), (False, cards[:2]), (False, cards[:3]), (False, cards)]
    assert game.phase == monster.COUNT_CUBES


def test_the_worked_examples():
    game = new_game()
    play_round(game, (1, 0))
    play_round(game, (2, 0))
    assert game.cards[: game.round] == [SNAKE, EYEBALL, ICE_CREAM]
    play_round(game, (3, len({SNAKE, EYEBALL} & set(game.cards[: game.round]))))
    play_round(game, (4, len(set(game.cards[: game.round]) - {SNAKE})))
    game.go_on()
    assert [cubes[1] for cubes in game.cubes] == [0, 0, 2, 3]
    assert (game.total(0), game.total(1), game.winners()) == (10, 5, [0])


def test_a_tie_is_a_shared_win():
    game = new_game(players=4)
    play(game, [(1, 1, 0, 0), (2, 0, 2, 1), (1, 3, 2, 0), (4, 3, 4, 0)])
    assert game.winners() == [0, 2]


def test_totals_are_hidden_until_the_end():
    game = new_game()
    for number in range(1, 5):
        play_round(game, (number, 0))
        with pytest.raises(IllegalMoveError):
            game.total(0)


@pytest.mark.parametrize(
    ("number", "player", "found"), [(1, 0, 2), (1, 0, -1), (2, 0, 1), (1, 2, 1), (0, 0, 0)]
)
def test_impossible_cubes_are_refused(number, player, found):
    game = new_game()
    search(game)
    game.end_search()
    with pytest.raises(IllegalMoveError):
        game.give_cubes(number, player, found)


def test_an_earlier_entry_can_be_corrected():
    game = new_game()
    play_round(game, (1, 0))
    game.give_cubes(1, 1, 1)
    play(game, [(2, 2), (3, 3), (4, 4)])
    assert game.winners() == [0, 1]


def test_a_false_shout_keeps_the_time_and_the_entries_and_no_is_accepted():
    game = new_game()
    play_round(game, (1, 0))
    search(game, 7300)
    game.end_search()
    game.give_cubes(2, 0, 1)
    assert game.shout_was_false
    game.start_search()
    assert (game.elapsed_ms, game.cubes[1]) == (7300, [1, 0, 0, 0])
    game.stop_search(9000)
    game.end_search()
    game.end_scoring()
    assert (game.phase, game.find_tenths(2)) == (monster.TAKE_CUBES, 0)


def test_there_is_no_time_limit_unless_chosen_and_then_it_is_for_each_ingredient():
    unlimited, limited = new_game(), new_game(limit_s=10)
    search(unlimited, 500_000)
    assert not unlimited.timed_out
    play_round(limited, (1, 0), 9999)
    search(limited, 20_050)
    assert (limited.timed_out, limited.elapsed_ms) == (True, 20_000)
    with pytest.raises(IllegalMoveError):
        limited.start_search()
    limited.end_search()
    assert not limited.shout_was_false


def test_a_round_that_ran_out_of_time_or_that_nobody_finished_sets_no_record():
    game = new_game(limit_s=5)
    play_round(game, (1, 0), 5000)
    play_round(game, (1, 1), 3000)
    play_round(game, (3, 0), 3000)
    assert [game.find_tenths(number) for number in (1, 2, 3)] == [0, 0, 30]


def test_a_cut_in_mid_search_waits_for_the_referee_with_the_clock_kept_and_sets_no_record():
    game = new_game()
    search(game, 4000)
    game.start_search()
    game = reloaded(game)
    assert (game.phase, game.elapsed_ms, game.cards[: game.round]) == (monster.READY, 4000, [SNAKE])
    play_round(game, (1, 0), 4300)
    play_round(game, (2, 0), 6100)
    assert (game.find_tenths(1), game.find_tenths(2)) == (0, 61)


def test_a_correction_at_the_reveal_changes_the_winner():
    game = new_game()
    play(game, [(1, 0), (2, 2), (3, 3), (4, 4)])
    game.give_cubes(4, 0, 2)
    assert game.winners() == [1]


def test_without_score_entry_a_round_goes_straight_to_the_cubes():
    game = new_game(keeps_score=0)
    search(game)
    game.end_search()
    assert (game.phase, game.rounds_scored, game.find_tenths(1)) == (monster.TAKE_CUBES, 0, 50)


def test_a_monster_drops_out_only_between_rounds_and_cannot_win():
    game = new_game(players=3)
    with pytest.raises(IllegalMoveError):
        game.toggle_monster(0)
    play_round(game, (1, 0, 0))
    game.toggle_monster(0)
    game.toggle_monster(2)
    with pytest.raises(IllegalMoveError):
        game.toggle_monster(1)
    game.toggle_monster(2)
    play(game, [(0, 0)] * 3)
    assert game.winners() == [1, 2]


@given(
    st.randoms(use_true_random=True), st.integers(2, 4), st.sampled_from((0, 5)), st.integers(0, 1)
)
def test_any_moves_are_legal_or_harmless_and_every_state_survives_saving(
    chance, players, limit_s, keeps_score
):
    game = new_game(players=players, limit_s=limit_s, keeps_score=keeps_score)
    moves = [game.go_on, game.start_search, game.end_search, game.end_scoring]
    moves.append(lambda: game.stop_search(game.elapsed_ms + chance.randrange(9000)))
    moves.append(
        lambda: game.give_cubes(chance.randrange(6), chance.randrange(5), chance.randrange(5))
    )
    moves.append(lambda: game.toggle_monster(chance.randrange(5)))
    while not game.over:
        before, made = game.seal(), False
        with suppress(IllegalMoveError):
            chance.choice(moves)()
            made = True
        assert made or game.seal() == before
        assert game.phase == monster.SEARCH or vars(reloaded(game)) == vars(game)
    assert game.winners()
    assert all(game.total(player) <= 10 for player in game.playing)
