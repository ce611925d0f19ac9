"""The installer's rules, on a folder: what is ours, what is asked, and what `build` replaces."""

import pytest

from flash_rig import FILES, FIRST_RELEASE, SECOND_RELEASE
from pocket_soup.build import PROFILE_FILE, device_files, write_files
from pocket_soup.flashing.install import order_for
from pocket_soup.flashing.on_board.disk import RECEIPT, Disk
from pocket_soup.flashing.on_board.pantries import is_edit
from pocket_soup.flashing.on_board.plan import Plan, Refusal
from pocket_soup.profile.reading import load_profile


@pytest.fixture
def plan_for(tmp_path_factory):
    def plan_for(board, files=FILES):
        folder = tmp_path_factory.mktemp("board")
        write_files(board, folder)
        return Plan(Disk(f"{folder}/"), order_for(files))

    return plan_for


def files_in(folder):
    found = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


@pytest.mark.parametrize("old", [FIRST_RELEASE, SECOND_RELEASE], ids=["1.0.0", "1.1.0"])
def test_earlier_releases_upgrade_with_no_question_and_nothing_left(plan_for, cli, tmp_path, old):
    plan = plan_for(old | {"soup/recipes.bin": b"mine"})
    assert (set(plan.stale), plan.questions, plan.backups) == (old.keys() - FILES, [], {})
    write_files(old, tmp_path / "out")
    assert cli("build", "out").returncode == 0
    assert files_in(tmp_path / "out") == FILES


@pytest.mark.parametrize("path", ["soup/modules.bin", "soup/__init__.py", PROFILE_FILE, RECEIPT])
def test_a_strangers_file_in_the_way_is_asked_about_and_kept(plan_for, path):
    plan = plan_for({path: b"mine"})
    assert (plan.questions, plan.backups) == ([["stranger", path]], {path: f"{path}.bak"})


def test_an_edit_of_our_main_py_is_kept(plan_for):
    plan = plan_for(FILES | {"main.py": FILES["main.py"] + b"print(1)"})
    assert plan.backups == {"main.py": "main.py.bak"}


@pytest.mark.parametrize("path", ["main.py", PROFILE_FILE, "soup/recipes.bin", "pantries/a.pantry"])
def test_build_never_overwrites_what_was_edited_or_added(cli, tmp_path, path):
    edited = FILES | {path: FILES.get(path, b"mine").replace(b"1", b"2") + b"\n"}
    write_files(edited, tmp_path / "out")
    refused = cli("build", "out")
    assert (refused.returncode, path in refused.stderr) == (2, True)
    assert files_in(tmp_path / "out") == edited


def test_a_pantry_that_came_by_way_of_an_oled_takes_no_colour_away(plan_for):
    path = "pantries/monster.pantry"
    in_colour = device_files(load_profile("cyd"))[f"soup/{path}"]
    with_it, without_it = FILES | {path: in_colour}, FILES | {path: FILES[f"soup/{path}"]}
    assert plan_for(with_it, without_it).writes == []
    assert plan_for(without_it, with_it).writes == [path]


def test_another_profile_does_not_send_the_code_again(plan_for):
    plan = plan_for(FILES, device_files(load_profile("heltec-v3")))
    assert plan.writes == [RECEIPT, PROFILE_FILE]


@pytest.mark.parametrize("path", ["soup", "main.py/notes"])
def test_a_file_where_a_folder_goes_or_the_reverse_is_refused(plan_for, path):
    with pytest.raises(Refusal, match="name taken"):
        plan_for({path: b""})


@pytest.mark.parametrize("old", [{}, FIRST_RELEASE], ids=["empty", "1.0.0"])
def test_stopped_after_any_move_into_place_the_next_plan_finishes_the_job(plan_for, old):
    first = plan_for(old)
    assert first.writes[-1] == "main.py"
    for done in range(len(first.writes)):
        board = {path: old[path] for path in old if path not in first.stale}
        board |= {path: FILES[path] for path in first.writes[:done]}
        plan = plan_for(board)
        assert (plan.writes, plan.questions) == (first.writes[done:], [])


@pytest.mark.parametrize(
    ("new", "same_list", "edit"),
    [
        ("abcxy", None, True),
        ("abxy", None, False),
        ("ab", None, True),
        ("axyz", True, True),
        ("wxyz", True, False),
        ("abcx", False, False),
        ("abcdx", False, True),
    ],
)
def test_an_edit_is_told_by_the_things_that_it_keeps(new, same_list, edit):
    assert is_edit([[name, 0] for name in new], [[name, 0] for name in "abcd"], same_list) == edit


def test_a_thing_is_kept_by_its_name_or_by_its_picture():
    nameless = [["", picture] for picture in (1, 2, 3, 4)]
    assert is_edit([["Cup", 1], ["Key", 2], ["Toy", 3], ["Hat", 9]], nameless, None)
    assert not is_edit([["", picture] for picture in (5, 6, 7, 8)], nameless, None)
