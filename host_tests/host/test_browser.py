"""The browser handheld, in real Chromium."""

import os
import shutil
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.client import HTTPConnection
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from workshop.robot.hands import Handheld
from workshop.robot.monster import Referee, read_reveal
from workshop.robot.screen import Screen
from workshop.robot.stone import StonePlayer

KEYS = {
    "up": "ArrowUp",
    "down": "ArrowDown",
    "left": "ArrowLeft",
    "right": "ArrowRight",
    "a": "Enter",
    "b": "Escape",
}
READ_FRAME = """() => {
  const { data } = document.querySelector("canvas").getContext("2d").getImageData(0, 0, 128, 64);
  const frame = Array(1024).fill(0);
  for (let at = 0; at < 8192; at++) {
    if (data[at * 4 + 3]) frame[(at >> 10) * 128 + at % 128] |= 1 << (at >> 7) % 8;
  }
  return frame;
}"""
# The page's clock moves only when a test says so, so that nothing depends on this machine's speed.
TEST_CLOCK = """
let now = 0;
const ticks = [];
performance.now = () => now;
window.setInterval = (tick) => ticks.push(tick);
window.pass = (ms, step) => {
  for (const end = now + ms; now < end;) {
    now += Math.min(step, end - now);
    ticks.forEach((tick) => tick());
  }
};
const getContext = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind) {
  return getContext.call(this, kind, { willReadFrequently: true });
};
"""


@pytest.fixture(scope="module")
def browser():
    found = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")
    quiet = ["--disable-background-networking", "--disable-component-update"]
    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=found, args=quiet)
        except Error:
            pytest.skip("No Chromium. Install it, or run: .venv/bin/playwright install chromium")
        yield browser
        browser.close()


@contextmanager
def playing(*arguments):
    command = [
        sys.executable,
        "-m",
        "pocket_soup",
        "play",
        "--no-browser",
        "--port",
        "0",
        *arguments,
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def served():
    with playing() as address:
        yield address


@pytest.fixture
def exported(cli, tmp_path):
    assert cli("play", "--export", "some/deep folder").returncode == 0
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/some/deep%20folder/"
        server.shutdown()


class Tab(Handheld):
    """The page, made to look like a virtual device so that the same robots can play it."""

    console = ""

    def __init__(self, page, by_touch):
        self.page, self.by_touch = page, by_touch

    @property
    def screen(self):
        return Screen(bytes(self.page.evaluate(READ_FRAME)))

    def wait(self, duration_ms, step_ms=20):
        self.page.evaluate(f"pass({duration_ms}, {step_ms})")

    def press(self, button):
        if self.by_touch:
            box = self.page.locator(f"[data-button={button}]").bounding_box()
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        else:
            self.page.keyboard.press(KEYS[button])
        self.wait(240)

    def wait_for_boot(self):
        self.page.wait_for_function("() => (window.pass(100, 20), device.dataset.power === 'on')")
        self.wait(100)

    def restart(self):
        self.page.reload()
        self.wait_for_boot()


@pytest.fixture
def open_tab(browser):
    """Open tabs that must log no error, and ask for nothing beyond their own folder."""
    contexts, complaints = [], []

    def open_tab(address, by_touch=False, script=TEST_CLOCK):
        size = {"width": 360, "height": 640} if by_touch else {"width": 1280, "height": 720}
        contexts.append(browser.new_context(viewport=size, has_touch=by_touch))
        contexts[-1].add_init_script(script)
        page = contexts[-1].new_page()
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", complaints.append)
        page.on("request", lambda it: it.url.startswith(address) or complaints.append(it.url))
        page.goto(address)
        tab = Tab(page, by_touch)
        if TEST_CLOCK in script:
            tab.wait_for_boot()
        return tab

    yield open_tab
    for context in contexts:
        context.close()
    assert complaints == []


@pytest.mark.parametrize("site", ["served", "exported"])
def test_stone_soup_by_keyboard_with_a_reload_in_mid_turn(open_tab, request, site):
    tab = open_tab(request.getfixturevalue(site))
    tab.tap("a a")
    player = StonePlayer(tab)
    for _ in range(3):
        player.play_until("passed")
    next(player.moves())
    before = tab.screen.frame
    tab.resume()
    assert tab.screen.frame == before
    player.play_until("passed")
    assert player.turns == 4


@pytest.mark.parametrize("site", ["served", "exported"])
def test_a_whole_monster_soup_by_touch_on_a_phone_with_a_reload(open_tab, request, site):
    tab = open_tab(request.getfixturevalue(site), by_touch=True)
    assert tab.page.evaluate("document.documentElement.scrollWidth") == 360
    tab.tap("right a a")
    referee = Referee(tab)
    referee.play_round((1, 0))
    tab.resume()
    assert read_reveal(referee.play([(0, 2), (3, 1), (2, 4)]), 2) == [(6, False), (7, True)]


def test_it_runs_by_the_real_clock_too(open_tab, served):
    page = open_tab(served, script="").page
    expect(page.locator("#device")).to_have_attribute("data-power", "on", timeout=60_000)


def test_every_control_has_a_name_and_every_picture_a_description(open_tab, served):
    page = open_tab(served).page
    for name in ("Up", "Down", "Left", "Right", "A", "B"):
        assert page.get_by_role("button", name=name, exact=True).bounding_box()["width"] >= 44
    assert [page.get_by_role("switch", name=name).count() for name in ("Power", "Sound")] == [1, 1]
    assert (
        page.evaluate("[...document.images].filter((it) => it.alt && it.naturalWidth).length") == 8
    )


def test_a_mouse_hold_repeats_and_losing_focus_lets_go_of_a_key(open_tab, served):
    tab = open_tab(served)
    tab.tap("a a")
    tab.page.get_by_role("button", name="Right").hover()
    tab.page.mouse.down()
    tab.wait(900)
    tab.page.mouse.move(0, 0)
    tab.page.mouse.up()
    tab.wait(1000)
    assert StonePlayer(tab).table.cursor == 4
    tab.page.keyboard.down("ArrowDown")
    tab.wait(100)
    tab.page.evaluate("dispatchEvent(new Event('blur'))")
    tab.wait(700)
    assert StonePlayer(tab).table.cursor == 11


def test_the_power_switch_and_sleep_both_keep_the_game(open_tab, served):
    tab = open_tab(served)
    before = tab.tap("a a right a").frame
    tab.page.get_by_role("switch", name="Power").click()
    assert not any(tab.screen.frame)
    tab.page.get_by_role("switch", name="Power").click()
    tab.wait_for_boot()
    assert tab.tap("a a").frame == before

    tab.wait(200_000, step_ms=50_000)
    expect(tab.page.get_by_role("status")).to_contain_text("Press A to wake")
    tab.press("a")
    tab.wait_for_boot()
    assert tab.screen.frame == before


def test_the_ring_glows_and_the_piezo_sounds_until_muted(open_tab, served):
    spy = """window.GainNode = class extends GainNode {
      constructor(...all) { super(...all); window.volume = this.gain; }
    };"""
    tab = open_tab(served, script=TEST_CLOCK + spy)
    assert tab.page.locator("#ring i").first.get_attribute("style").count("rgb(255 ") == 1
    tab.tap("right a a a a")
    tab.press("a")
    tab.wait(680)
    assert tab.page.evaluate("volume.value") > 0
    tab.page.get_by_role("switch", name="Sound").click()
    tab.wait(20)
    assert tab.page.evaluate("volume.value") == 0


def test_a_pantrys_names_are_only_ever_text(open_tab, tmp_path):
    (tmp_path / "Odd.txt").write_text(
        '</script><img src=x>\n\'); import os #\n${alert(1)}\n\\u0041 """\n'
    )
    with playing("--pantry", tmp_path / "Odd.txt") as address:
        tab = open_tab(address)
        tab.enter("Monster")
        tab.set_option("Pantry", "Odd")
        tab.choose("What is in the bags?")
        tab.expect("</script><img src=x>")


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("delete window.WebAssembly", "no WebAssembly"),
        ("window.fetch = async () => ({ ok: false })", "could not be loaded"),
        (
            "Storage.prototype.setItem = () => { throw new Error() };" + TEST_CLOCK,
            "will not keep saves",
        ),
    ],
    ids=["webassembly", "download", "storage"],
)
def test_what_the_browser_lacks_gets_a_plain_message(open_tab, served, script, message):
    tab = open_tab(served, script=script)
    if TEST_CLOCK in script:
        tab.tap("a a")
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


def test_an_export_never_overwrites_another_site(cli, tmp_path):
    (tmp_path / "index.html").write_text("precious")
    assert cli("play", "--export", ".").returncode == 2
    assert (tmp_path / "index.html").read_text() == "precious"
