// The short texts that this site keeps in the browser, where every tab can read them at once.

/** Each folder of a host is a site of its own. */
export const SITE = `pocket-soup:${new URL(".", location.href).pathname}`;

const SAVES = "saves"; // JSON: base64 by path.
const BASE64 = /^([a-z\d+/]{4})*([a-z\d+/]{2}==|[a-z\d+/]{3}=)?$/i;
const SAVE_PATH = /^(\w+\/)?\w[\w.-]*$/;

/** @param {string} name */
function keyOf(name) {
  return name === SAVES ? SITE : `${name}:${SITE}`;
}

/**
 * Return a note, or null if there is none or the browser keeps nothing.
 * @param {string} name
 */
export function readNote(name) {
  try {
    return localStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

/**
 * Return whether the browser kept it.
 * @param {string} name
 * @param {string} text
 */
export function writeNote(name, text) {
  try {
    localStorage.setItem(keyOf(name), text);
    return true;
  } catch {
    return false;
  }
}

/**
 * Change a note, for the other tabs to notice.
 * @param {string} name
 */
export function markNote(name) {
  return writeNote(name, String(Math.random()));
}

/**
 * Return the sound files in a note of saves, as base64 by path.
 * @param {string | null} note
 * @returns {Record<string, string>}
 */
export function savesIn(note) {
  try {
    const files = Object.entries(JSON.parse(note ?? "{}"));
    return Object.fromEntries(
      files.filter(([path, content]) => SAVE_PATH.test(path) && BASE64.test(content)),
    );
  } catch {
    return {};
  }
}
