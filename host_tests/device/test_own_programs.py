"""The firmware as a library: somebody's own program finds it, and 1.0.0's calls do their jobs."""

import pytest

from pocket_soup.paths import FIRMWARE
from soup.ui import art

WITH_A_POCKET = """
import asyncio
from soup.hw.board import Board
from soup.ui import art
from soup.ui.pocket import Pocket
{}
board = Board()
for driver in (board.buttons, board.display):
    asyncio.create_task(driver.run())
asyncio.run(flow(Pocket(board)))
"""


@pytest.fixture
def program(handheld):
    def run(main, **files):
        files["main.py"] = "import gc; gc.threshold(16_384)\n" + main  # As 1.0.0's began.
        return handheld(files={name: text.encode() for name, text in files.items()})

    return run


@pytest.fixture
def flow(program):
    return lambda text: program(WITH_A_POCKET.format(text))


def test_a_main_py_imports_the_rules_and_modules_of_its_own_inside_soup(program):
    mine = {
        "soup/mine.py": "from soup.logic.stone import POTS",
        "soup/logic/yours.py": "N = 5",
        "soup/kit/__init__.py": "",
        "soup/kit/part.py": "N = 6",
    }
    main = "import soup.logic.stone, soup.mine, soup.logic.yours, soup.kit.part\n"
    main += (
        "print(soup.logic.stone.STONE, len(soup.mine.POTS), soup.logic.yours.N, soup.kit.part.N)"
    )
    assert program(main, **mine).console == "13 3 5 6\n"


def test_once_the_games_have_stopped_at_the_repl_every_module_can_be_imported(handheld):
    main = (FIRMWARE / "main.py").read_bytes()
    typed = b"import soup.logic.stone, soup.games.monster.flow, soup.mine\nprint(soup.mine.N)"
    device = handheld(files={"main.py": main + typed, "soup/mine.py": b"N = 5"}, boot_ms=0)
    device.hold("b")
    device.wait(2000)
    device.release("b")
    assert device.wait(1000).console.endswith("5\n")


def test_each_name_that_is_read_ahead_reads_one_module_so_that_none_takes_long(program):
    main = """
import sys
from soup import app
from soup.games import preload, doors, loading
def read(names):
    for name in names:
        before = set(sys.modules)
        __import__(name)
        print(name, *[each for each in set(sys.modules) - before if each.startswith("soup.")])
read(preload._SHARED)
for door in doors.GAMES:
    with loading.Borrowed():
        read([door.name])
        parts = sys.modules[door.name].PARTS
        read([part if "." in part else door.name + "." + part for part in parts])
        read([door.name + ".table"])
        print("done")
"""
    *games, _ = program(main).console.split("done\n")
    assert len(games) >= 2
    for game in games:
        *parts, table = map(str.split, game.splitlines())
        assert [line for line in parts if line[1:] != line[:1]] == []
        assert table[1:] == [], "PARTS leaves something out"


def test_a_file_that_was_rewritten_is_read_afresh(program):
    main = """
from soup.hw.storage import Storage
storage = Storage({})
for text in ("one", "three"):
    with open("/notes.txt", "w") as file:
        file.write(text)
    print(storage.read_line("/notes.txt"), storage.read_part("/notes.txt", 1, 9))
"""
    assert program(main).console == "b'one' b'ne'\nb'three' b'hree'\n"


def test_a_move_and_the_views_of_stone_soup_take_their_old_arguments(flow):
    device = flow("""
from soup.games.stone import flow as stone, view
from soup.logic.choices import StoneSetUp
from soup.logic.stone import POTS, StoneSoup, shuffle_cards
async def flow(pocket):
    game = StoneSoup()
    game.start(StoneSetUp(), shuffle_cards(POTS[0], lambda below: 0))
    await stone.move(pocket, game)
    screen = pocket.screen
    drawings = [
        lambda _: view.draw_table(screen, game),
        lambda _: view.draw_choosing(screen, game),
        lambda _: view.draw_flipping(screen, game, 20),
        lambda _: view.draw_ending(screen, game),
    ]
    print(game.turned, len({screen.sketch(draw) for draw in drawings + [id]}))
""")
    device.tap("right a")
    assert device.console == "[1] 5\n"


def test_the_entries_and_views_of_monster_soup_take_their_old_arguments(flow):
    device = flow("""
from soup.games.monster import pausing, recipe_view, scoring, view
from soup.games.monster.shelf import Shelf
from soup.logic.choices import MonsterSetUp
from soup.logic.keypad import UP
from soup.logic.monster import READY, MonsterSoup
async def flow(pocket):
    shelf, game = Shelf(pocket.storage), MonsterSoup()
    game.start(MonsterSetUp(), shelf.in_the_bags(1)[:4])
    recipe = shelf.recipe(1, game.cards)
    game.phase = READY
    game.start_search(), game.stop_search(2000), game.end_search()
    await scoring.enter_cubes(pocket, game)
    scoring.change_cubes(pocket, game, 1, 0, UP)
    game.end_scoring(), game.go_on()
    drawings = [
        lambda screen: view.draw_ready(screen, recipe),
        view.draw_nobody_has_all,
        lambda screen: recipe_view.draw_clock(screen, 12, 0),
        lambda screen: recipe_view.draw_recipe(screen, recipe),
        lambda screen: scoring.draw_cubes(screen, game, 1, 0, "Cubes"),
    ]
    print(game.cubes[0], len({pocket.screen.sketch(draw) for draw in drawings + [id]}))
    print([row.label for row in pausing.pause_rows(pocket, game)], len(shelf.titles()))
""")
    device.tap("a up a")
    assert device.console == "[1, 1, 0, 0] 6\n['Fix cubes', 'Drop out'] 3\n"


def test_a_menu_of_options_and_the_dialogs_take_their_old_arguments(flow):
    device = flow("""
from soup.games.settings import comfort_rows
from soup.logic.choices import StoneSetUp
from soup.ui.dialogs import pick_answer, show_until_a
from soup.ui.menu import Item, pick_item
from soup.ui.options import Option
async def flow(pocket):
    set_up, done = StoneSetUp(), Item(art.ICON_PLAY, "Done", art.FIRE)
    cooks = Item(art.ICON_PEOPLE, "Cooks", art.CAT)
    option = Option(cooks, set_up, "players", lambda: ((2, "Two"), (3, "Three")))
    print(await pick_item(pocket, [option, done], done) is done, set_up.players, option.label)
    print(await pick_answer(pocket, id, ((art.ICON_CROSS, "Tea"), (art.ICON_TICK, "Soup"))))
    await show_until_a(pocket, id, 700)
    print(comfort_rows(pocket)[0].label)
""")
    assert device.tap("right").says("Three")
    device.tap("a a right a")
    device.wait(300)
    device.press("a")
    assert device.console == "True 3 Cooks\n1\n", "the guard let a press through"
    device.wait(700)
    device.tap("a")
    assert device.console.endswith("Sound\n")


def test_a_table_written_for_1_0_0_is_dealt_played_and_counted(flow):
    device = flow("""
from soup.games.table import Table
from soup.logic.choices import Choices
from soup.ui.dialogs import show_until_a
class Stirring(Choices):
    NAME, LAYOUT, FIELDS, over = "stirring", "<B", (("over", 0, 1),), 0
class Stir(Table):
    def set_up_rows(self):
        return lambda screen: screen.picture(art.CAT, 60, 20), []
    def deal(self):
        self.game.over = 0
    async def move(self):
        await show_until_a(self.pocket, id)
        self.game.over = 1
    def count(self):
        self.bests.stone_soups = self.game.over
    def celebrate(self):
        return lambda screen: screen.picture(art.FROG, 0, 0)
async def flow(pocket):
    table = Stir(pocket, Stirring())
    await table.run(False)
    print(table.bests.stone_soups)
""")
    assert device.screen.find(art.CAT)
    assert device.tap("a a").find(art.FROG)
    device.tap("b")
    assert device.console == "1\n"
