// MicroPython images: whether a file is a whole one that suits a board, as flashing/image.py tells.

import { N_ } from "../shared/language.js";
import { CATALOGUE } from "./catalogue.js";
import { digestOf, Refusal, toHex } from "./remote.js";
import { Failure } from "./status.js";

/** @import { Wiring } from "./catalogue.js" */
/** @typedef {{bytes: Uint8Array, address: number, leastFlashMb: number}} Image */

export const PARTITIONS_AT = 0x8000;
const APP_AT = 0x10000;
const HEADER_BYTES = 24;
const MOST_BYTES = 16 * 2 ** 20;

/**
 * @param {File} chosen
 * @param {Wiring} wiring
 * @returns {Promise<Image>}
 */
export async function readImage(chosen, { profile, pins }) {
  const chip = CATALOGUE.chips[profile.chip];
  /** @param {string} english */
  const refusal = (english) => new Failure([english, { file: chosen.name, chip: chip.title }]);
  const noImage = refusal(N_("{file} is not a MicroPython image. Nothing was erased."));

  const bytes = new Uint8Array(await chosen.slice(0, MOST_BYTES).arrayBuffer());
  if (bytes[0] !== 0xe9 || bytes.length <= HEADER_BYTES || chosen.size > MOST_BYTES) throw noImage;
  if (bytes[12] + 256 * bytes[13] !== chip.id) {
    throw refusal(N_("{file} is for another chip than the {chip}. Nothing was erased."));
  }
  const hasTable = toHex(bytes.subarray(PARTITIONS_AT - chip.address).subarray(0, 2)) === "aa50";
  if (!hasTable || !(await isWhole(bytes.subarray(APP_AT - chip.address)))) {
    throw refusal(N_("{file} is cut short or damaged. Nothing was erased."));
  }
  const text = new TextDecoder("latin1").decode(bytes);
  const named = /MicroPython v(\d+)\.(\d+)(?:\.(\d+))?/.exec(text);
  if (!named) throw noImage;
  const version = named.slice(1).map((part) => Number(part ?? 0));
  if (isBefore(version, CATALOGUE.oldest)) {
    throw new Refusal("too old", { has: version.join("."), needs: CATALOGUE.oldest.join(".") });
  }
  const machine = /\0([ -~]{1,80} with ESP32[\w-]*)\0/.exec(text)?.[1].replace("ESP32-", "ESP32");
  const kept = Object.entries(CATALOGUE.keptForPsram).find(([end]) => machine?.endsWith(end));
  const lacking = Object.values(pins).filter((pin) => kept?.[1].includes(pin));
  if (lacking.length) throw new Refusal("lacks pins", { pins: lacking.join(", ") });
  const leastFlashMb = isBefore(version, CATALOGUE.findsFlashSize) ? 1 << (bytes[3] >> 4) : 0;
  return { bytes, address: chip.address, leastFlashMb };
}

/**
 * Tell whether a partition table has MicroPython's filesystem, or its size of program.
 * @param {Uint8Array} partitions
 */
export function isMicroPythonLayout(partitions) {
  const text = String.fromCharCode(...partitions);
  return text.includes("vfs\0") || text.includes("\0\0\x1f\0factory");
}

/** Check a program against the SHA-256 that follows its segments and their checksum. @param {Uint8Array} app */
async function isWhole(app) {
  const view = new DataView(app.buffer, app.byteOffset, app.length);
  let end = HEADER_BYTES;
  for (let segment = 0; segment < app[1] && end + 8 <= app.length; segment++) {
    end += 8 + view.getUint32(end + 4, true);
  }
  end += 16 - (end % 16);
  return (await digestOf(app.subarray(0, end))) === toHex(app.subarray(end, end + 32));
}

/** @param {number[]} version @param {number[]} other */
function isBefore(version, other) {
  const at = other.findIndex((part, place) => part !== version[place]);
  return at >= 0 && version[at] < other[at];
}
