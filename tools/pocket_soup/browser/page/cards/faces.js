// A card as each handheld shows it.

import { picturesOf } from "../shared/pantry.js";
import { RULES } from "../shared/rules.js";
import { FONTS, wholeLines, write } from "./lettering.js";
import { unpackColour, unpackOneBit } from "./picture/packing.js";
import { blankCanvas } from "./picture/source.js";

/** @import { Thing } from "../shared/pantry.js" */

const LIT = [255, 255, 255];
const INK = [0x3b, 0x2a, 0x50];

/** The card as the colour handheld turns it over. @param {Thing} thing */
export function colourFace(thing) {
  const context = cardOf(128, 152);
  const picture = colourPicture(thing, 2);
  const nameTop = picture ? 116 : 0;
  if (picture) context.drawImage(picture, 8, thing.name ? 4 : 20, 112, 112);
  write(context, thing.name, { font: FONTS.colour, ink: INK, scale: 1 }, [
    2,
    nameTop,
    124,
    152 - nameTop,
  ]);
  return classed(context, "colour");
}

/** The OLED's screen as Monster Soup turns the card over. @param {Thing} thing */
export function oneBitFace(thing) {
  const context = blankCanvas(128, 64);
  const [small, large] = picturesOf(thing, "oneBit").map((it) => unpackOneBit(it, LIT).canvas);
  const pen = { font: FONTS.oneBit, ink: LIT, scale: large ? 2 : 3 };
  if (!large) {
    write(context, thing.name, pen, [0, -1, 128, 53]);
  } else if (wholeLines(thing.name, { ...pen, scale: 1 }, 70, 53)) {
    context.drawImage(large, thing.name ? 0 : 36, 2);
    write(context, thing.name, pen, [58, -1, 70, 53]);
  } else {
    context.drawImage(small, 12, 30);
    write(context, thing.name, pen, [0, -1, 128, 30]);
  }
  return classed(context, "one-bit");
}

/** The card at its smallest, in colour and then in one bit. None if it has no picture. @param {Thing} thing */
export function smallFaces(thing) {
  const picture = colourPicture(thing, 0);
  if (!picture) return [];
  const context = cardOf(RULES.colourPx[0], RULES.colourPx[0]);
  context.drawImage(
    picture,
    (context.canvas.width - picture.width) / 2,
    (context.canvas.height - picture.height) / 2,
  );
  return [
    classed(context, "colour"),
    classed(unpackOneBit(picturesOf(thing, "oneBit")[0], LIT), "one-bit"),
  ];
}

/** A pantry from before colour has its one-bit pictures, in ink. @param {Thing} thing @param {number} size Its place among the sizes. */
function colourPicture(thing, size) {
  const colour = picturesOf(thing, "colour")[size];
  const oneBit = picturesOf(thing, "oneBit")[Math.min(size, 1)];
  return colour ? unpackColour(colour).canvas : oneBit && unpackOneBit(oneBit, INK).canvas;
}

/** @param {number} width @param {number} height */
function cardOf(width, height) {
  const context = blankCanvas(width, height);
  Object.assign(context, { fillStyle: `rgb(${RULES.ground})`, imageSmoothingEnabled: false });
  context.fillRect(0, 0, width, height);
  return context;
}

/** @param {CanvasRenderingContext2D} context @param {string} kind */
function classed({ canvas }, kind) {
  return Object.assign(canvas, { className: `face ${kind}` });
}
