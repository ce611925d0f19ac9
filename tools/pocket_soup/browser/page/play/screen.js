// The handheld's glass on a canvas: an OLED's frames, or a colour panel's windows of pixels.

const OLED = { width: 128, height: 64, bezelPx: 4 };
const COLOUR = { width: 320, height: 240, bezelPx: 0 };
const OLED_LIT = [214, 240, 255, 255];

export class Screen {
  #canvas;
  #stage;
  #context;
  #panel = OLED;
  #image = new ImageData(OLED.width, OLED.height);
  #frame = "";
  #changed = false;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {HTMLElement} stage The room that it has.
   */
  constructor(canvas, stage) {
    this.#canvas = canvas;
    this.#stage = stage;
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    new ResizeObserver(() => this.#fill()).observe(stage);
  }

  /** @param {boolean} inColour */
  fit(inColour) {
    this.#panel = inColour ? COLOUR : OLED;
    const { width, height } = this.#panel;
    Object.assign(this.#canvas, { width, height });
    this.#canvas.parentElement?.classList.toggle("colour", inColour);
    this.#image = new ImageData(width, height);
    this.#frame = "";
    this.#fill();
  }

  /** @type {import("./machine.js").Paint} */
  paint(left, top, width, height, rgb565) {
    const { data, width: stride } = this.#image;
    const columns = Math.min(width, stride - left);
    for (let y = 0; y < height; y++) {
      let to = ((top + y) * stride + left) * 4;
      for (let from = y * width * 2, end = from + columns * 2; from < end; from += 2) {
        const colour = (rgb565[from] << 8) | rgb565[from + 1];
        data[to++] = (colour >> 11) * (255 / 31);
        data[to++] = ((colour >> 5) & 63) * (255 / 63);
        data[to++] = (colour & 31) * (255 / 31);
        data[to++] = 255;
      }
    }
    this.#changed = true;
  }

  /** @param {{frame: string, lit: boolean, negative: boolean, contrast: number}} seen */
  show({ frame, lit, negative, contrast }) {
    // A monitor has a brightness of its own, so only a dimmed panel looks much darker.
    const brightness = 0.4 + 0.6 * Math.sqrt(Math.min(contrast / 150, 1));
    this.#canvas.style.opacity = String(lit ? brightness : 0);
    this.#canvas.style.filter = negative ? "invert()" : "";
    if (frame !== this.#frame) this.#paintFrame(frame);
    if (this.#changed) this.#context.putImageData(this.#image, 0, 0);
    this.#changed = false;
  }

  /** @param {string} frame MONO_VLSB in hex. */
  #paintFrame(frame) {
    const { data, width } = this.#image;
    data.fill(0);
    for (let at = 0; at < frame.length / 2; at++) {
      const byte = Number.parseInt(frame.slice(at * 2, at * 2 + 2), 16);
      for (let bit = 0; bit < 8; bit++) {
        const y = Math.floor(at / width) * 8 + bit;
        if (byte & (1 << bit)) data.set(OLED_LIT, (y * width + (at % width)) * 4);
      }
    }
    this.#frame = frame;
    this.#changed = true;
  }

  #fill() {
    const { width, height, bezelPx } = this.#panel;
    const room = this.#stage.getBoundingClientRect();
    const fit = Math.min((room.width - 2 * bezelPx) / width, (room.height - 2 * bezelPx) / height);
    let scale = fit * devicePixelRatio;
    // An OLED's pixels are large, and would show it if they were not all of one size.
    if (this.#panel === OLED) scale = Math.max(Math.floor(scale), 1);
    this.#canvas.style.width = `${(scale * width) / devicePixelRatio}px`;
    this.#canvas.style.imageRendering = scale % 1 && scale < 3 ? "auto" : "pixelated";
  }
}
