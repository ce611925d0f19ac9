// Power and time: runs a Machine in step with the clock, between the controls and the outputs.

import { Controls } from "./controls.js";
import { Machine } from "./machine.js";
import { Piezo, Ring, Screen } from "./outputs.js";
import { Saves } from "./saves.js";

const TICK_MS = 15;
// MicroPython here collects garbage only between calls, so a long gap is caught up in pieces.
const LONGEST_STEP_MS = 250;
const LONGEST_GAP_MS = 600_000; // By then the handheld is asleep, whatever it was doing.
const SWITCHED_OFF = { frame: "", contrast: 0, leds: [], tone: 0 };

const element = (id) => document.getElementById(id);

export async function start(explain) {
  const response = await fetch("device.json");
  if (!response.ok) throw new Error("device.json is missing");
  await new Handheld(await response.json(), explain).boot();
}

class Handheld {
  #machine = null;
  #boots = 0;
  #lastMs = 0;

  constructor(bundle, explain) {
    this.bundle = bundle;
    this.explain = explain;
    this.screen = new Screen(element("screen"), element("window"));
    this.ring = new Ring(element("ring"), bundle.setup.wiring.pixels.count);
    this.piezo = new Piezo();
    this.controls = new Controls(document.querySelectorAll("[data-button]"));
    this.saves = new Saves(() => this.switchOff("Switched off, because another tab is playing."));

    onSwitch(element("power"), (on) => (on ? this.reboot() : this.switchOff("Switched off. Your game is saved.")));
    onSwitch(element("sound"), (on) => this.piezo.mute(!on));
    setInterval(() => this.#guarded(() => this.#tick()), TICK_MS);
  }

  /** Start a new MicroPython, as the chip does at power-on and on waking. */
  async boot(kept = {}) {
    const boot = ++this.#boots;
    this.#machine = null;
    const machine = await Machine.load(this.bundle, {
      saves: this.saves.load(),
      held: this.controls.settle(),
      kept,
      seed: crypto.getRandomValues(new Uint32Array(1))[0] >>> 2,
      print: console.log,
    });
    if (boot !== this.#boots) return; // Switched off meanwhile.
    machine.boot();
    this.#machine = machine;
    this.#lastMs = performance.now();
  }

  reboot(kept) {
    this.#guarded(() => this.boot(kept));
  }

  switchOff(message) {
    this.#boots++;
    this.#machine = null;
    element("power").setAttribute("aria-checked", "false");
    this.#show(SWITCHED_OFF, "off", message);
  }

  async #guarded(action) {
    try {
      await action();
    } catch (error) {
      this.switchOff(`The handheld stopped (${error.message}). Switch it on to try again.`);
    }
  }

  #tick() {
    const machine = this.#machine;
    const elapsedMs = Math.floor(performance.now() - this.#lastMs);
    if (!machine || elapsedMs < 1) return;
    this.#lastMs += elapsedMs;

    let seen;
    for (let leftMs = Math.min(elapsedMs, LONGEST_GAP_MS); leftMs > 0; leftMs -= LONGEST_STEP_MS) {
      seen = machine.advance(Math.min(leftMs, LONGEST_STEP_MS));
      if (seen.asleep) break;
    }
    for (const [button, closed] of this.controls.changes(elapsedMs)) machine.moveContact(button, closed);

    const stored = this.saves.store(machine.saves()); // Before showing, as on the device.
    const dark = !/[^0]/.test(seen.frame);
    const resting = seen.asleep ? "Asleep. Press A to wake it." : "";
    const unsaved = stored ? "" : "This browser will not keep saves, so a reload starts afresh.";
    this.#show(seen, seen.asleep ? "asleep" : dark ? "dark" : "on", resting || unsaved);
    if (seen.kept) this.reboot(seen.kept);
  }

  #show(seen, power, message) {
    this.screen.show(seen.frame, seen.contrast);
    this.ring.show(seen.leds);
    this.piezo.play(document.hidden ? 0 : seen.tone);
    if (element("status").textContent !== message) this.explain(message);
    element("device").dataset.power = power;
  }
}

function onSwitch(button, change) {
  button.addEventListener("click", (event) => {
    const on = button.getAttribute("aria-checked") !== "true";
    button.setAttribute("aria-checked", String(on));
    if (event.detail) button.blur(); // After a mouse or finger, Enter should mean A again.
    change(on);
  });
}
