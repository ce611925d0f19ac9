// Which handheld to play, and fetching what it needs once, so that no later boot needs the network.

import { fromBase64, loadData } from "../shared/data.js";
import { readNote, writeNote } from "../shared/notes.js";
import { listPantries, sitePantries } from "../shared/store.js";

/** @type {Promise<string> | undefined} */
let wasmUrl;

/** Return the handheld to open on, and whether there is another. */
export async function firstHandheld() {
  /** @type {string[]} */
  const names = await loadData("handhelds");
  const usual = matchMedia("(pointer: coarse)").matches ? "colour" : "pocket";
  const name = [readNote("handheld"), usual].find((each) => each && names.includes(each));
  return { name: name ?? names[0], hasChoice: names.length > 1 };
}

/** @param {string} name */
export function rememberHandheld(name) {
  writeNote("handheld", name);
}

/**
 * @param {string} name
 * @returns {Promise<import("./machine.js").Firmware>}
 */
export async function fetchFirmware(name) {
  const [firmware, url] = await Promise.all([loadData(`handhelds/${name}`), fetchRuntime()]);
  return { ...firmware, wasmUrl: url };
}

export function fetchRuntime() {
  wasmUrl ??= downloadRuntime().then((wasm) =>
    URL.createObjectURL(new Blob([wasm], { type: "application/wasm" })),
  );
  return wasmUrl;
}

/** Return the site's pantries, and then this browser's. A browser that keeps none still plays. */
export async function fetchPantries() {
  return (await Promise.all([sitePantries(), listPantries().catch(() => [])])).flat();
}

async function downloadRuntime() {
  if (location.protocol === "file:") return fromBase64(await loadData("micropython.wasm"));
  const response = await fetch("micropython.wasm");
  if (!response.ok) throw new Error(`micropython.wasm: ${response.status}`);
  return response.arrayBuffer();
}
