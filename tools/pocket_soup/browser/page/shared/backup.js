// The one file that holds a copy of everything: pantries, saves and records, of a browser or a board.

import { crc32, fromBase64, toBase64 } from "./data.js";
import { say } from "./language.js";
import { joinBytes } from "./pantry.js";

/** @typedef {{ pantries: { name: string, bytes: Uint8Array }[], saves: Record<string, Uint8Array> }} Backup */

const KIND = "Pocket Soup backup";
const FORMAT = 1;
const MOST_MB = 64;
const PANTRY_PATH = /^pantries\/([\w-]+)\.pantry$/;
const SAVE_PATH = /^saves\/((?:\w+\/)?\w[\w.-]*)$/;

/** Return a backup's usual file name, which has today's date. */
export function backupName() {
  return `pocket-soup-${new Date().toLocaleDateString("sv")}.json`;
}

/** @param {Backup} backup `saves` has the device's files by their paths under /saves. */
export function writeBackup({ pantries, saves }) {
  const files = Object.fromEntries([
    ...pantries.map(({ name, bytes }) => [`pantries/${name}.pantry`, toBase64(bytes)]),
    ...Object.entries(saves).map(([path, bytes]) => [`saves/${path}`, toBase64(bytes)]),
  ]);
  return joinBytes([
    JSON.stringify({ kind: KIND, format: FORMAT, crc: crcOf(files), files }, null, 1),
  ]);
}

/**
 * Return all that is in a backup, or throw a plain sentence.
 * @param {File} chosen
 * @returns {Promise<Backup>}
 */
export async function readBackup(chosen) {
  const file = chosen.name;
  if (chosen.size > MOST_MB * 2 ** 20) {
    throw new Error(say("{file} is over {n} MB, which no backup is.", { file, n: MOST_MB }));
  }
  try {
    const { kind, format, crc, files } = JSON.parse(await chosen.text());
    const isNewer = format > FORMAT;
    if (kind !== KIND || !(isNewer || crc === crcOf(files))) throw new RangeError("damaged");
    if (!isNewer) return contentsOf(files);
  } catch (cause) {
    throw new Error(say("{file} is damaged, or is no backup. Get another copy.", { file }), {
      cause,
    });
  }
  throw new Error(say("{file} is from a newer Pocket Soup. Open it there.", { file }));
}

/** @param {Record<string, string>} files @returns {Backup} */
function contentsOf(files) {
  /** @param {RegExp} pattern */
  const matching = (pattern) =>
    Object.keys(files)
      .filter((path) => pattern.test(path))
      .map((path) => ({ name: path.replace(pattern, "$1"), bytes: fromBase64(files[path]) }));
  const saves = Object.fromEntries(matching(SAVE_PATH).map(({ name, bytes }) => [name, bytes]));
  return { pantries: matching(PANTRY_PATH), saves };
}

/** @param {Record<string, string>} files */
function crcOf(files) {
  return crc32(joinBytes([Object.entries(files).flat().join("\n")]));
}
