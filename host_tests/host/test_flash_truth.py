"""`flash` says that the game started only if it did, and otherwise gives the cause and the cure."""

import os
import shlex

import pytest

from flash_rig import AS_IF, FILES, RUNNING, UNMOUNTED, cable, mpremote, virtual
from pocket_soup.build import device_files
from pocket_soup.flashing import install, link, remote, starting
from pocket_soup.profile.reading import load_profile
from pocket_soup.virtual.image import BLOCK_BYTES, BLOCKS, filesystem, read_files, write_files

TOYS = {"pantries/toys.pantry": FILES["soup/pantries/monster.pantry"]}


def flashed(cli, image, files, *arguments):
    write_files(image, files)
    with virtual(image) as port:
        return cli("flash", "--port", port, *arguments)


def restarted(port):
    with link.Link(port) as board:
        board.interrupt()
        return starting.start_game(board, ())


def rewired(tmp_path, sda, scl):
    text = load_profile().describe().replace("sda = 21", f"sda = {sda}")
    (tmp_path / "mine.toml").write_text(text.replace("scl = 22", f"scl = {scl}"))
    return "mine.toml"


def fill(image, free_blocks):
    with filesystem(image) as mounted:
        size = (BLOCKS - mounted.used_block_count - free_blocks) * (BLOCK_BYTES - 8)
        with mounted.open("filler", "wb") as file:
            file.write(bytes(size))
        assert BLOCKS - mounted.used_block_count == free_blocks


@pytest.mark.parametrize(
    ("sda", "scl", "warning"), [(22, 21, "are swapped"), (18, 19, "No display answers")]
)
def test_the_boards_word_on_its_wiring_is_passed_on(cli, image, tmp_path, sda, scl, warning):
    done = flashed(cli, image, FILES, "--board", rewired(tmp_path, sda, scl))
    assert (done.returncode, RUNNING in done.stdout) == (0, True), done.stderr
    assert warning in done.stderr


def test_with_no_display_and_no_board_named_the_ready_made_ones_are_listed(cli, image):
    with virtual(image, "m5stack-basic") as port:
        for done in (cli("flash", "--port", port), cli("flash", "--port", port)):
            assert "no board was named" in done.stderr and "--board m5stack-fire" in done.stderr
            assert RUNNING not in done.stdout and "SDA" not in done.stderr


@pytest.mark.parametrize(
    ("boot", "cause"),
    [
        (f"{UNMOUNTED}; vfs.mount(disk, '/flash')", "own MicroPython, UIFlow 2"),
        (f"{AS_IF}('micropython', (1, 12, 0), 'mpython with ESP32')", "has micropython 1.12"),
        (f"{AS_IF}('circuitpython', (9, 2, 1), 'Feather with ESP32')", "has circuitpython 9.2"),
        (UNMOUNTED, "filesystem is damaged"),
        (f"{AS_IF}('micropython', (1, 24, 0), 'with ESP32')", "has MicroPython 1.24.0"),
        (f"{AS_IF}('micropython', (1, 27, 0), 'Pico with RP2040')", "is not an ESP32"),
        (f"{AS_IF}('micropython', (1, 29, 0), 'ESP32C3 with ESP32-C3')", "is an ESP32-C3"),
        ("from emulator import gpio; gpio.board.chip['pins'].remove(13)", "no GPIO13 (pixels.pin)"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_micropython_that_cannot_run_it_is_refused_before_writing(cli, image, boot, cause):
    failed = flashed(cli, image, {"boot.py": boot.encode()})
    assert (failed.returncode, cause in failed.stderr) == (2, True), failed.stderr
    assert set(read_files(image)) == {"boot.py"}


@pytest.mark.long
def test_a_slow_boot_py_and_modules_named_like_micropythons_own_stop_nothing(cli, image):
    theirs = dict.fromkeys(["json.py", "random.py", "asyncio.py", "struct.py", "soup.py"], b"1 / 0")
    theirs["boot.py"] = b"import time; time.sleep(7)"
    done = flashed(cli, image, FILES | theirs | {"main.py": b""})
    assert (done.returncode, done.stderr) == (0, "")
    assert read_files(image) == FILES | theirs


@pytest.mark.parametrize(
    ("boot", "cause"),
    [
        ("import os; os.chdir('/lib')", "boot.py moves to the folder /lib"),
        ("print('\\x1b[2J'); import wifi", "no module named 'wifi'"),
        ("import time\nwhile True: time.sleep(0.1)", "boot.py did not let it begin"),
    ],
)
@pytest.mark.long
def test_a_boot_py_that_stops_the_game_is_named_and_the_cure_works(
    cli, image, monkeypatch, boot, cause
):
    write_files(image, FILES | {"boot.py": boot.encode(), "lib/notes": b""})
    with virtual(image) as port:
        with monkeypatch.context() as patch:
            patch.setattr(starting, "_START_S", 2 if "while" in boot else 30)
            failed = cli("flash", "--port", port)
        assert (failed.returncode, RUNNING in failed.stdout) == (2, False)
        assert cause in failed.stderr and "\x1b" not in failed.stderr
        cure = next(line for line in failed.stderr.splitlines() if "mpremote" in line)
        mpremote(port, *shlex.split(cure)[3:])
        assert restarted(port) == []


def test_a_port_that_leaves_at_the_reset_is_found_again(image, tmp_path):
    write_files(image, FILES)
    name = tmp_path / "usb"
    with virtual(image) as port:

        def leave_at_the_reset(data):
            if b"machine.reset" not in data:
                return data
            name.unlink()
            name.symlink_to(port)
            return None

        with cable(port, leave_at_the_reset) as first:
            name.symlink_to(first)
            assert restarted(str(name)) == []
    assert os.readlink(name) == port


def test_a_game_that_fails_as_it_starts_is_not_called_running(cli, image, monkeypatch):
    broken = FILES | {"soup/board.json": b'{"chip": "esp32"}'}
    monkeypatch.setattr(install, "device_files", lambda *_: broken)
    failed = flashed(cli, image, FILES)
    assert (failed.returncode, RUNNING in failed.stdout) == (2, False)
    assert "KeyError" in failed.stderr


def test_a_board_that_asks_to_be_flashed_again_is_mended_with_its_own_profile(cli, image):
    whole = device_files(load_profile("devkit-sh1106"))
    done = flashed(cli, image, whole | {"soup/board.json": whole["soup/board.json"][:150]})
    assert done.returncode == 0, done.stderr
    assert read_files(image) == whole


def test_a_pantry_is_removed_from_a_flash_with_no_room_at_all(cli, image):
    write_files(image, FILES | TOYS)
    fill(image, 0)
    done = flashed(cli, image, {}, "--remove-pantry", "toys")
    assert done.returncode == 0, done.stderr
    assert set(read_files(image)) == {*FILES, "filler"}


@pytest.mark.parametrize("foreseen", [True, False])
def test_a_pantry_that_does_not_fit_leaves_nothing_behind(
    cli, image, tmp_path, monkeypatch, foreseen
):
    (tmp_path / "toys.csv").write_text("Duck\nCar\nDie\nKey\n")
    write_files(image, FILES)
    fill(image, 4 if foreseen else 2)
    if not foreseen:
        program = [*remote.installer_program(), "_SPARE_BLOCKS = -100"]
        monkeypatch.setattr(remote, "installer_program", lambda: program)
    failed = flashed(cli, image, {}, "--pantry", "toys.csv")
    assert (failed.returncode, "full" in failed.stderr) == (2, True), failed.stderr
    assert ("Installing" not in failed.stdout) == foreseen
    with filesystem(image) as mounted:
        assert sorted(mounted.listdir("/")) == ["filler", "main.py", "soup"]


@pytest.mark.long
def test_a_slow_board_is_waited_for_because_it_reports_after_each_file(cli, image, monkeypatch):
    boot = b"""
import hashlib, sys, time
class Slow:
    def sha256():
        time.sleep(0.8)
        return hashlib.sha256()
sys.modules["hashlib"] = Slow
"""
    monkeypatch.setattr(link, "_ANSWER_S", 4)
    done = flashed(cli, image, {"boot.py": boot, "soup/modules.bin": FILES["soup/modules.bin"]})
    assert done.returncode == 0, done.stderr
