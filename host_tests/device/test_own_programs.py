"""The firmware as a library: somebody's own program finds it."""

import pytest

from pocket_soup.paths import FIRMWARE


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
