"""The shuffle is fair, and a perfect memory driving the real rules lands on the exact odds."""

import random
from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from math import comb

import pytest

from soup.games.stone.choices import StoneSetUp
from soup.logic.rules import shuffled
from soup.logic.stone import EVERY_POT, FIRE_OUT, POTS, STONE, StoneSoup, shuffle_cards
from workshop.robot.memory import Memory

ODDS = [
    (0, "usual", Fraction(1201, 1309)),
    (0, "never", Fraction(5, 17)),
    (0, "daring", Fraction(1713, 6545)),
    (1, "usual", Fraction(245, 276)),
    (1, "never", Fraction(7, 23)),
    (1, "daring", Fraction(65, 253)),
    (2, "usual", Fraction(217, 240)),
    (2, "never", Fraction(7, 15)),
    (2, "daring", Fraction(2, 5)),
]


def wins(cards, style):
    set_up = StoneSetUp()
    set_up.daring = int(style == "daring")
    game, memory = StoneSoup(), Memory()
    game.start(set_up, cards)
    while not game.over:
        if game.fire_pending:
            game.settle_fire(use_stone=style != "never")
        elif game.turn_finished:
            game.end_turn()
        else:
            place = memory.pick(game.on_board(), game.turned)
            game.flip(place)
            memory.seen[place] = game.card_at(place)
    return game.won


def exact_odds(size, style):
    """Every deal falls in one class: which of the other cards is the stone, and how many of
    them lie before the last Soup card. Deals of a class must agree, and classes can be counted."""
    chance = random.Random(size)
    pot = EVERY_POT[size]
    soups, others = 2 * pot.pairs, pot.fire_outs + 1
    won = 0
    for stone_at, early in product(range(others), range(others + 1)):
        rest = [STONE if index == stone_at else FIRE_OUT for index in range(others)]
        results = set()
        for _ in range(3):
            soup = shuffled(list(range(pot.pairs)) * 2, chance.randrange)
            is_other = shuffled([1] * early + [0] * (soups - 1), chance.randrange) + [0]  # noqa: RUF005
            piles = iter(soup), iter(rest)
            results.add(wins([next(piles[pile]) for pile in is_other] + rest[early:], style))
        assert len(results) == 1
        won += results.pop() * comb(soups - 1 + early, early)
    return Fraction(won, others * comb(soups + others, others))


@pytest.mark.parametrize(("size", "style", "odds"), ODDS)
def test_exact_odds(size, style, odds):
    assert exact_odds(size, style) == odds


@pytest.mark.parametrize("size", range(len(POTS), len(EVERY_POT)))
def test_a_pot_of_the_familys_pictures_fills_its_grid_and_is_as_kind_as_the_others(size):
    pot = EVERY_POT[size]
    assert 2 * pot.pairs + pot.fire_outs + 1 == pot.columns * pot.rows
    assert 0.88 < exact_odds(size, "usual") < 0.93


@pytest.mark.parametrize(("size", "style", "odds"), ODDS[:3])
def test_really_shuffled_games_come_close_to_them(size, style, odds):
    chance, games = random.Random(1), 1500
    won = sum(wins(shuffle_cards(POTS[size], chance.randrange), style) for _ in range(games))
    assert abs(won / games - odds) < 3.5 * float(odds * (1 - odds) / games) ** 0.5


def test_every_run_of_random_numbers_gives_a_different_order():
    orders = Counter()
    for draws in product(range(5), range(4), range(3), range(2)):
        asked = iter(zip((5, 4, 3, 2), draws, strict=True))

        def rand_below(limit, asked=asked):
            expected_limit, draw = next(asked)
            assert limit == expected_limit
            return draw

        orders[tuple(shuffled(list(range(5)), rand_below))] += 1
    assert orders == Counter(permutations(range(5)))


def test_the_stone_lands_on_every_place_equally_often():
    chance = random.Random(2)
    places = Counter(shuffle_cards(POTS[0], chance.randrange).index(STONE) for _ in range(7000))
    chi_square = sum((places[place] - 200) ** 2 / 200 for place in range(35))
    assert chi_square < 65.2  # 34 degrees of freedom, p = 0.001
