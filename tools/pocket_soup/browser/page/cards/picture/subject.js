// Telling a picture's subject from its ground. It is a first guess: the person has the last word.

import { Plane } from "./plane.js";

/**
 * @typedef {object} Subject In both planes, 1 is where a pixel begins to count.
 * @property {"clear" | "paper" | "scene"} ground
 * @property {Plane} presence How surely each pixel is the subject's.
 * @property {Plane} detail Its dark lines, and the edges between its colours.
 * @property {number[]} paper The ground's colour, from 0 to 1.
 * @property {number} inkDepth How much darker than the paper the boldest lines are, from 0 to 1.
 */

const WIDEST_LINE = 1 / 16; // Of the picture's side.
const FAINTEST_LINE = 0.06; // Anything fainter is the paper's grain.
const PAINT_TINT = 0.2; // A shadow changes the paper's tint by less than this,
const DEEPEST_SHADOW = 0.33; // and leaves at least this much of its light.
const GAP = 1 / 50; // Of the picture's side: marks that are closer are one thing.
const GROUND_RING = 0.04; // Of the picture's side.

/** @param {ImageData} image @returns {Subject} */
export function findSubject({ width, height, data }) {
  const alpha = new Plane(width, height, (at) => data[at * 4 + 3] / 255);
  const colours = [0, 1, 2].map((channel) =>
    alpha.map((a, at) => 1 - a + (a * data[at * 4 + channel]) / 255),
  );
  // Lines are what vanishes when the light parts grow and shrink again. A shadow stays.
  const radiusPx = (alpha.side * WIDEST_LINE) / 2;
  const areas = colours.map((plane) => plane.grown(radiusPx).shrunk(radiusPx));
  const ink = strongest(
    colours,
    (value, at, channel) => 1 - (value + 0.1) / (areas[channel].values[at] + 0.1),
  );
  const paper = areas.map((plane) => plane.quantile(0.6));
  const paint = paintOn(paper, colours);
  const inkDepth = ink.map((value, at) => (ink.inset(at) > radiusPx ? value : 0)).quantile(0.997);

  const bare = ink.map((value, at) => value < 0.12 && paint.values[at] < 1);
  const bareMiddle = bare.meanWhere((at) => bare.inset(at) > radiusPx * 3);
  const bareEdge = bare.meanWhere((at) => bare.inset(at) < radiusPx);
  const isPaper =
    (bareMiddle > 0.6 || bareEdge > 0.85) && Math.min(...paper) > 0.36 && ink.quantile(0.3) < 0.06;
  const ground = alpha.quantile(0.05) < 0.5 ? "clear" : isPaper ? "paper" : "scene";
  const lineDepth = Math.max(FAINTEST_LINE, inkDepth * 0.33);
  const presence = {
    clear: () => alpha.map((value) => value * 2),
    paper: () => {
      const table = tableIn(paint).values;
      return ink.map(
        (value, at) => !table[at] && Math.max(value / lineDepth, paint.values[at] ** 4),
      );
    },
    scene: () => unlikeTheEdge(colours),
  }[ground]();

  const stepPx = alpha.side / 128;
  const steps = areas.map((plane) => {
    const darkest = plane.shrunk(stepPx);
    return plane.grown(stepPx).map((lightest, at) => lightest - darkest.values[at]);
  });
  const edges = strongest(steps, (step) => step / 0.25);
  const lines = ground === "scene" ? ink.blurred(1) : ink; // Fur and weave are no lines.
  const detail = lines.map((value, at) =>
    Math.max(value / Math.max(0.2, inkDepth * 0.6), edges.values[at]),
  );
  return { ground, presence, detail, paper, inkDepth };
}

/** Where the colour is not this paper's, in any light. @param {number[]} paper @param {Plane[]} colours */
function paintOn(paper, colours) {
  const [red, green, blue] = colours.map((plane, channel) =>
    plane.map((value) => value / (paper[channel] + 0.01)),
  );
  return red.map((r, at) => {
    const most = Math.max(r, green.values[at], blue.values[at]);
    const tint = (most - Math.min(r, green.values[at], blue.values[at])) / Math.max(most, 0.9);
    return Math.max(tint / PAINT_TINT, Math.min(2, DEEPEST_SHADOW / (most + 0.01)));
  });
}

/** What is not paper and keeps to the picture's edge. @param {Plane} paint */
function tableIn(paint) {
  const wide = paint.map((value) => value > 1).shrunk(2);
  /** @param {number[]} pixels */
  const meanInset = (pixels) => pixels.reduce((sum, at) => sum + wide.inset(at), 0) / pixels.length;
  const outer = wide
    .patches()
    .filter(({ atEdge, pixels }) => atEdge && meanInset(pixels) < wide.side / 10);
  return wide.only(outer).grown(wide.side / 40);
}

/** The odds that a colour belongs to the middle of the picture rather than its edge. @param {Plane[]} colours */
function unlikeTheEdge(colours) {
  const [red, green, blue] = colours.map((plane) => plane.blurred(1));
  const bins = red.map((r, at) => {
    const [g, b] = [green.values[at], blue.values[at]];
    const sum = r + g + b + 0.15;
    return (
      Math.floor(sum * 2.5) * 256 + Math.floor((r / sum) * 16) * 16 + Math.floor((b / sum) * 16)
    );
  });
  const inner = bins.map((_, at) => bins.inset(at) > bins.side * GROUND_RING);
  let share = bins.map((_, at) => Math.min(1, (3 * bins.inset(at)) / bins.side));
  for (let round = 0; round < 4; round++) {
    const [within, without] = [new Float32Array(2048), new Float32Array(2048)];
    bins.values.forEach((bin, at) => {
      const own = share.values[at] * inner.values[at];
      within[bin] += own;
      without[bin] += inner.values[at] ? 1 - own : 3;
    });
    const byColour = bins.map((bin) => within[bin] / (within[bin] + without[bin]));
    share = byColour.blurred(bins.side / 80).map((p) => p ** 2 / (p ** 2 + (1 - p) ** 2 * 0.5));
  }
  return share.map((p) => Math.min(4, Math.sqrt(p / (1.001 - p))));
}

/** @param {Plane[]} planes @param {(value: number, at: number, channel: number) => number} measure */
function strongest([red, green, blue], measure) {
  return red.map((r, at) =>
    Math.max(measure(r, at, 0), measure(green.values[at], at, 1), measure(blue.values[at], at, 2)),
  );
}

/**
 * The separate things in a picture, the largest first, without crumbs and what reaches in from the edge.
 * @param {Subject} subject
 */
export function thingsIn({ ground, presence }, threshold = 1) {
  const marks = presence.map((value) => value > threshold);
  const things = marks
    .grown(ground === "scene" ? 0 : (marks.side * GAP) / 2)
    .patches()
    .map(({ pixels, atEdge }) => ({ atEdge, pixels: pixels.filter((at) => marks.values[at]) }))
    .filter(({ pixels }) => pixels.length > marks.side / 60)
    .map((thing) => ({ ...thing, ...marks.boxOf(thing.pixels) }));
  if (ground === "clear") return things;
  // The table and the paper's edge may be larger than the drawing, but they are not in the middle.
  const weights = things.map(({ pixels }) =>
    pixels.reduce((sum, at) => sum + marks.inset(at) ** 2, 0),
  );
  const most = Math.max(...weights);
  const largest = Math.max(...things.map((thing) => (thing.atEdge ? 0 : thing.pixels.length)));
  return things.filter((thing, index) => {
    if (weights[index] === most) return true;
    if (ground === "scene" || thing.atEdge) return weights[index] > most / 3;
    return thing.pixels.length > largest / 60;
  });
}
