// The frame that crops a picture: its corners are dragged, or moved by the arrow keys.

import { element } from "../shared/dom.js";

/** @import { Box } from "./picture/plane.js" */

/** @type {Record<string, number[] | undefined>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const SMALLEST = 0.05; // Of the picture's side, as is the next.
const KEY_STEP = 0.03;

/** Or a quick stroke passes for a fling, and the next tap only stops it. @param {HTMLElement} surface */
export function takeTouches(surface) {
  surface.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
}

export class Cropper {
  /** @type {Box} */
  crop = { left: 0, top: 0, right: 1, bottom: 1 };
  #frame = element("crop");
  #whole = element("whole", HTMLCanvasElement);

  /** @param {(crop: Box) => void} moved Called when the frame is let go. */
  constructor(moved) {
    const frame = this.#frame;
    takeTouches(frame);
    frame.onpointerdown = (down) => {
      const from = this.crop;
      const { width, height } = this.#whole.getBoundingClientRect();
      frame.setPointerCapture(down.pointerId);
      frame.onpointermove = ({ x, y }) =>
        this.#move(from, down.target, (x - down.x) / width, (y - down.y) / height);
      frame.onlostpointercapture = ({ target }) => {
        if (target !== frame) return;
        frame.onpointermove = null;
        if (this.crop !== from) moved(this.crop);
      };
    };
    frame.onkeydown = (event) => {
      const step = ARROWS[event.key];
      if (!step) return;
      event.preventDefault();
      this.#move(this.crop, event.target, step[0] * KEY_STEP, step[1] * KEY_STEP);
    };
    frame.onkeyup = ({ key }) => ARROWS[key] && moved(this.crop);
  }

  /** @param {HTMLCanvasElement} picture @param {Box} crop */
  show(picture, crop) {
    const scale = 700 / Math.max(picture.width, picture.height); // Twice its widest room.
    const [width, height] = [picture.width * scale, picture.height * scale].map(Math.ceil);
    Object.assign(this.#whole, { width, height })
      .getContext("2d")
      ?.drawImage(picture, 0, 0, width, height);
    this.#place(crop);
  }

  /** @param {Box} from @param {EventTarget | null} handle A corner, or the frame itself. @param {number} across @param {number} down */
  #move(from, handle, across, down) {
    const corner = handle instanceof HTMLElement ? handle.dataset.corner : undefined;
    /** @param {"left" | "top"} near @param {"right" | "bottom"} far @param {number} by */
    const along = (near, far, by) => {
      if (corner?.includes(near))
        return { [near]: clamp(from[near] + by, 0, from[far] - SMALLEST) };
      if (corner) return { [far]: clamp(from[far] + by, from[near] + SMALLEST, 1) };
      const shift = clamp(by, -from[near], 1 - from[far]);
      return { [near]: from[near] + shift, [far]: from[far] + shift };
    };
    this.#place({ ...from, ...along("left", "right", across), ...along("top", "bottom", down) });
  }

  /** @param {Box} crop */
  #place(crop) {
    this.crop = crop;
    const insets = [crop.top, 1 - crop.right, 1 - crop.bottom, crop.left];
    this.#frame.style.inset = insets.map((share) => `${share * 100}%`).join(" ");
  }
}

/** @param {number} value @param {number} least @param {number} most */
function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}
