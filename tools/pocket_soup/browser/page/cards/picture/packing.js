// Pictures to and from the bytes that a pantry file holds them in.

import { blankCanvas } from "./source.js";

/** @import { Plane } from "./plane.js" */

const PALETTE_AT = 2;
const PIXELS_AT = PALETTE_AT + 16 * 2;

/** Width, height, then a bit for each pixel, the leftmost highest. @param {Plane} plane */
export function packOneBit({ width, height, values }) {
  const packed = new Uint8Array(2 + values.length / 8);
  packed.set([width, height]);
  values.forEach((lit, at) => {
    packed[2 + (at >> 3)] |= lit << (7 - (at % 8));
  });
  return packed;
}

/** Width, height, 16 RGB565 colours, then four bits for each pixel. @param {number[]} places @param {number[][]} palette */
export function packColour(places, palette) {
  const packed = new Uint8Array(PIXELS_AT + places.length / 2).fill(Math.sqrt(places.length), 0, 2);
  palette.forEach(([red, green, blue], place) => {
    const colour = ((red >> 3) << 11) | ((green >> 2) << 5) | (blue >> 3);
    new DataView(packed.buffer).setUint16(PALETTE_AT + 2 * place, colour);
  });
  places.forEach((place, at) => {
    packed[PIXELS_AT + (at >> 1)] |= at % 2 ? place : place << 4;
  });
  return packed;
}

/** @param {Uint8Array} packed @param {number[]} ink Red, green and blue. What is unlit is clear. */
export function unpackOneBit(packed, ink) {
  return painted(packed[0], packed[1], (at) => [
    ...ink,
    255 * ((packed[2 + (at >> 3)] >> (7 - (at % 8))) & 1),
  ]);
}

/** The ground is clear. @param {Uint8Array} packed */
export function unpackColour(packed) {
  const view = new DataView(packed.buffer, packed.byteOffset);
  return painted(packed[0], packed[1], (at) => {
    const place = (packed[PIXELS_AT + (at >> 1)] >> (at % 2 ? 0 : 4)) & 15;
    const colour = view.getUint16(PALETTE_AT + 2 * place);
    return [
      (colour >> 11) / 31,
      ((colour >> 5) & 63) / 63,
      (colour & 31) / 31,
      Math.sign(place),
    ].map((share) => 255 * share);
  });
}

/** @param {number} width @param {number} height @param {(at: number) => number[]} rgbaAt */
export function painted(width, height, rgbaAt) {
  const context = blankCanvas(width, height);
  const image = context.createImageData(width, height);
  for (let at = 0; at < width * height; at++) image.data.set(rgbaAt(at), at * 4);
  context.putImageData(image, 0, 0);
  return context;
}
