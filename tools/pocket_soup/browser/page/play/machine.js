// One boot of the handheld: a fresh MicroPython running the firmware over the chip models.

import { fromBase64, toBase64 } from "../shared/data.js";

/**
 * @typedef {object} Firmware
 * @property {{wiring: any}} setup What the chip models are told.
 * @property {Record<string, string>} files Deflated and in base64, by path on the device.
 * @property {string} [wasmUrl]
 *
 * @typedef {object} Seen What `look` finds, in emulator/browser.py.
 * @property {string} frame An OLED's pixels, as MONO_VLSB in hex.
 * @property {boolean} lit
 * @property {boolean} negative
 * @property {number} contrast
 * @property {number[][]} leds
 * @property {number} brightest The most that the firmware ever gives an LED's channel.
 * @property {number} toneHz
 * @property {string[]} said
 * @property {boolean} sound
 * @property {string} language
 * @property {boolean} inGame
 * @property {boolean} cannotSave
 * @property {boolean} asleep
 * @property {object | null} kept What outlives the sleep that is ending.
 *
 * @typedef {(x: number, y: number, width: number, height: number, rgb565: Uint8Array) => void} Paint
 */

const SAVES = "/saves";
const LONGEST_GAP_MS = 600_000; // By then the handheld is asleep, whatever it was doing.
// Nobody watched a long gap, such as a hidden tab's, so it is crossed in about this many strides.
const STRIDES_IN_A_GAP = 100;
const LONGEST_STRIDE_MS = 1000;
const SHORTEST_CALL_MS = 100;
const STRIDES_IN_A_CALL = 10; // MicroPython here collects garbage only between calls.

// MicroPython's loader calls whichever instance it made last, through a global. Its finalizers do
// too, so those of an old boot would free objects inside the new one. We need none: a boot holds a
// few objects for life, and is then dropped whole.
Object.defineProperty(globalThis, "pyProxyFinalizationRegistry", {
  get: () => ({ register() {} }),
  set() {},
});

export class Machine {
  /**
   * Because of that global, load one at a time, and never use an earlier one again.
   * @param {Firmware} firmware
   * @param {object} options
   * @param {Record<string, string>} options.saves Base64, by path under /saves.
   * @param {import("../shared/store.js").PantryFile[]} options.pantries The last of a name counts.
   * @param {object} options.kept What outlived a sleep, if this is a wake.
   * @param {string} options.language
   * @param {number} options.seed
   * @param {(line: string) => void} options.print
   * @param {Paint} options.paint
   */
  static async load(firmware, { saves, pantries, kept, language, seed, print, paint }) {
    const python = await loadMicroPython({ url: firmware.wasmUrl, stdout: print, stderr: print });
    /** @type {(path: string, content: Uint8Array | string) => void} */
    const write = (path, content) => {
      python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      python.FS.writeFile(path, content);
    };
    await Promise.all(
      Object.entries(firmware.files).map(async ([path, text]) => {
        write(`/${path}`, await inflated(fromBase64(text)));
      }),
    );
    for (const { name, bytes } of pantries) write(`/pantries/${name}.pantry`, bytes);
    write("/soup/language", language);
    python.FS.mkdirTree(SAVES);
    for (const [path, text] of Object.entries(saves)) write(`${SAVES}/${path}`, fromBase64(text));

    /** @type {(x: number, y: number, width: number, height: number, address: number) => void} */
    const paintFromMemory = (x, y, width, height, address) =>
      paint(x, y, width, height, python._module.HEAPU8.subarray(address));
    const setup = JSON.stringify({ ...firmware.setup, seed, kept });
    return new Machine(python, python.pyimport("emulator.browser").Runner(setup, paintFromMemory));
  }

  #advance;
  #look;

  /**
   * @param {any} python
   * @param {any} runner
   */
  constructor(python, runner) {
    this.python = python;
    /** @type {(resume: boolean) => void} */
    this.boot = runner.boot;
    /** @type {(button: string, closed: boolean) => void} */
    this.moveContact = runner.move_contact;
    /** @type {(x?: number, y?: number) => void} */
    this.moveFinger = runner.move_finger;
    /** @type {(on: boolean) => void} */
    this.setSound = runner.set_sound;
    /** @type {(code: string) => void} */
    this.setLanguage = runner.set_language;
    this.#advance = runner.advance;
    this.#look = runner.look;
  }

  /** @param {number} gapMs */
  passTime(gapMs) {
    const strideMs = Math.min(Math.ceil(gapMs / STRIDES_IN_A_GAP), LONGEST_STRIDE_MS);
    const callMs = Math.max(strideMs * STRIDES_IN_A_CALL, SHORTEST_CALL_MS);
    for (let leftMs = Math.min(gapMs, LONGEST_GAP_MS); leftMs > 0; leftMs -= callMs) {
      this.#advance(Math.min(leftMs, callMs), strideMs);
    }
  }

  /** @returns {Seen} */
  look() {
    return JSON.parse(this.#look());
  }

  /** @returns {Record<string, string>} Base64, by path under /saves. */
  saves(folder = "") {
    const { FS } = this.python;
    /** @type {Record<string, string>} */
    const files = {};
    for (const entry of FS.readdir(`${SAVES}/${folder}`).sort()) {
      if (entry.startsWith(".")) continue;
      const path = folder + entry;
      if (FS.isDir(FS.stat(`${SAVES}/${path}`).mode)) Object.assign(files, this.saves(`${path}/`));
      else files[path] = toBase64(FS.readFile(`${SAVES}/${path}`));
    }
    return files;
  }
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function inflated(bytes) {
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
