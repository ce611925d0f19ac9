// The device's save files, kept in this browser, and which of its tabs may write them.

import { markNote, readNote, savesIn, writeNote } from "../shared/notes.js";
import { askForLastingStorage } from "../shared/store.js";

// Storage is asked, not listened to: a tab that was frozen runs its timers before it hears news.
export class Saves {
  #newest = "{}"; // Outlives the power switch even if the browser keeps nothing.
  /** @type {string | null} What storage held when this tab last read or wrote it. */
  #stored = null;
  #lastPress = readNote("last-press");
  #claimed = false;
  /** Whether the newest files will outlive a reload. */
  kept = markNote("trial");

  /** Whether another tab has been pressed, or has saved, since this one last did. */
  get elsewhere() {
    return this.#takenOver || (!this.#claimed && readNote("saves") !== this.#stored);
  }

  /** Whether another tab has changed the settings since this one loaded them. */
  get hasNewSettings() {
    const stored = readNote("saves");
    return stored !== this.#stored && savesIn(stored).settings !== savesIn(this.#stored).settings;
  }

  get #takenOver() {
    return (readNote("last-press") ?? this.#lastPress) !== this.#lastPress;
  }

  get #mine() {
    return this.#claimed && !this.#takenOver;
  }

  /** Make this the one tab that saves. */
  claim() {
    if (!this.#claimed) askForLastingStorage();
    markNote("last-press");
    this.#lastPress = readNote("last-press");
    this.#claimed = true;
  }

  load() {
    const stored = readNote("saves");
    if (stored !== null && stored !== this.#stored) this.#newest = stored;
    this.#stored = stored;
    return savesIn(this.#newest);
  }

  /** @param {Record<string, string>} files */
  store(files) {
    const text = JSON.stringify(files);
    if (!this.#mine || text === this.#newest) return;
    this.#newest = text;
    this.flush();
  }

  /** Write now, changed or not, so that `kept` is true of this moment. */
  flush() {
    if (!this.#mine) return;
    this.kept = writeNote("saves", this.#newest);
    if (this.kept) this.#stored = this.#newest;
  }
}
