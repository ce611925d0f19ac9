// One number for each pixel of a picture, and the few things that are done to all of them.

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */
/** @typedef {Box & { pixels: number[], atEdge: boolean }} Patch Lit pixels that hang together. */

const SAMPLE_STEP = 11; // A prime, so that a sample seldom keeps to the same columns.

export class Plane {
  /** @param {number} width @param {number} height @param {(at: number) => number | boolean} [valueAt] */
  constructor(width, height, valueAt) {
    this.width = width;
    this.height = height;
    this.values = new Float32Array(width * height);
    if (valueAt) for (let at = 0; at < this.values.length; at++) this.values[at] = +valueAt(at);
  }

  get side() {
    return Math.max(this.width, this.height);
  }

  get sum() {
    return this.values.reduce((sum, value) => sum + value, 0);
  }

  /** @param {(value: number, at: number) => number | boolean} change */
  map(change) {
    return new Plane(this.width, this.height, (at) => change(this.values[at], at));
  }

  /** About the mean of the pixels that are chosen. @param {(at: number) => boolean} chosen */
  meanWhere(chosen) {
    let [sum, count] = [0, 0];
    for (let at = 0; at < this.values.length; at += SAMPLE_STEP) {
      if (chosen(at)) [sum, count] = [sum + this.values[at], count + 1];
    }
    return sum / count;
  }

  /** The value that this share of the pixels stay under. @param {number} share */
  quantile(share) {
    const sample = new Float32Array(Math.ceil(this.values.length / SAMPLE_STEP))
      .map((_, at) => this.values[at * SAMPLE_STEP])
      .sort();
    return sample[Math.floor(share * (sample.length - 1))];
  }

  /** How many pixels lie between this one and the nearest edge. @param {number} at */
  inset(at) {
    const x = at % this.width;
    const y = (at - x) / this.width;
    return Math.min(x, y, this.width - 1 - x, this.height - 1 - y);
  }

  /** Each pixel takes the largest value near it. @param {number} radiusPx */
  grown(radiusPx) {
    return this.#swept(largestNear, radiusPx);
  }

  /** Each pixel takes the smallest value near it. @param {number} radiusPx */
  shrunk(radiusPx) {
    return this.#swept((row, px) => largestNear(row, px, -1), radiusPx);
  }

  /** Each pixel takes the mean of those near it. @param {number} radiusPx */
  blurred(radiusPx) {
    return this.#swept(meanNear, radiusPx);
  }

  /** The patches of lit pixels, the largest first. @returns {Patch[]} */
  patches() {
    const { width, height } = this;
    const waiting = this.values.slice();
    const patches = [];
    for (let start = 0; start < waiting.length; start++) {
      if (!waiting[start]) continue;
      waiting[start] = 0;
      const pixels = [start];
      for (const at of pixels) {
        const x = at % width;
        const [left, right] = [x > 0 ? at - 1 : at, x < width - 1 ? at + 1 : at];
        for (const next of [left, right, at - width, at + width]) {
          if (!waiting[next]) continue;
          waiting[next] = 0;
          pixels.push(next);
        }
      }
      const box = this.boxOf(pixels);
      const atEdge = !box.left || !box.top || box.right === width || box.bottom === height;
      patches.push({ ...box, pixels, atEdge });
    }
    return patches.sort((a, b) => b.pixels.length - a.pixels.length);
  }

  /** A plane of this size in which just these patches are lit. @param {Patch[]} patches */
  only(patches) {
    const plane = new Plane(this.width, this.height);
    for (const { pixels } of patches) for (const at of pixels) plane.values[at] = 1;
    return plane;
  }

  /** The same with whatever it encloses lit too. */
  filled() {
    const gaps = this.map((lit) => !lit).patches();
    return this.only(gaps.filter((gap) => gap.atEdge)).map((outside) => !outside);
  }

  /** The box around some pixels, or around all that are lit. @returns {Box} */
  boxOf(pixels = [...this.values.keys()].filter((at) => this.values[at])) {
    const box = { left: this.width, top: this.height, right: 0, bottom: 0 };
    for (const at of pixels) {
      const [x, y] = [at % this.width, Math.floor(at / this.width)];
      box.left = Math.min(box.left, x);
      box.top = Math.min(box.top, y);
      box.right = Math.max(box.right, x + 1);
      box.bottom = Math.max(box.bottom, y + 1);
    }
    return box;
  }

  /**
   * Work along the rows, then along the columns.
   * @param {typeof largestNear} work
   * @param {number} radiusPx
   */
  #swept(work, radiusPx) {
    /** @param {Plane} plane */
    const flipped = ({ width, height, values }) => {
      const result = new Plane(height, width);
      const row = new Float32Array(width);
      for (let y = 0; y < height; y++) {
        row.set(values.subarray(y * width, (y + 1) * width));
        work(row, Math.round(radiusPx));
        for (let x = 0; x < width; x++) result.values[x * height + y] = row[x];
      }
      return result;
    };
    return flipped(flipped(this));
  }
}

/**
 * Each pass doubles the reach, because this is most of a card's work.
 * @param {Float32Array} row It is changed.
 * @param {number} radiusPx
 * @param {number} sign With -1, the smallest.
 */
function largestNear(row, radiusPx, sign = 1) {
  for (let reach = 0, step = 1; reach < radiusPx; reach += step) {
    step = Math.min(reach + 1, radiusPx - reach);
    for (let at = step; at < row.length; at++) {
      if (sign * row[at] > sign * row[at - step]) row[at - step] = row[at];
    }
    for (let at = row.length - 1; at >= step; at--) {
      if (sign * row[at - step] > sign * row[at]) row[at] = row[at - step];
    }
  }
}

/** @param {Float32Array} row It is changed. @param {number} radiusPx */
function meanNear(row, radiusPx) {
  const sums = [0];
  for (let at = 0; at < row.length; at++) sums.push(sums[at] + row[at]);
  for (let at = 0; at < row.length; at++) {
    const from = Math.max(0, at - radiusPx);
    const to = Math.min(row.length, at + radiusPx + 1);
    row[at] = (sums[to] - sums[from]) / (to - from);
  }
}
