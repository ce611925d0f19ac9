// Mouse, touch and keyboard, as the opening and closing of six contacts, and the two switches.

const KEYS = {
  arrowup: "up", arrowdown: "down", arrowleft: "left", arrowright: "right",
  a: "a", enter: "a", " ": "a",
  b: "b", escape: "b", backspace: "b",
};
// No finger is quicker than this, so the firmware would take a shorter change for bounce.
const SHORTEST_CHANGE_MS = 40;
const LONGEST_BACKLOG = 8;

export class Controls {
  #holders = new Map(); // Each key or pointer that is down, and the button that it holds.
  #contacts = new Map();

  constructor(elements, onPress) {
    this.onPress = onPress;
    for (const element of elements) {
      const button = element.dataset.button;
      this.#contacts.set(button, { element, held: false, backlog: [], restMs: 0 });
      element.addEventListener("pointerdown", (event) => {
        if (event.button !== 0) return;
        element.setPointerCapture(event.pointerId);
        this.#hold(event.pointerId, button);
      });
      element.addEventListener("mousedown", (event) => event.preventDefault()); // Take no focus.
      element.addEventListener("contextmenu", (event) => event.preventDefault());
      element.addEventListener("click", (event) => {
        if (event.detail || event.pointerType) return;
        this.#hold("click", button); // A screen reader clicks with no pointer and no key.
        this.#letGo("click");
      });
    }
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, (event) => this.#letGo(event.pointerId));
    }
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", (event) => {
      // macOS reports no release for a key let go while Command is down.
      if (event.key === "Meta") this.#letGoOfAll();
      if (this.#holders.has(event.code)) event.preventDefault();
      this.#letGo(event.code);
    });
    addEventListener("blur", () => this.#letGoOfAll());
    document.addEventListener("visibilitychange", () => this.#letGoOfAll());
  }

  /** Return the contacts that move now, as [button, closed]. */
  changes(elapsedMs) {
    const changes = [];
    for (const [button, contact] of this.#contacts) {
      contact.restMs -= elapsedMs;
      if (contact.backlog.length && contact.restMs <= 0) {
        changes.push([button, contact.backlog.shift()]);
        contact.restMs = SHORTEST_CHANGE_MS;
      }
    }
    return changes;
  }

  /** Forget the changes that no machine was there to feel, and return the buttons now held. */
  settle() {
    for (const contact of this.#contacts.values()) contact.backlog = [];
    return [...new Set(this.#holders.values())];
  }

  #keyDown(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
    let button = KEYS[event.key.toLowerCase()];
    if (["Enter", " "].includes(event.key) && event.target.matches?.("button")) {
      button = event.target.dataset.button; // These work whichever control has the focus.
    }
    if (!button) return;
    event.preventDefault();
    if (!event.repeat) this.#hold(event.code, button);
  }

  #hold(holder, button) {
    this.#holders.set(holder, button);
    this.#update();
    this.onPress();
  }

  #letGo(holder) {
    this.#holders.delete(holder);
    this.#update();
  }

  #letGoOfAll() {
    this.#holders.clear();
    this.#update();
  }

  #update() {
    const held = new Set(this.#holders.values());
    for (const [button, contact] of this.#contacts) {
      if (contact.held === held.has(button)) continue;
      contact.held = !contact.held;
      contact.element.classList.toggle("down", contact.held);
      contact.backlog.push(contact.held);
      if (contact.backlog.length > LONGEST_BACKLOG) contact.backlog.splice(0, 2);
    }
  }
}

export class Switch {
  constructor(element, onChange) {
    this.element = element;
    element.addEventListener("click", (event) => {
      this.on = !this.on;
      if (event.detail) element.blur(); // After a mouse or finger, Enter should mean A again.
      onChange(this.on);
    });
  }

  get on() {
    return this.element.getAttribute("aria-checked") === "true";
  }

  set on(on) {
    if (on !== this.on) this.element.setAttribute("aria-checked", String(on));
  }
}
