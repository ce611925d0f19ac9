// A card on the table: a thing of a pantry, with what its pictures were made from and how.

import { joinBytes, picturesOf } from "../shared/pantry.js";
import { RULES } from "../shared/rules.js";
import { colourPictures } from "./picture/colour.js";
import { cropOfOpaque, WHOLE } from "./picture/framing.js";
import { isDrawn, maskOf, oneBitPictures } from "./picture/one-bit.js";
import { packColour, packOneBit, unpackColour, unpackOneBit } from "./picture/packing.js";
import { cutOut, pixelsOf, sourceOf } from "./picture/source.js";
import { findSubject } from "./picture/subject.js";

/** @import { Thing } from "../shared/pantry.js" */
/** @import { Style } from "./picture/one-bit.js" */
/** @import { Box } from "./picture/plane.js" */
/** @import { Source } from "./picture/source.js" */

/** @typedef {{ source: Source, turns: number, crop: Box, style: Style, amount: number }} Recipe */
/** @typedef {Thing & { recipe?: Recipe }} Card Its name is as typed, and its number 0 until it is kept. */

const SHEET_PX = 512;
const CROP_PX = 256;

/** Return a card with no picture. @param {string} name @returns {Card} */
export function namedCard(name) {
  return { name, number: 0, former: 0, oneBit: new Uint8Array(), colour: new Uint8Array() };
}

/** Return a whole picture's subject, for framing. @param {HTMLCanvasElement} canvas */
export function subjectOf(canvas) {
  return findSubject(cutOut(canvas, WHOLE, SHEET_PX));
}

/**
 * Return a nameless card of one part of a picture, or null if nothing is to be seen there.
 * @param {HTMLCanvasElement} canvas The source, turned.
 * @param {Pick<Recipe, "source" | "turns" | "crop">} from
 * @returns {Card | null}
 */
export function pictureCard(canvas, from) {
  const cutting = new Cutting(canvas, from.crop);
  const style = cutting.likelyStyle();
  for (const amount of [0, 1]) {
    const oneBit = cutting.oneBit(style, amount);
    if (oneBit.length)
      return {
        ...namedCard(""),
        oneBit,
        colour: cutting.colour(),
        recipe: { ...from, style, amount },
      };
  }
  return null;
}

/** A card out of a file has no source, so its largest picture becomes one. @param {Card} card @returns {Promise<Recipe>} */
export async function recipeFor(card) {
  if (card.recipe) return card.recipe;
  const colour = picturesOf(card, "colour").at(-1);
  const picture = colour
    ? unpackColour(colour)
    : unpackOneBit(picturesOf(card, "oneBit")[1], [0, 0, 0]);
  const crop = cropOfOpaque(pixelsOf(picture)); // Or a photo's shape would be its oblong.
  const style = new Cutting(picture.canvas, crop).likelyStyle();
  return { source: await sourceOf(picture), turns: 0, crop, style, amount: 0 };
}

/** One crop of a picture, looked at once, so that the slider is quick. */
export class Cutting {
  /** @type {Uint8Array | undefined} */
  #colour;

  /** @param {HTMLCanvasElement} canvas @param {Box} crop */
  constructor(canvas, crop) {
    this.image = cutOut(canvas, crop, CROP_PX);
    this.subject = findSubject(this.image);
  }

  /** @returns {Style} */
  likelyStyle() {
    return isDrawn(maskOf(this.subject)) ? "lines" : "shape";
  }

  /** Empty if nothing is lit. @param {Style} style @param {number} amount */
  oneBit(style, amount) {
    return joinBytes(oneBitPictures(this.subject, style, amount, RULES.oneBitPx).map(packOneBit));
  }

  colour() {
    this.#colour ??= this.#paint();
    return this.#colour;
  }

  #paint() {
    const { palette, pictures } = colourPictures(
      this.image,
      this.subject,
      RULES.colourPx,
      RULES.ground,
    );
    return joinBytes(pictures.map((places) => packColour(places, palette)));
  }
}
