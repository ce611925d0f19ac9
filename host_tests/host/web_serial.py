"""The install page, with stand-ins for a browser's serial port and for esptool-js."""

import os
import select
from base64 import b64decode
from contextlib import contextmanager

from flash_rig import virtual

# It keeps to the specification where a page could go wrong: no port without a click, no second
# open, no close while a stream is locked, and no streams once the device is lost.
WEB_SERIAL = """
const wire = async (verb, text = "") => {
  const answer = await window.onWire(verb, text);
  if (answer !== null) return answer;
  port.readable = port.writable = null;
  throw new DOMException("The device has been lost.", "NetworkError");
};
const port = {
  getInfo: () => ({}),
  setSignals: async () => {},
  async open() {
    if (this.isOpen) throw new DOMException("It is open already.", "InvalidStateError");
    await wire("open");
    this.isOpen = true;
    let [heard, wake] = ["", () => {}];
    const pull = async (stream) => {
      while (this.readable === readable && !heard) {
        await new Promise((resolve) => realTimeout((wake = resolve), 30));
        if (!heard) keep(await wire("read"));
      }
      if (heard) stream.enqueue(Uint8Array.from(heard, (letter) => letter.charCodeAt(0)));
      heard = "";
    };
    const keep = (text) => (heard += text) && wake();
    const readable = new ReadableStream({ pull }, { highWaterMark: 0 });
    // A prompt answer comes back with the write, which halves the calls between the processes.
    const write = (bytes) => wire("write", btoa(String.fromCharCode(...bytes))).then(keep);
    Object.assign(this, { readable, writable: new WritableStream({ write }) });
  },
  async close() {
    await Promise.all([this.readable?.cancel(), this.writable?.abort()]);
    this.readable = this.writable = null;
    this.isOpen = false;
  },
};
const requestPort = async () => {
  if (!navigator.userActivation.isActive) throw new DOMException("No click.", "SecurityError");
  return port;
};
const getPorts = async () => [port];
Object.defineProperty(navigator, "serial", { value: { requestPort, getPorts } });
"""
ESPTOOL = """
class Transport { async disconnect() {} async read() {} }
class ESPLoader {
  transport = new Transport();
  async main() { this.chip = { CHIP_NAME: await wire("chip") }; }
  async readFlash() { return Uint8Array.from(await wire("partitions")); }
  async detectFlashSize() { return "4MB"; }
  writeFlash = ({ fileArray: [{ address, data }] }) => wire("erase", [address, data.length]);
}
window.SITE_DATA = { "install/esptool": { ESPLoader, Transport } };
"""
# While `speed` is over 1 the page's patience runs out that much sooner.
HASTE = """
const [realNow, realTimeout] = [Date.now, setTimeout];
let [then, passed] = [realNow(), 0];
window.speed = 1;
Date.now = () => (passed += speed * (-then + (then = realNow())));
window.setTimeout = (work, ms, ...rest) => realTimeout(work, ms / speed, ...rest);
"""
_SETTLED = "#install-state:not([data-state=working])[data-state]"
_ANSWER_S = 0.02


class InstallPage:
    """`passes(data)` gives what reaches the board, or None to pull the cable."""

    def __init__(self, page):
        self.page = page
        self.passes = lambda data: data
        self.pulls_at_erase = False
        self.is_blank = False  # Then the chip's ROM talks in the board's place.
        self.chip, self.partitions = "ESP32", b""
        self.written = []  # The address and length of each image.
        self.sent = b""
        self._board = None
        page.expose_function("onWire", self._on_wire)
        page.wait_for_selector(_SETTLED, state="attached")

    @property
    def said(self):
        return self.page.inner_text("#install-state")

    @contextmanager
    def plugged_into(self, image, board="devkit"):
        with virtual(image, board) as port:
            self._board = os.open(port, os.O_RDWR | os.O_NOCTTY)
            self.replug()
            try:
                yield port
            finally:
                self._board = os.close(self._board)

    def replug(self):
        self._is_pulled = False
        self.passes = lambda data: data

    def press(self, selector="#install"):
        """Return the state in which the page next waits."""
        self.sent = b""
        self.page.click(selector)
        return self.state()

    def state(self):
        return self.page.wait_for_selector(_SETTLED, state="attached").get_attribute("data-state")

    def _on_wire(self, verb, value):
        if self._board is None or self._is_pulled:
            return None
        if verb in ("read", "write") and self.is_blank:
            return "invalid header: 0xffffffff"
        if verb == "write":
            self.sent += b64decode(value)
            data = self.passes(b64decode(value))
            self._is_pulled = data is None
            os.write(self._board, data or b"")
        if verb in ("read", "write"):
            has_news = select.select([self._board], [], [], _ANSWER_S if value else 0)[0]
            return os.read(self._board, 4096).decode("latin-1") if has_news else ""
        if verb == "erase":
            self.written.append(tuple(value))
            self.is_blank = False
            self._is_pulled = self.pulls_at_erase
        return {"chip": self.chip, "partitions": list(self.partitions)}.get(verb, "")
