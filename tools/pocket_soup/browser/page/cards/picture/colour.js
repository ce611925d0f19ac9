// A picture in the 16 colours of a card, on the cards' own ground.

import { fitted, isDrawn, maskOf, usualCover } from "./one-bit.js";

/** @import { Subject } from "./subject.js" */
/** @import { Plane } from "./plane.js" */

const COLOURS = 16;
const WHITE = 240;
const BOLD_INK = 0.85; // Pencil is darkened towards this depth, or it would vanish on a small card.

/**
 * @param {ImageData} image
 * @param {Subject} subject
 * @param {number[]} sizesPx The largest is last.
 * @param {number[]} ground Red, green and blue, from 0 to 255.
 * @returns {{ palette: number[][], pictures: number[][] }} For each size, its pixels' places in the palette.
 */
export function colourPictures(image, subject, sizesPx, ground) {
  const mask = maskOf(subject);
  const onPaper = subject.ground === "paper";
  const lifted = onPaper && isDrawn(mask); // Then the paper is left behind, with its shadows.
  const alpha = lifted ? mask : mask.map((_, at) => image.data[at * 4 + 3] / 255);
  const depth = lifted ? Math.min(4, Math.max(1, BOLD_INK / subject.inkDepth)) : 1;
  // A white icon, made for a dark screen, would not show on a pale card.
  const isWhite =
    subject.ground === "clear" &&
    alpha.values.every(
      (share, at) =>
        share < 0.5 || image.data.subarray(at * 4, at * 4 + 3).every((it) => it > WHITE),
    );
  const channels = ground.map((level, channel) =>
    alpha.map((share, at) => {
      const value = isWhite ? 0 : image.data[at * 4 + channel];
      const light = onPaper
        ? level * (1 - depth * (1 - value / 255 / subject.paper[channel]))
        : value;
      return share * Math.min(255, Math.max(0, light));
    }),
  );
  const box = alpha.boxOf();
  const squares = sizesPx.map((sizePx) => {
    const cover = fitted(alpha, box, sizePx);
    const full = lifted ? usualCover(cover) : 1;
    const small = channels.map((plane) => fitted(plane, box, sizePx).values);
    return Array.from(cover.values, (share, at) => {
      const shown = Math.min(1, share / full);
      return ground.map(
        (level, channel) => level + (share && shown * (small[channel][at] / share - level)),
      );
    });
  });
  const palette = paletteOf(squares[squares.length - 1], ground);
  return {
    palette,
    pictures: squares.map((pixels) => pixels.map((pixel) => nearest(palette, pixel))),
  };
}

/** By k-means, from colours that lie far apart, so that a small red beak gets one. @param {number[][]} pixels @param {number[]} ground */
function paletteOf(pixels, ground) {
  const sample = pixels.filter((_, at) => at % 3 === 0);
  let palette = [ground];
  while (palette.length < COLOURS) {
    const errors = sample.map((pixel) => distance(pixel, palette[nearest(palette, pixel)]));
    palette.push(sample[errors.indexOf(Math.max(...errors))]);
  }
  for (let round = 0; round < 6; round++) {
    const places = sample.map((pixel) => nearest(palette, pixel));
    palette = palette.map((colour, place) => {
      const own = sample.filter((_, at) => places[at] === place);
      if (!place || !own.length) return colour;
      return colour.map(
        (_, channel) => own.reduce((sum, pixel) => sum + pixel[channel], 0) / own.length,
      );
    });
  }
  return palette;
}

/** @param {number[][]} palette @param {number[]} pixel */
function nearest(palette, pixel) {
  let best = 0;
  for (let place = 1; place < palette.length; place++) {
    if (distance(pixel, palette[place]) < distance(pixel, palette[best])) best = place;
  }
  return best;
}

/** The eye minds green most. @param {number[]} a @param {number[]} b */
function distance(a, b) {
  return 3 * (a[0] - b[0]) ** 2 + 4 * (a[1] - b[1]) ** 2 + 2 * (a[2] - b[2]) ** 2;
}
