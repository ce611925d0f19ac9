// One boot of the handheld: a fresh MicroPython running the firmware over the chip models.

const SAVES = "/saves";

// MicroPython's loader calls whichever instance it made last, through a global. Its finalizers do
// too, so those of an old boot would free objects inside the new one. We need none: a boot holds a
// few objects for life, and is then dropped whole.
Object.defineProperty(globalThis, "pyProxyFinalizationRegistry", { get: () => ({ register() {} }), set() {} });

export class Machine {
  /**
   * Because of that global, load one at a time, and never use an earlier one again.
   * `saves` maps file names to base64; `kept` is what outlived a sleep, if this is a wake.
   */
  static async load(firmware, { saves, held, kept, language, seed, print }) {
    const machine = new Machine();
    const python = await loadMicroPython({ url: firmware.wasmUrl, stdout: print, stderr: print });
    machine.python = python;
    for (const [name, content] of Object.entries(firmware.files)) machine.#write(`/${name}`, content);
    python.FS.writeFile("/soup/language", language);
    python.FS.mkdirTree(SAVES);
    for (const [name, content] of Object.entries(saves)) machine.#write(`${SAVES}/${name}`, content);
    const setup = JSON.stringify({ ...firmware.setup, seed, held, kept });
    const runner = python.pyimport("emulator.browser").Runner(setup);
    machine.boot = runner.boot;
    machine.moveContact = runner.move_contact;
    machine.setSound = runner.set_sound;
    machine.setLanguage = runner.set_language;
    const advance = runner.advance;
    machine.advance = (ms, strideMs) => JSON.parse(advance(ms, strideMs));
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
