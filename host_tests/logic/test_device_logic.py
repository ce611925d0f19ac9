"""The pure parts of the device: debouncing, the cursor, changed spans, wrapping and lights."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pocket_soup.font import LETTERS
from soup.logic import cursor, light
from soup.logic.gauge import Gauge
from soup.logic.keypad import DOWN, LEFT, RIGHT, UP, A, B, Keypad
from soup.logic.spans import changed_spans
from soup.logic.text import lay_out, span
from soup.logic.wording import clock_text, short_clock_text

BOUNCE = st.lists(st.booleans(), max_size=20)  # A sample each millisecond.
FULL = list(range(35))


def presses(samples, button, every_ms=1):
    keypad = Keypad(0)
    samples = [False] * 50 + samples + [False] * 50
    return sum(bool(keypad.sample(closed << button, every_ms)) for closed in samples[::every_ms])


@given(BOUNCE, st.integers(30, 300), BOUNCE, st.sampled_from((1, 5, 10)))
def test_any_bounce_on_make_and_break_is_one_press(make, held_ms, release, every_ms):
    assert presses(make + [True] * held_ms + release, LEFT, every_ms) == 1


def test_without_a_b_holding_down_takes_its_step_back_and_is_b_once():
    keypad = Keypad(0, fitted=1 << DOWN | 1 << RIGHT | 1 << A)
    samples = [keypad.sample(closed << DOWN, 10) for closed in [0] * 5 + [1] * 300]
    assert [(at, pressed) for at, pressed in enumerate(samples, -5) if pressed] == [
        (0, 1 << DOWN),
        (70, 1 << UP | 1 << B),
    ]


def test_arrows_repeat_until_stuck_and_a_never_does():
    assert presses([True] * 1000, LEFT) == 5
    assert presses([True] * 10_000, LEFT) == presses([True] * 30_000, LEFT)
    assert presses([True] * 3000, A) == 1


@pytest.mark.parametrize(
    ("place", "arrow", "holes", "reached"),
    [
        (6, RIGHT, (), 0),
        (7, LEFT, (), 13),
        (2, UP, (), 30),
        (30, DOWN, (), 2),
        (0, RIGHT, (1, 2), 3),
        (0, DOWN, (0, 7), 14),
    ],
)
def test_the_cursor_wraps_and_skips_holes(place, arrow, holes, reached):
    assert cursor.step(place, arrow, [card for card in FULL if card not in holes], 7) == reached


@given(st.sets(st.sampled_from(FULL), min_size=1, max_size=9), st.sampled_from(FULL))
def test_the_cursor_reaches_every_card_of_any_board_and_no_hole(cards, start):
    reached, frontier = set(), [start]
    while frontier:
        place = frontier.pop()
        found = {cursor.step(place, arrow, sorted(cards), 7) for arrow in range(4)}
        frontier += found - reached
        reached |= found
    assert reached | ({start} & cards) == cards
    assert cursor.nearest(start, sorted(cards), 7) in cards


def test_places_are_named_by_column_and_row():
    assert [cursor.place_name(place, 7) for place in (0, 16, 34)] == ["A1", "C3", "G5"]


@given(st.sets(st.integers(0, 127)))
def test_spans_cover_every_change_and_begin_and_end_on_one(changed):
    new = bytes(at in changed for at in range(128))
    spans = changed_spans(memoryview(new), memoryview(bytes(128)))
    assert changed <= {at for start, end in spans for at in range(start, end)}
    assert all({start, end - 1} <= changed for start, end in spans)


IN_NAMES = [letter for letter in LETTERS if letter == " " or not letter.isspace()]


@given(st.text(IN_NAMES, min_size=1, max_size=24) | st.text("W ", min_size=20, max_size=24))
def test_any_name_fits_the_smallest_card_with_no_letter_lost(name):
    lines = [line for line, _ in lay_out(" ".join(name.split()), 53, 32)[1]]
    assert len(lines) <= 3
    assert max(map(span, lines)) <= 53
    spelt = "".join(LETTERS[glyph] for line in lines for glyph in line)
    assert spelt.replace(" ", "") == name.replace(" ", "")


def test_clock_text():
    assert [clock_text(tenths) for tenths in (0, 124, 600, 5999)] == [
        "0.0",
        "12.4",
        "1:00.0",
        "9:59.9",
    ]
    assert short_clock_text(754) == "1:15"


def painted(show, pixels, highest):
    frame = bytearray(3 * pixels)
    show.paint(frame, highest)
    show.advance()
    return [tuple(frame[at : at + 3]) for at in range(0, len(frame), 3)]


@pytest.mark.parametrize("pixels", range(1, 33))
def test_the_fire_burns_lower_on_any_number_of_pixels_and_never_blinks(pixels):
    show, counts = light.LightShow(pixels), []
    for left in range(10, -1, -1):
        show.choose(light.FIRE, light.ORANGE, left, 10)
        frames = [painted(show, pixels, light.gain(1, pixels, 250)) for _ in range(20)]
        (count,) = {sum(map(any, frame)) for frame in frames}
        counts.append(count)
    assert counts == sorted(counts, reverse=True)
    assert (counts[0], counts[-2] > 0, counts[-1]) == (pixels, True, 0)
    assert len(set(counts)) == min(pixels, 10) + 1


@given(st.integers(1, 32), st.integers(96, 2000), st.integers(0, 4))
def test_all_white_stays_within_the_current_cap(pixels, cap_ma, brightness):
    show = light.LightShow(pixels)
    show.choose(light.GLOW, light.WHITE)
    frame = painted(show, pixels, light.gain(brightness, pixels, cap_ma))
    assert sum(1 + sum(colour) * 20 / 255 for colour in frame) <= cap_ma + 1e-6
    assert any(frame[0]) == (brightness > 0)


def test_one_sag_is_not_a_flat_battery_and_no_battery_is_not_either():
    gauge = Gauge()
    states = []
    for millivolts in (3900, 3200, 3900, 3450, 3450, 3450, 3550, 3300, 3300, 3300, 600, 600, 600):
        gauge.take(millivolts)
        states.append("flat" if gauge.flat else "low" if gauge.low else "fine")
    assert states == ["fine"] * 5 + ["low"] * 4 + ["flat", "low", "low", "fine"]
