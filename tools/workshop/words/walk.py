"""A walk past every sentence of the device, on boards that print a proof of each screen."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from pocket_soup.build import Files
from pocket_soup.pantry.file_format import device_file
from pocket_soup.pantry.model import Pantry, Thing
from pocket_soup.virtual.image import write_files
from soup.games.monster.choices import OWN_CARDS, MonsterSetUp
from soup.games.stone.choices import StoneSetUp
from soup.logic import monster, stone
from soup.logic import pantry as on_device
from soup.logic.choices import BOX_PANTRY
from soup.logic.record import Record, fingerprint
from workshop.art.stored import built_in_pantry
from workshop.robot.hands import GUARD_MS, Handheld
from workshop.robot.monster import COUNT_MS, Referee
from workshop.robot.stone import StonePlayer
from workshop.words.proofs import Proof, read_proofs

_PROOFS = Path(__file__).parent.parent / "on_board/proofs.py"
_PROOFS_HEAP_BYTES = 1 << 20
_WHOLE_SELF_TEST_MS = 150_000


def proving(board: str = "devkit", files: Files | None = None, **options: Any) -> Handheld:
    """Return a device that prints proofs on its console."""
    files = {"boot.py": _PROOFS.read_bytes()} | (files or {})
    return Handheld(board, files=files, spare_heap_bytes=_PROOFS_HEAP_BYTES, **options)


def walk() -> list[Proof]:
    legs: list[tuple[Callable[[Handheld], None], str, dict[str, Any]]] = [
        (_stone_soup, "devkit", {"seed": 1}),
        (_monster_soup, "devkit", {}),
        (_other_ways_to_play, "devkit", {}),
        (_every_card, "devkit", {}),
        (_settings, "heltec-v3", {}),
        (_three_buttons, "feather-oled", {}),
        (_trouble, "devkit", {"flash_fails": True}),
        (_flat_battery, "heltec-v3", {"battery_mv": 3450}),
    ]
    printed = ""
    for leg, board, options in legs:
        with proving(board, **options) as device:
            leg(device)
            printed += device.console
    return read_proofs(printed)


def _stone_soup(device: Handheld) -> None:
    device.enter("Stone")
    device.set_option("Players", "6")
    _try_values(device, {"Who likes": 6, "Pantry": 2, "Daring": 2, "Mark": 2, "Hint": 2})
    device.reach("Pot")
    device.tap("right " * 4 + "down right")
    _how_to_play(device)
    device.set_option("Pot", "Middle")
    device.choose("Start")
    device.tap("b")
    device.choose("Quit game")
    device.tap("b")
    device.choose("Home (keep")
    device.enter("Stone")
    device.choose("New game")
    device.answer("Yes")
    pot = "Middle"
    for wanted in ("lost", "lost", "won"):  # The two losses make different offers.
        lose = wanted == "lost"
        for _ in range(10):
            device.wait(GUARD_MS)
            if StonePlayer(device, pot, "never" if lose else "first", lose).play() == wanted:
                break
            StonePlayer(device).play_again()
        device.tap("left right" + " a" * lose)
        pot = "Little"
    device.go_home()
    device.enter("Stone")
    device.reach("last ending")


def _monster_soup(device: Handheld) -> None:
    device.enter("Monster")
    device.set_option("Monsters", "4")
    _try_values(device, {"Time limit": 7, "Enter the cubes": 2})
    for pantry in ("Household", "Our own cards", "Monster’s"):
        device.set_option("Pantry", pantry)
        device.choose("What is in the bags?")
        device.wait(GUARD_MS)
        device.tap("a" if pantry == "Our own cards" else "right " * 10 + "a")
    device.choose("What is in the bags?")
    device.tap("right down " * 5 + "a b")  # One too many.
    _how_to_play(device)
    device.choose("Start")
    referee = Referee(device)
    referee.play_round((0, 0, 0, 0))
    for found in (2, 3, 4):
        device.tap("b")
        device.choose("Fix cubes")
        device.tap("b")
        device.choose("Drop out")
        device.tap("b b")
        referee.play_round((found, 0, 1, found))
    referee.reveal()
    device.tap("right left a")
    # Chance deals four of the five reactions, so it takes more tastings to see them all.
    for _ in range(3):
        _continue_at(device, monster.COUNT_CUBES)
        referee.reveal()


def _other_ways_to_play(device: Handheld) -> None:
    # Names this long leave the least room below a recipe.
    toys = ["Rubber duck", "Racing car", "Wooden die", "Front door key", "Spinning top"]
    _install_toys(device, *toys)
    device.start("Monster", Time="5 s", Enter="Off")
    referee = Referee(device)
    for _ in range(4):
        referee.get_ready()
        device.tap("a")
        device.wait(COUNT_MS + 20_000)
    referee.reveal()
    device.go_home()

    device.start("Monster", Time="No limit", Enter="On")
    referee.play_round((1, 1))
    referee.play_round((2, 2))
    referee.get_ready()
    device.tap("a")
    device.wait(COUNT_MS + 70_000)
    device.resume()
    gone = next(name for name in toys if device.screen.says(name))
    device.tap("b")
    device.choose("What is in the bags?")
    device.reach(gone.split()[0], "right")
    device.tap("down a b")
    _install_toys(device, "Ball", "Top", "Doll", "Kite")
    device.resume()
    _continue_at(device, monster.TIP)
    referee.get_ready()


def _every_card(device: Handheld) -> None:
    """A card that has just been turned has more room, so its name may break another way."""
    household = fingerprint(b"/soup/pantries/household.pantry")
    for stem, number in {"monster": BOX_PANTRY, "household": household}.items():
        for thing in _things(stem):
            _continue_at(device, monster.NEW_CARD, number, thing.card)
            device.expect(thing.name.split()[0])
    for card in range(stone.INGREDIENTS):
        game, soup = stone.StoneSoup(), [(card + n) % stone.INGREDIENTS for n in range(4)]
        game.start(StoneSetUp(), soup * 2 + [stone.FIRE_OUT] * 7 + [stone.STONE])
        _continue(device, "Stone", game)
        device.tap("a")


def _settings(device: Handheld) -> None:
    device.enter("Records")
    device.tap("a a")
    device.enter("Settings")
    _try_values(device, {"Sound": 2, "Lights": 5, "Contrast": 4, "Language": 0})
    device.choose("Erase records")
    device.answer("Yes")
    device.tap("a")
    device.choose("Self-test")
    device.wait(_WHOLE_SELF_TEST_MS)


def _three_buttons(device: Handheld) -> None:
    """Here a menu says how to go back, beside each row's picture."""
    for door in ("Stone", "Monster"):
        device.enter(door)
        device.tap("down " * 9)
        device.choose("Start")
        device.tap("b" + " down" * 6)
        device.go_home()
    device.enter("Settings")
    device.choose("Self-test")
    device.tap("a " + " ".join(device.buttons) + " a a a")


def _trouble(device: Handheld) -> None:
    device.tap("a a")
    device.wait(GUARD_MS)
    device.go_home()
    device.tap("right right right right")
    device.change(pixels_fail=True)
    device.tap("right")
    device.wait(GUARD_MS)
    device.change(pixels_fail=False, flash_fails=False)
    device.restart()
    device.enter("Settings")
    device.choose("Self-test")
    device.wait(_WHOLE_SELF_TEST_MS)
    device.hold("b")
    device.cut()
    device.wait(2000)
    device.release("b")
    device.wait(1000)


def _flat_battery(device: Handheld) -> None:
    device.wait(GUARD_MS)
    device.change(battery_mv=3250)
    device.wait(5000)


def _try_values(device: Handheld, rows: dict[str, int]) -> None:
    for label, values in rows.items():
        device.reach(label)
        device.tap("right " * values)


def _how_to_play(device: Handheld) -> None:
    device.choose("How to play")
    device.tap("right " * 8 + "b")


def _things(stem: str) -> list[on_device.Ingredient]:
    return on_device.Pantry("", 0, built_in_pantry(stem).partition(b"\n")[0]).ingredients


def _continue_at(device: Handheld, phase: int, pantry: int = OWN_CARDS, card: int = 0) -> None:
    """Go on with a game of four monsters, in any phase of its first round."""
    set_up, game = MonsterSetUp(), monster.MonsterSoup()
    set_up.players, set_up.pantry = 4, pantry
    game.start(set_up, [card] * monster.ROUNDS)
    game.phase = phase
    _continue(device, "Monster", game)


def _continue(device: Handheld, door: str, game: Record) -> None:
    write_files(device.image, {f"saves/{game.NAME}": game.seal()})
    device.restart()
    device.enter(door)
    device.choose("Continue")


def _install_toys(device: Handheld, *names: str) -> None:
    pantry = Pantry("toys", "Toys", [Thing(name) for name in names])
    write_files(device.image, device_file(pantry))
    device.restart()
