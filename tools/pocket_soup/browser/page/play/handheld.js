// Power and time: runs a Machine in step with the clock, between the controls and the outputs.

import { Controls, Switch } from "./controls.js";
import { chooseLanguage, language, onLanguage } from "../shared/language.js";
import { fetchFirmware } from "./firmware.js";
import { explain } from "./status.js";
import { Machine } from "./machine.js";
import { Piezo, Ring, Screen } from "./outputs.js";
import { Saves } from "./saves.js";

const TICK_MS = 15;
const LONGEST_GAP_MS = 600_000; // By then the handheld is asleep, whatever it was doing.
// Nobody watched a long gap, such as a hidden tab's, so it is crossed in about this many strides.
const STRIDES_IN_A_GAP = 50;
const LONGEST_STRIDE_MS = 1000;
const STRIDES_IN_A_CALL = 20; // MicroPython here collects garbage only between calls.
const UNLIT = { frame: "", contrast: 0, leds: [], tone: 0 };

const element = (id) => document.getElementById(id);

export async function start() {
  new Handheld(await fetchFirmware());
  // Browsers allow a worker only over HTTPS or from this computer. Without one the page still plays.
  if (location.protocol === "file:") return;
  navigator.serviceWorker?.register("offline.js").then(
    () => navigator.serviceWorker.ready.then(() => (element("offline").hidden = false)),
    console.warn,
  );
}

class Handheld {
  #machine = null; // Null while one loads, and after a crash.
  #loading = Promise.resolve();
  #boots = 0;
  #stopped = null; // Why time stands still, as the name of a sentence.
  #crash = "";
  #hasLit = false;
  #firmwareCannotSave = false;
  #wanted = {}; // Settings that were changed on the page, until the firmware has them.
  #lastMs = 0;

  constructor(firmware) {
    this.firmware = firmware;
    this.screen = new Screen(element("screen"), element("stage"));
    this.ring = new Ring(element("ring"), firmware.setup.wiring.pixels.count);
    this.piezo = new Piezo();
    this.saves = new Saves();
    this.controls = new Controls(document.querySelectorAll("[data-button]"), () => this.#pressed());
    this.power = new Switch(element("power"), (on) => (on ? this.#switchOn() : this.#switchOff()));
    this.sound = new Switch(element("sound"), (sound) => this.#change({ sound }));
    onLanguage((language) => this.#change({ language }));
    this.#boot();
    setInterval(() => this.#guarded(() => this.#tick()), TICK_MS);
  }

  #pressed() {
    if (!this.power.on) return;
    const takingBack = this.saves.takenOver || this.saves.stale || this.#stopped;
    this.saves.claim();
    if (!takingBack) return;
    this.#stopped = null;
    this.#boot({ resume: true });
  }

  #switchOn() {
    this.saves.claim();
    this.#stopped = null;
    this.#boot();
  }

  #switchOff() {
    this.saves.flush();
    this.#stop(this.saves.kept && !this.#firmwareCannotSave ? "off" : "offUnsaved");
  }

  #change(settings) {
    Object.assign(this.#wanted, settings);
    if (this.power.on) return this.#pressed();
    this.saves.claim();
    this.#boot(); // It stays stopped, and is loaded only to change the newest settings.
  }

  #stop(why) {
    this.#stopped = why;
    this.#show(UNLIT);
  }

  /** Start a new MicroPython, as the chip does at power-on and on waking. */
  #boot({ kept = {}, resume = false } = {}) {
    const boot = ++this.#boots;
    const held = this.controls.settle();
    const options = {
      saves: this.saves.load(),
      held: resume ? [] : held, // At a cold start, B or Down held would ask for the REPL or the self-test.
      kept,
      language: language(),
      seed: crypto.getRandomValues(new Uint32Array(1))[0] >>> 2,
      print: console.log,
    };
    this.#machine = null;
    this.#hasLit = false;
    this.#show(UNLIT);
    const load = async () => {
      const machine = boot === this.#boots && (await Machine.load(this.firmware, options));
      if (boot !== this.#boots) return; // A later boot is waiting its turn.
      machine.boot(resume);
      this.#machine = machine;
      this.#lastMs = performance.now();
    };
    this.#loading = this.#loading.then(() => this.#guarded(load));
  }

  async #guarded(action) {
    try {
      await action();
    } catch (error) {
      this.#machine = null;
      this.#crash = error.message;
      this.power.on = false;
      this.#stop("crashed");
    }
  }

  #tick() {
    if (!this.#stopped && this.saves.takenOver) this.#stop("elsewhere");
    // Follow what another tab saves, so that Sound, the language and the next press are up to date.
    if (this.#machine && !document.hidden && this.saves.stale) this.#boot();
    const machine = this.#machine;
    const elapsedMs = Math.floor(performance.now() - this.#lastMs);
    if (!machine || elapsedMs < 1) return;
    this.#lastMs += elapsedMs;

    if ("sound" in this.#wanted) machine.setSound(this.#wanted.sound);
    if ("language" in this.#wanted) machine.setLanguage(this.#wanted.language);
    this.#wanted = {};
    const seen = passTime(machine, this.#stopped ? 0 : elapsedMs);
    this.saves.store(machine.saves()); // Before showing, as on the device.
    this.#firmwareCannotSave = seen.cannot_save;
    this.sound.on = seen.sound;
    if (seen.language !== language()) chooseLanguage(seen.language);
    if (this.#stopped) return;

    for (const [button, closed] of this.controls.changes(elapsedMs)) machine.moveContact(button, closed);
    this.#show(seen);
    if (seen.kept) this.#boot({ kept: seen.kept });
  }

  #show(seen) {
    const lit = /[^0]/.test(seen.frame);
    this.#hasLit ||= lit;
    this.screen.show(seen.frame, seen.contrast);
    this.ring.show(seen.leds, seen.brightest);
    this.piezo.play(seen.tone);
    const [power, sentence] = this.#state(lit, seen.asleep);
    element("device").dataset.power = power;
    explain(sentence, this.#crash);
  }

  #state(lit, asleep) {
    if (this.#stopped) return ["off", this.#stopped];
    if (asleep) return ["asleep", "asleep"];
    if (!lit) return ["dark", this.#hasLit ? "dark" : "starting"];
    return ["on", this.saves.kept ? null : "unsaved"];
  }
}

function passTime(machine, gapMs) {
  const strideMs = Math.min(Math.ceil(gapMs / STRIDES_IN_A_GAP), LONGEST_STRIDE_MS);
  const callMs = Math.max(strideMs, TICK_MS) * STRIDES_IN_A_CALL;
  let leftMs = Math.min(gapMs, LONGEST_GAP_MS);
  let seen;
  do {
    seen = machine.advance(Math.min(leftMs, callMs), strideMs);
    leftMs -= callMs;
  } while (leftMs > 0 && !seen.asleep);
  return seen;
}
