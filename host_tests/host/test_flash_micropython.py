"""`flash --micropython`, against a stand-in for esptool and a download site on loopback."""

import json
import os
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path
from types import SimpleNamespace

import pytest

from flash_rig import FILES, RUNNING, cable, firmware, partitions, virtual
from pocket_soup.build import device_files
from pocket_soup.flashing import link, micropython
from pocket_soup.profile.reading import load_profile
from pocket_soup.virtual.image import read_files, write_files
from soup.logic.choices import Settings

OFFICIAL = "ESP32_GENERIC-20251209-v1.27.0.bin"
KEEPSAKES = {
    "saves/settings": Settings().seal(),
    "saves/stone/empty": b"",
    "pantries/toys.pantry": FILES["soup/pantries/monster.pantry"],
}


@pytest.fixture(autouse=True)
def site(tmp_path, monkeypatch, micropython):
    folder = tmp_path / "site"
    folder.mkdir()
    (folder / OFFICIAL).write_bytes(firmware())
    with HTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)
    ) as server:
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        monkeypatch.setenv("POCKET_SOUP_IMAGES", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("POCKET_SOUP_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("MICROPYTHON", str(micropython))
        yield folder
        server.shutdown()


@pytest.fixture(autouse=True)
def esptool(tmp_path, monkeypatch):
    shutil.copy(Path(__file__).with_name("esptool_stand_in.py"), tmp_path / "esptool.py")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    log = tmp_path / "log"
    log.touch()

    def behave(**chip):
        monkeypatch.setenv("CHIP", json.dumps({"log": str(log), **chip}))

    def writes():
        calls = map(json.loads, log.read_text().splitlines())
        return [" ".join(words) for words in calls if "write-flash" in words]

    behave()
    return SimpleNamespace(behave=behave, writes=writes, written=tmp_path / "written")


@pytest.fixture
def silent_port(monkeypatch):
    monkeypatch.setattr(link, "_FIRST_KNOCKS_S", 0.1)
    monkeypatch.setattr(link, "_LATER_KNOCKS_S", 0.1)
    near, far = os.openpty()
    yield os.ttyname(far)
    os.close(near)
    os.close(far)


@pytest.fixture
def answer(monkeypatch):
    """Sit at a terminal, and give this answer to every question. Returns the questions."""

    def sit(typed):
        asked = []
        for module in ("pocket_soup.terminal", micropython.__name__):
            monkeypatch.setattr(f"{module}.at_terminal", lambda: True)
        monkeypatch.setattr("builtins.input", lambda question: asked.append(question) or typed)
        return asked

    return sit


@contextmanager
def blank_chip(image, esptool):
    """Yield a port on which the ROM complains until esptool has written."""
    with virtual(image) as port:

        def rom(data):
            if not esptool.written.exists():
                return b"'invalid header: 0xffffffff'\r"  # The board behind echoes it.
            return data

        with cable(port, rom) as blank:
            yield blank


def test_an_image_is_written_and_the_profile_saves_and_pantries_come_back(
    cli, image, tmp_path, esptool
):
    (tmp_path / "c3.bin").write_bytes(firmware(chip_id=5))
    before = device_files(load_profile("esp32-c3")) | KEEPSAKES
    write_files(image, before | {"other.txt": b"goes"})
    with virtual(image, "esp32-c3") as port:
        esptool.behave(board=port, bad_bauds=["460800"])
        refused = cli("flash", "--port", port, "--micropython", "c3.bin", stdin="y\n")
        assert "erases the whole board" in refused.stdout
        assert (refused.returncode, "--yes" in refused.stderr, esptool.writes()) == (2, True, [])
        done = cli("flash", "--port", port, "--micropython", "c3.bin", "--yes")
    assert done.returncode == 0, done.stderr
    assert "BOOT" in done.stdout and "Writing MicroPython: 46%" in done.stdout
    assert "--chip esp32c3 --baud 115200 write-flash --erase-all 0x0 " in esptool.writes()[-1]
    assert read_files(image) == before
    assert list(tmp_path.glob("cache/kept/*")) == []


def test_saves_outlive_a_run_that_breaks_off_after_the_erase(cli, image, esptool, monkeypatch):
    before = device_files(load_profile("devkit-sh1106")) | KEEPSAKES
    write_files(image, before)
    with virtual(image) as port:
        esptool.behave(board=port)
        with monkeypatch.context() as patch:
            patch.setattr(micropython, "_FIRST_BOOT_S", -1)
            broken = cli("flash", "--port", port, "--micropython", "official", "--yes")
        assert (broken.returncode, "Let go of BOOT" in broken.stderr) == (2, True), broken.stderr
        assert read_files(image) == {}
        assert cli("flash", "--port", port).returncode == 0
    assert read_files(image) == before


def test_without_esptool_only_writing_micropython_is_refused(cli, image, monkeypatch):
    monkeypatch.setattr("pocket_soup.flashing.esptool.find_spec", lambda name: None)
    write_files(image, FILES)
    with virtual(image) as port:
        refused = cli("flash", "--port", port, "--micropython", "official", "--yes")
        assert (refused.returncode, "pip install esptool" in refused.stderr) == (2, True)
        assert cli("flash", "--port", port).returncode == 0


def test_a_blank_chip_is_offered_micropython_and_yes_alone_is_no_answer(
    cli, image, esptool, answer
):
    with blank_chip(image, esptool) as port:
        unasked = cli("flash", "--port", port, "--yes")
        assert "no MicroPython" in unasked.stdout and "--micropython official" in unasked.stderr
        answer("")
        assert cli("flash", "--port", port, "--yes").returncode == 2
        assert esptool.writes() == []
        asked = answer("y")
        done = cli("flash", "--port", port)
    assert RUNNING in done.stdout, done.stderr
    assert len(asked) == 1 and "Erase the whole board" in asked[0]
    (write,) = esptool.writes()
    assert "--chip esp32 " in write and " 0x1000 " in write and write.endswith(OFFICIAL)


@pytest.mark.parametrize(
    ("chip", "offered", "message"),
    [
        ({"partitions": partitions(0x100000).hex()}, True, "Nothing was changed"),
        ({"partitions": partitions(0x1F0000).hex()}, False, "has MicroPython, but"),
        ({"refusal": "Failed to connect to Espressif device"}, False, "Press A"),
    ],
    ids=["another program", "deaf MicroPython", "asleep, with no reset line"],
)
def test_a_silent_board_gets_the_offer_only_if_its_flash_shows_no_micropython(
    cli, silent_port, esptool, answer, chip, offered, message
):
    esptool.behave(**chip)
    asked = answer("n" if offered else "y")
    assert message in cli("flash", "--port", silent_port, "--yes").stderr
    assert (bool(asked), esptool.writes()) == (offered, [])


@pytest.mark.parametrize(
    ("content", "board", "cause"),
    [
        (b"<html>" * 20, "devkit", "not a MicroPython image"),
        (b"", "devkit", "not a MicroPython image"),
        (firmware()[:-40], "devkit", "cut short"),
        (firmware()[0xF000:], "devkit", "only part"),
        (firmware(chip_id=2), "devkit", "a chip that is not"),
        (firmware(chip_id=5), "devkit", "is for an ESP32-C3"),
        (firmware(says="Arduino"), "devkit", "some other program"),
        (firmware(says="MicroPython v1.23.0"), "devkit", "needs 1.24.1"),
        (firmware(machine="module with SPIRAM with ESP32"), "mpython", "GPIO17"),
        (firmware(9, machine="module with Octal-SPIRAM with ESP32S3"), "heltec-v3", "GPIO36"),
        (firmware(9, "MicroPython v1.25.0", flash_mb=8), "heltec-v3", "only with 8 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_image_that_cannot_work_is_refused_before_erasing(
    cli, silent_port, tmp_path, esptool, content, board, cause
):
    (tmp_path / "it.bin").write_bytes(content)
    failed = cli(
        "flash", "--port", silent_port, "--board", board, "--micropython", "it.bin", "--yes"
    )
    assert (failed.returncode, esptool.writes()) == (2, [])
    assert cause in failed.stderr


@pytest.mark.parametrize(
    ("refusal", "cure"),
    [
        ("Failed to connect to ESP32: Wrong boot mode detected (0x13)!", "Hold the board's BOOT"),
        ("This chip is ESP32-C3, not ESP32. Wrong chip argument?", "is an ESP32-C3, not"),
        ("Could not open it, the port is busy or doesn't exist.", "Thonny"),
        ("MD5 of file does not match data in flash!", "MD5 of file"),
    ],
)
def test_esptools_failures_are_told_plainly(cli, silent_port, esptool, refusal, cure):
    esptool.behave(refusal=refusal)
    failed = cli("flash", "--port", silent_port, "--micropython", "official", "--yes")
    assert failed.returncode == 2 and cure in failed.stderr


@pytest.mark.parametrize("served", [None, b"<html>", firmware(5)[:-9], firmware(0)], ids=range(4))
def test_a_failed_download_gives_the_address_and_the_command_and_is_not_kept(
    cli, silent_port, esptool, site, served
):
    name = "ESP32_GENERIC_C3-20251209-v1.27.0.bin"
    if served:
        (site / name).write_bytes(served)
    words = ["flash", "--port", silent_port, "--board", "esp32-c3", "--micropython"]
    failed = cli(*words, "official", "--yes")
    assert (failed.returncode, esptool.writes()) == (2, [])
    assert f"{os.environ['POCKET_SOUP_IMAGES']}/{name}" in failed.stderr
    assert f"pocket-soup {' '.join(words)} {name}" in failed.stderr
    (site / name).write_bytes(firmware(5))
    assert "Add --yes" in cli(*words, "official").stderr
