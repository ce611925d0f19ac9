// What the firmware announces: always into a live region, and with Speech on also aloud.

import { element } from "../shared/dom.js";
import { language } from "../shared/language.js";
import { readNote, writeNote } from "../shared/notes.js";
import { Switch } from "./switch.js";

const SENTENCES_KEPT = 4;

export class Voice {
  #region = element("said");
  #switch = new Switch("speech", (on) => {
    writeNote("speech", on ? "on" : "off");
    window.speechSynthesis?.cancel();
    if (on) this.#speak([this.#switch.element.textContent]); // An iPhone begins only at a tap.
  });

  constructor() {
    this.#switch.on = readNote("speech") === "on";
    if (this.#switch.on) localVoice(); // Browsers look for voices only once they are asked.
  }

  /** Whether Speech is on, and this device has no voice of its own for the language. */
  get lacking() {
    return this.#switch.on && !localVoice();
  }

  /** @param {string[]} sentences */
  say(sentences) {
    if (!sentences.length) return;
    const plain = sentences.map((each) => each.replaceAll("\xad", ""));
    for (const textContent of plain) {
      this.#region.append(Object.assign(document.createElement("p"), { textContent }));
    }
    while (this.#region.children.length > SENTENCES_KEPT) this.#region.children[0].remove();
    if (this.#switch.on && !document.hidden) this.#speak(plain);
  }

  /** @param {string[]} sentences */
  #speak(sentences) {
    const voice = localVoice();
    if (!voice) return;
    if (speechSynthesis.pending) speechSynthesis.cancel(); // The children are quicker than it is.
    for (const sentence of sentences) {
      const utterance = new SpeechSynthesisUtterance(sentence);
      speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang }));
    }
  }
}

/** Any other voice would send the names of a family's cards to its maker. */
function localVoice() {
  const [wanted] = language().split("-");
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.toLowerCase().split(/[-_]/)[0] === wanted,
  );
  return voices.find((voice) => voice.default) ?? voices.at(0);
}
