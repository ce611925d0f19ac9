"""The browser handheld with no network, on a home screen, and when a newer one is published."""

import io
import os
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from browsing import TEST_CLOCK, Tab, playing
from PIL import Image

KEEP = """(bytes) => MODULES["shared/store.js"].keepPantries(
  [{ name: "toy-box", bytes: Uint8Array.from(bytes) }])"""


def wait_for_copy(tab):
    tab.wait_until("!offline.hidden && navigator.serviceWorker.controller")


def write_pantry(folder, title):
    (folder / f"{title}.txt").write_text("key\nspoon\nbutton\ncoin\n")
    return folder / f"{title}.txt"


def assert_game_continues(tab, frame):
    tab.resume()
    assert tab.settled() == frame


def test_an_export_is_installable_and_opens_with_no_network(open_tab, exported, host):
    tab = open_tab(exported, worker=True)
    before = tab.turn_a_card()
    wait_for_copy(tab)
    host.stop()
    devtools = tab.page.context.new_cdp_session(tab.page)
    devtools.send("Network.clearBrowserCache")
    assert_game_continues(tab, before)
    assert open_tab(f"{exported}index.html?from=home", beside=tab).at_home()

    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    manifest = devtools.send("Page.getAppManifest")["manifest"]
    assert (manifest["name"], manifest["startUrl"]) == ("Pocket Soup", exported)
    assert len(manifest["icons"]) == 3
    for icon in manifest["icons"]:
        read = "async (url) => [...new Uint8Array(await (await fetch(url)).arrayBuffer())]"
        image = Image.open(io.BytesIO(bytes(tab.page.evaluate(read, icon["url"]))))
        assert icon["sizes"] == f"{image.width}x{image.height}"


def test_a_slow_host_that_drops_the_last_slash_still_gives_a_copy(browser, exported, host):
    host.adds_slash = False
    host.delays["notices.txt"] = 3.2  # Longer than a host may be silent before the old copy opens.
    with browser.new_context() as context:
        context.add_init_script(TEST_CLOCK)
        tab = Tab(context.new_page(), by_touch=False)
        tab.page.goto(exported.rstrip("/"))
        tab.wait_for_boot()
        tab.wait_until("!offline.hidden")
        host.stop()
        context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
        tab.restart()
        assert tab.page.url == exported and tab.at_home()


def test_a_pantry_kept_in_another_tab_plays_at_once_with_no_network(open_tab, exported, host):
    tab = open_tab(exported, worker=True)
    wait_for_copy(tab)
    host.stop()
    other = open_tab(exported, beside=tab)
    pantry = (Path(__file__).parents[1] / "released/2/pantries/toy-box.pantry").read_bytes()
    other.page.evaluate(KEEP, list(pantry))
    tab.wait(20, 20)
    tab.wait_for_boot()
    tab.enter("Monster")
    tab.set_option("Pantry", "Toy box")


def test_a_newer_export_replaces_the_copy_only_when_whole(open_tab, exported, host, cli, site):
    tab = open_tab(exported, worker=True)
    before = tab.turn_a_card()
    wait_for_copy(tab)
    cli("play", "--export", site, "--pantry", write_pantry(site.parent, "Attic"))
    has_attic = "async () => /attic/i.test(await (await fetch('pantries.js')).text())"

    whole = (site / "pantries.js").read_bytes()
    (site / "pantries.js").write_bytes(whole[:-9])  # It is still being uploaded.
    tab.restart()
    assert not tab.page.evaluate(has_attic)

    (site / "pantries.js").write_bytes(whole)
    os.utime(site / "pantries.js", (0, 0))  # A host that goes by dates calls this unchanged.
    tab.restart()
    assert tab.page.evaluate(has_attic)
    host.stop()
    assert_game_continues(tab, before)
    assert tab.page.evaluate(has_attic)


@pytest.mark.long
def test_a_newer_play_at_the_same_address_shows_at_the_first_reload(open_tab, tmp_path):
    with playing() as address:
        tab = open_tab(address, worker=True)
        before = tab.turn_a_card()
        wait_for_copy(tab)
    with playing("--port", str(urlsplit(address).port), "--pantry", write_pantry(tmp_path, "Loft")):
        tab.restart()
    tab.enter("Monster")
    tab.set_option("Pantry", "Loft")
    assert_game_continues(tab, before)


def test_the_copy_outlives_its_site_but_makes_way_for_another(open_tab, exported, site):
    tab = open_tab(exported, worker=True)
    wait_for_copy(tab)
    shutil.rmtree(site)
    tab.restart()
    assert tab.at_home()
    site.mkdir()
    (site / "index.html").write_text('<link rel="icon" href="data:,"><title>Knitting</title>')
    tab.page.reload()
    assert tab.page.title() == "Knitting"
    assert tab.page.evaluate("caches.keys()") == []
