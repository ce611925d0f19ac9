// The handheld's sounder.

const VOLUME = 0.04;

export class Piezo {
  /** @type {{audio: AudioContext, oscillator: OscillatorNode, volume: GainNode} | undefined} */
  #nodes;

  constructor() {
    // Browsers let sound start only from a press.
    for (const type of ["pointerup", "keydown"]) addEventListener(type, () => this.#connect());
    // A hidden tab's next tick may be a minute away.
    document.addEventListener("visibilitychange", () => this.play(0));
  }

  /** @param {number} hertz */
  play(hertz) {
    if (!this.#nodes) return;
    if (hertz) this.#nodes.oscillator.frequency.value = hertz;
    this.#nodes.volume.gain.value = hertz && !document.hidden ? VOLUME : 0;
  }

  #connect() {
    if (!window.AudioContext) return;
    if (!this.#nodes) {
      const audio = new AudioContext();
      const oscillator = new OscillatorNode(audio, { type: "square" });
      const volume = new GainNode(audio, { gain: 0 });
      oscillator.connect(volume).connect(audio.destination);
      oscillator.start();
      this.#nodes = { audio, oscillator, volume };
    }
    this.#nodes.audio.resume();
  }
}
