// What the handheld shows and sounds: the screen, the ring and the piezo.

const WIDTH = 128;
const HEIGHT = 64;
const LIT = [214, 240, 255, 255];
const PIEZO_VOLUME = 0.04;

export class Screen {
  #frame = null;

  constructor(canvas, surround) {
    this.canvas = canvas;
    this.context = canvas.getContext("2d");
    // A whole number of the monitor's pixels to each of the panel's keeps them all one size.
    new ResizeObserver(() => {
      const scale = Math.floor(((surround.clientWidth - 4) * devicePixelRatio) / WIDTH);
      canvas.style.width = `${(Math.max(scale, 1) * WIDTH) / devicePixelRatio}px`;
    }).observe(surround);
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
  constructor(element, count) {
    this.pixels = Array.from({ length: count }, (_, index) => {
      const pixel = element.appendChild(document.createElement("i"));
      pixel.style.setProperty("--angle", `${((index + 0.5) * 360) / count}deg`);
      return pixel;
    });
  }

  show(leds) {
    this.pixels.forEach((pixel, index) => {
      // An LED's light is linear and a monitor's is not, and a faint LED still looks bright.
      const colour = leds[index] ?? [0, 0, 0];
      const peak = Math.max(...colour);
      const hue = colour.map((part) => Math.round(255 * (part / (peak || 1)) ** 0.6));
      pixel.style.setProperty("--glow", `rgb(${hue.join(" ")} / ${Math.min(1, (peak / 48) ** 0.6)})`);
    });
  }
}

export class Piezo {
  #muted = false;

  constructor() {
    // Browsers let sound start only from a press.
    for (const type of ["pointerup", "keydown"]) addEventListener(type, () => this.#connect());
  }

  mute(muted) {
    this.#muted = muted;
  }

  play(hertz) {
    if (!this.volume) return;
    if (hertz) this.oscillator.frequency.value = hertz;
    this.volume.gain.value = hertz && !this.#muted ? PIEZO_VOLUME : 0;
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
