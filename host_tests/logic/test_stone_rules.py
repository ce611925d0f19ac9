"""Each rule and ruling of Stone Soup."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from soup.games.stone.choices import StoneSetUp
from soup.logic.rules import IllegalMoveError
from soup.logic.stone import FIRE_OUT, NOWHERE, POTS, STONE, StoneSoup, shuffle_cards

# In `new_game`, card n lies at places 2n and 2n + 1.
FIRES = range(24, 34)
STONE_PLACE = 34


def new_game(cards=None, **choices):
    set_up = StoneSetUp()
    vars(set_up).update(choices)
    game = StoneSoup()
    game.start(set_up, cards or [place // 2 for place in range(24)] + [FIRE_OUT] * 10 + [STONE])
    return game


def turn(game, first, second):
    game.flip(first)
    game.flip(second)
    game.end_turn()


def burn_down(game, fire_outs):
    for place in FIRES[:fire_outs]:
        game.flip(place)
        if game.fire_pending:
            game.settle_fire(use_stone=False)
        game.flip(0)
        game.end_turn()


@pytest.mark.parametrize(
    ("size", "pairs", "fire_outs", "grid"),
    [(0, 12, 10, (7, 5)), (1, 8, 7, (6, 4)), (2, 4, 7, (4, 4))],
)
def test_a_pot_has_its_pairs_its_fire_outs_and_one_stone(size, pairs, fire_outs, grid):
    cards = shuffle_cards(POTS[size], lambda below: below // 2)
    soup = [card for card in cards if card < FIRE_OUT]
    assert (POTS[size].columns, POTS[size].rows) == grid
    assert len(cards) == grid[0] * grid[1]
    assert [soup.count(card) for card in set(soup)] == [2] * pairs
    assert (cards.count(FIRE_OUT), cards.count(STONE)) == (fire_outs, 1)


def test_the_defaults_are_the_rulebooks():
    game = new_game()
    assert (game.pot.pairs, game.fire_left, game.marks, game.hints) == (12, 10, 0, 0)


@pytest.mark.parametrize("players", range(1, 7))
def test_turns_go_round_from_the_chosen_starter(players):
    game = new_game(players=players, starter=players - 1)
    order = []
    for _ in range(players + 1):
        order.append(game.player)
        turn(game, 0, 2)
    assert order == [players - 1, *range(players)]


def test_a_starter_who_has_left_the_table_gives_way_to_the_first_player():
    assert new_game(players=2, starter=5).player == 0


def test_a_pair_goes_into_the_kettle_leaves_holes_and_earns_no_extra_turn():
    game = new_game()
    turn(game, 4, 5)
    assert (game.pairs_cooked, game.player) == (1, 1)
    assert game.on_board() == [place for place in range(35) if place not in (4, 5)]


def test_a_mismatch_goes_back_to_its_places():
    game = new_game()
    turn(game, 0, 2)
    assert (game.pairs_cooked, len(game.on_board()), game.card_at(0), game.card_at(2)) == (
        0,
        35,
        0,
        1,
    )


def test_a_fire_out_leaves_the_board_counts_as_a_card_and_does_not_end_the_turn():
    game = new_game()
    game.flip(24)
    assert (game.fire_left, game.turn_finished, 24 in game.on_board()) == (9, False, False)
    game.flip(0)
    assert game.turn_finished
    assert not game.can_flip(1), "there is no third card"
    game.end_turn()
    assert 0 in game.on_board()


def test_two_fire_outs_are_no_pair():
    game = new_game()
    game.flip(24)
    game.flip(25)
    assert (game.matched, game.pairs_cooked, game.fire_left) == (False, 0, 8)


def test_the_stone_is_held_and_a_second_card_is_still_turned():
    game = new_game()
    game.flip(STONE_PLACE)
    assert (game.stone_held, game.turn_finished) == (True, False)
    assert STONE_PLACE not in game.on_board()


def test_a_stone_turned_first_can_be_spent_on_the_second_card():
    game = new_game()
    game.flip(STONE_PLACE)
    game.flip(24)
    assert (game.fire_pending, game.turn_finished) == (True, False)
    game.settle_fire(use_stone=True)
    assert (game.fire_left, game.stone_held, game.turn_finished) == (10, False, True)
    assert 24 in game.on_board()


def test_a_stone_turned_second_is_too_late_for_the_first():
    game = new_game()
    game.flip(24)
    game.flip(STONE_PLACE)
    with pytest.raises(IllegalMoveError):
        game.settle_fire(use_stone=True)
    assert (game.fire_left, game.stone_held) == (9, True)


def test_the_card_turned_back_cannot_be_the_second_card_and_burns_when_turned_later():
    game = new_game()
    turn(game, STONE_PLACE, 0)
    game.flip(24)
    game.settle_fire(use_stone=True)
    assert not game.can_flip(24)
    game.flip(0)
    game.end_turn()
    game.flip(24)
    assert (game.fire_pending, game.fire_left, game.turned_back(24)) == (False, 9, False)


def test_a_kept_stone_is_offered_at_every_fire_out_the_tenth_included():
    game = new_game()
    turn(game, STONE_PLACE, 0)
    burn_down(game, 9)
    game.flip(FIRES[9])
    assert (game.fire_pending, game.lost, game.fire_left) == (True, False, 1)
    game.settle_fire(use_stone=True)
    assert not game.lost


@pytest.mark.parametrize(("daring", "last"), [(0, 10), (1, 9)])
def test_the_last_fire_out_loses_at_once(daring, last):
    game = new_game(daring=daring)
    burn_down(game, last - 1)
    assert not game.lost
    game.flip(FIRES[last - 1])
    assert (game.lost, game.won, game.turn_finished, game.can_flip(0)) == (True, False, True, False)
    game.end_turn()
    assert game.over


def test_the_twelfth_pair_wins():
    game = new_game()
    for card in range(12):
        assert not game.won
        turn(game, 2 * card, 2 * card + 1)
    assert (game.won, game.over, game.turns) == (True, True, 12)


@pytest.mark.parametrize("place", [-1, 0, 4, 35])
def test_an_illegal_flip_raises_and_changes_nothing(place):
    game = new_game()
    turn(game, 4, 5)
    game.flip(0)
    before = game.seal()
    with pytest.raises(IllegalMoveError):
        game.flip(place)
    with pytest.raises(IllegalMoveError):
        game.end_turn()
    assert game.seal() == before


def test_a_hint_needs_both_cards_seen_and_follows_the_first_card():
    game = new_game()
    turn(game, 0, 2)
    assert game.hint() == []
    turn(game, 4, 1)
    assert game.hint() == [0, 1]
    game.flip(3)
    assert game.hint() == [2]


@given(st.randoms(use_true_random=True), st.integers(0, 2), st.integers(0, 1), st.integers(1, 6))
def test_any_game_keeps_its_cards_spends_one_stone_and_survives_saving(
    chance, pot, daring, players
):
    cards = shuffle_cards(POTS[pot], chance.randrange)
    game = new_game(cards, pot=pot, daring=daring, players=players)
    seen, spent = set(), 0
    while not game.over:
        if game.fire_pending:
            use = chance.random() < 0.5
            game.settle_fire(use)
            spent += use
        elif game.turn_finished:
            game.end_turn()
        else:
            place = chance.choice([place for place in game.on_board() if game.can_flip(place)])
            game.flip(place)
            seen.add(place)

        assert [game.card_at(place) for place in range(len(cards))] == cards
        on_fire = game.full_fire - game.fire_left
        stone = game.stone_held + spent
        assert len(game.on_board()) + 2 * game.pairs_cooked + on_fire + stone == len(cards)
        assert stone <= 1
        assert spent == (game.spared != NOWHERE)
        assert set(game.hint()) <= seen

        loaded = StoneSoup()
        loaded.unseal(game.seal())
        assert vars(loaded) == vars(game)
    assert game.won != game.lost
