"""A walk through every screen of the device, stopping at each to name it."""

from collections.abc import Iterator

from pocket_soup.build import Files
from pocket_soup.pantry.file_format import device_file
from pocket_soup.pantry.model import Pantry, Thing
from workshop.robot.hands import SETTLED_MS, Handheld
from workshop.robot.monster import Referee
from workshop.robot.stone import StonePlayer

SEED = 1  # The first game is won after a stone question, and the second is lost.
_ROUNDS = ((1, 0, 1, 0), (2, 1, 1, 2), (1, 3, 2, 2), (4, 3, 4, 2))


def largest_pantry() -> Files:
    """Return a pantry of as many ingredients as there can be, all with long names."""
    names = [f"Grandma’s thimble no. {number}" for number in range(1, 25)]
    pantry = Pantry("sewing-box", "Sewing box", [Thing(name) for name in names])
    return device_file(pantry)


def tour(device: Handheld) -> Iterator[str]:
    """Start at home on a device with `largest_pantry`, and end there."""
    yield "home"
    yield from _stone_soup(device)
    yield from _monster_soup(device)
    yield from _own_pantry(device)
    device.enter("Records")
    yield "records"
    device.tap("a")
    yield "monster-records"
    device.tap("b")
    yield from _settings(device)


def _stone_soup(device: Handheld) -> Iterator[str]:
    device.enter("Stone")
    device.set_option("Players", "3")
    yield "stone-players"
    device.set_option("Pantry", "Household")
    device.reach("Start")
    yield "stone-pantry"
    device.set_option("Pantry", "Vegetables")
    device.reach("Daring")
    yield "stone-daring"
    device.choose("How to play")
    device.tap("a")
    yield "stone-how-to"
    device.tap("b")
    device.choose("Start")
    yield "stone-board"
    player = StonePlayer(device)
    for move in player.moves():
        device.wait(SETTLED_MS if move in ("flipped", "matched", "asked") else 0)
        top, bottom = player.table.pictures
        if move == "flipped" and top == 12 and len(player.turned) == 1 and player.turns > 3:
            yield "stone-fire"
        elif move == "flipped" and bottom is not None:
            yield "stone-mismatch"
        elif move == "passed" and player.turns == 12:
            yield "stone-kettle"
        elif name := {"asked": "question", "matched": "match", "won": "win"}.get(move):
            yield f"stone-{name}"
    device.tap("a b")
    yield "pause"
    device.choose("Settings")
    device.tap("b")
    device.choose("Quit game")
    yield "quit"
    device.tap("b b")
    StonePlayer(device, spends="never", curious=True).play()
    yield "stone-loss"
    device.go_home()


def _monster_soup(device: Handheld) -> Iterator[str]:
    device.enter("Monster")
    device.set_option("Pantry", "Monster’s")
    device.set_option("Monsters", "4")
    yield "monster-players"
    device.choose("What is in the bags?")
    device.tap("right right down")
    yield "monster-ingredients"
    device.tap("down b")
    device.choose("Start")
    yield "monster-box"
    device.tap("a a a")
    yield "monster-gather"
    device.reach("every bag", "right")
    yield "monster-fill"
    referee = Referee(device)
    for number, finds in enumerate(_ROUNDS, 1):
        moves = referee.round_moves(finds, 3100 * number)
        for step, move in enumerate(moves):
            if number == 4 and move in ("card", "ready", "search", "stopped"):
                yield f"monster-{move}"
            elif number == 4 and step == 16:
                yield "monster-cubes"
        if number == 2:
            yield "monster-tip"
            device.tap("b")
            device.choose("Fix cubes")
            yield "monster-fix"
            device.tap("b")
            device.choose("Drop out")
            yield "monster-drop-out"
            device.tap("b")
            device.choose("Settings")
            device.tap("b b")
    device.tap("a a")
    device.wait(900)
    yield "monster-taste"
    referee.reveal()
    yield "monster-win"
    device.go_home()


def _own_pantry(device: Handheld) -> Iterator[str]:
    device.enter("Monster")
    device.set_option("Pantry", "Sewing box")
    device.choose("What is in the bags?")
    device.tap("b")
    device.choose("Start")
    Referee(device).turn_card()
    yield "pantry-name"
    device.go_home()


def _settings(device: Handheld) -> Iterator[str]:
    device.enter("Settings")
    device.reach("Lights")
    yield "settings"
    device.choose("Self-test")
    yield "self-test-border"
    device.tap("a up left a")
    yield "self-test-buttons"
    device.go_home()
