"""The page in other languages: which one it starts in, and that it and the device share one."""

import pytest
from browsing import TEST_CLOCK, playing

from pocket_soup.languages.catalogue import read_language
from workshop.words.english import template

ALL_WORDS = """() => [...document.querySelectorAll("body *")].flatMap((it) => [
  ...[...it.childNodes].filter((node) => node.nodeType === 3).map((node) => node.data.trim()),
  ...["aria-label", "title", "alt"].map((name) => it.getAttribute(name)),
].filter((words) => /\\p{L}{2}/u.test(words ?? "") && !it.closest("[translate=no], noscript")))"""


def preferring(*tags):
    return f"Object.defineProperty(navigator, 'languages', {{ value: {list(tags)} }});"


def language(tab):
    return tab.page.evaluate("document.documentElement.lang")


def choose(tab, name):
    tab.page.locator("#language").click()
    tab.page.get_by_role("button", name=name).click()
    tab.page.wait_for_function("() => document.activeElement === document.body")
    tab.wait(100)


@pytest.mark.parametrize(
    ("tags", "code", "word"),
    [(("ja", "uk-UA", "de"), "uk", "каменя"), (("ja",), "en", "Stone")],
)
def test_page_and_device_start_in_the_browsers_language(open_tab, served, tags, code, word):
    tab = open_tab(served, script=TEST_CLOCK + preferring(*tags))
    assert language(tab) == code and tab.screen.says(word)
    english = {message.id for message in template() if message.context}
    expected = english if code == "en" else set(read_language(code).page.values())
    shown = set(tab.page.evaluate(ALL_WORDS))
    assert len(shown) > 30 and shown <= expected


def test_the_chooser_and_the_setting_are_one_and_outrank_the_browser(open_tab, served):
    tab = open_tab(served, script=TEST_CLOCK + preferring("de-AT"))
    choose(tab, "English")
    tab.enter("Settings")
    tab.set_option("Language", "Polski")
    assert language(tab) == "pl" and tab.page.get_by_role("button", name="Pomoc").is_visible()
    tab.flip("Zasilanie")
    assert tab.status == "Wyłączone. Twoja gra jest zapisana."
    tab.page.evaluate("window.saved = localStorage['pocket-soup:/']")
    choose(tab, "Español")
    tab.wait_until("localStorage['pocket-soup:/'] !== saved")
    assert tab.status == "Apagada. Tu partida está guardada."
    tab.restart()
    assert language(tab) == "es" and tab.screen.says("piedra")


def test_the_flag_outranks_the_browser(open_tab):
    with playing("--language", "FR") as address:
        tab = open_tab(address, script=TEST_CLOCK + preferring("de"))
    assert language(tab) == "fr" and tab.screen.says("caillou")


def test_a_page_that_cannot_start_says_why_in_the_language(open_tab, served):
    tab = open_tab(served, script="delete window.WebAssembly;" + preferring("de"))
    assert tab.status.startswith("Pocket Soup braucht WebAssembly.")
