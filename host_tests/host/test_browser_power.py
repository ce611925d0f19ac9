"""The browser handheld through sleep, its Power switch, hidden tabs and other tabs."""

import pytest
from browsing import HIDE, TEST_CLOCK

FULL_STORAGE = "Storage.prototype.setItem = () => { throw new Error() };"
ELSEWHERE = "Another tab is playing. Press A to play here."
# Collecting just as a new MicroPython is made leaves the old one's finalizers to run inside it.
COLLECT_AT_EACH_BOOT = """
window.memories = [];
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (...all) => {
  const made = await instantiate(...all);
  memories.push(new WeakRef(made.instance.exports.memory));
  gc();
  return made;
};
"""
WATCH_REQUESTS = """
window.locks = new Set();
window.refuses = true;
navigator.wakeLock.request = async () => {
  if (refuses) throw new DOMException("", "NotAllowedError");
  const lock = { release: () => locks.delete(lock) };
  return locks.add(lock), lock;
};
navigator.storage.persist = async () => (window.persists = true);
"""


@pytest.mark.long
def test_twelve_sleeps_with_the_collector_forced_keep_the_game_and_leak_no_boot(open_tab, served):
    tab = open_tab(served, script=TEST_CLOCK + COLLECT_AT_EACH_BOOT)
    before = tab.turn_a_card()
    for _ in range(12):
        tab.fall_asleep()
        tab.wake()
    assert tab.settled() == before
    assert tab.page.evaluate("memories.length") == 13
    assert tab.page.evaluate("gc(), memories.filter((it) => it.deref()).length") <= 5


def test_power_and_sleep_need_no_network_or_worker_however_fast_the_flips(open_tab, exported, host):
    tab = open_tab(exported, script=TEST_CLOCK + COLLECT_AT_EACH_BOOT)
    before = tab.turn_a_card()
    host.stop()
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    tab.flip("Power")
    assert (tab.power, tab.status) == ("off", "Switched off. Your game is saved.")
    assert not any(tab.tap("a").frame)
    tab.page.evaluate("""async () => {
      for (let flip = 0; flip < 15; flip++) {
        power.click();
        await new Promise((resolve) => setTimeout(resolve, flip * 3));
      }
    }""")
    tab.wait_for_boot()
    tab.enter("Stone")
    assert tab.open_saved_game()
    tab.fall_asleep()
    tab.wake()
    assert tab.settled() == before


def test_a_black_screen_says_why_from_power_on_to_sleep(open_tab, served):
    tab = open_tab(served)
    tab.flip("Power")
    tab.page.evaluate("power.click()")
    said = [(tab.power, tab.status)]
    tab.wait_for_boot()
    for _ in range(13):
        assert any(tab.screen.frame) != bool(tab.status)
        said.append((tab.power, tab.status))
        tab.wait(16_000, step_ms=16_000)
    assert list(dict.fromkeys(said)) == [
        ("dark", "Warming up the soup…"),
        ("on", ""),
        ("dark", "Resting. Press any button to light the screen."),
        ("asleep", "Asleep. Press A to wake it."),
    ]
    tab.wake()
    tab.wait(130_000, step_ms=130_000)
    assert tab.power == "dark"
    assert any(tab.tap("left").frame) and tab.status == ""


def test_it_asks_for_lasting_storage_and_keeps_a_lit_tablet_from_locking(open_tab, served):
    tab = open_tab(served, script=TEST_CLOCK + WATCH_REQUESTS)
    tab.page.evaluate("refuses = false")  # As Safari does until there is a press.
    tab.tap("a a")
    assert tab.page.evaluate("[persists, locks.size]") == [True, 1]
    for hidden in (True, False):
        tab.page.evaluate(HIDE, hidden)
        tab.wait(100)
        assert tab.page.evaluate("locks.size") == (not hidden)
    tab.fall_asleep()
    assert tab.page.evaluate("locks.size") == 0


def test_a_second_window_rests_while_the_first_goes_on_saving(open_tab, served):
    first = open_tab(served, script=TEST_CLOCK + COLLECT_AT_EACH_BOOT)
    second = open_tab(served, beside=first)
    first.tap("a a")
    for _ in range(4):
        first.tap("right a")
        second.wait_until(f"localStorage['pocket-soup:/'] === {first.note('')!r}")
        second.wait(2000)
    assert second.page.evaluate("memories.length") <= 2 and second.status == ELSEWHERE


def test_power_off_does_not_claim_a_save_that_the_browser_refused(open_tab, served):
    tab = open_tab(served)
    tab.page.evaluate(f"() => {{ {FULL_STORAGE} }}")
    before = tab.turn_a_card()
    assert "will not keep saves" in tab.status
    tab.flip("Power")
    assert tab.status == "Switched off. Your game could not be saved."
    tab.flip("Power")
    tab.wait_for_boot()
    tab.enter("Stone")
    assert tab.open_saved_game()
    assert tab.settled() == before

    tab.page.add_init_script(FULL_STORAGE)
    tab.restart()
    assert "will not keep saves" in tab.status  # Before there is a game to lose.


def test_a_hidden_tab_sleeps_by_its_slow_timer_and_wakes_to_the_game(open_tab, served):
    tab = open_tab(served)
    before = tab.turn_a_card()
    tab.page.evaluate(HIDE, True)
    tab.wait(1_200_000, step_ms=60_000)
    tab.page.evaluate(HIDE, False)
    assert tab.power == "asleep"
    tab.wake()
    assert tab.settled() == before


def test_the_tab_last_pressed_plays_and_a_takes_the_game_back(open_tab, served):
    first = open_tab(served)
    first.turn_a_card()
    second = open_tab(served, beside=first)
    second.fall_asleep()
    first.tap("right")
    assert (first.power, first.status) == ("on", "")

    second.wake()
    second.tap("down")
    second.fall_asleep()  # Which saves the cursor.
    second.wake()
    moved = second.settled()
    first.wait(600_000, step_ms=600_000)  # It was frozen, and would now save its older game.
    assert (first.status, any(first.screen.frame)) == (ELSEWHERE, False)
    assert (second.settled(), second.status) == (moved, "")

    first.wake()
    assert first.settled() == moved
    assert (any(second.settled()), second.status) == (False, ELSEWHERE)

    first.restart()
    first.enter("Records")  # Which may save, as sleeping does.
    second.wait(200_000, step_ms=200_000)
    first.wait(100)
    assert (first.power, second.status) == ("on", ELSEWHERE)
    second.press("b")
    second.wait_for_boot()
    assert second.settled() == moved
