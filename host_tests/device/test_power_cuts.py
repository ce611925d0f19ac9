"""Whenever the power goes, the device comes back just before or just after that move."""

from itertools import pairwise

import pytest

from pocket_soup.virtual.image import read_files
from soup.logic.bests import Bests
from workshop.robot.hands import Handheld
from workshop.robot.monster import COUNT_MS, Referee, read_cubes
from workshop.robot.stone import StonePlayer

SEED = 1
PLAIN_WRITES = 2
ROUNDS = [(1, 0), (3, 2), (4, 4)]  # The first, third and fourth.
DOORS = ("Stone", "Monster")
SEARCH_MS = 1200  # Too short for the running clock to be saved, so that a search is one move.


def moves(device, door):
    """Play a whole game from home, yielding the name of every step."""
    device.start(door)
    yield "start"
    if door == "Stone":
        yield from StonePlayer(device, spends="last").moves()
    else:
        for number, finds in enumerate(ROUNDS):
            if number == 1:
                yield from round_with_false_shouts(device)
            yield from Referee(device).round_moves(finds, SEARCH_MS)
        Referee(device).reveal()
        yield "won"


def round_with_false_shouts(device):
    """Play round 2. One shout is taken back at the stopped clock, and one after the entries."""

    def keep_looking():
        device.answer("Keep looking")
        device.wait(COUNT_MS + SEARCH_MS)
        yield "search"
        device.tap("right")
        yield "stopped"

    def press(buttons):
        for button in buttons.split():
            device.tap(button)
            yield "entry"

    for move in Referee(device).round_moves((), SEARCH_MS):
        yield move
        if move == "stopped":
            break
    yield from keep_looking()
    yield from press("a up a up")
    assert device.tap("a").says("Nobody has")
    yield "false shout"
    yield from keep_looking()
    yield from press("a a up a")  # The first monster's entry is still there.


def soups_counted(device):
    bests = Bests()
    bests.unseal(read_files(device.image)["saves/records"])
    return bests.stone_soups + bests.monster_soups


def at_rest(device):
    return device.wait(5000).frame


@pytest.mark.parametrize("door", DOORS)
@pytest.mark.long
def test_a_cut_after_every_step_resumes_exactly_and_the_game_counts_once(handheld, door):
    device = handheld(seed=SEED)
    steps = []
    for move in moves(device, door):
        steps.append(move)
        if move == "search":  # It goes back to the referee, as test_monster_soup shows.
            continue
        if move == "card":  # It goes on by itself, so the cut comes at once.
            card = device.screen.frame
            device.resume()
            assert device.state.frame == card
            continue
        before = at_rest(device)
        device.resume()
        if move == "false shout":  # The question is not saved: the last entry leads to it again.
            assert read_cubes(device.screen) == 1
            device.tap("a")
        assert at_rest(device) == before, f"after {move}: {device.screen}"
    assert (steps[-1], len(steps) > 45) == ("won", True)
    assert ("false shout" in steps) == (door == "Monster")
    assert soups_counted(device) == 1
    assert device.console == ""


def outcome(image, door):
    """Boot an image, and return what continuing shows, and what the records screen then shows."""
    with Handheld(image=image) as device:
        device.enter("Records")
        records = device.screen.frame, device.tap("right").frame
        device.tap("b")
        device.enter(door)
        device.open_saved_game()
        frame = device.wait(50).frame
        assert device.console == ""
    return frame, records


@pytest.mark.parametrize("door", DOORS)
@pytest.mark.long
def test_a_write_torn_at_any_flash_operation_leaves_the_move_made_or_not(handheld, door):
    device = handheld(seed=SEED, log_flash=True)
    image = bytearray(device.image.read_bytes())
    ends, press = [0], device.press

    def press_after_noting(button):  # One step of the robot's may be several moves.
        ends.append(len(device.flash_log))
        return press(button)

    device.press = press_after_noting
    for _ in moves(device, door):
        ends.append(len(device.flash_log))
    assert len(device.flash_log) > 50
    assert any(len(data) == 4096 for _, data in device.flash_log), "erases are torn too"

    steps = sorted(set(pairwise(ends)))
    for index, (first, last) in enumerate(steps):
        before, torn = bytes(image), []
        for address, data in device.flash_log[first:last]:
            image[address : address + len(data) // 2] = data[: len(data) // 2]
            torn.append(bytes(image))
            image[address : address + len(data)] = data
        # Most moves are saved with no erase and no new file, and are much alike.
        if torn and (len(torn) > PLAIN_WRITES or index % 5 == 0):
            allowed = {outcome(before, door), outcome(bytes(image), door)}
            assert {outcome(each, door) for each in torn} <= allowed
    assert image == device.image.read_bytes()


def test_no_cut_undoes_a_flip_already_shown(handheld):
    class Cheat(StonePlayer):
        def flip(self, place):
            device.stop_drumming()
            began_ms = device.hold("a").ms
            while place in self.table.face_down:
                assert device.wait(1).ms < began_ms + 200, "no sign of the flip"
            device.release("a")
            device.resume()
            device.wait(200)

    device = handheld(seed=SEED)
    device.tap("a a")
    device.wait(200)
    assert Cheat(device).play() == "won"  # It raises if a card is face down after the cut.
