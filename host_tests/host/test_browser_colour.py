"""The page's two handhelds, playing by a finger on the glass, and what the page says aloud."""

import re
from itertools import cycle

import pytest
from browsing import TEST_CLOCK

from pocket_soup.languages.catalogue import language_codes, read_language
from workshop.robot.stone import StonePlayer

CARDS = [(22 + 40 * column, 20 + 40 * row) for row in range(5) for column in range(7)]
MIDDLE = (160, 120)
GLASS = "(({ width, height }) => [width, height])(document.getElementById('screen'))"
VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.speak = ({ text, voice }) => spoken.push([text, voice.name]);
window.voices = ["de-DE", "en-GB", "es-MX", "fr_CA", "pl-PL", "uk-UA"].flatMap((lang) => [
  { name: "far away", lang, localService: false, default: true },
  { name: lang.slice(0, 2), lang, localService: true },
]);
speechSynthesis.getVoices = () => voices;
"""


def deal(tab):
    tab.touch(*MIDDLE)
    tab.touch(*MIDDLE, then_ms=1500)


@pytest.mark.long
def test_a_finger_opens_on_colour_and_plays_to_an_ending_that_is_said(open_tab, served):
    tab = open_tab(served, by_touch=True)
    assert tab.page.evaluate(GLASS) == [320, 240]
    deal(tab)
    assert tab.said == ["Cat, your turn!"]
    heard = set()
    for _, card in zip(range(150), cycle(CARDS)):
        tab.touch(*card, then_ms=100)
        tab.wait(1500, step_ms=1500)
        said = tab.said
        heard.update(said)
        if said[-1].startswith("Keep the stone"):
            tab.page.keyboard.press("a")  # The keys still work.
            tab.wait(1500, step_ms=1500)
        if re.search("fell asleep|Everybody wins", said[-1]):
            break
    else:
        pytest.fail(f"no ending in {heard}")
    assert {"Rabbit, your turn!", "Fire Out"} <= heard


def test_both_handhelds_play_one_game_and_the_choice_is_remembered(open_tab, served):
    tab = open_tab(served, by_touch=True)
    deal(tab)
    tab.touch(*CARDS[9])
    tab.flip("Colour")
    tab.wait_until(f"{GLASS}[0] === 128")
    tab.wait_for_boot()
    assert StonePlayer(tab).table.lit == [9]
    tab.restart()
    assert tab.page.evaluate(GLASS) == [128, 64] and tab.at_home()


def test_a_double_tap_that_wakes_the_glass_turns_no_card(open_tab, served):
    tab = open_tab(served, by_touch=True)
    deal(tab)
    tab.fall_asleep()
    assert tab.status == "Asleep. Touch the screen to wake it."
    before = tab.note("")
    tab.touch(*CARDS[9], then_ms=40)
    tab.wait_until("device.dataset.power === 'on'")
    tab.touch(*CARDS[9])
    assert tab.note("") == before
    tab.touch(*CARDS[9])
    assert tab.note("") != before


def test_a_finger_on_the_pause_corner_at_power_on_asks_for_no_repl(open_tab, served):
    tab = open_tab(served, by_touch=True)
    tab.flip("Power")
    box = tab.page.locator("#screen").bounding_box()
    tab.page.mouse.move(box["x"] + box["width"] - 9, box["y"] + box["height"] - 9)
    tab.page.mouse.down()
    tab.page.evaluate("power.click()")
    tab.wait_for_boot()
    tab.page.mouse.up()
    tab.wait(1000)
    deal(tab)
    assert tab.said == ["Cat, your turn!"]


def test_speech_says_the_live_words_in_each_language_with_a_voice_on_the_device(open_tab, served):
    tab = open_tab(served, script=TEST_CLOCK + VOICES)
    tab.tap("a a")
    assert (tab.said, tab.page.evaluate("spoken")) == (["Cat, your turn!"], [])
    tab.flip("Speech")
    for code in language_codes()[1:]:
        language = read_language(code)
        words = {forms[0].replace("\xad", "") for forms in language.device.values()}
        words |= {language.device["{name}, your turn!"][0].format(name=each) for each in words}
        tab.choose_language(language.name)
        tab.page.evaluate("spoken.length = 0")
        tab.tap("right a right a")
        said, voices = zip(*tab.page.evaluate("spoken"), strict=True)
        assert len(said) > 1 and set(said) <= words and set(voices) == {code}
        assert tab.said[-2:] == list(said[-2:])

    tab.restart()
    tab.page.evaluate("voices = voices.filter((it) => it.name !== document.documentElement.lang)")
    tab.tap("a a down a")
    lacking = language.page["This device has no voice of its own for this language."]
    assert tab.said and (tab.status, tab.page.evaluate("spoken")) == (lacking, [])


def test_board_shows_that_profile_with_only_its_own_buttons(serve, open_tab):
    tab = open_tab(serve("--board", "m5stack-basic"))
    assert tab.page.evaluate(GLASS) == [320, 240]
    assert tab.page.locator("[data-button]:visible").count() == 3
    assert not tab.page.locator("#colour").is_visible()
    tab.press("a")
    tab.press("a")
    assert tab.said == ["Cat, your turn!"]
