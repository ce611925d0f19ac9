"""Saved records: samples from this release, damage, newer versions, and a flash that fails."""

import struct
import zlib
from contextlib import suppress
from pathlib import Path

import pytest
from littlefs import LittleFSError

from pocket_soup.virtual.image import filesystem, read_files
from soup.logic.bests import Bests
from soup.logic.choices import BOX_PANTRY, MonsterSetUp, Settings, StoneSetUp
from soup.logic.monster import MonsterSoup
from soup.logic.pantry import Pantry, Switches
from soup.logic.record import DamagedError
from soup.logic.stone import StoneSoup
from workshop.art.stored import built_in_pantry
from workshop.robot.monster import Referee, read_recipe, read_reveal
from workshop.robot.stone import StonePlayer

# Files as a device stored them. Never change these: every later version must open them.
RELEASED = Path(__file__).parent.parent / "released/1"
SAMPLES = {
    path.relative_to(RELEASED).as_posix(): path.read_bytes()
    for path in RELEASED.rglob("*")
    if path.is_file()
}


def records():
    switches = Switches(Pantry("", BOX_PANTRY, built_in_pantry().split(b"\n")[0]))
    kinds = [
        Settings(),
        StoneSetUp(),
        MonsterSetUp(),
        StoneSoup(),
        MonsterSoup(),
        Bests(),
        switches,
    ]
    return {f"saves/{record.NAME}": record for record in kinds}


def resealed(body):
    return body + struct.pack("<I", zlib.crc32(body))


def visit_everything(device):
    for door in ("Stone", "Records"):
        device.enter(door)
        device.tap("b")
    device.enter("Monster")
    device.choose("What is in the bags?")


@pytest.mark.parametrize("name", records())
def test_each_released_record_opens_whole_and_fits_inline(name):
    record = records()[name]
    record.unseal(SAMPLES[name])
    assert record.seal() == SAMPLES[name]
    assert len(SAMPLES[name]) <= 128


def test_released_files_play_on_where_they_were(handheld):
    device = handheld(files=SAMPLES)
    assert (device.state.contrast, device.screen.says("Monster")) == (255, True)
    device.enter("Records")
    device.expect("1 soup")
    device.tap("b")

    device.enter("Stone")
    device.choose("Continue")
    player = StonePlayer(device, "Middle")
    assert (device.screen.says("Keep"), player.table.flames) == (True, 7)
    device.wait(800)
    device.tap("right a")
    device.wait(800)
    device.tap("a")
    player.go_to(player.table.face_down[-1])
    assert len(player.table.marked) == 1
    device.go_home()

    device.enter("Monster")
    device.choose("Continue")
    assert read_recipe(device.screen) == ["Ice cream cone", "Candy cane", "Fish bone"]
    referee = Referee(device)
    referee.search()
    device.tap("a")
    referee.enter((0, 3, 0))
    device.tap("a")
    assert read_reveal(referee.play([(4, 0, 0)]), 3) == [(6, True), (5, False), (1, False)]
    device.go_home()
    device.enter("Monster")
    device.set_option("Pantry", "Toy box")
    device.choose("What is in the bags?")
    device.expect("duck")
    assert device.console == ""


@pytest.mark.parametrize("name", records())
def test_every_truncation_and_every_value_of_every_byte_is_noticed(name):
    sealed, record = SAMPLES[name], records()[name]
    damaged = [sealed[:length] for length in range(len(sealed))] + [sealed + b"\0"]
    for at in range(len(sealed)):
        damaged += [
            sealed[:at] + bytes([sealed[at] ^ bits]) + sealed[at + 1 :] for bits in range(1, 256)
        ]
    for content in damaged:
        with pytest.raises(DamagedError):
            record.unseal(content)


@pytest.mark.parametrize("name", records())
def test_nonsense_under_a_right_checksum_is_damage_or_harmless(name):
    body, refused = SAMPLES[name][:-4], 0
    variants = [
        body[:at] + bytes([value]) + body[at + 1 :]
        for at in range(3, len(body))
        for value in (0, 7, 200, 255)
    ]
    for variant in [*variants, body[:-1], body + b"\0"]:
        try:
            records()[name].unseal(resealed(variant))
        except DamagedError:
            refused += 1
    assert refused >= 2


SWEEP = b"""
import os
from soup.hw.storage import Storage
from soup.logic import bests, choices, monster, pantry, stone
def new_storage():
    storage = Storage({})
    storage._art.close()
    return storage
storage = new_storage()
box = pantry.Pantry("", 1, storage.read_line("/soup/pantries/monster.pantry"))
kinds = [choices.Settings, choices.StoneSetUp, choices.MonsterSetUp, stone.StoneSoup]
kinds += [monster.MonsterSoup, bests.Bests, lambda: pantry.Switches(box)]
for kind in kinds:
    path = "/saves/" + kind().NAME
    sound = storage.read_part(path, 0, 200)
    for at in range(len(sound)):
        for damaged in (sound[:at], sound[:at] + bytes([sound[at] ^ 0x5A]) + sound[at + 1 :]):
            with open(path, "wb") as file:
                file.write(damaged)
            storage = new_storage()
            assert [storage.load(each()) for each in kinds] == [each != kind for each in kinds]
            assert storage.read_part(path + ".bad", 0, 200) == damaged
            os.remove(path + ".bad")
    with open(path, "wb") as file:
        file.write(sound)
"""


def test_on_micropython_each_is_set_aside_and_the_rest_still_load(handheld):
    device = handheld(files=SAMPLES | {"main.py": SWEEP}, boot_ms=2_000_000)
    assert device.state.power == "stopped"
    assert device.console.count("set aside") == 2 * sum(len(SAMPLES[name]) for name in records())


@pytest.mark.parametrize("name", records())
def test_the_device_plays_on_past_a_damaged_record_and_loses_nothing_else(handheld, name):
    device = handheld(files=SAMPLES | {name: SAMPLES[name][:-1]})
    visit_everything(device)
    stored = read_files(device.image)
    assert stored.pop(name + ".bad") == SAMPLES[name][:-1]
    assert all(stored[other] == SAMPLES[other] for other in SAMPLES if other != name)


def play_through_notices(player):
    """Play on to a win, and return how often the device said that it cannot save."""
    device, notices = player.device, 0
    for _ in range(200):
        device.wait(800)
        if device.screen.says("Cannot save"):
            notices += 1
            device.tap("a")
        elif device.screen.says("Soup!"):
            break
        else:
            with suppress(AssertionError):  # The notice can come between a flip and its card.
                next(player.moves())
    return notices


@pytest.mark.parametrize("name", ["saves/stone/game", "saves/settings", "saves/records"])
def test_a_record_from_a_newer_version_is_left_untouched(handheld, name):
    newer = resealed(b"PS\x02" + bytes(range(150)))
    device = handheld(seed=1, files={name: newer})
    device.tap("a a")
    notices = play_through_notices(StonePlayer(device))
    assert (notices, device.screen.says("Soup!")) == (1, True)
    assert read_files(device.image)[name] == newer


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
    frame = device.tap("a right a").frame
    device.resume()
    assert device.screen.frame == frame


def test_a_win_that_the_flash_refused_is_counted_when_it_recovers(handheld):
    device = handheld(seed=1)
    device.start("Stone", Pot="Little")
    player = StonePlayer(device, "Little")
    for _ in range(3):
        player.play_until("matched")
    device.change(flash_fails=True)
    play_through_notices(player)
    device.expect("Soup!")
    device.change(flash_fails=False)
    device.tap("a")
    device.go_home()
    assert not device.screen.says("Not saving")
    device.restart()
    device.enter("Records")
    device.expect("1 soup")


@pytest.mark.parametrize("trouble", ["failing", "newer"])
def test_a_game_that_cannot_be_saved_outlives_sleep(handheld, trouble):
    newer = {"saves/stone/game": resealed(b"PS\x02")} if trouble == "newer" else {}
    device = handheld(seed=1, files=newer, flash_fails=trouble == "failing")
    device.tap("a a")
    device.wait(1000)
    device.tap("a")
    StonePlayer(device).play_until("matched")
    frame = device.wait(6000).frame
    assert device.wait(190_000).power == "asleep"
    device.tap("a")
    device.wait(2000)
    device.expect("Cannot save")
    device.tap("a")
    assert device.wait(6000).frame == frame
    assert newer.items() <= read_files(device.image).items()


def test_pausing_saves_the_cursor(device):
    device.tap("a a")
    device.wait(200)
    device.tap("right down b")
    device.resume()
    device.expect("B2")
