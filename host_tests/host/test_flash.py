"""`flash` and unmodified mpremote, against a virtual board on a serial port."""

import json
import os
import re
import select
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from flash_rig import FILES, FIRST_RELEASE, RUNNING, SAVES, SECOND_RELEASE, cable, mpremote, virtual
from pocket_soup.build import device_files
from pocket_soup.errors import SoupError
from pocket_soup.flashing import install, link, ports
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


@pytest.mark.parametrize("staged", ["theirs.txt", "0.new"])
def test_it_writes_only_what_changed_and_removes_only_its_own(cli, image, staged):
    theirs = dict.fromkeys(["soup/recipes.bin", "soup/mine.mpy", ".soup-staging/notes"], b"mine")
    theirs |= {"soup-staging/plan": b"mine", f"soup-staging/{staged}": b"mine"}
    old = {"soup/logic/stone.mpy": b"M", "soup/ui/art.bin": b"old"}
    write_files(image, FILES | SAVES | theirs | old)
    with virtual(image) as port:
        assert "1 files written" in cli("flash", "--port", port).stdout
    if staged == "0.new":  # As 1.1.0 left it when its cable was pulled.
        del theirs["soup-staging/plan"], theirs["soup-staging/0.new"]
    assert read_files(image) == FILES | SAVES | theirs
    with filesystem(image) as mounted:
        assert "logic" not in mounted.listdir("soup")


def test_an_edited_pantry_updates_and_another_of_its_name_needs_a_yes(cli, image, tmp_path):
    def flash(child, things, *options):
        (tmp_path / child).mkdir(exist_ok=True)
        (tmp_path / child / "Toys.txt").write_text(things.replace(" ", "\n"))
        return cli("flash", "--port", port, "--pantry", f"{child}/Toys.txt", *options)

    write_files(image, FILES)
    with virtual(image) as port:
        assert flash("Anna", "Duck Car Die Key").returncode == 0
        assert flash("Anna", "Duck Doll Kite Drum").returncode == 0
        refused = flash("Ben", "Duck Doll Kite Robot")
        assert (refused.returncode, "a different pantry" in refused.stderr) == (2, True)
        assert b"Drum" in read_files(image)["pantries/toys.pantry"]
        assert game_is_running(port)
        assert flash("Ben", "Duck Doll Kite Robot", "--yes").returncode == 0
    assert b"Robot" in read_files(image)["pantries/toys.pantry"]


@pytest.mark.parametrize("description", ["\x1b[2J\u00e9" * 2000], ids=["long and odd"])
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


@pytest.mark.parametrize("old", [FIRST_RELEASE, SECOND_RELEASE], ids=["1.0.0", "1.1.0"])
def test_a_board_that_an_earlier_release_filled_is_upgraded_with_no_question(cli, image, old):
    write_files(image, old | SAVES)
    with virtual(image) as port:
        assert RUNNING in cli("flash", "--port", port).stdout
    assert read_files(image) == FILES | SAVES


def test_an_m5stack_that_1_1_0_filled_is_gentle_after_a_plain_flash(cli, image):
    old = load_profile("m5stack-basic").settings | {"piezo": {"pin": 25, "built_in": True}}
    write_files(image, SECOND_RELEASE | {"soup/board.json": json.dumps(old).encode()})
    with virtual(image, "m5stack-basic") as port:
        assert RUNNING in cli("flash", "--port", port).stdout
    steps = "".join(["wait 2000\n", "hold a\n", *["wait 10\n"] * 30])
    driven = cli("drive", "--board", "m5stack-basic", "--flash", image, stdin=steps)
    assert 0 < max(json.loads(line)["duty"] for line in driven.stdout.splitlines()) < 0.005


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
            install.flash(port, install.Wishes())
        except SoupError as error:
            assert "nothing was changed" in str(error)
    assert ("main.py.bak" in read_files(image)) == kept


@pytest.mark.parametrize("unplug_at", [b'"put", 1', b'["commit'])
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
        cable(port, lambda data: re.sub(rb'("put", 0, 0, ".{9})....', rb"\1AAAA", data)) as noisy,
    ):
        assert "main.py arrived damaged" in cli("flash", "--port", noisy).stderr
    assert read_files(image) == FILES | {"main.py": b""}


def test_keys_lost_in_the_boot_of_a_board_that_resets_when_opened_are_sent_again(cli, image):
    write_files(image, FILES)
    to_lose = ["a knock", "another"]

    def lose(data):
        return b"" if to_lose and to_lose.pop() else data

    with virtual(image) as port, cable(port, lose) as resetting:
        assert cli("flash", "--port", resetting).returncode == 0
    assert to_lose == []


def test_a_silent_port_is_given_up_on_within_30_seconds(image, monkeypatch):
    assert link._FIRST_KNOCKS_S + link._LATER_KNOCKS_S <= 20
    monkeypatch.setattr(link, "_LATER_KNOCKS_S", 0.2)
    with (
        virtual(image) as port,
        cable(port, lambda data: b"") as silent,
        pytest.raises(SoupError, match="Press A"),
    ):
        install.flash(silent, install.Wishes())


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
