// A subject as one-bit pictures: its lines or its shape, with less or more of it lit.

import { Plane } from "./plane.js";
import { thingsIn } from "./subject.js";

/** @import { Subject } from "./subject.js" */
/** @typedef {"lines" | "shape"} Style */

const WIDEST_STROKE = 1 / 12; // Of the picture's side. What is wider is an area, and has an outline.
const OUTLINE = 1 / 48;

/** The pixels of the subject. @param {Subject} subject */
export function maskOf(subject, threshold = 1) {
  const mask = subject.presence.only(thingsIn(subject, threshold));
  return subject.ground === "scene" ? mask.filled() : mask;
}

/** Whether it is mostly strokes, as a drawing is, rather than areas. @param {Plane} mask */
export function isDrawn(mask) {
  return areasOf(mask).sum < mask.sum / 2;
}

/**
 * @param {Subject} subject
 * @param {Style} style
 * @param {number} amount The slider, from -1 to 1.
 * @param {number[]} sizesPx
 * @returns {Plane[]} A square for each size, or none if nothing is lit.
 */
export function oneBitPictures(subject, style, amount, sizesPx) {
  const threshold = 1.9 ** -amount;
  const mask = maskOf(subject, threshold);
  const outlinePx = mask.side * OUTLINE;
  const detail = subject.detail.values;
  let lit;
  if (style === "lines") {
    const inside = areasOf(mask).shrunk(outlinePx).values;
    lit = mask.map((own, at) => own && (!inside[at] || detail[at] > threshold));
  } else {
    // A child's outline seldom closes, and an arm of one stroke must stay.
    const shape = isDrawn(mask)
      ? mask
          .grown(outlinePx)
          .filled()
          .shrunk(outlinePx - 2)
      : mask;
    const inside = shape.shrunk(outlinePx * 1.5).values;
    lit = shape.map((own, at) => own && (!inside[at] || detail[at] < 1 / threshold));
  }
  if (!lit.sum) return [];
  const box = lit.boxOf();
  return sizesPx.map((sizePx) => {
    const cover = fitted(lit, box, sizePx);
    const enough = style === "lines" ? usualCover(cover) * 0.45 : 0.6;
    return cover.map((share) => share > Math.min(0.9, enough * threshold));
  });
}

/** Shrink what is in a box to the middle of a square. @param {Plane} plane @param {import("./plane.js").Box} box @param {number} sizePx */
export function fitted(plane, { left, top, right, bottom }, sizePx) {
  const side = Math.max(right - left, bottom - top);
  const [startX, startY] = [(left + right - side) / 2, (top + bottom - side) / 2];
  const step = side / sizePx;
  const samples = Math.ceil(step);
  return new Plane(sizePx, sizePx, (at) => {
    let sum = 0;
    for (let sample = 0; sample < samples ** 2; sample++) {
      const x = Math.floor(startX + step * ((at % sizePx) + ((sample % samples) + 0.5) / samples));
      const y = Math.floor(
        startY + step * (Math.floor(at / sizePx) + (Math.floor(sample / samples) + 0.5) / samples),
      );
      if (x >= left && x < right && y >= top && y < bottom)
        sum += plane.values[y * plane.width + x];
    }
    return sum / samples ** 2;
  });
}

/** How much of a pixel the lines cover where they pass: little, for a thin pen. @param {Plane} cover */
export function usualCover(cover) {
  const touched = cover.values.filter((share) => share > 0.02).sort();
  return touched[Math.floor(touched.length * 0.6)] ?? 1;
}

/** @param {Plane} mask */
function areasOf(mask) {
  const radiusPx = (mask.side * WIDEST_STROKE) / 2;
  return mask.shrunk(radiusPx).grown(radiusPx);
}
