"""The shape of the project: import directions, fresh generated files, and a sound manual."""

import ast
import re
from graphlib import TopologicalSorter

import pytest

from pocket_soup.browser.scripts import PAGE
from pocket_soup.paths import FIRMWARE
from pocket_soup.profile.keys import SECTIONS
from workshop.art.generate import art_files
from workshop.screens import PICTURES, looks_the_same, screen_files

ROOT = FIRMWARE.parent
SOURCES = {path.relative_to(FIRMWARE).as_posix(): path for path in FIRMWARE.rglob("*.py")}
GAMES = sorted(path.parent.name for path in FIRMWARE.glob("soup/games/*/table.py"))
EVERYWHERE = ("typing", "collections.abc", "soup.logic")
FLOWS = (*EVERYWHERE, "soup.load", "array", "soup.ui", "soup.games", "random", "time")
MAY_IMPORT = {
    "soup/logic/": (*EVERYWHERE, "binascii", "json", "struct"),
    "soup/ui/": (*EVERYWHERE, "soup.ui", "array", "framebuf", "gc", "micropython", "time"),
    "soup/games/": (*FLOWS, "asyncio", "framebuf", "gc", "micropython", "struct", "sys"),
    "soup/hw/": (
        *EVERYWHERE,
        "soup.hw",
        "asyncio",
        "errno",
        "framebuf",
        "esp32",
        "json",
        "machine",
        "micropython",
        "neopixel",
        "os",
        "struct",
        "sys",
        "time",
    ),
}


def nodes(path):
    return list(ast.walk(ast.parse(path.read_bytes())))


def imports(path):
    for node in nodes(path):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def imported_by(prefix):
    found = {
        name
        for source, path in SOURCES.items()
        if source.startswith(prefix)
        for name in imports(path)
    }
    assert found
    return found


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_imports_run_one_way(layer):
    allowed = tuple(f"{name}." for name in MAY_IMPORT[layer])
    assert {name for name in imported_by(layer) if not f"{name}.".startswith(allowed)} == set()


@pytest.mark.parametrize("game", GAMES)
def test_no_game_imports_another(game):
    parts = {part for name in imported_by(f"soup/games/{game}/") for part in name.split(".")}
    assert parts & set(GAMES) == {game}


def test_what_the_games_share_imports_none_of_them():
    shared = [name for name in imported_by("soup/ui/") if set(name.split(".")) & set(GAMES)]
    for path in FIRMWARE.glob("soup/games/*.py"):
        shared += [name for name in imports(path) if set(name.split(".")) & set(GAMES)]
    assert shared == []


def test_a_flow_or_screen_imports_inside_a_function_only_what_an_oled_board_lacks():
    hidden = [
        f"{source} {node.name}"
        for source, path in SOURCES.items()
        if source.startswith(("soup/app", "soup/games/", "soup/ui/", "soup/logic/"))
        for node in nodes(path)
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
        for inner in ast.walk(node)
        if isinstance(inner, ast.Import | ast.ImportFrom) and ".colour." not in ast.unparse(inner)
    ]
    assert hidden == []


def test_no_import_goes_round_in_a_circle_not_even_for_a_type():
    modules = {
        ".".join(path.relative_to(top).with_suffix("").parts).removesuffix(".__init__"): path
        for top in (FIRMWARE, ROOT / "tools")
        for path in top.rglob("*.py")
    }
    graph = {
        module: {name if name in modules else name.rpartition(".")[0] for name in imports(path)}
        for module, path in modules.items()
    }
    order = list(TopologicalSorter(graph).static_order())  # It raises at a circle, and names it.
    assert order.index("soup.logic.stone") < order.index("soup.games.stone.flow")


def test_the_wheel_needs_nothing_from_the_workshop():
    paths = (ROOT / "tools/pocket_soup").rglob("*.py")
    assert [name for path in paths for name in imports(path) if name.startswith("workshop")] == []


def test_nothing_can_swallow_ctrl_c_or_knows_of_the_emulator_and_only_drivers_open_files():
    assert "boot.py" not in SOURCES
    for name, path in SOURCES.items():
        text = path.read_text(encoding="utf-8")
        assert not re.search(
            r"except:|BaseException|KeyboardInterrupt|kbd_intr|WDT|emulat|virtual", text
        ), name
        assert name.startswith(("soup/hw/", "soup/bundle", "soup/rescue", "main")) or not re.search(
            r"\bopen\(", text
        ), name


@pytest.mark.long
def test_the_generated_art_is_fresh():
    stale = [path.name for path, content in art_files().items() if path.read_bytes() != content]
    assert stale == [], "run: make art"


@pytest.mark.long
def test_every_picture_in_the_manual_is_what_the_firmware_shows(micropython):
    files = screen_files()
    assert set(files) == {*PICTURES.iterdir(), *PAGE.glob("guide/*")}, "run: make screens"
    stale = [path.name for path, content in files.items() if not looks_the_same(path, content)]
    assert stale == [], "run: make screens, and look at what changed"


def test_the_manual_links_to_real_files_and_shows_every_picture():
    linked = set()
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
        linked |= {(page.parent / target).resolve() for target in targets}
    assert [path for path in linked if not path.exists()] == []
    assert {*PICTURES.iterdir(), *ROOT.glob("docs/*.md")} - linked == set()


def test_the_reference_names_every_profile_key():
    reference = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
    keys = [f"{section}.{key}" for section, names in SECTIONS.items() for key in names]
    assert [key for key in keys if f"`{key}`" not in reference] == []
