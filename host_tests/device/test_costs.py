"""The deterministic costs, held to their targets. No time here counts the processor."""

from statistics import mean, quantiles

import pytest

from pocket_soup.profile.reading import board_names
from workshop.bench import probes
from workshop.bench.games import baseline, play_games
from workshop.bench.reading import LIMITS, readings
from workshop.bench.touch import WHOLE_GLASS_BYTES, touch_games

pytestmark = pytest.mark.usefixtures("micropython")


def test_moves_flips_and_games_cost_no_more_than_their_targets():
    samples = play_games(3)
    assert mean(samples.move_bytes) <= 130
    assert quantiles(samples.move_ms, n=100)[-1] <= 30
    assert max(samples.flip_ms) <= 100
    assert samples.longest_transfer_us <= 3500
    assert mean(samples.game_erases) <= 5
    assert samples.game_heap[-1] <= samples.game_heap[0] + 2048


def test_a_game_by_touch_takes_a_tap_a_card_and_sends_only_what_changed():
    samples = touch_games(1)
    assert samples.extra_taps == [3], "the door, Start, and on to the ending"
    assert WHOLE_GLASS_BYTES <= samples.table_bytes[0] <= 155_000
    assert mean(samples.card_bytes) <= WHOLE_GLASS_BYTES
    assert samples.still_bytes == 0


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
def test_power_on_waits_for_the_panel_and_the_flash_for_under_half_a_second(board):
    assert probes.boot_waits_ms(board) <= 500


def test_boot_opening_and_starting_read_no_more_than_their_limits_nor_far_less():
    found = readings()
    assert list(found) == list(LIMITS)
    for when, limit in LIMITS.items():
        assert found[when].files <= limit.files, when
        assert limit.bytes / 3 < found[when].bytes <= limit.bytes, when
