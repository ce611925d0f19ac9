// What the handheld shows and sounds: the screen, the ring and the piezo.

const WIDTH = 128;
const HEIGHT = 64;
const LIT = [214, 240, 255, 255];
const BEZEL_PX = 4;
const PIEZO_VOLUME = 0.04;

export class Screen {
  #frame = null;

  constructor(canvas, stage) {
    this.canvas = canvas;
    this.context = canvas.getContext("2d");
    // A whole number of the monitor's pixels to each of the panel's keeps them all one size.
    new ResizeObserver(() => {
      const fit = Math.min((stage.clientWidth - 2 * BEZEL_PX) / WIDTH, (stage.clientHeight - 2 * BEZEL_PX) / HEIGHT);
      const scale = Math.floor(fit * devicePixelRatio);
      canvas.style.width = `${(Math.max(scale, 1) * WIDTH) / devicePixelRatio}px`;
    }).observe(stage);
  }

  /** `frame` is MONO_VLSB in hex. */
  show(frame, contrast) {
    this.canvas.style.opacity = 0.4 + 0.6 * Math.sqrt(contrast / 255);
    if (frame === this.#frame) return;
    this.#frame = frame;
    const image = this.context.createImageData(WIDTH, HEIGHT);
    for (let at = 0; at < frame.length / 2; at++) {
      const byte = parseInt(frame.slice(at * 2, at * 2 + 2), 16);
      for (let bit = 0; bit < 8; bit++) {
        const y = Math.floor(at / WIDTH) * 8 + bit;
        if (byte & (1 << bit)) image.data.set(LIT, (y * WIDTH + (at % WIDTH)) * 4);
      }
    }
    this.context.putImageData(image, 0, 0);
  }
}

export class Ring {
  #shown = null;

  constructor(element, count) {
    this.pixels = Array.from({ length: count }, (_, index) => {
      const pixel = element.appendChild(document.createElement("i"));
      pixel.style.setProperty("--angle", `${((index + 0.5) * 360) / count}deg`);
      return pixel;
    });
  }

  /** `brightest` is the most that the firmware ever gives a channel. */
  show(leds, brightest = 255) {
    if (String(leds) === this.#shown) return;
    this.#shown = String(leds);
    this.pixels.forEach((pixel, index) => {
      // An LED's light is linear and a monitor's is not, and a faint LED still looks bright.
      const colour = leds[index] ?? [0, 0, 0];
      const peak = Math.max(...colour);
      const hue = colour.map((part) => Math.round(255 * (part / (peak || 1)) ** 0.6));
      const level = Math.min(1, peak / brightest);
      pixel.style.setProperty("--glow", `rgb(${hue.join(" ")} / ${level ** 0.7})`);
      pixel.style.setProperty("--level", level); // A monitor cannot dazzle, so the halo grows too.
    });
  }
}

export class Piezo {
  constructor() {
    // Browsers let sound start only from a press.
    for (const type of ["pointerup", "keydown"]) addEventListener(type, () => this.#connect());
    // A hidden tab's next tick may be a minute away.
    document.addEventListener("visibilitychange", () => this.play(0));
  }

  play(hertz) {
    if (!this.volume) return;
    if (hertz) this.oscillator.frequency.value = hertz;
    this.volume.gain.value = hertz && !document.hidden ? PIEZO_VOLUME : 0;
  }

  #connect() {
    if (!window.AudioContext) return;
    if (!this.audio) {
      this.audio = new AudioContext();
      this.oscillator = new OscillatorNode(this.audio, { type: "square" });
      this.volume = new GainNode(this.audio, { gain: 0 });
      this.oscillator.connect(this.volume).connect(this.audio.destination);
      this.oscillator.start();
    }
    this.audio.resume();
  }
}
