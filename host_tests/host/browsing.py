"""A tab of the browser handheld, and hosts to serve it from."""

import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from workshop.robot.hands import DRUM_MS, Handheld
from workshop.robot.screen import Screen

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
  return String.fromCharCode(...frame); // Playwright passes an array item by item.
}"""
BOX = "(selector) => document.querySelector(selector).getBoundingClientRect().toJSON()"
# The page's clock moves only when a test says so, and its deals are always the same.
TEST_CLOCK = """
let now = 0;
const ticks = [];
performance.now = () => now;
crypto.getRandomValues = (seed) => seed.fill(4);
Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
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
BOOTED = """() => {
  pass(60, 20);
  if (power.ariaChecked === "false") throw new Error(document.getElementById("status").textContent);
  return device.dataset.power === "on";
}"""
POCKET = "localStorage[`handheld:pocket-soup:${location.pathname}`] ??= 'pocket';"
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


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


class Host(ThreadingHTTPServer):
    """Any web host: it serves a folder, and goes by the files' dates."""

    request_queue_size = 64

    def __init__(self, folder):
        self.delays = {}  # Seconds, by a file's name.
        self.adds_slash = True  # Whether a folder's address is sent on to one that ends in a slash.
        super().__init__(("127.0.0.1", 0), partial(_Files, directory=folder))
        threading.Thread(target=self.serve_forever, args=[0.05]).start()

    def stop(self):
        self.shutdown()
        self.server_close()


class _Files(SimpleHTTPRequestHandler):
    def send_head(self):
        name = self.path.rpartition("/")[2]
        time.sleep(self.server.delays.get(name, 0))
        if name and not self.server.adds_slash and Path(self.translate_path(self.path)).is_dir():
            self.path += "/"
        return super().send_head()

    def log_message(self, *_):
        pass


class Tab(Handheld):
    """The page, made to look like a virtual device so that the same robots can play it."""

    console = _last = ""
    buttons = tuple(KEYS)

    def __init__(self, page, by_touch):
        self.page, self.by_touch = page, by_touch

    @property
    def screen(self):
        return Screen(self.page.evaluate(READ_FRAME).encode("latin-1"))

    @property
    def status(self):
        return self.page.evaluate("document.getElementById('status').textContent")

    @property
    def power(self):
        return self.page.evaluate("device.dataset.power")

    @property
    def sound(self):
        return self.page.evaluate("sound.ariaChecked") == "true"

    @property
    def language(self):
        return self.page.evaluate("document.documentElement.lang")

    @property
    def said(self):
        """Return the newest sentences in the live region."""
        return self.page.locator("[aria-live] p").all_text_contents()

    def note(self, name):
        return self.page.evaluate(
            "(name) => localStorage[`${name}pocket-soup:${location.pathname}`]", name and f"{name}:"
        )

    def wait(self, duration_ms, step_ms=40):
        self.page.evaluate(f"pass({duration_ms}, {step_ms})")

    def press(self, button):
        if self.by_touch:
            box = self.page.evaluate(BOX, f"[data-button={button}]")
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        else:
            self.page.keyboard.press(KEYS[button])
        self.wait(DRUM_MS + 80 if button in "ab" else 240)  # A quicker one is the same press.

    def touch(self, x, y, then_ms=DRUM_MS + 80):
        """Put a finger on a pixel of the colour glass."""
        box = self.page.evaluate(BOX, "#screen")
        scale = box["width"] / 320
        self.page.touchscreen.tap(box["x"] + (x + 0.5) * scale, box["y"] + (y + 0.5) * scale)
        self.wait(then_ms)

    def stop_drumming(self):
        return self.screen  # Each press has waited already.

    def flip(self, switch):
        self.page.get_by_role("switch", name=switch).click()
        self.wait(100)

    def choose_language(self, name):
        self.page.locator("#language").click()
        self.page.get_by_role("button", name=name).click()
        self.page.wait_for_function("() => document.activeElement === document.body")
        self.wait(100)

    def wait_until(self, condition):
        self.page.wait_for_function(f"() => (pass(20, 20), {condition})", polling=10)

    def wait_for_boot(self):
        self.page.wait_for_function(BOOTED, polling=10)
        self.wait(500)

    def restart(self):
        self.page.reload()
        self.wait_for_boot()

    def fall_asleep(self):
        self.wait(200_000, step_ms=400_000)
        assert self.power == "asleep", self.status

    def wake(self):
        self.press("a")
        self.wait_for_boot()

    def settled(self):
        """Return the frame once its animation has come to rest."""
        self.wait(8000, step_ms=8000)
        return self.screen.frame

    def turn_a_card(self):
        """Start a Stone Soup from home, make a move, and return the frame."""
        self.start("Stone")
        self.wait(1000)
        self.tap("right a")
        return self.settled()
