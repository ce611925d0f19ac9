// One of the page's switches.

import { element } from "../shared/dom.js";

export class Switch {
  /**
   * @param {string} id
   * @param {(on: boolean) => void} onFlip
   */
  constructor(id, onFlip) {
    this.element = element(id);
    this.element.addEventListener("mousedown", (event) => event.preventDefault()); // Take no focus.
    this.element.addEventListener("click", () => {
      this.on = !this.on;
      onFlip(this.on);
    });
  }

  get on() {
    return this.element.getAttribute("aria-checked") === "true";
  }

  set on(on) {
    if (on !== this.on) this.element.setAttribute("aria-checked", String(on));
  }
}
