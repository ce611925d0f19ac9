"""`flash` and unmodified mpremote, against a virtual board on a serial port."""

import json
import os
import select
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from flash_rig import FILES, RUNNING, SAVES, cable, mpremote, virtual
from pocket_soup.build import device_files, digest
from pocket_soup.errors import SoupError
from pocket_soup.flashing import console, install, ports, remote
from pocket_soup.flashing.plan import Survey, choose_profile, make_plan
from pocket_soup.profile.reading import load_profile
from pocket_soup.virtual.image import filesystem, read_files, write_files

RELEASED_PROFILE = Path(__file__).parent.parent / "released/1/soup/board.json"


@contextmanager
def virtual_command(image, *arguments):
    command = [sys.executable, "-m", "pocket_soup", "virtual", "--flash", image, *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.terminate()
    assert process.returncode == 0


def game_is_running(port):
    """Interrupt the board, and tell from the traceback whether the game's loop was running."""
    printed = b""
    time.sleep(1.5)
    descriptor = os.open(port, os.O_RDWR | os.O_NOCTTY)
    os.write(descriptor, b"\x03")
    while select.select([descriptor], [], [], 0.5 if b"Interrupt" in printed else 10)[0]:
        printed += os.read(descriptor, 4096)
    os.close(descriptor)
    return b"soup.app" in printed


def test_an_empty_board_is_installed_boots_and_is_flashed_again_while_the_game_runs(
    cli, image, tmp_path
):
    (tmp_path / "Toy box.csv").write_text("Duck\nCar\nDie\nKey\n")
    with virtual_command(image, "--board", "heltec-v3") as port:
        wrong = cli("flash", "--port", port)
        assert (wrong.returncode, "is an ESP32-S3" in wrong.stderr) == (2, True)
        first = cli("flash", "--port", port, "--board", "heltec-v3", "--pantry", "Toy box.csv")
        assert (first.returncode, "Copying: 100%" in first.stdout) == (0, True), first.stderr
        assert first.stdout.endswith(f"{RUNNING}\n")
        assert "0 files written" in cli("flash", "--port", port).stdout
        assert "is using" in cli("drive", "--flash", image).stderr
        assert "pantries/toy-box.pantry" in read_files(image)
        assert (
            "Yours there: toy-box" in cli("flash", "--port", port, "--remove-pantry", "toys").stderr
        )
        assert cli("flash", "--port", port, "--remove-pantry", "Toy box").returncode == 0
    assert read_files(image) == device_files(load_profile("heltec-v3"))


def test_it_writes_only_what_changed_and_removes_only_its_own(cli, image):
    stale = {"soup/__init__.py": b"print('old')", "soup/logic/gone.mpy": b"", "soup/app.mpy": b"M"}
    write_files(image, FILES | SAVES | stale | {"soup/ui/art.bin": b"old"})
    with virtual(image) as port:
        assert "1 files written" in cli("flash", "--port", port).stdout
    assert read_files(image) == FILES | SAVES
    with filesystem(image) as mounted:
        assert "logic" not in mounted.listdir("soup")


def test_another_profile_does_not_send_the_code_again():
    plan = make_plan(survey(FILES), device_files(load_profile("heltec-v3")), [])
    assert set(plan.writes) == {"soup/board.json", "soup/installed.json"}


@pytest.mark.parametrize(
    "description", ["soup " * 1000, "\x1b[2J\u00e9" * 2000], ids=["long", "odd"]
)
def test_any_profile_that_the_first_release_installed_is_read_and_kept(cli, image, description):
    old = json.loads(RELEASED_PROFILE.read_bytes()) | {"description": description}
    old["display"]["rotation"] = 180
    files = FILES | {"soup/board.json": json.dumps(old).encode()}
    del files["soup/installed.json"]
    write_files(image, files)
    with virtual(image) as port:
        done = cli("flash", "--port", port)
    assert (done.returncode, "\x1b" in done.stdout) == (0, False), done.stderr
    assert json.loads(read_files(image)["soup/board.json"])["display"] == old["display"]


def test_it_asks_before_replacing_a_strangers_main_and_keeps_a_copy(cli, image):
    theirs = {"main.py": b"import time\nwhile True: time.sleep(1)\n", "main.py.bak": b"older"}
    write_files(image, FILES | theirs)
    with virtual(image) as port:
        refused = cli("flash", "--port", port, stdin="yes\n")
        assert (refused.returncode, "--yes" in refused.stderr) == (2, True)
        assert read_files(image) == FILES | theirs
        assert cli("flash", "--port", port, "--yes").returncode == 0
    assert read_files(image) == FILES | {"main.py.bak": b"older", "main.py.bak2": theirs["main.py"]}


@pytest.mark.parametrize(("typed", "kept"), [("y", True), ("", False)])
def test_at_a_terminal_the_question_is_asked(image, monkeypatch, typed, kept):
    write_files(image, FILES | {"main.py": b"print(1)"})
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(isatty=lambda: True))
    monkeypatch.setattr("builtins.input", lambda question: typed)
    with virtual(image) as port:
        try:
            install.flash(port, None, {}, [], yes=False)
        except SoupError as error:
            assert "nothing was changed" in str(error)
    assert ("main.py.bak" in read_files(image)) == kept


@pytest.mark.parametrize("unplug_at", [b"1.new", b"commit('"])
def test_unplugged_in_mid_copy_it_says_so_and_running_it_again_repairs_the_install(
    cli, image, unplug_at
):
    old = {name: FILES[name] for name in FILES if name not in ("main.py", "soup/ui/art.bin")}
    write_files(image, old | SAVES)
    with virtual(image) as port:
        with cable(port, lambda data: None if unplug_at in data else data) as loose:
            broken = cli("flash", "--port", loose)
        assert (broken.returncode, "flash again" in broken.stderr) == (2, True), broken.stderr
        assert cli("flash", "--port", port).returncode == 0
    assert read_files(image) == FILES | SAVES


def test_a_file_damaged_on_the_way_is_noticed_and_not_installed(cli, image):
    write_files(image, FILES | {"main.py": b""})
    with (
        virtual(image) as port,
        cable(port, lambda data: data.replace(b"IiIiUG9j", b"IiIiUG9k")) as noisy,
    ):
        assert "main.py arrived damaged" in cli("flash", "--port", noisy).stderr
    assert read_files(image) == FILES | {"main.py": b""}


def test_keys_lost_in_the_boot_of_a_board_that_resets_when_opened_are_sent_again(
    cli, image, monkeypatch
):
    write_files(image, FILES)
    monkeypatch.setattr(remote, "_FIRST_ANSWER_S", 6)
    to_lose = [b"\x01", b"\x04", b"\x01"]  # A knock; then, after the soft reset, mpremote's.

    def lose(data):
        if to_lose and to_lose[0] in data and to_lose.pop(0) == b"\x01":
            return b""
        return data

    with virtual(image) as port, cable(port, lose) as resetting:
        assert cli("flash", "--port", resetting).returncode == 0
    assert to_lose == []


def test_a_silent_port_is_given_up_on_within_30_seconds(image, monkeypatch):
    assert console._FIRST_KNOCKS_S + console._LATER_KNOCKS_S <= 20
    monkeypatch.setattr(console, "_LATER_KNOCKS_S", 0.2)
    with (
        virtual(image) as port,
        cable(port, lambda data: b"") as silent,
        pytest.raises(SoupError, match="Press A"),
    ):
        install.flash(silent, None, {}, [], yes=False)


def test_a_remote_runs_any_of_mpremotes_commands(image):
    write_files(image, FILES)
    heard = []
    with virtual(image) as port:
        board = remote.Remote(port)
        commands = [["cat", "main.py"], ["exec", "survey('staging')"]]
        assert (
            Survey.from_report(board.call(commands, on_line=heard.append)).main == FILES["main.py"]
        )
        board.restart()
        assert game_is_running(port)
    assert '"""Pocket Soup starts here."""' in heard


def test_the_plain_way_build_then_mpremote_cp(cli, image, tmp_path):
    cli("build", "out")
    with virtual(image) as port:
        mpremote(port, "cp", "-r", "main.py", "soup", ":", "+", "reset", cwd=tmp_path / "out")
        assert game_is_running(port)
    assert read_files(image) == FILES


@pytest.mark.parametrize(
    ("names", "message"), [([], "No USB serial port"), (["one", "two"], "(?s)several.*one.*two")]
)
def test_it_never_guesses_a_port(monkeypatch, names, message):
    listed = [SimpleNamespace(device=name, description="", vid=1) for name in names]
    monkeypatch.setattr(ports, "comports", lambda: [*listed, SimpleNamespace(vid=None)])
    with pytest.raises(SoupError, match=message):
        ports.choose_port(None)


def test_mpremotes_ways_to_name_a_port_are_understood(monkeypatch, tmp_path):
    listed = [SimpleNamespace(device=str(tmp_path), serial_number="0001")]
    monkeypatch.setattr(ports, "comports", lambda: listed)
    assert ports.choose_port("id:0001") == ports.choose_port(f"port:{tmp_path}") == str(tmp_path)
    with pytest.raises(SoupError, match="serial number"):
        ports.choose_port("id:0002")


def test_with_one_usb_port_it_takes_that(monkeypatch, tmp_path):
    monkeypatch.setattr(
        ports, "comports", lambda: [SimpleNamespace(device=str(tmp_path), description="", vid=1)]
    )
    assert ports.choose_port(None) == str(tmp_path)


MPYTHON = {"soup/board.json": json.dumps(load_profile("mpython").settings).encode()}


def survey(files=None, version=(1, 24, 1), machine="module with ESP32", free_blocks=400):
    files = files or {}
    digests = {name: digest(content) for name, content in files.items()}
    return Survey(
        version,
        machine,
        digests,
        files.get("main.py"),
        files.get("soup/board.json"),
        4096,
        free_blocks,
    )


@pytest.mark.parametrize(
    ("found", "cause"),
    [
        (survey(version=(1, 24, 0)), "has MicroPython 1.24.0"),
        (survey(machine="Pico with RP2040"), "Use an ESP32"),
        (survey(machine="Generic ESP32 module with SPIRAM with ESP32", files=MPYTHON), "GPIO17"),
        (survey(free_blocks=30), "too full"),
        (survey({"soup": b"a file"}), 'its own called "soup"'),
        (survey({"main.py/notes": b""}), 'its own called "main.py"'),
        (survey({"soup/board.json": b"{"}), "Name one with --board"),
    ],
)
def test_a_board_that_cannot_take_it_is_refused_before_writing(found, cause):
    with pytest.raises(SoupError, match=cause):
        make_plan(found, device_files(choose_profile(found, None)), [])


def test_stopped_after_any_move_into_place_the_next_plan_finishes_the_job():
    order = list(make_plan(survey(), FILES, []).writes)
    assert order[-1] == "main.py"
    for done in range(len(order)):
        board = {name: FILES[name] for name in order[:done]} | {order[done]: FILES[order[done]][:9]}
        plan = make_plan(survey(board), FILES, [])
        assert (board | plan.writes, plan.replaces_stranger) == (FILES, False)
