"""The command line's contract, apart from `flash` and `play`."""

import json
import os
import subprocess
import sys

import pytest
from PIL import Image

from pocket_soup import downloads
from pocket_soup.errors import SoupError
from pocket_soup.paths import BOARDS
from pocket_soup.virtual import launch
from pocket_soup.virtual.glass import frame_image
from pocket_soup.virtual.image import read_files
from workshop.robot.screen import Screen

KEYS = "ms frame contrast leds tone duty power charge_ma i2c_bytes erases console".split()  # noqa: SIM905
FLIP = "wait 600\npress a\npress A\nwait 500\npress a\npress right\npress a\nwait 6000\n"


@pytest.fixture
def drive(cli, micropython):
    def run(script, *arguments):
        result = cli("drive", *arguments, stdin=script)
        assert result.returncode == 0, result.stderr
        return [json.loads(line) for line in result.stdout.splitlines()]

    return run


def test_drive_replies_to_each_step_in_device_time(drive, tmp_path):
    replies = drive(
        "# home\nwait 600\n\nhold RIGHT\nwait 50\nrelease right\nshot a b.png\npress up\ncut\n"
    )
    assert [list(reply) for reply in replies] == [KEYS] * 7
    assert [reply["ms"] for reply in replies] == [600, 600, 650, 650, 650, 850, 850]
    shot = bytes.fromhex(replies[4]["frame"])
    assert Screen(shot).says("Monster")
    assert Image.open(tmp_path / "a b.png").tobytes() == frame_image(shot).tobytes()
    assert (replies[-1]["frame"], replies[-1]["i2c_bytes"]) == (
        "00" * 1024,
        replies[-2]["i2c_bytes"],
    )


def test_a_seed_repeats_a_run_and_a_cut_does_not_rewind_it(drive):
    assert drive(FLIP) == drive(FLIP, "--seed", "0") != drive(FLIP, "--seed", "1")
    assert drive(FLIP)[-1]["frame"] != drive("cut\n" + FLIP)[-1]["frame"]


def test_held_buttons_stay_held_through_a_cut(drive):
    assert drive("hold b\ncut\nwait 1000\nrelease b\nwait 500")[-1]["power"] == "stopped"


def test_a_missing_image_gets_the_firmware_and_an_existing_one_boots_as_it_is(drive, tmp_path):
    (tmp_path / "script").write_text(FLIP, encoding="utf-16")
    frame = drive("", "script", "--flash", "board.img")[-1]["frame"]
    assert (tmp_path / "board.img").stat().st_size == 512 * 4096
    assert (
        drive("wait 600\npress a\npress a\nwait 6000", "--flash", "board.img")[-1]["frame"] == frame
    )


def test_drive_answers_each_line_before_reading_the_next(micropython):
    command = [sys.executable, "-m", "pocket_soup", "drive"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
    ) as process:
        process.stdin.write(b"wait 7\n")
        assert json.loads(process.stdout.readline())["ms"] == 7
    assert process.returncode == 0


@pytest.mark.parametrize(
    "step",
    [
        "jump",
        "press",
        "press x",
        "press a b",
        "wait -1",
        "wait 1.5",
        "cut now",
        "shot no/where.png",
        "shot notes.txt",
    ],
)
def test_a_bad_line_exits_2_with_its_number(cli, micropython, step):
    result = cli("drive", stdin=f"wait 1\n\n{step}\nwait 1\n")
    assert (result.returncode, len(result.stdout.splitlines())) == (2, 1)
    assert result.stderr.startswith("line 3: ")


def test_build_writes_exactly_what_the_device_gets_and_replaces_an_earlier_build(
    cli, drive, tmp_path
):
    assert cli("build", "out", "--board", "devkit-adafruit").returncode == 0
    assert b"adafruit_pixelbuf" in (tmp_path / "out/soup/modules.bin").read_bytes()
    assert cli("build", "out").returncode == 0
    drive("", "--flash", "board.img")
    built = [path for path in (tmp_path / "out").rglob("*") if path.is_file()]
    assert {
        path.relative_to(tmp_path / "out").as_posix(): path.read_bytes() for path in built
    } == read_files(tmp_path / "board.img")
    assert [path.name for path in built if path.suffix == ".py"] == ["main.py"]


def test_check_prints_the_same_text_for_the_same_content(cli, tmp_path):
    (tmp_path / "a.txt").write_text("🦆 Duck\nCuillère, 🥄\nCup\nBall", encoding="utf-8")
    (tmp_path / "b.csv").write_text(
        "Name;Emoji\r\nDuck;🦆\r\nCuillère;🥄\r\nCup;\r\nBall;", encoding="utf-16"
    )
    (tmp_path / "board.txt").write_text(cli("check", "heltec-v3").stdout)
    assert cli("check", "a.txt").stdout == cli("check", "b.csv").stdout
    assert "Cuillère" in cli("check", "a.txt").stdout
    assert cli("check", "board.txt").stdout == (tmp_path / "board.txt").read_text()


def test_boards_wiring_and_version(cli, tmp_path):
    names = [line.split()[0] for line in cli("boards").stdout.splitlines()]
    assert names == sorted(path.stem for path in BOARDS.glob("*.toml"))
    assert {"devkit", "devkit-adafruit", "devkit-sh1106", "esp32-c3", "heltec-v3"} <= set(names)
    cli("wiring", "c3.svg", "--board", "esp32-c3")
    assert "GPIO8" in (tmp_path / "c3.svg").read_text(encoding="utf-8")
    assert cli("--version").stdout.startswith("pocket-soup 1.")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("build out --board devkti", "Did you mean devkit?"),
        ("build .", "notes.txt, which no build wrote"),
        ("build notes.txt", "is a file"),
        ("build out --pantry nothing.csv", "Cannot read nothing.csv"),
        ("flash --port ./no-such-port --pantry notes.txt", "too few rows"),
        ("flash --port ./no-such-port", "There is no port"),
        ("check nothing.csv", "Cannot read"),
        ("wiring no/where.svg", "Cannot use no/where.svg"),
        ("wiring picture.png", "picture.svg"),
    ],
)
def test_a_mistake_gets_one_plain_message_and_nothing_is_lost(cli, tmp_path, arguments, cause):
    (tmp_path / "notes.txt").write_text("precious")
    result = cli(*arguments.split())
    assert (result.returncode, cause in result.stderr, len(result.stderr.splitlines())) == (
        2,
        True,
        1,
    )
    assert [path.read_text() for path in tmp_path.iterdir()] == ["precious"]


@pytest.mark.parametrize("command", ["drive", "virtual"])
def test_a_file_that_is_no_image_is_left_alone(cli, micropython, tmp_path, command):
    (tmp_path / "notes.txt").write_text("precious")
    assert "not a littlefs image" in cli(command, "--flash", "notes.txt").stderr
    assert (tmp_path / "notes.txt").read_text() == "precious"


def test_a_failed_download_gets_a_plain_message(cli, tmp_path):
    npm = tmp_path / "npm"
    npm.write_text("#!/bin/sh\necho 'npm error network unreachable' >&2\nexit 1\n")
    npm.chmod(0o755)
    path = f"{tmp_path}{os.pathsep}{os.environ['PATH']}"
    result = cli("play", "--export", "site", POCKET_SOUP_CACHE=str(tmp_path / "cache"), PATH=path)
    assert (result.returncode, "network unreachable). Check the internet" in result.stderr) == (
        2,
        True,
    )


def test_a_download_is_kept_until_it_is_damaged(monkeypatch, tmp_path):
    monkeypatch.setenv("POCKET_SOUP_CACHE", str(tmp_path))
    fills = []

    def fetch():
        return downloads.cached("x", lambda to: fills.append((to / "f").write_text("whole"))) / "f"

    assert (fetch().read_text(), fetch().read_text(), len(fills)) == ("whole", "whole", 1)
    fetch().write_text("")
    assert fetch().read_text() == "whole"
    fetch().unlink()
    assert fetch().read_text() == "whole"


def test_build_deletes_nothing_that_it_did_not_write(cli, tmp_path):
    (tmp_path / "out/empty").mkdir(parents=True)
    (tmp_path / "out/desktop.ini").write_text("")
    assert cli("build", "out").returncode == 0
    (tmp_path / "out/mine.mpy").write_text("")
    assert "mine.mpy" in cli("build", "out").stderr
    assert {"empty", "desktop.ini", "mine.mpy"} <= {path.name for path in tmp_path.glob("out/*")}


def test_without_a_unix_micropython_it_says_how_to_get_one(monkeypatch):
    monkeypatch.delenv("MICROPYTHON", raising=False)
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(downloads.platform, "machine", lambda: "aarch64")
    with pytest.raises(SoupError, match=r"put it on PATH or name it in \$MICROPYTHON"):
        downloads.unix_micropython()


@pytest.mark.parametrize("command", ["drive", "virtual"])
def test_on_windows_the_virtual_device_says_so_plainly(cli, monkeypatch, tmp_path, command):
    monkeypatch.setattr(launch, "os", type("os", (), {"name": "nt"}))
    (tmp_path / "notes.txt").write_text("")  # No image: a command that went on would stop at it.
    result = cli(command, "--flash", "notes.txt")
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith(f"`{command}` needs Linux or macOS")


def test_the_command_loads_without_any_posix_only_module():
    hide = "import sys, subprocess, filelock, serial.tools.list_ports, typer, rich.progress\n"
    hide += "sys.modules.update(dict.fromkeys(['fcntl', 'pty', 'termios', 'tty']))\n"
    result = subprocess.run(
        [sys.executable, "-c", hide + "import pocket_soup.cli"], capture_output=True
    )
    assert result.stderr == b""


@pytest.mark.parametrize("command", ["drive", "virtual"])
def test_without_littlefs_only_the_virtual_board_says_that_it_needs_it(cli, monkeypatch, command):
    monkeypatch.setitem(sys.modules, "littlefs", None)
    monkeypatch.delitem(sys.modules, "pocket_soup.virtual.image")
    ran = cli(command)
    assert ran.returncode == 2 and "pip install littlefs-python" in ran.stderr
    assert cli("boards").returncode == 0
