"""Playing the browser handheld in real Chromium, and the command that serves it."""

import base64
import json
import socket
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from browsing import POCKET, TEST_CLOCK
from playwright.sync_api import expect

from pocket_soup.browser.scripts import data_script
from pocket_soup.build import write_files
from released.samples import FIELDS, SAMPLES
from soup.logic.record import fingerprint
from workshop.robot.monster import Referee, read_recipe, read_reveal
from workshop.robot.stone import StonePlayer


def test_stone_soup_by_keyboard_with_a_reload_in_mid_turn(open_tab, served):
    tab = open_tab(served)
    tab.tap("a a")
    player = StonePlayer(tab)
    for _ in range(3):
        player.play_until("passed")
    next(player.moves())
    before = tab.settled()
    tab.resume()
    assert tab.settled() == before
    player.play_until("passed")
    assert player.turns == 4


@pytest.mark.long
def test_a_whole_monster_soup_by_touch_on_a_phone_with_a_reload(open_tab, exported):
    tab = open_tab(exported, by_touch=True, script=TEST_CLOCK + POCKET)
    tab.tap("right a a")
    referee = Referee(tab, stops_with="a")
    referee.play_round((1, 0))
    tab.resume()
    assert read_reveal(referee.play([(0, 2), (3, 1), (2, 4)]), 2) == [(6, False), (7, True)]


def test_an_export_plays_from_a_double_click_by_the_real_clock_and_keeps_its_game(open_page, site):
    page = open_page((site / "index.html").as_uri(), worker=True)
    for _ in range(2):
        expect(page.locator("#device")).to_have_attribute("data-power", "on", timeout=60_000)
        page.keyboard.press("a")
        page.keyboard.press("a")
        expect(page.get_by_role("log")).to_contain_text("your turn!", timeout=60_000)
        assert "stone/game" in page.evaluate("Object.values(localStorage).join()")
        page.reload()


@pytest.mark.parametrize("release", ["1", "2"], ids=["1.0.0", "1.1.0"])
def test_what_a_release_stored_in_the_browser_opens_whole(open_tab, exported, site, release):
    files = {path: base64.b64encode(content).decode() for path, content in SAMPLES[release].items()}
    stored = {path[6:]: text for path, text in files.items() if path.startswith("saves/")}
    write_files(data_script("pantries", {"toy-box": files["pantries/toy-box.pantry"]}), site)
    script = f"localStorage[`pocket-soup:${{location.pathname}}`] ??= {json.dumps(stored)!r};"
    tab = open_tab(exported, script=TEST_CLOCK + script)
    settings = FIELDS[release]["settings"]
    assert tab.sound == bool(settings["sound"])
    assert fingerprint(tab.language.encode()) == settings.get("language", fingerprint(b"en"))

    tab.choose_language("English")
    tab.enter("Monster")
    assert tab.open_saved_game()
    assert len(read_recipe(tab.screen)) == FIELDS[release]["monster/game"]["round"]
    tab.go_home()
    tab.enter("Stone")
    assert tab.open_saved_game()
    tab.settled()
    table, game = StonePlayer(tab, "Middle").table, FIELDS[release]["stone/game"]
    face_down = [place for place in game["on_board"] if place not in game["turned"]]
    assert table.face_down[:7] == face_down[:7]  # A question may cover the rest.
    written = json.loads(tab.note(""))
    assert written.keys() == stored.keys() and written["records"] == stored["records"]


def test_a_pantrys_names_are_only_ever_text(serve, open_tab, tmp_path):
    (tmp_path / "Odd.txt").write_text(
        '</script><img src=x>\n\') or exit(\'\n${alert(1)}\n\\u0041 """\n'
    )
    tab = open_tab(serve("--pantry", tmp_path / "Odd.txt"))
    tab.enter("Monster")
    tab.set_option("Pantry", "Odd")
    tab.choose("What is in the bags?")
    tab.expect("</script><img src=x>")
    tab.go_home()
    tab.start("Monster")
    tab.tap("a")
    assert tab.said[0] == "</script><img src=x>"


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("delete window.WebAssembly", "no WebAssembly"),
        ("window.fetch = async () => ({ ok: false })", "could not be loaded"),
        ("delete AbortSignal.timeout", "too old"),
        ("delete HTMLDialogElement.prototype.showModal", "too old"),
    ],
    ids=["webassembly", "download", "safari 15.6", "safari 15.0"],
)
def test_what_the_browser_lacks_gets_a_plain_message(open_tab, served, script, message):
    tab = open_tab(served, script=script)
    expect(tab.page.get_by_role("status")).to_contain_text(message)


def test_the_server_is_on_loopback_and_serves_only_the_site(served):
    address = urlsplit(served)
    assert address.hostname == "127.0.0.1"
    for path, status in (
        ("/?x", 200),
        ("/micropython.wasm", 200),
        ("/guide/", 404),
        ("/../pyproject.toml", 404),
    ):
        connection = HTTPConnection(address.hostname, address.port)
        connection.request("GET", path)
        assert connection.getresponse().status == status
        connection.close()


def test_a_port_in_use_gets_a_plain_message(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = cli("play", "--no-browser", "--port", taken.getsockname()[1])
    assert (result.returncode, "already in use" in result.stderr) == (2, True)
