// What is on offer to a board: the site's pantries, this browser's, and a copy that was opened.

import { element } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { readPantry } from "../shared/pantry.js";
import { listPantries, sitePantries } from "../shared/store.js";

/** @import { Backup } from "../shared/backup.js" */
/** @import { Pantry } from "../shared/pantry.js" */
/** @typedef {Pantry & {bytes: Uint8Array}} Offer */

const SAVES = "saves";
const ONE_GLASS_ONLY = "touch"; // The save that calibrates a touch screen.

/** @type {Set<string>} The paths of what is not to go on. */
const leftOff = new Set();
/** @type {Backup} */
let copy = { pantries: [], saves: {} };

/** Return a pantry's name, which is its file's stem. @param {string} path */
export function nameAt(path) {
  return path.replace(/^pantries\/|\.pantry$/g, "");
}

/** Offer a copy in place of the last. With none, it is withdrawn. @param {Backup} backup */
export async function offerCopy(backup = { pantries: [], saves: {} }) {
  copy = backup;
  for (const path of [SAVES, ...copy.pantries.map(({ name }) => pathOf(name))])
    leftOff.delete(path);
  await chosenOffers();
}

/** Keep one that was removed from a board from going back on unasked. @param {string} path */
export async function leaveOff(path) {
  leftOff.add(path);
  await chosenOffers();
}

/** List them afresh, since another tab may have made one, and return the ticked ones by path. */
export async function chosenOffers() {
  const kept = await listPantries().catch(() => []); // A private window may keep nothing.
  /** @type {Record<string, Offer>} */
  const pantries = {};
  /** @type {Record<string, HTMLElement>} */
  const rows = {};
  for (const { name, bytes } of [...(await sitePantries()), ...kept, ...copy.pantries]) {
    const path = pathOf(name);
    try {
      const pantry = readPantry(bytes, `${name}.pantry`);
      rows[path] = row(path, pantry.title);
      if (!leftOff.has(path)) pantries[path] = { ...pantry, bytes };
    } catch (error) {
      // It is told of, and must not keep the rest off a board.
      const textContent = /** @type {Error} */ (error).message;
      rows[`damaged ${name}`] = Object.assign(document.createElement("li"), { textContent });
    }
  }
  const saves = Object.entries(copy.saves).filter(([name]) => name !== ONE_GLASS_ONLY);
  if (saves.length) rows[SAVES] = row(SAVES, say("The copy’s saves, settings and records"));
  element("offered").replaceChildren(...Object.values(rows));
  const ticked = leftOff.has(SAVES) ? [] : saves.map(([name, bytes]) => [`saves/${name}`, bytes]);
  return { pantries, saves: Object.fromEntries(ticked) };
}

/** @param {string} name */
function pathOf(name) {
  return `pantries/${name}.pantry`;
}

/** @param {string} path @param {string} title */
function row(path, title) {
  const box = Object.assign(document.createElement("input"), { type: "checkbox" });
  box.checked = !leftOff.has(path);
  box.onchange = () => (box.checked ? leftOff.delete(path) : leftOff.add(path));
  const [item, label] = [document.createElement("li"), document.createElement("label")];
  label.append(box, title);
  item.append(label);
  return item;
}
