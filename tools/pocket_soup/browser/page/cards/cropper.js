// The frame that crops a picture: its corners are dragged, or moved by the arrow keys.

import { element } from "../shared/dom.js";
import { WHOLE } from "./picture/framing.js";

/** @import { Box } from "./picture/plane.js" */

/** @type {Record<string, number[] | undefined>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const SMALLEST = 0.05; // Of the view's side, as is the next.
const KEY_STEP = 0.03;
const WIDEST_VIEW = 2; // Of the crop's side, so that one drawing of a sheet is large enough to handle.
const NARROWEST_VIEW = 0.2; // Of the picture's side.

/** Or a quick stroke passes for a fling, and the next tap only stops it. @param {HTMLElement} surface */
export function takeTouches(surface) {
  surface.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
}

export class Cropper {
  crop = WHOLE; // As it was last shown or let go.
  #box = WHOLE; // The frame, in shares of the view.
  #picture = document.createElement("canvas");
  #view = { x: 0, y: 0, side: 1 }; // The part of the picture that shows.
  #frame = element("crop");
  #whole = element("whole", HTMLCanvasElement);

  /** @param {() => void} moved Called when the frame is let go. */
  constructor(moved) {
    const frame = this.#frame;
    const letGo = () => {
      this.show(this.#picture, this.#framed());
      moved();
    };
    takeTouches(frame);
    frame.onpointerdown = (down) => {
      const from = this.#box;
      const { width, height } = this.#whole.getBoundingClientRect();
      frame.setPointerCapture(down.pointerId);
      frame.onpointermove = ({ x, y }) =>
        this.#move(from, down.target, (x - down.x) / width, (y - down.y) / height);
      frame.onlostpointercapture = ({ target }) => {
        if (target !== frame) return;
        frame.onpointermove = null;
        if (this.#box !== from) letGo();
      };
    };
    frame.onkeydown = (event) => {
      const step = ARROWS[event.key];
      if (!step) return;
      event.preventDefault();
      this.#move(this.#box, event.target, step[0] * KEY_STEP, step[1] * KEY_STEP);
    };
    frame.onkeyup = ({ key }) => ARROWS[key] && letGo();
  }

  /** @param {HTMLCanvasElement} picture @param {Box} crop */
  show(picture, crop) {
    [this.#picture, this.crop] = [picture, crop];
    const { left, top, right, bottom } = crop;
    const side = clamp(WIDEST_VIEW * Math.max(right - left, bottom - top), NARROWEST_VIEW, 1);
    const [x, y] = [left + right, top + bottom].map((sum) => clamp((sum - side) / 2, 0, 1 - side));
    this.#view = { x, y, side };
    const scale = 700 / Math.max(picture.width, picture.height); // Twice its widest room.
    const [width, height] = [picture.width * scale, picture.height * scale].map(Math.ceil);
    const context = Object.assign(this.#whole, { width, height }).getContext("2d");
    context?.scale(width / side, height / side);
    context?.drawImage(picture, -x, -y, 1, 1);
    this.#place({
      left: (left - x) / side,
      top: (top - y) / side,
      right: (right - x) / side,
      bottom: (bottom - y) / side,
    });
  }

  /** @returns {Box} In shares of the picture. */
  #framed() {
    const [{ x, y, side }, { left, top, right, bottom }] = [this.#view, this.#box];
    return {
      left: x + left * side,
      top: y + top * side,
      right: x + right * side,
      bottom: y + bottom * side,
    };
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

  /** @param {Box} box */
  #place(box) {
    this.#box = box;
    const insets = [box.top, 1 - box.right, 1 - box.bottom, box.left];
    this.#frame.style.inset = insets.map((share) => `${share * 100}%`).join(" ");
  }
}

/** @param {number} value @param {number} least @param {number} most */
function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}
