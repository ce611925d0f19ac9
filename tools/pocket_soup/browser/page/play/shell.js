// The handheld as it is seen and heard: its shape on the page, its glass, lights, sound and words.

import { element } from "../shared/dom.js";
import { keepAwake } from "./awake.js";
import { Lights } from "./lights.js";
import { Piezo } from "./piezo.js";
import { Screen } from "./screen.js";
import { explain } from "./status.js";
import { Voice } from "./voice.js";

/** @typedef {import("./status.js").Status} Status */

export class Shell {
  screen = new Screen(element("screen", HTMLCanvasElement), element("stage"));
  #device = element("device");
  #lights = new Lights(element("ring"), element("window"));
  #piezo = new Piezo();
  #voice = new Voice();
  #hasLit = false;

  /** @param {any} wiring A board's profile. */
  fit(wiring) {
    this.#device.dataset.input = wiring.touchscreen ? "touch" : "buttons";
    this.screen.fit("mosi" in wiring.display);
  }

  /**
   * @param {import("./machine.js").Seen} seen
   * @param {boolean} savesAreKept
   */
  show(seen, savesAreKept) {
    this.#hasLit ||= seen.lit;
    this.screen.show(seen);
    this.#lights.show(seen.leds, seen.brightest);
    this.#piezo.play(seen.toneHz);
    this.#voice.say(seen.said);
    if (seen.asleep) this.#tell("asleep", "asleep");
    else if (!seen.lit) this.#tell("dark", this.#hasLit ? "dark" : "starting");
    else if (!savesAreKept) this.#tell("on", "unsaved");
    else this.#tell("on", this.#voice.lacking ? "noVoice" : null);
  }

  /**
   * @param {Status} why
   * @param {string} [reason]
   */
  darken(why, reason) {
    this.#hasLit = false;
    this.screen.show({ frame: "", lit: false, negative: false, contrast: 0 });
    this.#lights.show([], 1);
    this.#piezo.play(0);
    this.#tell(why === "starting" ? "dark" : "off", why, reason);
  }

  /**
   * @param {"on" | "dark" | "asleep" | "off"} power
   * @param {Status | null} status
   * @param {string} [reason]
   */
  #tell(power, status, reason) {
    if (this.#device.dataset.power !== power) this.#device.dataset.power = power;
    keepAwake(power === "on");
    explain(status, reason);
  }
}
