// The device's save files, kept in this browser, and which of its tabs may write them.

const FILES = `pocket-soup:${new URL(".", location.href).pathname}`; // JSON: base64 by file name.
const LAST_PRESS = `last-press:${FILES}`; // A new random mark at every press, in whichever tab.
const BASE64 = /^([a-z\d+/]{4})*([a-z\d+/]{2}==|[a-z\d+/]{3}=)?$/i;

// Storage is asked, not listened to: a tab that was frozen runs its timers before it hears news.
export class Saves {
  #newest = "{}"; // Outlives the power switch even if the browser keeps nothing.
  #stored = null; // What storage held when this tab last read or wrote it.
  #lastPress = read(LAST_PRESS);
  #claimed = false;
  /** Whether the newest files will outlive a reload. */
  kept = acceptsWrites();

  /** Whether somebody has pressed in another tab since this one was opened or last pressed. */
  get takenOver() {
    return (read(LAST_PRESS) ?? this.#lastPress) !== this.#lastPress;
  }

  /** Whether another tab has saved since this one loaded. */
  get stale() {
    return !this.#mine && read(FILES) !== this.#stored;
  }

  get #mine() {
    return this.#claimed && !this.takenOver;
  }

  /** Make this the one tab that saves. */
  claim() {
    write(LAST_PRESS, String(Math.random()));
    this.#lastPress = read(LAST_PRESS);
    this.#claimed = true;
  }

  load() {
    const stored = read(FILES);
    if (stored !== null && stored !== this.#stored) this.#newest = stored;
    this.#stored = stored;
    try {
      const sound = ([name, content]) => /^(\w+\/)?\w[\w.-]*$/.test(name) && BASE64.test(content);
      return Object.fromEntries(Object.entries(JSON.parse(this.#newest)).filter(sound));
    } catch {
      return {};
    }
  }

  store(files) {
    const text = JSON.stringify(files);
    if (!this.#mine || text === this.#newest) return;
    this.#newest = text;
    this.flush();
  }

  /** Write now, changed or not, so that `kept` is true of this moment. */
  flush() {
    if (!this.#mine) return;
    this.kept = write(FILES, this.#newest);
    if (this.kept) this.#stored = this.#newest;
  }
}

function read(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function write(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

function acceptsWrites() {
  const key = `trial:${FILES}`;
  if (!write(key, "")) return false;
  localStorage.removeItem(key);
  return true;
}
