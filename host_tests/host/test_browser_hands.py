"""Keys, mouse and fingers on the page: every press arrives, once, in order and at its own time."""

from workshop.robot.stone import StonePlayer

# Each key is [what it types, its place, when it goes down, when it comes up]. The page hears of
# them all only after the first tick that follows the stall, unless the first is `heard` before it.
STALL = """([keys, heard]) => {
  const events = keys.flatMap(([key, code, ...times]) => ["keydown", "keyup"].map((type, at) => {
    const event = new KeyboardEvent(type, { key, code });
    return Object.defineProperty(event, "timeStamp", { value: performance.now() + times[at] });
  }));
  if (heard) dispatchEvent(events.shift()), pass(20, 20);
  pass(2000, 2000);
  events.forEach((event) => dispatchEvent(event));
  pass(1500, 20);
}"""
UKRAINIAN = {"KeyA": "ф", "KeyB": "и"}


def stall(tab, *presses, heard=False):
    keys = [[UKRAINIAN.get(code, code), code, down, up] for code, down, up in presses]
    tab.page.evaluate(STALL, [keys, heard])
    return StonePlayer(tab).table


def test_presses_made_in_a_stall_keep_their_order_and_their_times(open_tab, served):
    tab = open_tab(served)
    tab.tap("a a")
    assert stall(tab, ("ArrowRight", 0, 60), heard=True).cursor == 1  # It is no long hold.
    assert stall(tab, ("ArrowRight", 0, 1900)).cursor == 2  # Nor is one that showed no step.
    table = stall(tab, ("ArrowRight", 0, 50), ("ArrowRight", 150, 200), ("KeyA", 300, 350))
    assert table.lit == [4]
    stall(tab, ("KeyB", 0, 50), ("KeyB", 200, 250))  # One press.
    tab.expect("Continue")
    stall(tab, ("KeyB", 0, 50), ("KeyB", 700, 750))  # Two.
    tab.expect("Continue")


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


def test_enter_is_a_again_after_a_switch_or_a_dialog_was_used(open_tab, served):
    tab = open_tab(served)
    page, home = tab.page, tab.settled()

    def enter_is_a():
        moved = tab.press("a") or tab.settled() != home
        tab.press("b")
        return moved and tab.settled() == home

    tab.flip("Sound")
    assert enter_is_a() and not tab.sound
    page.locator("#sound").focus()
    tab.press("a")
    assert tab.sound and tab.settled() == home
    assert enter_is_a() and tab.sound

    close = page.locator("#chooser").get_by_role("button", name="Close")
    for leave in (close.click, lambda: tab.press("b"), lambda: page.mouse.click(2, 2)):
        page.locator("#language").click()
        assert close.is_visible()
        leave()
        page.wait_for_function("() => !chooser.open && document.activeElement === document.body")
        assert enter_is_a() and tab.note("language") is None


def test_b_or_right_held_at_power_on_still_reaches_home(open_tab, served):
    tab = open_tab(served)
    for key in ("Escape", "ArrowRight"):
        tab.flip("Power")
        tab.page.keyboard.down(key)
        tab.flip("Power")
        tab.wait_for_boot()
        tab.page.keyboard.up(key)
        tab.wait(1000)
        assert tab.at_home() and tab.status == ""


def test_a_double_press_that_takes_the_game_from_another_tab_does_nothing_else(open_tab, served):
    tabs = [open_tab(served)]
    tabs.append(open_tab(served, beside=tabs[0]))
    tabs[0].tap("a a")
    table = tabs[0].settled()
    for tab, key in zip(reversed(tabs), ("Enter", "Escape"), strict=True):
        tab.wait(100)
        assert "Another tab" in tab.status
        tab.page.keyboard.press(key)
        tab.wait_until("device.dataset.power === 'on'")
        tab.page.keyboard.press(key)
        assert tab.settled() == table
