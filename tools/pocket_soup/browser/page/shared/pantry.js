// The .pantry file, byte for byte as the command reads and writes it. docs/reference.md has its layout.

import { crc32, fingerprint } from "./data.js";
import { say } from "./language.js";
import { isDeviceName, RULES, stemOf } from "./rules.js";

/**
 * @typedef {object} Thing
 * @property {string} name As the device holds it. Empty if its picture stands alone.
 * @property {number} number What saves know it by.
 * @property {number} former What the saves of 1.0.0 and 1.1.0 know it by, or 0 if not yet known.
 * @property {Uint8Array} oneBit Both sizes, or empty.
 * @property {Uint8Array} colour All three sizes, or empty.
 */
/** @typedef {{ name: string, title: string, things: Thing[] }} Pantry `name` is its file's stem. */
/** @typedef {[name: string, number: number, offset: number, colourOffset: number, former: number]} Row */

const NEWLINE = 10;
const COLOUR_HEAD_BYTES = 2 + 16 * 2;

/** @param {Pantry} pantry */
export function writePantry({ name, title, things }) {
  let [oneBitAt, colourAt] = [0, 0];
  const rows = things.map(({ name, number, former, oneBit, colour }) => {
    const offsets = [oneBit.length ? oneBitAt : -1, colour.length ? colourAt : -1];
    oneBitAt += oneBit.length;
    colourAt += colour.length;
    return [name, number, ...offsets, former || format1Number(name, oneBit)];
  });
  const oneBit = joinBytes(things.map((thing) => thing.oneBit));
  const colour = joinBytes(things.map((thing) => thing.colour));
  const index = { format: RULES.format, title, name, ingredients: rows, colour_at: oneBitAt };
  const line = asPythonWrites({ ...index, crc: crcOf(index, oneBit), colour_crc: crc32(colour) });
  return joinBytes([`${line}\n`, oneBit, colour]);
}

/**
 * Return the pantry in a file of any format so far, or throw a plain sentence.
 * @param {Uint8Array} bytes
 * @param {string} file Its name, which is all that names a pantry of format 1.
 * @returns {Pantry}
 */
export function readPantry(bytes, file) {
  checkPantrySize(bytes.length, file);
  try {
    const index = indexOf(bytes);
    const isNewer = index.format > RULES.format;
    if (!isNewer) return decoded(index, bytes, file.replace(/\.pantry$/i, ""));
  } catch (cause) {
    throw new Error(say("{file} is damaged, or is no pantry. Get another copy.", { file }), {
      cause,
    });
  }
  throw new Error(say("{file} is from a newer Pocket Soup. Open it there.", { file }));
}

/** @param {number} sizeBytes @param {string} file */
export function checkPantrySize(sizeBytes, file) {
  if (sizeBytes <= RULES.mostBytes) return;
  const n = RULES.mostBytes / 1024;
  throw new Error(say("{file} is over {n} KB, which no pantry is.", { file, n }));
}

/** Return a sound file for a board that cannot show colour. @param {Uint8Array} bytes */
export function withoutColour(bytes) {
  return bytes.slice(0, bytes.indexOf(NEWLINE) + 1 + (indexOf(bytes).colour_at ?? bytes.length));
}

/**
 * Return a pantry with the numbers that old saves know its things by, from the file that it replaces.
 * @param {Pantry} pantry
 * @param {Uint8Array} old Its first line is enough. A damaged one changes nothing.
 * @returns {Pantry}
 */
export function inheriting(pantry, old) {
  try {
    const formers = new Map(rowsOf(indexOf(old)).map((row) => [row[1], row[4]]));
    const things = pantry.things.map((it) => ({
      ...it,
      former: formers.get(it.number) ?? it.former,
    }));
    return { ...pantry, things };
  } catch {
    return pantry;
  }
}

/** Return a thing's pictures of one kind, the smallest first. @param {Thing} thing @param {"oneBit" | "colour"} kind */
export function picturesOf(thing, kind) {
  let at = 0;
  return (thing[kind].length ? lengthsOf(kind) : []).map((length) => {
    at += length;
    return thing[kind].subarray(at - length, at);
  });
}

/** @param {(Uint8Array | string)[]} parts Text is joined as UTF-8. */
export function joinBytes(parts) {
  const pieces = parts.map((part) =>
    typeof part === "string" ? new TextEncoder().encode(part) : part,
  );
  const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

/** @param {any} index @param {Uint8Array} bytes @param {string} stem @returns {Pantry} */
function decoded(index, bytes, stem) {
  const pictures = bytes.subarray(bytes.indexOf(NEWLINE) + 1 || bytes.length);
  const oneBit = pictures.subarray(0, index.colour_at);
  const colour = pictures.subarray(oneBit.length);
  const things = rowsOf(index).map(([name, number, offset, colourOffset, former]) => {
    const inColour = partOf(colour, colour.length ? colourOffset : -1, "colour");
    return { name, number, former, oneBit: partOf(oneBit, offset, "oneBit"), colour: inColour };
  });
  const isStem = new RegExp(`^${RULES.stem}$`);
  let { name } = index;
  if (index.format === 1) {
    name = isStem.test(stem) ? stem : stemOf(stem || "pantry");
    const numbers = things.map((thing) => format1Number(thing.name, thing.oneBit));
    check(
      numbers.every((number, at) => [1, 3].some((item) => index.ingredients[at][item] === number)),
    );
  } else {
    check(
      index.format === 2 && index.crc === crcOf(index, oneBit) && oneBit.length === index.colour_at,
    );
    check(!colour.length || index.colour_crc === crc32(colour));
  }
  check(typeof name === "string" && isStem.test(name) && isDeviceName(index.title));
  check(things.length >= RULES.fewest && things.length <= RULES.most && things.every(isSound));
  check(new Set(things.map((thing) => thing.number)).size === things.length);
  return { name, title: index.title, things };
}

/** @param {Thing} thing */
function isSound(thing) {
  /** @param {"oneBit" | "colour"} kind @param {number[]} sizesPx */
  const areSquares = (kind, sizesPx) =>
    picturesOf(thing, kind).every(
      ([width, height], at) => width === sizesPx[at] && height === width,
    );
  return (
    (thing.name === "" ? thing.oneBit.length > 0 : isDeviceName(thing.name)) &&
    [thing.number, thing.former || 1].every(
      (it) => Number.isInteger(it) && it > 0 && it < 2 ** 30,
    ) &&
    areSquares("oneBit", RULES.oneBitPx) &&
    areSquares("colour", RULES.colourPx)
  );
}

/** @param {Uint8Array} bytes */
function indexOf(bytes) {
  const line = bytes.subarray(0, bytes.indexOf(NEWLINE) + 1 || bytes.length);
  check(line.length <= RULES.longestIndex + 1);
  return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(line));
}

/** @param {any} index @returns {Row[]} */
function rowsOf({ format, ingredients }) {
  /** @param {Row} row */
  const upgraded = ([name, number, offset]) => [name, fingerprint(name), offset, -1, number];
  return format === 1 ? ingredients.map(upgraded) : ingredients;
}

/** @param {Uint8Array} pictures @param {number} offset @param {"oneBit" | "colour"} kind */
function partOf(pictures, offset, kind) {
  if (offset === -1) return new Uint8Array();
  const end = lengthsOf(kind).reduce((sum, length) => sum + length, offset);
  check(Number.isInteger(offset) && offset >= 0 && end <= pictures.length);
  return pictures.slice(offset, end);
}

/** @param {"oneBit" | "colour"} kind */
function lengthsOf(kind) {
  if (kind === "oneBit") return RULES.oneBitPx.map((px) => 2 + (px * px) / 8);
  return RULES.colourPx.map((px) => COLOUR_HEAD_BYTES + (px * px) / 2);
}

/** @param {{ title: string, name: string, ingredients: unknown[][] }} index @param {Uint8Array} oneBit */
function crcOf({ title, name, ingredients }, oneBit) {
  return crc32(
    joinBytes([...[title, name, ...ingredients.flat()].map((item) => `${item}\n`), oneBit]),
  );
}

/** @param {string} name @param {Uint8Array} oneBit */
function format1Number(name, oneBit) {
  return crc32(joinBytes([name, oneBit])) & 0x3fffffff || 1;
}

/** JSON on one line, with a space after each comma and colon. @param {object} value */
function asPythonWrites(value) {
  return JSON.stringify(value, null, 1).replace(/,\n */g, ", ").replace(/\n */g, "");
}

/** @param {boolean} sound */
function check(sound) {
  if (!sound) throw new RangeError("damaged");
}
