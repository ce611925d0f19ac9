// Where to crop a picture: around its subject, or around each drawing of a sheet.

import { Plane } from "./plane.js";
import { thingsIn } from "./subject.js";

/** @import { Box } from "./plane.js" */
/** @import { Subject } from "./subject.js" */

/** A crop is a box in shares of the picture's width and height. @type {Box} */
export const WHOLE = { left: 0, top: 0, right: 1, bottom: 1 };

const MARGIN = 0.1; // Of the subject's side. The ground is told by what lies in it.
// One child's pencil needs a lower one than another's felt pen. Too low, and ruled lines join all.
const THRESHOLDS = [1, 0.6, 0.35, 0.2];
const FAINTEST = 0.1; // Below this, creases and the paper's grain would pass for drawings.

/** @param {Subject} subject @returns {Box} */
export function cropAround(subject) {
  const things = thingsIn(subject);
  return things.length ? withMargin(things.reduce(joined), subject) : WHOLE;
}

/** The crop without a clear border. @param {ImageData} image @returns {Box} */
export function cropOfOpaque({ width, height, data }) {
  const { left, top, right, bottom } = new Plane(width, height, (at) => data[at * 4 + 3]).boxOf();
  if (left >= right) return WHOLE;
  return { left: left / width, top: top / height, right: right / width, bottom: bottom / height };
}

/** The crops of a sheet's drawings in reading order, or none if it is no sheet. @param {Subject} subject */
export function drawingsOn(subject) {
  if (subject.ground === "scene") return [];
  const boxes = THRESHOLDS.filter((each) => each === 1 || each * subject.inkDepth > FAINTEST)
    .map((threshold) => separated(thingsIn(subject, threshold)))
    .reduce((most, found) => (found.length >= most.length ? found : most));
  return inReadingOrder(boxes).map((box) => withMargin(box, subject));
}

/** A face's eyes and a sun's rays are marks of their own, but no drawings. @param {Box[]} boxes */
function separated(boxes) {
  const largest = Math.max(...boxes.map(sideOf));
  for (const box of [...boxes].sort((a, b) => sideOf(a) - sideOf(b))) {
    const others = boxes
      .filter((other) => other !== box)
      .sort((a, b) => gapBetween(box, a) - gapBetween(box, b));
    const isSmall = sideOf(box) < largest / 4;
    const belongs =
      others.length && gapBetween(box, others[0]) < sideOf(box) * (isSmall ? 1.5 : -0.3);
    if (belongs) Object.assign(others[0], joined(box, others[0]));
    if (belongs || isSmall) boxes.splice(boxes.indexOf(box), 1);
  }
  return boxes;
}

/** @param {Box[]} boxes */
function inReadingOrder(boxes) {
  const ordered = [];
  for (let rest = boxes.sort((a, b) => a.top - b.top); rest.length; ) {
    const { top, bottom } = rest[0];
    const row = rest.filter((box) => box.top < bottom - (bottom - top) / 3);
    ordered.push(...row.sort((a, b) => a.left - b.left));
    rest = rest.filter((box) => !row.includes(box));
  }
  return ordered;
}

/** The same part of a picture, once that is turned a quarter clockwise. @param {Box} crop @returns {Box} */
export function turned({ left, top, right, bottom }) {
  return { left: 1 - bottom, top: left, right: 1 - top, bottom: right };
}

/** @param {Box} box @param {Subject} subject @returns {Box} */
function withMargin(box, { ground, presence: { width, height } }) {
  // A scene is shown with its ground, which should fill the square card.
  /** @param {number} lengthPx */
  const marginFor = (lengthPx) =>
    sideOf(box) * MARGIN + (ground === "scene" ? (sideOf(box) - lengthPx) / 2 : 0);
  const [acrossPx, downPx] = [marginFor(box.right - box.left), marginFor(box.bottom - box.top)];
  return {
    left: Math.max(0, (box.left - acrossPx) / width),
    top: Math.max(0, (box.top - downPx) / height),
    right: Math.min(1, (box.right + acrossPx) / width),
    bottom: Math.min(1, (box.bottom + downPx) / height),
  };
}

/** @template {Box} T @param {T} a @param {Box} b @returns {T} */
function joined(a, b) {
  const [left, top] = [Math.min(a.left, b.left), Math.min(a.top, b.top)];
  return {
    ...a,
    left,
    top,
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

/** Negative where they overlap. @param {Box} a @param {Box} b */
function gapBetween(a, b) {
  return Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
}

/** @param {Box} box */
function sideOf(box) {
  return Math.max(box.right - box.left, box.bottom - box.top);
}
