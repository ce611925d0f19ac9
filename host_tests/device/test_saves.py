"""Saved records on the device: released samples, damage, newer versions and a failing flash."""

import json
from contextlib import suppress

import pytest
from littlefs import LittleFSError

from pocket_soup.virtual.image import filesystem, read_files
from released.kinds import KINDS, fields_of
from released.samples import FIELDS, RELEASED, SAMPLES, resealed
from soup.ui import art
from workshop.robot.monster import Referee, read_recipe, read_reveal
from workshop.robot.stone import StonePlayer

FIRST = SAMPLES["1"]  # As release 1.0.0 stored them.
ON_BOARD = {"kinds.py": (RELEASED / "kinds.py").read_bytes()}


def run(handheld, files, program):
    """Run a program that has a new `saves` and the `KINDS` of record, in place of the games."""
    opening = "import json, os\nfrom soup.hw.saves import Saves\nsaves = Saves({})\n"
    opening += "from kinds import KINDS, fields_of\n"
    main = {"main.py": (opening + program).encode()}
    board = "cyd" if "saves/touch" in files else "devkit"
    device = handheld(board, files=files | ON_BOARD | main, boot_ms=2_000_000)
    assert device.state.power == "stopped"
    return device


def visit_everything(device):
    for door in ("Stone", "Records"):
        device.enter(door)
        device.tap("b")
    device.enter("Monster")
    device.choose("What is in the bags?")


@pytest.mark.parametrize("release", SAMPLES)
def test_every_released_record_opens_on_micropython_field_by_field(handheld, release):
    program = f"""
for name, expected in {FIELDS[release]!r}.items():
    record = KINDS[name]()
    print(json.dumps([name, saves.load(record) and fields_of(record, expected)]))
"""
    device = run(handheld, SAMPLES[release], program)
    assert dict(map(json.loads, device.console.splitlines())) == FIELDS[release]


def test_the_games_of_release_1_0_0_play_on_where_they_were(handheld):
    device = handheld(files=FIRST)
    assert (device.state.contrast, device.screen.says("Monster")) == (255, True)
    device.enter("Records")
    device.expect("1 soup")
    device.tap("b")

    device.enter("Stone")
    device.choose("Continue")
    player = StonePlayer(device, "Middle")
    assert (device.screen.says("Keep"), player.table.flames) == (True, 7)
    device.stop_drumming()
    device.tap("right a a")
    assert len(player.table.marked) == 1
    assert player.play() == "won"
    device.go_home()

    device.enter("Monster")
    device.choose("Continue")
    assert read_recipe(device.screen) == ["Ice cream cone", "Candy cane", "Fish bone"]
    referee = Referee(device)
    referee.search()
    device.tap("a")
    referee.enter((0, 3, 0))
    assert read_reveal(referee.play([(4, 0, 0)]), 3) == [(6, True), (5, False), (1, False)]
    device.go_home()
    device.enter("Monster")
    device.set_option("Pantry", "Toy box")
    device.choose("What is in the bags?")
    device.expect("duck")
    assert device.console == ""


SWEEP = """
def read(path):
    with open(path, "rb") as file:
        return file.read()
for name in NAMES:
    path = "/saves/" + name
    sound = read(path)
    for at in range(len(sound)):
        for damaged in (sound[:at], sound[:at] + bytes([sound[at] ^ 0x5A]) + sound[at + 1 :]):
            with open(path, "wb") as file:
                file.write(damaged)
            saves = Saves({})
            assert [each for each in NAMES if not saves.load(KINDS[each]())] == [name]
            assert read(path + ".bad") == damaged
            os.remove(path + ".bad")
    with open(path, "wb") as file:
        file.write(sound)
"""


def test_on_micropython_each_damaged_record_is_set_aside_and_the_rest_still_load(handheld):
    device = run(handheld, FIRST, f"NAMES = {list(FIELDS['1'])}" + SWEEP)
    damages = 2 * sum(len(FIRST[f"saves/{name}"]) for name in FIELDS["1"])
    assert device.console.count("set aside") == damages


@pytest.mark.parametrize("name", FIELDS["1"])
def test_the_device_plays_on_past_a_damaged_record_and_loses_nothing_else(handheld, name):
    path = f"saves/{name}"
    device = handheld(files=FIRST | {path: FIRST[path][:-1]})
    visit_everything(device)
    stored = read_files(device.image)
    assert stored.pop(path + ".bad") == FIRST[path][:-1]
    assert all(stored[other] == FIRST[other] for other in FIRST if not other.startswith("saves/"))
    for other in FIELDS["1"].keys() - {name}:
        before, after = KINDS[other](), KINDS[other]()
        before.unseal(FIRST[f"saves/{other}"])
        after.unseal(stored[f"saves/{other}"])
        assert fields_of(after, FIELDS["1"][other]) == fields_of(before, FIELDS["1"][other])


@pytest.mark.parametrize(
    ("there", "written"),
    [(None, True), (FIRST["saves/settings"], True), (b"PS", True), (resealed(b"PS\xff?"), False)],
    ids=["no file", "an older version's", "a damaged one", "a newer version's"],
)
def test_saving_a_record_never_loaded_writes_it_but_not_over_a_newer_one(handheld, there, written):
    program = "settings = KINDS['settings']()\nsettings.contrast = 1\nsaves.save(settings)\n"
    program += "print(not saves.failing)"
    device = run(handheld, {"saves/settings": there} if there else {}, program)
    settings = KINDS["settings"]()
    settings.contrast = 1
    assert read_files(device.image)["saves/settings"] == (settings.seal() if written else there)
    assert device.console.endswith(f"{written}\n")


def has_won(device):
    return bool(device.screen.find(art.ICON_NEW, inverted=True)) and not device.screen.find(
        art.COLD_HEARTH, rows=(12, 30)
    )


def play_through_notices(player):
    """Play on to a win, and return how often the device said that it cannot save."""
    device, notices = player.device, 0
    for _ in range(200):
        device.wait(800)
        if device.screen.says("Cannot save"):
            notices += 1
            device.tap("a")
        elif has_won(device):
            break
        else:
            with suppress(AssertionError):  # The notice can come between a flip and its card.
                next(player.moves())
    return notices


@pytest.mark.parametrize("name", ["saves/stone/game", "saves/records"])
def test_a_record_from_a_newer_version_is_left_untouched(handheld, name):
    newer = resealed(b"PS\xff" + bytes(range(150)))
    device = handheld(seed=1, files={name: newer})
    device.tap("a a")
    notices = play_through_notices(StonePlayer(device))
    assert (notices, has_won(device)) == (1, True)
    assert read_files(device.image)[name] == newer


def test_settings_from_a_newer_version_are_left_untouched(handheld):
    newer = resealed(b"PS\xff" + bytes(range(150)))
    device = handheld(files={"saves/settings": newer})
    device.enter("Settings")
    device.tap("right")
    device.expect("Cannot save")
    assert read_files(device.image)["saves/settings"] == newer


def fill_up(device):
    device.close()
    with filesystem(device.image) as flash:
        flash.mkdir("filler")
        for size in (65536, 2048, 200):
            with suppress(LittleFSError):
                for number in range(1000):
                    with flash.open(f"filler/{size}-{number}", "wb") as file:
                        file.write(bytes(size))
    device.restart()


@pytest.mark.parametrize("trouble", ["full", "failing"])
def test_play_goes_on_without_saving_and_says_so_once(handheld, trouble):
    device = handheld(seed=1, flash_fails=trouble == "failing")
    if trouble == "full":
        fill_up(device)
    device.tap("a a")
    device.wait(1000)
    device.expect("Cannot save")
    device.tap("a")
    player = StonePlayer(device)
    player.play_until("passed")
    device.go_home()
    device.expect("Not saving")
    device.tap("a a")
    assert player.play() == "won"


def test_saving_resumes_when_the_flash_recovers(device):
    device.tap("a a")
    device.wait(200)
    device.change(flash_fails=True)
    device.tap("a")
    device.wait(1000)
    device.change(flash_fails=False)
    device.tap("a right a")
    frame = device.wait(6000).frame
    device.resume()
    assert device.wait(6000).frame == frame


def test_a_win_that_the_flash_refused_is_counted_when_it_recovers(handheld):
    device = handheld(seed=1)
    device.start("Stone", Pot="Little")
    player = StonePlayer(device, "Little")
    for _ in range(3):
        player.play_until("matched")
    device.change(flash_fails=True)
    play_through_notices(player)
    assert has_won(device)
    device.change(flash_fails=False)
    device.tap("a")
    device.go_home()
    assert not device.screen.says("Not saving")
    device.restart()
    device.enter("Records")
    device.expect("1 soup")


@pytest.mark.parametrize("trouble", ["failing", "newer"])
def test_a_game_that_cannot_be_saved_outlives_sleep(handheld, trouble):
    newer = {"saves/stone/game": resealed(b"PS\xff")} if trouble == "newer" else {}
    device = handheld(seed=1, files=newer, flash_fails=trouble == "failing")
    device.tap("a a")
    device.wait(1000)
    device.tap("a")
    StonePlayer(device).play_until("matched")
    frame = device.wait(6000).frame
    assert device.wait(190_000).power == "asleep"
    device.tap("a")
    assert device.wait(6000).frame == frame
    device.tap("a")
    device.expect("Cannot save")
    assert newer.items() <= read_files(device.image).items()


def test_pausing_saves_the_cursor(device):
    device.tap("a a")
    device.wait(200)
    device.tap("right down b")
    device.resume()
    device.expect("B2")
