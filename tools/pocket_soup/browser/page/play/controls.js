// Mouse, touch and keyboard, as the handheld's buttons and a finger on its glass.

import { FINGER } from "./timeline.js";

/** @type {Record<string, string>} By what a key types, and failing that by its place. */
const KEYS = {
  arrowup: "up",
  arrowdown: "down",
  arrowleft: "left",
  arrowright: "right",
  a: "a",
  keya: "a",
  enter: "a",
  " ": "a",
  b: "b",
  keyb: "b",
  escape: "b",
  backspace: "b",
};

export class Controls {
  /** @type {Map<string | number, string>} Each key or pointer that is down, and what it holds. */
  #holders = new Map();
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  /** @type {string[]} */
  #fitted = [];
  /** @type {number[]} */
  #pixel = [];
  /** @type {EventTarget | null} A control that has been used since it got the focus. */
  #used = null;
  #timeline;
  #onPress;

  /**
   * @param {HTMLCanvasElement} glass
   * @param {import("./timeline.js").Timeline} timeline
   * @param {() => void} onPress
   */
  constructor(glass, timeline, onPress) {
    this.#timeline = timeline;
    this.#onPress = onPress;
    for (const each of document.querySelectorAll("button")) {
      if (each.dataset.button) this.#watchButton(each, each.dataset.button);
    }
    this.#watchGlass(glass);
    addEventListener("pointerup", (event) => this.#letGo(event.pointerId, event));
    addEventListener("pointercancel", (event) => this.#letGo(event.pointerId, event));
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", (event) => {
      // macOS reports no release for a key let go while Command is down.
      if (event.key === "Meta") this.#letGoOfAll(event);
      if (this.#holders.has(event.code)) event.preventDefault();
      this.#letGo(event.code, event);
    });
    addEventListener("blur", (event) => this.#letGoOfAll(event));
    document.addEventListener("visibilitychange", (event) => this.#letGoOfAll(event));
    addEventListener("click", () => (this.#used = document.activeElement));
    addEventListener("focusin", () => (this.#used = null));
  }

  /** @param {string[]} parts The buttons that this handheld has, and FINGER if it feels one. */
  fit(parts) {
    this.#fitted = parts;
    for (const [button, element] of this.#buttons) element.hidden = !parts.includes(button);
  }

  /**
   * @param {HTMLElement} element
   * @param {string} button
   */
  #watchButton(element, button) {
    this.#buttons.set(button, element);
    onPointerDown(element, (event) => this.#hold(event.pointerId, button, event));
    element.addEventListener("click", (event) => {
      if (event.detail || event.pointerType) return;
      this.#hold("click", button, event); // A screen reader clicks with no pointer and no key.
      this.#letGo("click", event);
    });
  }

  /** @param {HTMLCanvasElement} glass */
  #watchGlass(glass) {
    onPointerDown(glass, (event) => {
      if ([...this.#holders.values()].includes(FINGER)) return; // The panel feels one at a time.
      this.#pixel = pixelUnder(event, glass); // It counts where it lands, however it rolls.
      this.#hold(event.pointerId, FINGER, event);
    });
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector("dialog[open]")) return;
    /** @type {string | undefined} */
    let button = KEYS[event.key.toLowerCase()] ?? KEYS[event.code.toLowerCase()];
    const focused = document.querySelector("button:focus, a:focus");
    if (focused instanceof HTMLElement) {
      // Enter works the control that has the focus once, and Space until play goes on.
      const isOwnKey = event.key === " " || (event.key === "Enter" && focused !== this.#used);
      if (isOwnKey) button = focused.dataset.button;
      else if (button) focused.blur();
    }
    if (!button) return;
    event.preventDefault();
    if (!event.repeat) this.#hold(event.code, button, event);
  }

  /**
   * @param {string | number} holder
   * @param {string} part
   * @param {Event} event
   */
  #hold(holder, part, event) {
    if (!this.#fitted.includes(part)) return;
    this.#holders.set(holder, part);
    this.#note(part, true, event);
    this.#onPress();
  }

  /**
   * @param {string | number} holder
   * @param {Event} event
   */
  #letGo(holder, event) {
    const part = this.#holders.get(holder);
    this.#holders.delete(holder);
    if (part && ![...this.#holders.values()].includes(part)) this.#note(part, false, event);
  }

  /** @param {Event} event */
  #letGoOfAll(event) {
    for (const holder of this.#holders.keys()) this.#letGo(holder, event);
  }

  /**
   * @param {string} part
   * @param {boolean} down
   * @param {Event} event Its stamp is when the hand moved, which after a stall is well before now.
   */
  #note(part, down, event) {
    this.#buttons.get(part)?.classList.toggle("down", down);
    const atMs = Math.min(event.timeStamp, performance.now());
    this.#timeline.add({ part, down, pixel: down ? this.#pixel : [], atMs });
  }
}

/**
 * @param {HTMLElement} element
 * @param {(event: PointerEvent) => void} listener
 */
function onPointerDown(element, listener) {
  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    listener(event);
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("mousedown", (event) => event.preventDefault()); // Take no focus.
  element.addEventListener("contextmenu", (event) => event.preventDefault());
}

/**
 * @param {PointerEvent} event
 * @param {HTMLCanvasElement} glass
 */
function pixelUnder(event, glass) {
  const box = glass.getBoundingClientRect();
  /** @type {(part: number, size: number) => number} */
  const within = (part, size) => Math.max(0, Math.min(Math.floor(part * size), size - 1));
  return [
    within((event.clientX - box.left) / box.width, glass.width),
    within((event.clientY - box.top) / box.height, glass.height),
  ];
}
