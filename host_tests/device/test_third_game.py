"""A third game needs its folder and one line, and the manual walks through those very files."""

import re
from pathlib import Path

import pytest

from altered import built_with, source_of
from pocket_soup.paths import FIRMWARE
from pocket_soup.virtual.image import read_files
from soup.ui import art
from workshop.robot import hands
from workshop.robot.finger import MIDDLE, Finger

FOLDER = Path(__file__).parent.parent / "carrot"
FILES = {path.name: path.read_text("utf-8") for path in FOLDER.glob("*.py")}
LINE = '    Door("carrot", N_("Carrot Hunt"), light.PINK, art.CARROT),\n'
SEED = 0  # The first carrot is not under the first bowl.


def built_for(board):
    """Do to a copy of the firmware what the manual says, and build it."""
    doors = source_of("soup/games/doors.py").removesuffix("]\n") + LINE + "]\n"
    folder = {f"soup/games/carrot/{name}": text for name, text in FILES.items()}
    folder["soup/games/carrot/__init__.py"] += 'PARTS = ("rules", "table")\n'  # As 1.1.0 asked.
    table = "soup/games/carrot/table.py"
    folder[table] = folder[table].replace("soup.games.carrot.rules", ".rules")  # Either will do.
    return built_with(folder | {"soup/games/doors.py": doors}, board)


@pytest.fixture(scope="module")
def firmware():
    return built_for("devkit")


@pytest.fixture
def device(handheld, firmware, monkeypatch):
    monkeypatch.setattr(hands, "DOORS", (*hands.DOORS, "Carrot"))
    return handheld(seed=SEED, files=firmware)


def find_the_carrot(device):
    for bowl in range(3):
        if device.tap("right " * bowl + "a").find(art.CARROT):
            return
    pytest.fail(f"no carrot on {device.screen}")


def records_page(device):
    device.enter("Records")
    device.tap("a a")
    device.expect("Carrot Hunt")
    return device.screen


def test_it_is_third_on_home_and_five_dots_stand_clear_of_the_arrows(device):
    screen = device.tap("right right")
    assert screen.says("Carrot")
    [(left, y)], [(right, _)] = screen.find(art.POINT_LEFT), screen.find(art.POINT_RIGHT)
    columns = (any(screen.lit(x, row) for row in range(y, 64)) for x in range(left, right + 1))
    _, *dots, _ = "".join("#" if lit else " " for lit in columns).split()
    assert dots == ["#######"] * 5
    assert device.tap("right").says("Records")


def test_it_pauses_shows_how_to_play_and_continues_after_a_cut_or_sleep(device):
    device.start("Carrot")
    assert len(device.tap("a").find(art.BOWL)) == 2
    frame = device.wait(6000).frame
    device.tap("b")
    device.choose("How to play")
    device.expect("Lift a bowl")
    device.tap("a")
    device.choose("Continue")
    assert device.wait(6000).frame == frame

    device.restart()
    device.expect("Carrot")
    device.resume()
    assert device.wait(6000).frame == frame
    assert device.wait(190_000).power == "asleep"
    device.tap("a")
    assert device.wait(6000).frame == frame
    assert [name for name in read_files(device.image) if name.endswith(".bad")] == []


def test_it_ends_plays_again_and_keeps_its_ending_and_its_records_until_they_are_erased(device):
    device.start("Carrot")
    find_the_carrot(device)
    assert len(device.tap("a").find(art.BOWL)) == 3
    device.go_home()
    device.enter("Carrot")
    device.choose("last ending")
    assert device.screen.find(art.CARROT)
    device.tap("a")
    device.choose("Continue")
    find_the_carrot(device)
    device.go_home()
    assert records_page(device).says("Found: 2")

    device.go_home()
    device.enter("Settings")
    device.choose("Erase")
    device.answer("Yes")
    device.restart()
    device.enter("Carrot")  # Its finished game must not be counted afresh.
    device.go_home()
    assert records_page(device).says("Found: 0")


def test_on_a_touch_screen_it_has_colour_and_a_tap_lifts_the_bowl_that_was_touched(handheld):
    finger = Finger(handheld("cyd", SEED, built_for("cyd")))
    finger.touch(art.CARROT)
    left, middle, right = finger.tap(MIDDLE).find(art.BOWL)
    assert finger.tap(left).find(art.BOWL) == [middle, right]
    assert finger.tap(right).find(art.CARROT) or finger.tap(middle).find(art.CARROT)


def test_the_manual_quotes_the_line_and_every_file_whole():
    page = (FIRMWARE.parent / "docs/adding-a-game.md").read_text("utf-8")
    quoted = re.findall(r"```(?:python|diff)\n(.*?)```", page, re.DOTALL)
    assert sorted(quoted) == sorted(["+" + LINE, *FILES.values()])
