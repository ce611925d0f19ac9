"""The deterministic costs, held to their targets."""

from statistics import mean, quantiles

import pytest

from pocket_soup.profile.reading import board_names
from workshop.bench import probes
from workshop.bench.games import baseline, play_games
from workshop.bench.heap import peak_heap_bytes

pytestmark = pytest.mark.usefixtures("micropython")


def test_moves_flips_and_games_cost_no_more_than_their_targets():
    samples = play_games(3)
    assert mean(samples.move_bytes) <= 130
    assert quantiles(samples.move_ms, n=100)[-1] <= 30
    assert max(samples.flip_ms) <= 100
    assert samples.longest_transfer_us <= 3500
    assert mean(samples.game_erases) <= 5
    assert samples.game_heap[-1] <= samples.game_heap[0] + 2048


def test_the_meters_see_what_the_usual_ways_cost():
    frames, as_json = play_games(1, baseline("whole_frames")), play_games(1, baseline("json_saves"))
    assert min(frames.move_bytes) == 1044
    assert frames.longest_transfer_us > 23_000
    assert as_json.game_erases[0] > 50


def test_what_is_still_costs_nothing():
    assert probes.still_costs() == (0, 0)


def test_a_poll_and_a_frame_of_fire_allocate_nothing():
    assert probes.allocations() == (0, 0)
    assert probes.allocations("devkit-adafruit")[1] > 0


@pytest.mark.parametrize("board", board_names())
def test_home_takes_presses_within_half_a_second(board):
    assert probes.boot(board=board)[0] <= 500


def test_the_32_bit_heap_stays_within_100_kb():
    assert peak_heap_bytes() <= 100_000
