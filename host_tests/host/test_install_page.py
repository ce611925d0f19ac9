"""install.html in Chromium, against a virtual board."""

import json
from base64 import b64decode

import pytest
from card_making import Maker
from web_serial import ESPTOOL, HASTE, WEB_SERIAL, InstallPage

from flash_rig import (
    AS_IF,
    FILES,
    FIRST_RELEASE,
    RUNNING,
    SAVES,
    UNMOUNTED,
    firmware,
    partitions,
)
from pocket_soup.browser.install import install_files
from pocket_soup.browser.scripts import data_in
from pocket_soup.build import RECEIPT, device_files
from pocket_soup.errors import SoupError
from pocket_soup.flashing.image import BUILDS, official_name
from pocket_soup.profile.reading import board_names, load_profile, make_profile
from pocket_soup.virtual.image import read_files, write_files

TOYS = "pantries/toys.pantry"
MONSTER = {"pantries/monster.pantry": FILES["soup/pantries/monster.pantry"]}
WITHOUT_MAIN = {path: FILES[path] for path in FILES if path != "main.py"}


@pytest.fixture
def open_install(open_page, served):
    def open_install(site=served, script=ESPTOOL):
        return InstallPage(open_page(f"{site}install.html", script=WEB_SERIAL + script + HASTE))

    return open_install


@pytest.fixture
def tab(open_install):
    return open_install()


@pytest.mark.long
def test_an_old_board_ends_as_flash_would_leave_it_and_a_pantry_is_all_that_is_sent(
    cli, open_install, host, image, tmp_path
):
    (tmp_path / "Toys.txt").write_text("Duck\nCar\nDie\nKey\n")
    assert cli("play", "--export", "site", "--pantry", "Toys.txt").returncode == 0
    tab = open_install(f"http://127.0.0.1:{host.server_port}/site/")
    options = tab.page.locator("#board option").evaluate_all("all => all.map(it => it.value)")
    assert (tab.state(), sorted(options)) == ("ready", board_names())
    write_files(image, FIRST_RELEASE | SAVES)
    with tab.plugged_into(image) as port:
        tab.page.select_option("#board", "devkit")
        tab.page.get_by_label("Toys").uncheck()
        assert (tab.press(), tab.said) == ("done", RUNNING)
        assert read_files(image) == FILES | SAVES
        tab.page.get_by_label("Toys").check()
        assert (tab.press(), tab.sent.count(b'\\"put\\"')) == ("done", 1)
        assert "0 files written" in cli("flash", "--port", port, "--pantry", "Toys.txt").stdout

        (tmp_path / "Ben").mkdir()
        (tmp_path / "Ben/Toys.txt").write_text("Robot\nDrum\nKite\nDoll\n")
        assert cli("flash", "--port", port, "--pantry", "Ben/Toys.txt", "--yes").returncode == 0
        assert (tab.press(), "a different pantry called toys" in tab.said) == ("asking", True)
        assert tab.press("#decline") == "failed"
    assert b"Robot" in read_files(image)[TOYS]


def test_the_site_has_the_builds_own_files_for_every_board():
    carried = data_in(install_files([])["install/firmware.js"])
    for name in board_names():
        files = {
            path: b64decode(carried["contents"][it]) for path, it in carried["boards"][name].items()
        }
        assert files == device_files(load_profile(name))


def test_the_wrong_chip_is_refused_and_a_strangers_main_asked_about_and_kept(tab, image):
    theirs = b"import time\nwhile True: time.sleep(1)\n"
    write_files(image, FILES | {"main.py": theirs})
    with tab.plugged_into(image):
        tab.page.get_by_role("button", name="Heltec").click()
        assert (tab.press(), "has an ESP32-S3" in tab.said) == ("failed", True)
        tab.page.select_option("#board", "devkit")
        assert (tab.press(), read_files(image)["main.py"]) == ("asking", theirs)
        assert (tab.press("#agree"), "main.py.bak" in tab.said) == ("done", True)
    assert read_files(image) == FILES | {"main.py.bak": theirs}


def test_wiring_of_its_own_is_kept_until_a_board_is_chosen_and_that_is_agreed_to(tab, image):
    settings = load_profile().settings
    own = device_files(make_profile(settings | {"piezo": {"pin": 19}, "description": "$& é"}, ""))
    write_files(image, {path: own[path] for path in own if path not in (RECEIPT, "main.py")})
    with tab.plugged_into(image):
        assert (tab.press(), read_files(image)) == ("done", own)
        tab.page.select_option("#board", "devkit")
        assert (tab.press(), "wiring of its own" in tab.said) == ("asking", True)
        assert (tab.press("#agree"), read_files(image)) == ("done", FILES)


@pytest.mark.long
def test_a_cable_pulled_at_any_step_is_told_of_and_the_next_try_finishes(tab, image):
    write_files(image, WITHOUT_MAIN | SAVES)
    with tab.plugged_into(image):
        for step in (b"class Disk", b'\\"put', b'\\"commit', b"machine.reset"):
            tab.passes = lambda data, step=step: None if step in tab.sent else data
            assert (tab.press(), "was lost" in tab.said) == ("failed", True)
            assert read_files(image).items() >= (WITHOUT_MAIN | SAVES).items()
            tab.replug()
        assert tab.press() == "done"
    assert read_files(image) == FILES | SAVES


@pytest.mark.parametrize(
    ("boot", "board", "state", "said"),
    [
        (b"import os; os.chdir('/soup')", "devkit", "failed", "boot.py"),
        (b"", "m5stack-basic", "done", "no display answers"),
    ],
)
def test_running_is_said_only_of_a_game_that_shows(tab, image, boot, board, state, said):
    write_files(image, FILES | {"boot.py": boot})
    with tab.plugged_into(image, board):
        assert (tab.press(), said in tab.said, "running" in tab.said) == (state, True, False)


@pytest.mark.long
def test_a_board_is_listed_and_copied_and_the_copy_goes_on_another(tab, image, tmp_path):
    family = MONSTER | {"saves/settings": SAVES["saves/settings"], "saves/stone/game": b"x" * 4000}
    write_files(
        image, FILES | family | {"saves/touch": b"of one glass", "pantries/cut.pantry": b"{"}
    )
    with tab.plugged_into(image):
        with tab.page.expect_download() as download:
            assert tab.press("#backup") == "done"
        assert tab.page.locator("#on-board span").all_inner_texts() == ["cut", "Monster’s"]
        assert tab.press("#on-board li:last-child button") == "asking"
        assert (tab.press("#agree"), tab.page.locator("#on-board li").count()) == ("done", 1)
    assert not read_files(image).keys() & MONSTER
    assert json.loads(download.value.path().read_bytes())["kind"] == "Pocket Soup backup"

    other = tmp_path / "other.img"
    write_files(other, FILES | {"saves/stone/game": b"its own"})
    with tab.plugged_into(other):
        tab.page.set_input_files("#backup-file", download.value.path())
        tab.page.get_by_text("cut.pantry is damaged").wait_for()
        assert (tab.press(), "saves of its own" in tab.said) == ("asking", True)
        assert tab.press("#agree") == "done"
    assert read_files(other) == FILES | family


@pytest.mark.long
def test_cards_made_here_go_on_a_board_whose_copy_opens_in_another_browser(
    tab, open_page, served, image
):
    maker = Maker(open_page(f"{served}cards.html", beside=tab.page))
    maker.write("Duck", "Car", "Die", "Key")
    maker.fill("#title", "<b>Zośka")
    maker.page.click("#keep")
    tab.page.get_by_label("<b>Zośka").wait_for()
    write_files(image, FILES | SAVES)
    with tab.plugged_into(image):
        assert (tab.press(), tab.page.inner_text("#on-board span")) == ("done", "<b>Zośka")
        with tab.page.expect_download() as download:
            assert tab.press("#backup") == "done"

    elsewhere = Maker(open_page(f"{served}cards.html"))
    elsewhere.choose("#restore", download.value.path())
    assert elsewhere.said == ["The copy is restored."]
    with elsewhere.page.expect_download() as again:
        elsewhere.page.click("#backup")
    files = json.loads(again.value.path().read_bytes())["files"]
    on_board = read_files(image).items()
    family = {path: it for path, it in on_board if path.startswith(("saves/", "pantries/"))}
    assert ({path: b64decode(files[path]) for path in files}, len(family)) == (family, 2)


def test_a_silent_board_gets_the_cures_in_order(open_install, image):
    tab = open_install(script="")  # With the real esptool-js, which finds no chip either.
    tab.page.evaluate("speed = 30")
    with tab.plugged_into(image):
        tab.passes = lambda data: b""
        assert (tab.press(), "No board answers" in tab.said) == ("failed", True)
    assert b"\xc0\x00\x08" in tab.sent
    cures = tab.page.locator("#cures li:visible").all_inner_texts()
    words = ("cable", "driver", "socket", "BOOT", "port")
    assert all(word in cure for word, cure in zip(words, cures, strict=True))


def test_a_deaf_micropython_is_erased_only_on_a_second_try_and_a_warning(tab, image):
    tab.page.evaluate("speed = 50")
    with tab.plugged_into(image):
        tab.passes = lambda data: b""
        tab.partitions = partitions(0x100000)
        assert (tab.press(), "has no MicroPython" in tab.said) == ("asking", True)
        tab.press("#decline")
        tab.partitions = partitions(0x1F0000)
        assert (tab.press(), "has MicroPython, but" in tab.said) == ("failed", True)
        assert (tab.press(), "would be lost" in tab.said) == ("asking", True)
        tab.press("#decline")
    assert tab.written == []


def test_a_blank_chip_takes_only_a_whole_image_of_its_own_kind(tab, image):
    def choose(content):
        file = {"name": "<b>.bin", "mimeType": "application/octet-stream", "buffer": content}
        tab.page.set_input_files("#image-file", file)

    write_files(image, WITHOUT_MAIN)
    with tab.plugged_into(image):
        tab.is_blank, tab.chip = True, "ESP32-C3"
        assert (tab.press(), "chip is ESP32-C3" in tab.said) == ("failed", True)
        tab.chip = "ESP32"
        for content, cause in [
            (b"<html>" * 20, "<b>.bin is not a MicroPython image"),
            (firmware()[:-40], "cut short"),
            (firmware()[0xF000:], "cut short"),
            (firmware(chip_id=5), "for another chip"),
            (firmware(says="MicroPython v1.23.0"), "needs 1.24.1"),
        ]:
            assert tab.press() == "asking"
            choose(content)
            tab.page.wait_for_selector("[data-state=failed]")
            assert cause in tab.said
        assert tab.press() == tab.press("#agree") == "asking"
        assert "/ESP32_GENERIC-2" in tab.page.get_attribute("#download:visible", "href")
        choose(firmware())
        assert tab.written == []
        tab.passes = lambda data: b"\x03\x03\r" if data == b"\r" else data  # To the first prompt.
        assert (tab.press("#agree"), tab.written) == ("done", [(0x1000, len(firmware()))])


@pytest.mark.parametrize(
    ("boot", "cause"),
    [
        (f"{UNMOUNTED}; vfs.mount(disk, '/flash')", "UIFlow 2"),
        (f"{AS_IF}('micropython', (1, 12, 0), 'mpython with ESP32')", "micropython 1.12"),
    ],
    ids=["UIFlow 2", "1.12"],
)
def test_a_makers_own_python_is_named_and_stays_on_a_no(tab, image, boot, cause):
    write_files(image, {"boot.py": boot.encode()})
    with tab.plugged_into(image):
        assert (tab.press(), cause in tab.said, "Erase" in tab.said) == ("asking", True, True)
        assert (tab.press("#decline"), tab.written) == ("failed", [])


@pytest.mark.long
def test_saves_outlive_a_new_micropython_a_pulled_cable_and_a_reload(
    cli, open_install, host, image, tmp_path
):
    (tmp_path / "new.bin").write_bytes(firmware())
    assert cli("play", "--export", "site", "--micropython", "new.bin").returncode == 0
    assert not any(
        name.startswith("install")
        for name in json.loads((tmp_path / "site/offline.json").read_text())
    )
    tab = open_install(f"http://127.0.0.1:{host.server_port}/site/")
    whole = device_files(load_profile("devkit-sh1106"))
    family = MONSTER | {"saves/settings": SAVES["saves/settings"], "soup/language": b"pl"}
    too_old = f"{AS_IF}('micropython', (1, 22, 0), 'with ESP32')"
    write_files(image, whole | family | {"boot.py": too_old.encode()})
    with tab.plugged_into(image):
        assert (tab.press(), "will be put back" in tab.said) == ("asking", True)
        tab.pulls_at_erase = True
        tab.page.evaluate("speed = 20")
        assert (tab.press("#agree"), "was lost" in tab.said) == ("failed", True)
    image.unlink()
    write_files(image, {"soup/modules.bin": whole["soup/modules.bin"]})  # To spare the copying.
    tab.page.reload()
    with tab.plugged_into(image):
        assert tab.press() == "done"
    assert read_files(image) == whole | family


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        ([firmware()[:-40]], "cut short"),
        ([firmware(says="MicroPython v1.23.0")], "needs 1.24.1"),
        ([firmware(), firmware(says="MicroPython v1.28.0")], "for one chip"),
    ],
    ids=["cut", "old", "two"],
)
def test_a_site_carries_no_image_that_cannot_work(tmp_path, contents, cause):
    paths = [tmp_path / f"{number}.bin" for number in range(len(contents))]
    for path, content in zip(paths, contents, strict=True):
        path.write_bytes(content)
    with pytest.raises(SoupError, match=cause):
        install_files(list(map(str, paths)))


def test_official_is_every_chips_image_and_a_file_stands_in_for_one(tmp_path, monkeypatch):
    def uncached(name, fill):
        (tmp_path / name).mkdir(exist_ok=True)
        fill(tmp_path / name)
        return tmp_path / name

    monkeypatch.setattr("pocket_soup.flashing.image.cached", uncached)
    monkeypatch.setenv("POCKET_SOUP_IMAGES", tmp_path.as_uri())
    images = {chip: firmware(build.chip_id) for chip, build in BUILDS.items()}
    for chip, content in images.items():
        (tmp_path / official_name(chip)).write_bytes(content)
    own = (tmp_path / official_name("esp32c3")).rename(tmp_path / "own.bin")
    with pytest.raises(SoupError, match="add --micropython ESP32_GENERIC_C3"):
        install_files(["official"])
    files = install_files(["official", str(own)])
    assert {
        it: b64decode(data_in(files[f"install/micropython-{it}.js"])) for it in BUILDS
    } == images


def test_a_browser_with_no_web_serial_is_told_what_works_in_its_own_language(open_page, served):
    page = open_page(f"{served}install.html", script="delete Navigator.prototype.serial")
    said = page.locator("#install-state[data-state=failed]")
    assert all(word in said.inner_text() for word in ("Chrome", "Firefox", "pocket-soup flash"))
    page.click("#language")
    page.get_by_role("button", name="Deutsch").click()
    assert "Dieser Browser" in said.inner_text() and page.is_disabled("#install")
