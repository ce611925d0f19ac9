// The serial link to a board: getting its attention, running code in its raw REPL, and resetting it.

import { N_ } from "../shared/language.js";
import { CATALOGUE } from "./catalogue.js";
import { Failure } from "./status.js";

const RAW_PROMPT = "raw REPL; CTRL-B to exit\r\n>";
const [ENTER_RAW_REPL, LEAVE_RAW_REPL, END] = ["\x01", "\x02", "\x04"];
const KNOCK = `\r\x03\r${ENTER_RAW_REPL}`;
const RAW_PASTE = "\x05A\x01";
const WINDOW_IS_FREE = "\x01";
const FIRST_KNOCKS_MS = 2000;
const LATER_KNOCKS_MS = 18_000;
const BOOT_PY_MS = 3000;
const ANSWER_MS = 30_000;
const REPLUG_MS = 10_000;
const MOST_HEARD = 64 * 1024;

export class Lost extends Failure {
  constructor() {
    super([
      N_(
        "The board was lost. Its saves are safe. Check the cable and try again, which finishes the job.",
      ),
    ]);
  }
}

/** Nothing answers as MicroPython. `isBlank` if the chip said that it is empty. */
export class NoAnswer extends Failure {
  /** @param {boolean} isBlank */
  constructor(isBlank = false) {
    super([N_("No board answers. Try these, in order:")], { cures: true });
    this.isBlank = isBlank;
  }
}

/** The board ran some code, which raised an exception. */
class Raised extends Failure {
  /** @param {string} lastWords */
  constructor(lastWords) {
    super([N_("The board reported an error. Try again, with another cable if you can.")], {
      lastWords,
    });
  }
}

export class Link {
  /** A letter for each byte since the last thing that was asked of the board. */
  heard = "";
  #isStopped = false;
  #isLost = false;
  #onNews = () => {};
  #listening = Promise.resolve();
  /** @type {ReadableStreamDefaultReader<Uint8Array> | undefined} */
  #reader;
  /** @type {SerialPort[]} Those that were plugged in beside this one. */
  #otherPorts = [];

  /** @param {SerialPort} port */
  constructor(port) {
    this.port = port;
  }

  async open() {
    this.#otherPorts = await navigator.serial.getPorts();
    if (!(await this.#opens(this.port))) {
      throw new Failure([N_("The port cannot be opened. Try these, in order:")], { cures: true });
    }
  }

  /** Let go of the port. Whatever came of the work, a program that was stopped runs again. */
  async finish() {
    try {
      if (this.#isStopped && !this.#isLost) {
        await this.interrupt();
        await this.restart();
        await this.hear("OK", 1000);
      }
    } catch {
      // What went wrong first has been told.
    }
    await this.close();
  }

  async close() {
    this.#isStopped = false;
    await this.#signal({ requestToSend: false }); // Before DTR falls, or the board would be reset.
    const reader = this.#reader;
    this.#reader = undefined;
    await reader?.cancel().catch(() => {});
    await this.#listening;
    await this.port.close().catch(() => {});
  }

  /** Open the port again. A chip's own USB leaves at a reset, and comes back as another. */
  async reopen() {
    await this.close();
    for (const end = Date.now() + REPLUG_MS; Date.now() < end; await sleep(500)) {
      const ports = await navigator.serial.getPorts();
      for (const port of [this.port, ...ports.filter((it) => !this.#otherPorts.includes(it))]) {
        if (await this.#opens(port)) return;
      }
    }
    throw new Lost();
  }

  /**
   * Listen until the pattern is in `heard`, typing something again and again meanwhile.
   * @param {string} pattern
   * @param {number} withinMs
   */
  async hear(pattern, withinMs, typing = "", everyMs = withinMs) {
    const wanted = new RegExp(pattern);
    let typeAt = Date.now();
    const end = typeAt + withinMs;
    while (!wanted.test(this.heard)) {
      if (this.#isLost) throw new Lost();
      if (Date.now() >= end) return false;
      if (typing && Date.now() >= typeAt) {
        typeAt = Date.now() + everyMs;
        await this.#write(typing);
      } else {
        await this.#news((typing ? Math.min(typeAt, end) : end) - Date.now());
      }
    }
    return true;
  }

  /** Stop whatever the board runs, and leave it in the raw REPL. */
  async interrupt() {
    this.heard = "";
    const answer = `${RAW_PROMPT}|${CATALOGUE.heard.nothingToBoot}`;
    if (!(await this.hear(answer, FIRST_KNOCKS_MS, KNOCK, 500))) {
      // A reset wakes a sleeping chip, and quick knocks get in before a deaf program starts.
      await this.pressReset();
      await this.hear(answer, LATER_KNOCKS_MS, KNOCK, 100);
    }
    this.#isStopped = this.heard.includes(RAW_PROMPT);
    if (this.#isStopped) return;
    const isBlank = new RegExp(answer).test(this.heard);
    if (isBlank) await this.pressReset({ holdingBoot: true }); // Or its complaints swamp esptool.
    throw new NoAnswer(isBlank);
  }

  /** Get the board ready for `run`, afresh, without main.py or waiting long for boot.py. */
  async takeOver() {
    await this.interrupt();
    await this.#type(END);
    if (!(await this.hear(`soft reboot[^]*${RAW_PROMPT}`, BOOT_PY_MS))) await this.interrupt();
    await this.#type(`print(6 * 7)${END}`); // Answers to spare knocks may still be on their way.
    await this.#take(`42\r?\n${END}${END}>`);
  }

  /** Run a few lines, as any Python's raw REPL can, and return what they printed. @param {string} code */
  async ask(code) {
    await this.#type(code + END);
    return (await this.#take(`OK([^]*?)${END}[^]*?${END}>`))[1];
  }

  /**
   * Run code on the board, and return what it printed. It goes by the raw REPL's paste mode, in
   * which the board says how much it has room for.
   * @param {string} code
   */
  async run(code) {
    await this.#type(RAW_PASTE);
    const [, low, high] = await this.#take("R\x01([^])([^])");
    const windowBytes = low.charCodeAt(0) + 256 * high.charCodeAt(0);
    const bytes = new TextEncoder().encode(code);
    for (let at = 0, room = windowBytes; at < bytes.length; at += room) {
      if (at) room = windowBytes * (await this.#take(`${WINDOW_IS_FREE}+|(?=${END})`))[0].length;
      if (!room) break; // The board ends early if it cannot compile what it has.
      await this.#write(bytes.subarray(at, at + room));
    }
    await this.#write(END);
    const [, printed, raised] = await this.#take(`${END}([^]*?)${END}([^]*?)${END}>`);
    if (raised) throw new Raised(asText(raised).trim());
    return asText(printed);
  }

  /** Reset the stopped board, which then runs boot.py and main.py. */
  async restart() {
    this.#isStopped = false;
    await this.#type(`import machine; machine.reset()${END}`);
  }

  /** Follow a port that left at the reset, and start the board again in a way that keeps it. */
  async followReset() {
    await this.reopen();
    await this.interrupt();
    await this.#type(LEAVE_RAW_REPL);
    await this.hear(CATALOGUE.heard.prompt, FIRST_KNOCKS_MS);
    this.#isStopped = false;
    await this.#type(END);
  }

  /** On most boards RTS alone presses reset, and DTR alone holds BOOT. */
  async pressReset({ holdingBoot = false } = {}) {
    await this.#signal({ dataTerminalReady: false, requestToSend: true });
    await sleep(100);
    await this.#signal({ dataTerminalReady: holdingBoot, requestToSend: false });
    if (holdingBoot) await sleep(100);
  }

  /** @param {SerialPort} port */
  async #opens(port) {
    try {
      await port.open({ baudRate: 115_200, bufferSize: MOST_HEARD });
    } catch {
      return false;
    }
    this.port = port;
    this.heard = "";
    this.#isLost = false;
    this.#listening = this.#listen();
    return true;
  }

  async #listen() {
    // Noise on the line ends one stream and begins another. A pulled cable leaves none.
    while (this.port.readable) {
      const reader = this.port.readable.getReader();
      this.#reader = reader;
      try {
        for (let got = await reader.read(); !got.done; got = await reader.read()) {
          const news = Array.from(got.value, (byte) => String.fromCharCode(byte)).join("");
          this.heard = (this.heard + news).slice(-MOST_HEARD);
          this.#onNews();
        }
        break;
      } catch (error) {
        if (!this.#reader || !/Overrun|Framing|Break|Parity/.test(String(error))) break;
      } finally {
        reader.releaseLock();
      }
    }
    this.#isLost = true;
    this.#onNews();
  }

  /** Wait for more to be heard, and return false if none is. @param {number} withinMs */
  #news(withinMs) {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, withinMs, false);
      this.#onNews = () => {
        clearTimeout(timer);
        resolve(true);
      };
    });
  }

  /** Wait for a match while the board shows life, and drop all up to its end. @param {string} pattern */
  async #take(pattern) {
    for (;;) {
      const found = new RegExp(pattern).exec(this.heard);
      if (found) {
        this.heard = this.heard.slice(found.index + found[0].length);
        return found;
      }
      if (this.#isLost || !(await this.#news(ANSWER_MS))) {
        this.#isStopped = false;
        throw new Lost();
      }
    }
  }

  /** @param {string} keys */
  async #type(keys) {
    this.heard = "";
    await this.#write(keys);
  }

  /** @param {string | Uint8Array} data */
  async #write(data) {
    const writer = this.port.writable?.getWriter();
    if (!writer) throw new Lost();
    try {
      await writer.write(typeof data === "string" ? new TextEncoder().encode(data) : data);
    } catch {
      throw new Lost();
    } finally {
      writer.releaseLock();
    }
  }

  /** Not every port has these lines. @param {SerialOutputSignals} signals */
  async #signal(signals) {
    await this.port.setSignals(signals).catch(() => {});
  }
}

/** Return the text in what was heard. @param {string} letters */
export function asText(letters) {
  return new TextDecoder().decode(Uint8Array.from(letters, (letter) => letter.charCodeAt(0)));
}

/** @param {number} ms */
function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
