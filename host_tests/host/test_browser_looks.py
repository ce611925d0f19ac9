"""What the browser handheld shows and sounds: its layout, its help, its ring and its piezo."""

import io
from itertools import combinations, pairwise, product

import pytest
from browsing import HIDE, POCKET, TEST_CLOCK
from PIL import Image, ImageStat

from pocket_soup.languages.catalogue import language_codes

PHONES = [(320, 568), (360, 640), (375, 553), (390, 844), (568, 320), (640, 360), (844, 390)]
LARGER = [(600, 520), (768, 1024), (1024, 768), (1180, 820), (1366, 650), (1920, 1080)]
THUMB_PX = 330  # From its side of the window: about 6 cm of a tablet.
BOXES = """async () => {
  for (const _ of "12") await new Promise(requestAnimationFrame);
  const all = document.querySelectorAll("canvas, #status, #device button, nav a");
  const named = (it) => [it.id || it.dataset.button || it.href, it.getBoundingClientRect()];
  return Object.fromEntries([...all].filter((it) => it.offsetParent).map(named));
}"""
LONGEST_SENTENCE = """(code) => {
  MODULES["shared/language.js"].chooseLanguage(code);
  const sentence = (name) => {
    MODULES["play/status.js"].explain(name);
    return document.getElementById("status").textContent;
  };
  const names = ["dark", "elsewhere", "offUnsaved", "unsaved", "noVoice", "crashed"];
  sentence(names.sort((a, b) => sentence(b).length - sentence(a).length)[0]);
}"""
SPILLING = """() => [...document.querySelectorAll("dialog")].flatMap((dialog) => {
  dialog.showModal();
  const all = document.querySelectorAll("dialog, li, h1, .top, .top button, nav a, .keys");
  const spilling = [...all].filter((it) => it.scrollWidth > it.clientWidth + 1);
  dialog.close();
  return spilling.map((it) => it.textContent);
})"""
LOUDEST_IN = """(ms) => {
  let loudest = 0;
  for (; ms > 0; ms -= 10) pass(10, 10), (loudest = Math.max(loudest, volume.value));
  return loudest;
}"""
SPY_ON_VOLUME = """window.GainNode = class extends GainNode {
  constructor(...all) { super(...all); window.volume = this.gain; }
};"""


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    return across > 1 and min(one["bottom"], other["bottom"]) - max(one["top"], other["top"]) > 1


@pytest.mark.parametrize("pocket", [True, False], ids=["pocket", "colour"])
@pytest.mark.long
def test_everything_is_in_view_and_in_reach_in_every_window(open_tab, served, pocket):
    page = open_tab(served, by_touch=True, script=TEST_CLOCK + POCKET * pocket).page
    for (width, height), code in [*product(PHONES, language_codes()), *product(LARGER, ["uk"])]:
        size = (width, height, code)
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(LONGEST_SENTENCE, code)
        boxes = page.evaluate(BOXES)
        assert len(boxes) == (16 if pocket else 10)
        scroll = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        assert tuple(page.evaluate(scroll)) == (width, height)
        assert page.evaluate(SPILLING) == [], size
        for name, box in boxes.items():
            assert 0 <= box["left"] < box["right"] <= width, (size, name)
            assert 0 <= box["top"] < box["bottom"] <= height, (size, name)
            assert name == "status" or min(box["width"], box["height"]) >= 44, (size, name)
        for pair in combinations(boxes, 2):
            assert not overlap(*map(boxes.get, pair)), (size, pair)
        if not pocket:
            share = max(boxes["screen"]["width"] / width, boxes["screen"]["height"] / height)
            assert share >= (0.9 if (width, height) in PHONES else 0.7), size
            continue
        assert boxes["screen"]["width"] >= 256 and boxes["screen"]["width"] % 128 == 0, size
        assert boxes["right"]["right"] <= min(THUMB_PX, 0.6 * width), size
        assert width - boxes["b"]["left"] <= min(THUMB_PX, 0.4 * width), size


def test_controls_have_names_and_help_shows_described_pictures_and_takes_the_keys(open_tab, served):
    tab = open_tab(served)
    page = tab.page
    for name in ("Up", "Down", "Left", "Right", "A", "B"):
        assert page.get_by_role("button", name=name, exact=True).count() == 1
    home = tab.settled()
    page.get_by_role("button", name="Help").click()
    shown = "[...document.images].filter((it) => it.alt && it.naturalWidth && it.offsetWidth)"
    assert page.evaluate(f"{shown}.length") == 8
    tab.tap("right b")
    page.wait_for_function("() => !guide.open && document.activeElement === document.body")
    assert tab.settled() == home
    tab.press("a")
    assert tab.settled() != home


def test_each_lights_setting_looks_brighter_than_the_last(open_tab, served):
    tab = open_tab(served)
    tab.enter("Settings")
    brightness = []
    for level in ("Off", "Low", "Medium", "High", "Highest"):
        tab.set_option("Lights", level)
        picture = Image.open(io.BytesIO(tab.page.locator(".pad").screenshot()))
        brightness.append(ImageStat.Stat(picture.convert("RGB")).mean[2])  # The ring is blue here.
    steps = [more - less for less, more in pairwise(brightness)]
    assert min(steps) > sum(steps) / 8 > 1


def clicks(tab):
    """Tell whether a press is heard, and leave the menu where it was."""
    tab.page.keyboard.press("ArrowDown")
    loudest = tab.page.evaluate(LOUDEST_IN, 240)
    tab.press("up")
    return loudest > 0


def test_the_sound_switch_and_the_setting_are_one_and_a_hidden_tab_is_silent(open_tab, served):
    tab = open_tab(served, script=TEST_CLOCK + SPY_ON_VOLUME)
    tab.enter("Settings")
    tab.set_option("Sound", "On")
    shown_on = tab.settled()
    assert tab.sound and clicks(tab)
    tab.set_option("Sound", "Off")
    shown_off = tab.settled()
    assert not tab.sound and not clicks(tab)

    tab.flip("Sound")
    assert tab.settled() == shown_on and clicks(tab)
    tab.page.evaluate(HIDE, True)
    assert not clicks(tab)
    tab.page.evaluate(HIDE, False)
    tab.flip("Sound")
    assert tab.settled() == shown_off and not clicks(tab)
    tab.restart()
    assert not tab.sound and not clicks(tab)


def test_the_sound_switch_works_asleep_and_off_and_other_tabs_follow(open_tab, served):
    tab = open_tab(served)
    other = open_tab(served, beside=tab)
    tab.fall_asleep()
    tab.flip("Sound")
    tab.wake()
    assert not tab.sound
    other.wait_until("sound.ariaChecked === 'false'")

    tab.flip("Power")
    tab.flip("Sound")
    tab.wait_until("atob(JSON.parse(localStorage['pocket-soup:/']).settings)[3] === '\\x01'")
    assert tab.power == "off"
    tab.restart()
    assert tab.sound
