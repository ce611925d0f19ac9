// What a family keeps in this browser, for all three pages: pantries, drafts and saves.
// Pantries have a database, so that no number of them can crowd the saves out of their note.

import { fromBase64, loadData, toBase64 } from "./data.js";
import { say } from "./language.js";
import { markNote, readNote, SITE, savesIn, writeNote } from "./notes.js";

/** @typedef {{name: string, bytes: Uint8Array}} PantryFile `name` is its file's stem on a device. */

const SHELVES = ["pantries", "sources", "drafts"];

/** The browser refused to keep something, and what it held is unchanged. */
export class StorageError extends Error {
  /** @param {boolean} full */
  constructor(full) {
    super(
      full
        ? say("This browser’s storage is full, so nothing was changed. Make room and try again.")
        : say("This browser will not keep anything for this page. Is it a private window?"),
    );
    this.full = full;
  }
}

/**
 * Return the pantries that were made or opened in this browser.
 * @returns {Promise<PantryFile[]>}
 */
export function listPantries() {
  return transact("readonly", (shelf) => shelf("pantries").getAll());
}

/**
 * Return the pantries that `--pantry` put in the site.
 * @returns {Promise<PantryFile[]>}
 */
export async function sitePantries() {
  /** @type {Record<string, string>} */
  const files = await loadData("pantries");
  return Object.entries(files).map(([name, content]) => ({ name, bytes: fromBase64(content) }));
}

/**
 * Keep all of these or none. `source` is whatever is needed to edit one later.
 * @param {(PantryFile & {source?: unknown})[]} pantries
 */
export async function keepPantries(pantries) {
  await transact("readwrite", (shelf) => {
    for (const { name, bytes, source } of pantries) {
      shelf("pantries").put({ name, bytes }, name);
      shelf("sources").put(source, name);
    }
  });
  markNote("pantries");
  askForLastingStorage();
}

/**
 * @param {string} name
 * @returns {Promise<any>}
 */
export function pantrySource(name) {
  return transact("readonly", (shelf) => shelf("sources").get(name));
}

/** @param {string} name */
export async function removePantry(name) {
  await transact("readwrite", (shelf) => {
    shelf("pantries").delete(name);
    shelf("sources").delete(name);
  });
  markNote("pantries");
}

/**
 * @param {string} key
 * @returns {Promise<any>}
 */
export function readDraft(key) {
  return transact("readonly", (shelf) => shelf("drafts").get(key));
}

/**
 * @param {string} key
 * @param {unknown} draft
 */
export async function writeDraft(key, draft) {
  await transact("readwrite", (shelf) => shelf("drafts").put(draft, key));
}

/** @param {string} key */
export async function removeDraft(key) {
  await transact("readwrite", (shelf) => shelf("drafts").delete(key));
}

/**
 * Return the device's files, by their paths under /saves.
 * @returns {Record<string, Uint8Array>}
 */
export function readSaves() {
  const files = Object.entries(savesIn(readNote("saves")));
  return Object.fromEntries(files.map(([path, content]) => [path, fromBase64(content)]));
}

/**
 * Replace every save. A game that is open in another tab gives way, and does not write over them.
 * @param {Record<string, Uint8Array>} files
 */
export function replaceSaves(files) {
  const encoded = Object.entries(files).map(([path, bytes]) => [path, toBase64(bytes)]);
  if (!writeNote("saves", JSON.stringify(Object.fromEntries(encoded)))) {
    throw new StorageError(true);
  }
  markNote("last-press");
  askForLastingStorage();
}

/** Or the browser may clear the site when it wants room, or after some weeks unvisited. */
export function askForLastingStorage() {
  navigator.storage?.persist?.().catch(() => {});
}

/**
 * Do some work in one transaction. Once that is on the disk, return the result of its request.
 * @param {IDBTransactionMode} mode
 * @param {(shelf: (name: string) => IDBObjectStore) => unknown} work
 * @returns {Promise<any>}
 */
async function transact(mode, work) {
  let database;
  try {
    database = await openDatabase();
    const transaction = database.transaction(SHELVES, mode, { durability: "strict" });
    return await new Promise((resolve, reject) => {
      transaction.onabort = () => reject(transaction.error);
      try {
        const request = work((name) => transaction.objectStore(name));
        transaction.oncomplete = () => resolve(/** @type {IDBRequest=} */ (request)?.result);
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    });
  } catch (error) {
    throw new StorageError(error instanceof DOMException && error.name === "QuotaExceededError");
  } finally {
    database?.close();
  }
}

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(SITE);
    request.onupgradeneeded = () => {
      for (const name of SHELVES) request.result.createObjectStore(name);
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
