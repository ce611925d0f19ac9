"""The page in other languages: which one it starts in, and that it and the device share one."""

import pytest
from browsing import TEST_CLOCK

from pocket_soup.browser.words import words_script
from pocket_soup.languages.catalogue import read_language
from workshop.words.english import template

ALL_WORDS = """() => [...document.querySelectorAll("body *")].flatMap((it) => [
  ...[...it.childNodes].filter((node) => node.nodeType === 3).map((node) => node.data.trim()),
  ...["aria-label", "title", "alt"].map((name) => it.getAttribute(name)),
].filter((words) => /\\p{L}{2}/u.test(words ?? "") && !it.closest("[translate=no], noscript")))"""


def preferring(*tags):
    return f"Object.defineProperty(navigator, 'languages', {{ value: {list(tags)} }});"


@pytest.mark.parametrize(
    ("tags", "code", "word"),
    [(("ja", "uk-UA", "de"), "uk", "каменя"), (("ja",), "en", "Stone")],
)
def test_page_and_device_start_in_the_browsers_language(open_tab, served, tags, code, word):
    tab = open_tab(served, script=TEST_CLOCK + preferring(*tags))
    assert tab.language == code and tab.screen.says(word)
    english = {message.id for message in template() if message.context}
    expected = english if code == "en" else set(read_language(code).page.values())
    shown = set(tab.page.evaluate(ALL_WORDS))
    assert len(shown) > 30 and shown <= expected


def test_the_chooser_and_the_setting_are_one_and_outrank_the_browser(open_tab, served):
    tab = open_tab(served, script=TEST_CLOCK + preferring("de-AT"))
    tab.choose_language("English")
    tab.enter("Settings")
    tab.set_option("Language", "Polski")
    assert tab.language == "pl" and tab.page.get_by_role("button", name="Pomoc").is_visible()
    tab.flip("Zasilanie")
    assert tab.status == "Wyłączone. Twoja gra jest zapisana."
    tab.choose_language("Español")
    assert tab.status == "Apagada. Tu partida está guardada."
    tab.restart()
    assert tab.language == "es" and tab.screen.says("piedra")


def test_the_flag_outranks_the_browser(serve, open_tab):
    tab = open_tab(serve("--language", "FR"), script=TEST_CLOCK + preferring("de"))
    assert tab.language == "fr" and tab.screen.says("caillou")


def test_a_visitors_choice_outlives_a_new_default_and_the_browsers(open_tab, exported, site):
    tab = open_tab(exported, script=TEST_CLOCK + preferring("de"))
    tab.choose_language("Deutsch")  # It is a choice, although it changes nothing yet.
    (site / "play-words.js").write_bytes(words_script("play", "fr"))
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    tab.restart()
    assert tab.language == "de" and tab.screen.says("Stein")
    tab.page.evaluate("localStorage.clear()")
    tab.restart()
    assert tab.language == "fr"


def test_a_page_that_cannot_start_says_why_in_the_language(open_tab, served):
    tab = open_tab(served, script="delete window.WebAssembly;" + preferring("de"))
    assert tab.status.startswith("Pocket Soup braucht WebAssembly.")
