// One boot of the handheld: a fresh MicroPython running the firmware over the chip models.

import { loadMicroPython } from "./micropython.js";

const SAVES = "/saves";

export class Machine {
  /** `saves` maps file names to base64; `kept` is what outlived a sleep, if this is a wake. */
  static async load(bundle, { saves = {}, held = [], kept = {}, seed, print }) {
    const machine = new Machine();
    const python = await loadMicroPython({ stdout: print, stderr: print });
    machine.python = python;
    for (const [name, content] of Object.entries(bundle.files)) machine.#write(`/${name}`, content);
    python.FS.mkdirTree(SAVES);
    for (const [name, content] of Object.entries(saves)) machine.#write(`${SAVES}/${name}`, content);
    const setup = JSON.stringify({ ...bundle.setup, seed, held, kept });
    const runner = python.pyimport("emulator.browser").Runner(setup);
    machine.boot = runner.boot;
    machine.moveContact = runner.move_contact;
    const advance = runner.advance;
    machine.advance = (ms) => JSON.parse(advance(ms));
    return machine;
  }

  saves(folder = "") {
    const { FS } = this.python;
    const files = {};
    for (const entry of FS.readdir(`${SAVES}/${folder}`).sort()) {
      if (entry.startsWith(".")) continue;
      const name = folder + entry;
      if (FS.isDir(FS.stat(`${SAVES}/${name}`).mode)) Object.assign(files, this.saves(`${name}/`));
      else files[name] = btoa(String.fromCharCode(...FS.readFile(`${SAVES}/${name}`)));
    }
    return files;
  }

  #write(path, base64) {
    this.python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.python.FS.writeFile(path, Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
  }
}
