"""The firmware as a library: somebody's own program finds it."""

import pytest

from pocket_soup.build import device_files
from pocket_soup.paths import FIRMWARE
from pocket_soup.profile.reading import load_profile


@pytest.fixture
def program(handheld):
    def run(main, **files):
        files["main.py"] = "import gc; gc.threshold(16_384)\n" + main  # As 1.0.0's began.
        return handheld(files={name: text.encode() for name, text in files.items()})

    return run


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
from soup.games import doors
at_home = list(sys.modules)
for door in [door.name for door in doors.GAMES] + ["soup.games.records", "soup.games.settings"]:
    for name in open("/.soup/" + door).readline().decode().split():
        before = set(sys.modules)
        __import__(name)
        print(name, *[each for each in set(sys.modules) - before if each.startswith("soup.")])
    for name in list(sys.modules):
        if name.startswith("soup.") and name not in at_home:
            del sys.modules[name]
"""
    lines = [line.split() for line in program(main).console.splitlines()]
    assert [line for line in lines if line[1:] != line[:1]] == []
    assert {"soup.games.stone.table", "soup.games.monster.records"} <= {line[0] for line in lines}


def test_a_stray_pointer_into_a_forgotten_game_keeps_little_of_it(program):
    main = """
import asyncio, gc
from soup import app
from soup.games.preload import Preloader, module_named
from soup.hw.assets import Assets
preloader = Preloader(Assets())
asyncio.run(preloader.read("soup.games.stone"))
stray = module_named("soup.games.stone.table")
gc.collect()
before = gc.mem_alloc()
preloader.forget([])
gc.collect()
print(before - gc.mem_alloc())
"""
    assert int(program(main).console) > 20_000


@pytest.mark.parametrize(("letter", "said"), [(b"c", "13"), (b"k", "/soup/modules.bin is damaged")])
def test_code_is_read_and_checked_in_a_heap_with_only_small_gaps(handheld, letter, said):
    main = b"""
import gc, soup.logic.record, soup.logic.rules
blocks = [None] * 400
try:
    for at in range(400):
        blocks[at] = bytes(1200)
except MemoryError:
    for at in range(0, 400, 2):
        blocks[at] = None
gc.collect()
try:
    from soup.logic.stone import STONE
    print(STONE)
except ImportError as error:
    print(error)
"""
    code = device_files(load_profile())["soup/modules.bin"]
    code = code.replace(b"cards are missing", letter + b"ards are missing")
    assert handheld(files={"main.py": main, "soup/modules.bin": code}).console == f"{said}\n"
