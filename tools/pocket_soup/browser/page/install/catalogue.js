// What `flash` knows of boards, chips and their consoles, as browser/install.py hands it over.

import { fromBase64, loadData } from "../shared/data.js";
import { N_ } from "../shared/language.js";
import { joinBytes } from "../shared/pantry.js";
import { Failure } from "./status.js";

/**
 * @typedef {Record<string, any>} Profile As a board keeps it in soup/board.json.
 * @typedef {Record<string, Uint8Array>} Files By their paths on a board.
 * @typedef {{title: string, id: number, address: number, download: string, hasImage: boolean}} Chip
 * @typedef {{profile: Profile, pins: Record<string, number>}} Wiring
 * @typedef {object} Catalogue
 * @property {string} usual The board that is taken if nobody names one.
 * @property {Record<string, Wiring>} boards
 * @property {Record<string, Chip>} chips
 * @property {number[]} oldest The oldest MicroPython that will do.
 * @property {number[]} findsFlashSize The first that boots with any size of flash.
 * @property {Record<string, number[]>} keptForPsram The pins that a build lacks, by its name's end.
 * @property {Record<string, string>} heard Patterns of what a console says.
 * @property {string} otherPython A program that prints only where the installer cannot run.
 * @property {string[]} installer The program that runs on the board.
 */

export const PROFILE = "soup/board.json";
const RECEIPT = "soup/installed.json";

/** Empty until `loadCatalogue` has returned. */
export const CATALOGUE = /** @type {Catalogue} */ ({});

/** Return one of the site's files for installing. @param {string} name */
export function loadPart(name) {
  return loadData(`install/${name}`).catch(() => {
    throw new Failure([
      N_("A part of this page did not load. Check the connection and try again."),
    ]);
  });
}

export async function loadCatalogue() {
  Object.assign(CATALOGUE, await loadPart("catalogue"));
}

/**
 * Return the very files that `build` gives this board, or a profile of the same kind.
 * @param {string} board
 * @param {string} [profileText]
 * @returns {Promise<Files>}
 */
export async function firmwareFor(board, profileText) {
  const { boards, contents } = await loadPart("firmware");
  const digests = Object.entries(boards[board]);
  const files = Object.fromEntries(digests.map(([path, it]) => [path, fromBase64(contents[it])]));
  if (!profileText) return files;
  const [receipt, usual] = [RECEIPT, PROFILE].map((path) => new TextDecoder().decode(files[path]));
  const own = joinBytes([receipt.replace(usual, () => profileText)]);
  return { ...files, [RECEIPT]: own, [PROFILE]: joinBytes([profileText]) };
}

/**
 * Return the board that a profile is for, unless it is somebody's own wiring.
 * @param {Profile} profile An earlier release's may lack some of today's keys, but no part.
 */
export function boardWith(profile) {
  /** @type {(old: any, now: any) => boolean} */
  const agrees = (old, now) =>
    old instanceof Object && now instanceof Object
      ? Object.keys({ ...old, ...now }).every((key) => agrees(old[key], now[key]))
      : old === now || (old === undefined && now.constructor !== Object);
  return boardWhere((known) => agrees(profile, known));
}

/** Return a board that takes the same program as this profile. @param {Profile} profile */
export function boardLike(profile) {
  /** @param {Profile} of */
  const kind = (of) => String([hasColour(of), of.pixels?.driver === "adafruit"]);
  return boardWhere((known) => kind(known) === kind(profile));
}

/** @param {Profile} profile */
export function hasColour(profile) {
  return "mosi" in profile.display;
}

/** @param {(profile: Profile) => boolean} test */
function boardWhere(test) {
  return Object.keys(CATALOGUE.boards).find((name) => test(CATALOGUE.boards[name].profile));
}
