// What a card was made from: a picture, kept small and upright for later editing.

import { say } from "../../shared/language.js";
import { RULES } from "../../shared/rules.js";

/** @import { Box } from "./plane.js" */
/** @typedef {{ bytes: ArrayBuffer, type: string }} Source No Blob, which Safari may refuse to store. */

const SOURCE_PX = 1280; // Enough for each of 24 drawings on one sheet.
const OPAQUE = 0xff000000;

/** @param {number} width @param {number} height */
export function blankCanvas(width, height) {
  const size = { width: Math.max(1, Math.round(width)), height: Math.max(1, Math.round(height)) };
  const canvas = Object.assign(document.createElement("canvas"), size);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("canvas");
  context.imageSmoothingQuality = "high";
  return context;
}

/** @param {CanvasRenderingContext2D} context */
export function pixelsOf(context) {
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

/** Return a picture file small and upright, or throw a plain sentence. @param {File} chosen */
export async function openPicture(chosen) {
  const file = chosen.name;
  const image = Object.assign(new Image(), { src: URL.createObjectURL(chosen) });
  const unreadable = /\.(hei[cf]|tiff?|dng)$/i.test(file)
    ? say("This browser cannot read {file}. Save it as a JPEG.", { file })
    : say("{file} is damaged, or is no picture.", { file });
  // Loading reads only the picture's size, so one that is too large is never decoded.
  await new Promise((resolve) => {
    image.onload = image.onerror = resolve;
  });
  URL.revokeObjectURL(image.src);
  if (!image.naturalWidth) throw new Error(unreadable);
  const isSvg = chosen.type === "image/svg+xml";
  if (!isSvg && image.naturalWidth * image.naturalHeight > RULES.mostMegapixels * 1e6) {
    const n = RULES.mostMegapixels;
    throw new Error(say("{file} is over {n} megapixels. Use a smaller copy.", { file, n }));
  }
  // An image would show half of a file that was cut short. A bitmap refuses it, but reads no SVG.
  const picture = isSvg ? image : await createImageBitmap(chosen).catch(() => null);
  if (!picture) throw new Error(unreadable);
  const scale = Math.min(isSvg ? Infinity : 1, SOURCE_PX / Math.max(picture.width, picture.height));
  const context = blankCanvas(picture.width * scale, picture.height * scale);
  context.drawImage(picture, 0, 0, context.canvas.width, context.canvas.height);
  if (picture instanceof ImageBitmap) picture.close();
  return context;
}

/** Only its pixels are kept, so nothing of a photo's metadata is. @param {CanvasRenderingContext2D} context @returns {Promise<Source>} */
export async function sourceOf(context) {
  const isClear = new Uint32Array(pixelsOf(context).data.buffer).some((rgba) => rgba < OPAQUE);
  const type = isClear ? "image/png" : "image/jpeg";
  /** @type {Blob} */
  const blob = await new Promise((resolve, reject) => {
    context.canvas.toBlob((made) => (made ? resolve(made) : reject(new Error(type))), type, 0.9);
  });
  return { bytes: await blob.arrayBuffer(), type };
}

/** @param {Source} source @param {number} turns Quarters, clockwise. */
export async function canvasOf({ bytes, type }, turns) {
  const picture = await createImageBitmap(new Blob([bytes], { type }));
  const { width, height } = picture;
  const context = turns % 2 ? blankCanvas(height, width) : blankCanvas(width, height);
  context.translate(context.canvas.width / 2, context.canvas.height / 2);
  context.rotate((turns * Math.PI) / 2);
  context.drawImage(picture, -width / 2, -height / 2);
  picture.close();
  return context.canvas;
}

/** Return the pixels of a crop, scaled to a size. @param {HTMLCanvasElement} canvas @param {Box} crop @param {number} sidePx */
export function cutOut(canvas, { left, top, right, bottom }, sidePx) {
  const scale = sidePx / Math.max((right - left) * canvas.width, (bottom - top) * canvas.height);
  const [width, height] = [canvas.width * scale, canvas.height * scale];
  const context = blankCanvas((right - left) * width, (bottom - top) * height);
  // A pixel over each side, or rounding would leave a clear edge on a photo.
  context.drawImage(canvas, -left * width - 1, -top * height - 1, width + 2, height + 2);
  return pixelsOf(context);
}
