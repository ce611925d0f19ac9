// The device's save files, kept in this browser: one JSON object of base64 by file name.

const KEY = `pocket-soup:${new URL(".", location.href).pathname}`;
const BASE64 = /^([a-z\d+/]{4})*([a-z\d+/]{2}==|[a-z\d+/]{3}=)?$/i;

export class Saves {
  #text = "{}"; // The newest, which outlives the power switch even if the browser keeps nothing.
  #stored = true;

  constructor(onOtherTab) {
    addEventListener("storage", (event) => event.key === KEY && onOtherTab());
  }

  load() {
    try {
      if (this.#stored) this.#text = localStorage.getItem(KEY) ?? "{}";
    } catch {
      this.#stored = false;
    }
    try {
      const sound = ([name, content]) => /^(\w+\/)?\w[\w.-]*$/.test(name) && BASE64.test(content);
      return Object.fromEntries(Object.entries(JSON.parse(this.#text)).filter(sound));
    } catch {
      return {};
    }
  }

  /** Return whether the files will outlive a reload. */
  store(files) {
    const text = JSON.stringify(files);
    if (text !== this.#text) {
      this.#text = text;
      try {
        localStorage.setItem(KEY, text);
        this.#stored = true;
      } catch {
        this.#stored = false;
      }
    }
    return this.#stored;
  }
}
