// What the hands did, in order and each at its own time, however late the page hears of it.

export const FINGER = "finger";

// No hand is quicker than these, so the firmware would take a shorter change for noise.
const SHORTEST_PRESS_MS = 40;
const SHORTEST_TOUCH_MS = 60;
const BETWEEN_PRESSES_MS = 20; // Two that one poll finds have no order.
const LONGEST_BACKLOG = 64;
// A hand stays on an arrow while nothing moves, so a stall counts for only this much of a hold.
const LONGEST_UNSEEN_HOLD_MS = 120;
const ARROWS = ["up", "down", "left", "right"];
const DRUM_MS = 500; // As in the firmware.

/**
 * @typedef {object} Change
 * @property {string} part A button, or FINGER.
 * @property {boolean} down
 * @property {number[]} pixel Where a finger is.
 * @property {number} atMs
 */

export class Timeline {
  /** @type {Change[]} */
  #waiting = [];
  /** @type {Map<string, Change>} The newest change of each part. */
  #newest = new Map();
  /** @type {Set<string>} Those that are down at the moment that has been reached. */
  #arrows = new Set();
  #freeMs = 0; // The earliest that anything new can happen.
  #reachedMs = 0;
  #lastPressed = "";
  #dropsEchoes = false;

  /** @param {Change} change */
  add(change) {
    const { part, down } = change;
    const last = this.#newest.get(part);
    if (down === (last?.down ?? false) || (down && this.#waiting.length >= LONGEST_BACKLOG)) return;
    const shortestMs = part === FINGER ? SHORTEST_TOUCH_MS : SHORTEST_PRESS_MS;
    const earliestMs = Math.max(this.#reachedMs, this.#freeMs, last ? last.atMs + shortestMs : 0);
    const timed = { ...change, atMs: Math.max(Math.floor(change.atMs), earliestMs) };
    this.#freeMs = timed.atMs + (down ? BETWEEN_PRESSES_MS : 0);
    this.#newest.set(part, timed);
    if (down) {
      this.#dropsEchoes &&= part === this.#lastPressed && timed.atMs - (last?.atMs ?? 0) <= DRUM_MS;
      this.#lastPressed = part;
    }
    if (!(down && this.#dropsEchoes)) this.#waiting.push(timed);
  }

  /** A machine that the last press started never felt it, so cannot know its echoes by itself. */
  dropEchoes() {
    this.#dropsEchoes = true;
  }

  /** Return the latest change of each part that is down now. */
  held() {
    return [...this.#newest.values()].filter((change) => change.down);
  }

  /**
   * Start from a moment, forgetting the changes that no machine was there to feel.
   * @param {number} atMs
   */
  restart(atMs) {
    this.#waiting = [];
    this.#arrows.clear();
    this.#freeMs = this.#reachedMs = Math.floor(atMs);
  }

  /**
   * Go on to a moment, by turns letting time pass and making the next change.
   * @param {number} untilMs
   * @param {(gapMs: number) => void} pass
   * @param {(change: Change) => void} make
   */
  play(untilMs, pass, make) {
    /** @param {number} atMs */
    const reach = (atMs) => {
      if (atMs <= this.#reachedMs) return;
      const gapMs = atMs - this.#reachedMs;
      pass(this.#arrows.size ? Math.min(gapMs, LONGEST_UNSEEN_HOLD_MS) : gapMs);
      this.#reachedMs = atMs;
    };
    while (this.#waiting.length && this.#waiting[0].atMs <= untilMs) {
      const [change] = this.#waiting.splice(0, 1);
      reach(change.atMs);
      make(change);
      if (change.down && ARROWS.includes(change.part)) this.#arrows.add(change.part);
      else this.#arrows.delete(change.part);
    }
    reach(Math.floor(untilMs));
  }
}
