// Power and time: runs a Machine in step with the clock, between the controls and the shell.

import { element } from "../shared/dom.js";
import { chooseLanguage, language, onLanguage } from "../shared/language.js";
import { readNote } from "../shared/notes.js";
import { Controls } from "./controls.js";
import { fetchPantries } from "./firmware.js";
import { Machine } from "./machine.js";
import { Saves } from "./saves.js";
import { Shell } from "./shell.js";
import { reasonOf } from "./status.js";
import { Switch } from "./switch.js";
import { FINGER, Timeline } from "./timeline.js";

/** @typedef {import("./machine.js").Firmware} Firmware */

const TICK_MS = 15;
const STALL_MS = 50;
const UNWATCHED_MS = 5000; // A longer gap is a hidden tab's or a sleeping computer's.

export class Handheld {
  #shell = new Shell();
  #saves = new Saves();
  #timeline = new Timeline();
  #controls = new Controls(element("screen", HTMLCanvasElement), this.#timeline, () =>
    this.#pressed(),
  );
  #power = new Switch("power", (on) => (on ? this.#switchOn() : this.#switchOff()));
  #sound = new Switch("sound", (on) => this.#wantSound(on));

  #firmware;
  /** @type {Machine | null} Null while one loads, and after a crash. */
  #machine = null;
  /** @type {import("./machine.js").Seen | null} */
  #seen = null;
  #loading = Promise.resolve();
  #boots = 0;
  /** @type {import("./status.js").Status | null} Why time stands still. */
  #stopped = null;
  /** @type {boolean | null} What the Sound switch was set to, until the firmware has it. */
  #wantedSound = null;
  #pantriesMark = readNote("pantries");
  #tickedMs = 0;

  /** @param {Firmware} firmware */
  constructor(firmware) {
    this.#firmware = firmware;
    this.changeTo(firmware);
    onLanguage((code) => this.#guarded(() => this.#machine?.setLanguage(code)));
    setInterval(() => this.#guarded(() => this.#tick()), TICK_MS);
  }

  /**
   * Become another handheld, with the same saves and in the same game.
   * @param {Firmware} firmware
   */
  changeTo(firmware) {
    const { wiring } = firmware.setup;
    const buttons = Object.keys({ ...wiring.buttons, ...wiring.touch });
    this.#firmware = firmware;
    this.#controls.fit(wiring.touchscreen ? [...buttons, FINGER] : buttons);
    this.#shell.fit(wiring);
    this.#boot({ resume: this.#seen?.inGame });
  }

  #pressed() {
    if (!this.#power.on) return;
    const takingBack = this.#saves.elsewhere || this.#stopped;
    this.#saves.claim();
    if (!takingBack) return;
    this.#stopped = null;
    this.#timeline.dropEchoes();
    this.#boot({ resume: true });
  }

  #switchOn() {
    this.#saves.claim();
    this.#stopped = null;
    this.#boot();
  }

  #switchOff() {
    this.#saves.flush();
    this.#stop(this.#saves.kept && !this.#seen?.cannotSave ? "off" : "offUnsaved");
  }

  /** @param {boolean} on */
  #wantSound(on) {
    this.#wantedSound = on;
    if (this.#power.on) return this.#pressed();
    this.#saves.claim();
    this.#boot(); // It stays stopped, and is loaded only to change the newest settings.
  }

  /**
   * @param {import("./status.js").Status} why
   * @param {string} [reason]
   */
  #stop(why, reason) {
    this.#stopped = why;
    this.#shell.darken(why, reason);
  }

  /** Start a new MicroPython, as the chip does at power-on and on waking. */
  #boot({ kept = {}, resume = false } = {}) {
    const boot = ++this.#boots;
    const saves = this.#saves.load();
    this.#pantriesMark = readNote("pantries");
    this.#machine = null;
    if (!this.#stopped) this.#shell.darken("starting");
    const load = async () => {
      if (boot !== this.#boots) return; // A later boot is waiting its turn.
      const machine = await Machine.load(this.#firmware, {
        saves,
        kept,
        pantries: await fetchPantries(),
        language: language(),
        seed: crypto.getRandomValues(new Uint32Array(1))[0] >>> 2,
        print: console.log,
        paint: (...window) => this.#shell.screen.paint(...window),
      });
      if (boot === this.#boots) this.#start(machine, resume);
    };
    this.#loading = this.#loading.then(() => this.#guarded(load));
  }

  /**
   * @param {Machine} machine
   * @param {boolean} resume
   */
  #start(machine, resume) {
    for (const change of this.#timeline.held()) make(change, machine);
    machine.boot(resume);
    machine.setLanguage(language());
    this.#machine = machine;
    this.#tickedMs = performance.now();
    this.#timeline.restart(this.#tickedMs);
  }

  /** @param {() => unknown} action */
  async #guarded(action) {
    try {
      await action();
    } catch (error) {
      console.error(error);
      this.#machine = null;
      this.#power.on = false;
      this.#stop("crashed", reasonOf(error));
    }
  }

  #tick() {
    if (!this.#stopped && this.#saves.elsewhere) this.#stop("elsewhere");
    if (this.#machine && !document.hidden) this.#followOtherTabs();
    const machine = this.#machine;
    if (!machine) return;

    if (this.#wantedSound !== null) machine.setSound(this.#wantedSound);
    this.#wantedSound = null;
    if (this.#stopped) this.#timeline.restart(performance.now());
    else this.#catchUp(machine);
    const seen = machine.look();
    this.#seen = seen;
    this.#saves.store(machine.saves()); // Before showing, as on the device.
    this.#sound.on = seen.sound;
    if (seen.language !== language()) chooseLanguage(seen.language); // In the device's Settings.
    if (this.#stopped) return;
    this.#shell.show(seen, this.#saves.kept);
    if (!seen.kept) return;
    this.#timeline.dropEchoes();
    this.#boot({ kept: seen.kept });
  }

  #followOtherTabs() {
    const hasNewPantries = readNote("pantries") !== this.#pantriesMark;
    if (this.#stopped ? this.#saves.hasNewSettings : hasNewPantries) {
      this.#boot({ resume: this.#seen?.inGame });
    }
  }

  /** @param {Machine} machine */
  #catchUp(machine) {
    const [lastMs, nowMs] = [this.#tickedMs, performance.now()];
    this.#tickedMs = nowMs;
    // Presses made during a stall may not have been reported yet, so its time waits for a tick.
    const isWatched = nowMs - lastMs < UNWATCHED_MS || this.#timeline.held().length > 0;
    const stalled = nowMs - lastMs > STALL_MS && isWatched;
    this.#timeline.play(
      stalled ? lastMs : nowMs,
      (gapMs) => machine.passTime(gapMs),
      (change) => make(change, machine),
    );
  }
}

/**
 * @param {import("./timeline.js").Change} change
 * @param {Machine} machine
 */
function make({ part, down, pixel }, machine) {
  if (part === FINGER) machine.moveFinger(...pixel);
  else machine.moveContact(part, down);
}
