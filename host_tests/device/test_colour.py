"""Both games, the menus and the self-test on a colour glass, by touch."""

import pytest
from PIL import Image

from pocket_soup.languages.catalogue import language_codes
from pocket_soup.pantry.file_format import without_colour
from pocket_soup.paths import BOARDS, FIRMWARE
from pocket_soup.virtual.device import BRUSH, PALM
from released.samples import SAMPLES
from soup.ui import art
from workshop.art.stored import pantry_pictures, pantry_twins
from workshop.robot.finger import (
    CORNER,
    MIDDLE,
    SETTLED_MS,
    Finger,
    RefereeByTouch,
    StoneByTouch,
    read_totals,
)
from workshop.robot.glass import CREAM, INK, ORANGE
from workshop.robot.touch_tour import CROSSES, touch_tour
from workshop.robot.tour import SEED, largest_pantry

BOX = pantry_twins((FIRMWARE / "soup/pantries/monster.pantry").read_bytes())
MUSHROOM, BROCCOLI = art.SOUP_CARDS[4], art.SOUP_CARDS[7]  # With SEED, on A1 and B1.

# Before each frame it draws the same one in every language, and prints whatever is amiss.
INSPECTOR = """
    from soup.logic.wording import Words
    from soup.ui.colour import font
    from soup.ui.painter import Painter

    def words(code, files={}):
        file = files[code] = files.get(code) or open(f"/soup/languages/{code}.words", "rb")
        return Words(lambda offset, length: (file.seek(offset), file.read(length))[1])

    def break_anywhere(text, *room, real=font.break_anywhere):
        if "Grandma" not in text or len(real(text, *room)) > room[1]:
            print("FAULT: cut", text)
        return real(text, *room)

    def paint(self, draw, a_works, real=Painter.paint, seen=[None]):
        screen, own = self.screen, self.screen.words
        screen.begin(0, -1, a_works)
        draw(screen)
        texts = [shape[5] for shape in screen.scene if type(shape[5]) is bytes]
        for code in CODES * (texts != seen[0]):
            screen.words = words(code)
            screen.begin(0, -1, a_works)
            draw(screen)
        screen.words, seen[0] = own, texts
        for x, y, width, height, _ in screen.targets:
            if min(width, height, 320 - x, 240 - y) < 40:
                print("FAULT: small", x, y, width, height)
        real(self, draw, a_works)

    font.break_anywhere, Painter.paint = break_anywhere, paint
    app.run()
"""


@pytest.fixture
def finger(handheld):
    return Finger(handheld("cyd", SEED))


@pytest.fixture
def table(finger):
    """Two taps in the middle of the glass, however quick."""
    finger.tap(MIDDLE, 0)
    finger.tap(MIDDLE)
    table = StoneByTouch(finger)
    assert len(table.places(ORANGE)) == 35
    return table


@pytest.mark.long
def test_on_every_screen_targets_have_40_pixels_and_no_language_has_a_word_cut(handheld):
    inspector = INSPECTOR.replace("CODES", str([code for code in language_codes() if code != "en"]))
    main = (FIRMWARE / "main.py").read_text("utf-8").replace("    app.run()\n", inspector)
    assert inspector in main
    device = handheld(
        "cyd", SEED, largest_pantry() | {"main.py": main.encode()}, spare_heap_bytes=20_000
    )
    screens = set(touch_tour(Finger(device)))
    assert {line for line in device.console.splitlines() if line.startswith("FAULT")} == set()
    assert screens >= {"stone-asked", "stone-won", "stone-lost", "monster-win", "self-test-cross"}


def test_a_card_shows_in_its_place_and_large_with_its_name_for_a_moment(table):
    glass = table.finger.tap(table.middle(0), 200)
    assert glass.find(MUSHROOM) == [(20, 20), (220, 82)] and glass.find_text("Mushroom")
    table.finger.device.wait(SETTLED_MS)
    assert table.finger.glass.find(MUSHROOM) == [(20, 20)]
    assert len(table.places(ORANGE)) == 34


def test_a_tap_on_the_large_card_puts_it_away_and_turns_nothing_under_it(table):
    table.finger.tap(table.middle(0), 100)
    assert table.finger.tap((220, 100), 0).find(MUSHROOM) == [(20, 20)]
    assert table.places(CREAM) == [0]


def test_a_mismatch_stays_through_drumming_and_a_cut_until_the_next_card_is_tapped(table):
    finger = table.finger
    for place in (0, 1, 1, 1, 1, 1):
        finger.tap(table.middle(place), 100)
    finger.device.restart()
    finger.tap(MIDDLE)
    glass = finger.tap(MIDDLE, 5000)
    assert (glass.find(MUSHROOM), glass.find(BROCCOLI)) == ([(20, 20)], [(60, 20)])
    assert (300, 21) in glass.find(art.RABBIT)
    finger.tap(table.middle(0), SETTLED_MS)
    assert table.places(CREAM) == [0]


def brush(device, pressure=BRUSH):
    device.touch(100, 100, pressure)
    device.wait(400)


def slide(device):
    for x in range(20, 260, 6):
        device.touch(x, 100)
        device.wait(10)


def noise(device):
    device.change(touchscreen_noise=1500)
    device.touch(100, 100)
    device.wait(3000)
    device.change(touchscreen_noise=0)


def palm(device):
    brush(device, PALM)


@pytest.mark.parametrize("no_tap", [brush, slide, noise, palm])
def test_only_a_tap_turns_a_card(table, no_tap):
    device = table.finger.device
    no_tap(device)
    device.lift()
    device.wait(SETTLED_MS)
    assert len(table.places(ORANGE)) == 35
    table.finger.tap(table.middle(16), SETTLED_MS)
    assert table.places(CREAM) == [16]


def test_a_panel_that_is_stuck_when_the_cards_come_turns_none(finger):
    finger.tap(MIDDLE)
    finger.device.touch(*MIDDLE)
    finger.device.wait(30_000)
    finger.device.lift()
    finger.device.wait(SETTLED_MS)
    assert len(StoneByTouch(finger).places(ORANGE)) == 35


@pytest.mark.parametrize("colours", ["none", "cut off"])
def test_a_pantry_without_colour_pictures_plays_in_one_bit(handheld, colours):
    content = SAMPLES["1"]["pantries/toy-box.pantry"]
    if colours == "cut off":
        content = without_colour((FIRMWARE / "soup/pantries/monster.pantry").read_bytes())
    finger = Finger(handheld("cyd", SEED, {"pantries/toys.pantry": content}))
    finger.enter("Stone")
    finger.set_option(art.ICON_POT, 2)
    finger.start()
    table, seen = StoneByTouch(finger, "Little"), set()
    for place in range(8):
        finger.tap(table.middle(place), SETTLED_MS)
        glass, (x, y) = finger.glass, table.middle(place)
        bits = Image.new("1", (32, 32))
        bits.putdata([glass.has(INK, (x - 16 + at % 32, y - 16 + at // 32)) for at in range(1024)])
        seen.add(bits.tobytes())
    assert seen & {small[2:] for small, _ in pantry_pictures(content).values()}


@pytest.mark.parametrize(
    "buttons", ["", "[buttons]\ndown = 22\nright = 18\na = 27\nb = 19"], ids=["none", "with B"]
)
def test_the_start_row_shows_a_pantrys_whole_title(handheld, tmp_path, buttons):
    profile = tmp_path / "board.toml"
    profile.write_text((BOARDS / "cyd.toml").read_text("utf-8") + buttons, "utf-8")
    finger = Finger(handheld(str(profile), files=largest_pantry()))
    assert finger.enter("Monster").find_text("Sewing box")


def test_monster_soup_shows_its_things_large_and_leaves_out_one_that_is_missing(finger):
    def shown(size):
        return [name for name, twins in BOX.items() if finger.glass.find(twins[size])]

    finger.enter("Monster")
    finger.start()
    finger.touch(art.ICON_MONSTER)
    finger.go()
    for name in list(BOX)[:4]:
        assert shown(2) == [name]
        assert finger.touch("Missing?").find_text("Left out")
        finger.go()
    referee, recipe = RefereeByTouch(finger), []
    for finds in ((1, 0), (2, 1), (2, 3), (4, 4)):
        for move in referee.round_moves(finds):
            if move == "card" and not finger.glass.go_key():
                recipe += shown(2)
            elif move == "search":
                assert sorted(shown(2 if len(recipe) < 3 else 1)) == sorted(recipe)
    assert sorted(recipe) == sorted(list(BOX)[4:])
    assert "taste" in list(referee.reveal())

    finger.touch(art.ICON_PENCIL)
    assert referee.entries(2) == [4, 4]
    referee.enter((1, 4))
    assert read_totals(finger.tap(CORNER)) == [(6, False), (8, True)]


def test_a_glass_that_is_far_out_is_calibrated_from_a_touch_at_power_on(handheld):
    finger = Finger(handheld("cyd", touchscreen_edges=(3900, 350, 500, 3500)))
    finger.device.touch(*MIDDLE)
    finger.device.restart()
    finger.device.lift()
    finger.device.wait(SETTLED_MS)
    finger.go()
    for cross in CROSSES:
        finger.tap(cross)
    assert "The touch screen is calibrated." in finger.device.console
    finger.device.restart()
    assert finger.enter("Records").find_text("Fewest turns")
