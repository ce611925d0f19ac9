// The handheld's LEDs, as a ring of them or as one glow.

export class Lights {
  #ring;
  #lamp;
  #shown = "";

  /**
   * @param {HTMLElement} ring
   * @param {HTMLElement} lamp What shows of them on a handheld that has no ring.
   */
  constructor(ring, lamp) {
    this.#lamp = lamp;
    this.#ring = ring;
  }

  /**
   * @param {number[][]} leds
   * @param {number} brightest
   */
  show(leds, brightest) {
    if (String(leds) === this.#shown) return;
    this.#shown = String(leds);
    if (leds.length && leds.length !== this.#ring.children.length) this.#fit(leds.length);
    for (const [index, pixel] of this.#ring.querySelectorAll("i").entries()) {
      glow(pixel, leds[index], brightest);
    }
    glow(this.#lamp, leds[0], brightest);
  }

  /** @param {number} count */
  #fit(count) {
    const pixels = Array.from({ length: count }, (_, index) => {
      const pixel = document.createElement("i");
      pixel.style.setProperty("--angle", `${((index + 0.5) * 360) / count}deg`);
      return pixel;
    });
    this.#ring.replaceChildren(...pixels);
  }
}

/**
 * An LED's light is linear and a monitor's is not, and a faint LED still looks bright.
 * @param {HTMLElement} element
 * @param {number[] | undefined} led
 * @param {number} brightest
 */
function glow(element, led, brightest) {
  const colour = led ?? [0, 0, 0];
  const peak = Math.max(...colour);
  const hue = colour.map((part) => Math.round(255 * (part / (peak || 1)) ** 0.6));
  const level = Math.min(1, peak / brightest);
  element.style.setProperty("--glow", `rgb(${hue.join(" ")} / ${level ** 0.7})`);
  element.style.setProperty("--level", String(level)); // A monitor cannot dazzle, so a halo grows.
}
