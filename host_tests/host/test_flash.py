"""`flash` and unmodified mpremote, against a virtual board on a serial port."""

import os
import select
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from pocket_soup.build import device_files, digest
from pocket_soup.errors import SoupError
from pocket_soup.flashing import install, ports, remote
from pocket_soup.flashing.plan import Survey, choose_profile, make_plan
from pocket_soup.profile.reading import load_profile
from pocket_soup.virtual.image import read_files, write_files
from soup.logic.choices import Settings

FILES = device_files(load_profile())
SAVES = {"saves/settings": Settings().seal(), "notes.txt": b"mine", "soup/notes.txt": b"mine"}


@pytest.fixture
def image(tmp_path, micropython):
    return tmp_path / "board.img"


@contextmanager
def virtual(image, *arguments):
    command = [sys.executable, "-m", "pocket_soup", "virtual", "--flash", image, *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.terminate()
    assert process.returncode == 0


def mpremote(port, *commands, **options):
    command = [sys.executable, "-m", "mpremote", "connect", port, *commands]
    return subprocess.check_output(command, text=True, timeout=120, **options)


def game_is_running(port):
    """Interrupt the board, and tell from the traceback whether the game's loop was running."""
    printed = b""
    time.sleep(1.5)
    descriptor = os.open(port, os.O_RDWR | os.O_NOCTTY)
    os.write(descriptor, b"\x03")
    while select.select([descriptor], [], [], 0.5 if b"Interrupt" in printed else 10)[0]:
        printed += os.read(descriptor, 4096)
    os.close(descriptor)
    return b"soup/app.py" in printed


@contextmanager
def cable(port, passes):
    """Yield a port wired to this one. `passes(data)` gives what arrives, or None to unplug."""
    import pty
    import tty

    near, far = pty.openpty()
    tty.setraw(far)
    board = os.open(port, os.O_RDWR | os.O_NOCTTY)
    done = threading.Event()

    def carry():
        while not done.is_set():
            ready = select.select([near, board], [], [], 0.05)[0]
            if board in ready:
                os.write(near, os.read(board, 4096))
            if near in ready:
                if (data := passes(os.read(near, 4096))) is None:
                    break
                os.write(board, data)
        for descriptor in (near, far, board):
            os.close(descriptor)

    thread = threading.Thread(target=carry)
    name = os.ttyname(far)
    thread.start()
    try:
        yield name
    finally:
        done.set()
        thread.join()


def test_the_largest_install_can_be_surveyed_in_the_boards_memory(cli, image):
    write_files(image, device_files(load_profile("devkit-adafruit")))
    with virtual(image) as port:
        again = cli("flash", "--port", port)
    assert "0 files written" in again.stdout, again.stderr


def test_an_empty_board_is_installed_boots_and_is_flashed_again_while_the_game_runs(
    cli, image, handheld, tmp_path
):
    (tmp_path / "Toy box.csv").write_text("Duck\nCar\nDie\nKey\n")
    with virtual(image, "--board", "heltec-v3") as port:
        wrong = cli("flash", "--port", port)
        assert (wrong.returncode, "is an ESP32-S3" in wrong.stderr) == (2, True)
        first = cli("flash", "--port", port, "--board", "heltec-v3", "--pantry", "Toy box.csv")
        assert (first.returncode, "[1/" in first.stdout) == (0, True), first.stderr
        assert game_is_running(port)
        mpremote(port, "reset")
        time.sleep(1.5)
        assert "0 files written" in cli("flash", "--port", port).stdout
        assert "is using" in cli("drive", "--flash", image).stderr
    device = handheld("heltec-v3", image=image.read_bytes())
    device.enter("Monster")
    device.set_option("Pantry", "Toy box")

    with virtual(image, "--board", "heltec-v3") as port:
        assert (
            "Yours there: toy-box" in cli("flash", "--port", port, "--remove-pantry", "toys").stderr
        )
        assert cli("flash", "--port", port, "--remove-pantry", "Toy box").returncode == 0
    assert read_files(image) == device_files(load_profile("heltec-v3"))


def test_it_writes_only_what_changed_and_removes_only_its_own(cli, image):
    stale = {"soup/app.py": b"print('old')", "soup/logic/gone.mpy": b"", "soup/ui/art.mpy": b"M"}
    write_files(image, FILES | SAVES | stale)
    with virtual(image) as port:
        assert "1 files written" in cli("flash", "--port", port).stdout
    assert read_files(image) == FILES | SAVES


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


@pytest.mark.parametrize("unplug_at", [b"prepare('", b"1.new", b"/plan','wb", b"commit('"])
def test_unplugged_in_mid_copy_it_says_so_and_running_it_again_repairs_the_install(
    cli, image, unplug_at
):
    old = {name: FILES[name] for name in FILES if name not in ("main.py", "soup/app.mpy")}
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
        cable(port, lambda data: data.replace(b"Soup", b"Soap")) as noisy,
    ):
        assert "main.py arrived damaged" in cli("flash", "--port", noisy).stderr
    assert read_files(image)["main.py"] == b""


def test_a_ctrl_c_lost_in_the_boot_is_tried_again(cli, image):
    write_files(image, FILES)
    lost = []

    def lose_the_first(data):
        if b"\x03" in data and not lost:
            lost.append(data)
            return b""
        return data

    with virtual(image) as port, cable(port, lose_the_first) as resetting:
        assert cli("flash", "--port", resetting).returncode == 0
    assert lost


def test_a_silent_port_is_given_up_on_within_30_seconds(image, monkeypatch):
    assert sum(wait + remote._FIRST_ANSWER_S for wait in remote._BOOT_WAITS_S) <= 25
    monkeypatch.setattr(remote, "_BOOT_WAITS_S", (0, 0.1))
    monkeypatch.setattr(remote, "_FIRST_ANSWER_S", 1)
    with (
        virtual(image) as port,
        cable(port, lambda data: b"") as silent,
        pytest.raises(SoupError, match="Press A"),
    ):
        install.flash(silent, None, {}, [], yes=False)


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


def test_with_one_usb_port_it_takes_that(monkeypatch, tmp_path):
    monkeypatch.setattr(
        ports, "comports", lambda: [SimpleNamespace(device=str(tmp_path), description="", vid=1)]
    )
    assert ports.choose_port(None) == str(tmp_path)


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
        (survey(free_blocks=30), "too full"),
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
