// The pantries that this browser keeps: editing and deleting them, and their files and backups.

import { backupName, readBackup, writeBackup } from "../shared/backup.js";
import { element } from "../shared/dom.js";
import { saveFile } from "../shared/download.js";
import { onLanguage, say } from "../shared/language.js";
import { checkPantrySize, readPantry } from "../shared/pantry.js";
import {
  keepPantries,
  listPantries,
  pantrySource,
  readSaves,
  removePantry,
  replaceSaves,
  sitePantries,
} from "../shared/store.js";
import { blankDraft, changeDraft, draft, replaceDraft } from "./draft.js";
import { smallFaces } from "./faces.js";
import { afresh, ask, complain, inTurn, make, onFiles, onPress, tell } from "./talk.js";

/** @import { Thing } from "../shared/pantry.js" */
/** @import { PantryFile } from "../shared/store.js" */
/** @typedef {PantryFile & { title: string, things: Thing[], isKept: boolean }} Shelved */

const SHOWN_CARDS = 8;

export function startShelf() {
  onFiles("open", ([file]) => openFile(file));
  onFiles("restore", ([file]) => restore(file));
  onPress("backup", async () => {
    saveFile(writeBackup({ pantries: await pantriesHere(), saves: readSaves() }), backupName());
  });
  onLanguage(() => inTurn(showShelf));
  addEventListener("storage", ({ key }) => key?.startsWith("pantries:") && inTurn(showShelf));
}

/**
 * Return what the games have: the kept pantries, and those of the site that none stands in for.
 * @returns {Promise<Shelved[]>}
 */
export async function pantriesHere() {
  /** @type {PantryFile[]} */
  const kept = await listPantries().catch((error) => {
    complain(error); // Such a browser can still make a file.
    return [];
  });
  const sites = (await sitePantries()).filter((it) => !kept.some(({ name }) => name === it.name));
  return [...kept, ...sites].map((file) => {
    const { title, things } = soundPantry(file) ?? { title: file.name, things: [] };
    return { ...file, title, things, isKept: kept.includes(file) };
  });
}

export async function showShelf() {
  element("shelf").replaceChildren(...(await pantriesHere()).map(itemOf));
}

/** @param {Shelved} pantry */
function itemOf(pantry) {
  const { name, title, things, isKept } = pantry;
  const faces = things.slice(0, SHOWN_CARDS).flatMap((thing) => smallFaces(thing).slice(0, 1));
  const open = make("button", { className: "open" }, title, make("span", {}, ...faces));
  open.onclick = () => afresh(() => takeDown(pantry));
  const bin = make("button", { className: "delete", hidden: !isKept });
  bin.ariaLabel = say("Delete {title}", { title });
  bin.append(element("wipe").children[0].cloneNode(true));
  bin.onclick = () => afresh(() => remove(name, title));
  return make("li", {}, open, bin);
}

/** Return the pantry in a file, or say what is wrong with it. @param {PantryFile} file */
function soundPantry({ name, bytes }) {
  try {
    return readPantry(bytes, `${name}.pantry`);
  } catch (error) {
    complain(error);
    return null;
  }
}

/** @param {PantryFile} file */
async function takeDown({ name, bytes }) {
  const { title, things } = readPantry(bytes, `${name}.pantry`);
  const source = (await pantrySource(name)) ?? { title, cards: things };
  await replaceDraft({ ...source, name, onShelf: true, kept: true });
}

/** @param {string} name @param {string} title */
async function remove(name, title) {
  const question = say("Delete “{title}” from this browser? That cannot be undone.", { title });
  if (!(await ask(question))) return;
  await removePantry(name);
  letGoOf(name);
  await showShelf();
}

/** The kept pantry of this name is no longer the one on the table. @param {string} name */
function letGoOf(name) {
  if (draft.name === name) changeDraft(draft.kept ? blankDraft() : { onShelf: false });
}

/** @param {File} file */
async function openFile(file) {
  checkPantrySize(file.size, file.name);
  const { name, title, things } = readPantry(new Uint8Array(await file.arrayBuffer()), file.name);
  if (await replaceDraft({ ...blankDraft(), name, title, cards: things })) {
    tell(say("“{title}” is open. Keep it to play with it.", { title }));
  }
}

/** Other pantries stay. If the browser cannot keep all of it, nothing changes. @param {File} file */
async function restore(file) {
  const { pantries, saves } = await readBackup(file);
  // A board's pantry may have been damaged there. That one is named, and the rest restored.
  const sound = pantries.filter(soundPantry);
  const here = new Map((await pantriesHere()).map(({ name, bytes }) => [name, bytes]));
  // An OLED board holds a pantry up to its colour only, and that must not replace the whole.
  const changed = sound.filter(({ name, bytes }) => {
    const own = here.get(name);
    return !own || bytes.some((byte, at) => byte !== own[at]);
  });
  const before = readSaves();
  const replacesSaves = Object.keys(saves).length > 0;
  const losesSome =
    changed.some(({ name }) => here.has(name)) || (replacesSaves && Object.keys(before).length);
  const question = say(
    "The copy replaces this browser’s saved games and records, and pantries of the same name. Go on?",
  );
  if (losesSome && !(await ask(question))) return;
  if (replacesSaves) replaceSaves(saves);
  try {
    await keepPantries(changed);
  } catch (error) {
    replaceSaves(before);
    throw error;
  }
  for (const { name } of changed) letGoOf(name);
  await showShelf();
  tell(say("The copy is restored."));
}
