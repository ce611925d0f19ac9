// The command's limits for a pantry, which the site hands over, and its rules for names.

import { crc32, fingerprint, loadData } from "./data.js";

/**
 * @typedef {object} Rules As browser/cards.py writes them.
 * @property {number} format
 * @property {number} fewest
 * @property {number} most
 * @property {number} mostBytes
 * @property {number} longestIndex
 * @property {number} mostMegapixels
 * @property {number[]} oneBitPx
 * @property {number[]} colourPx
 * @property {number[]} ground
 * @property {number} longestName
 * @property {number} longestSlug
 * @property {string} stem
 * @property {string} blank
 * @property {string} madeUpName
 * @property {string} letters
 * @property {Record<string, string>} standIns
 */

/** Empty until `loadRules` has returned, which comes before any use of a pantry or a backup. */
export const RULES = /** @type {Rules} */ ({});

export async function loadRules() {
  Object.assign(RULES, await loadData("pantry-rules"));
}

/** Return a name's letters, without the soft hyphens at which the device may break it. @param {string} name */
export function lettersOf(name) {
  return [...name.replaceAll("\xad", "")];
}

/** @param {string} letter */
export function isDrawable(letter) {
  return RULES.letters.includes(letter);
}

/** Whether it stands in for a name that the device cannot spell. @param {string} name */
export function isBlank(name) {
  return new RegExp(`^${RULES.blank}$`).test(name);
}

/** @param {string} name */
export function isDeviceName(name) {
  const letters = lettersOf(name);
  const fits = letters.length > 0 && letters.length <= RULES.longestName;
  return isBlank(name) || (fits && letters.every(isDrawable));
}

/** Return the name without those accents that the font lacks. @param {string} name */
export function nearestSpelling(name) {
  return name.replace(/./gsu, (letter) => {
    const parts = [...(RULES.standIns[letter] ?? letter).normalize("NFD")];
    const shorter = parts.map((_, cut) =>
      parts
        .slice(0, parts.length - cut)
        .join("")
        .normalize(),
    );
    return shorter.find((each) => each.length === 1 && isDrawable(each)) ?? letter;
  });
}

/** Return a pantry's name in the menus. A number tells apart those that cannot be spelt. @param {string} name */
export function titleOf(name) {
  const words = nearestSpelling(lettersOf(name).join("")).match(/[^\s_]+/g) ?? [];
  const kept = words.filter((word) => (word.match(/\p{L}/gu) ?? []).every(isDrawable));
  const letters = kept.join(" ").replace(/./gu, (letter) => (isDrawable(letter) ? letter : " "));
  let title = letters.replace(/\s+/g, " ").trim() || "Pantry";
  if (kept.length < words.length) {
    title = `${title.slice(0, RULES.longestName - 4).trim()} ${100 + (fingerprint(name) % 900)}`;
  }
  return title
    .slice(0, RULES.longestName)
    .trim()
    .replace(/^[a-z]/, (first) => first.toUpperCase());
}

/** Return the stem of a pantry's file. Saves know it by that, so the rule must never change. @param {string} name */
export function stemOf(name) {
  const lower = folded(name);
  const slug = lower.replace(/[^a-z0-9_]/gu, "-").slice(0, RULES.longestSlug);
  if (slug === lower.replaceAll(" ", "-")) return slug;
  return `${slug}-${crc32(new TextEncoder().encode(lower)).toString(16).padStart(8, "0")}`;
}

/** Python's `casefold`, by which ß is ss. @param {string} name */
export function folded(name) {
  return name
    .normalize()
    .replace(/[^ı]/gu, (letter) => letter.toLowerCase().toUpperCase().toLowerCase());
}
