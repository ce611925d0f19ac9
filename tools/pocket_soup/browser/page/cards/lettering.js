// Writing a name in a handheld's own font, on the lines where the handheld breaks it.

import { loadData } from "../shared/data.js";
import { RULES } from "../shared/rules.js";
import { painted } from "./picture/packing.js";

/** @typedef {{ rows: number, gap: number, glyphs: string[] }} Font A glyph has a digit of ink, 0 to 3, for each pixel. */
/** @typedef {{ font: Font, ink: number[], scale: number }} Pen */

export const FONTS = /** @type {{ oneBit: Font, colour: Font }} */ ({});

export async function loadFonts() {
  Object.assign(FONTS, await loadData("cards/fonts"));
}

/**
 * Write in the middle of a box, at the largest scale up to this one that cuts no word.
 * @param {CanvasRenderingContext2D} context
 * @param {string} text
 * @param {Pen} pen
 * @param {number[]} box Left, top, width and height.
 */
export function write(context, text, pen, [left, top, width, height]) {
  const { font, ink, scale } = pen;
  const pitch = pitchOf(font);
  const gently = wholeLines(text, pen, width, height);
  if (!gently && scale > 1)
    return write(context, text, { ...pen, scale: scale - 1 }, [left, top, width, height]);
  /** @param {string} line */
  const fits = (line) => spanOf(line, font) <= width;
  const whole = text.replaceAll("\xad", "");
  const lines =
    gently ??
    fill(
      whole.split(" ").flatMap((word) => evenParts(word, fits).map((part) => `${part} `)),
      fits,
    );

  context.imageSmoothingEnabled = false;
  let y = top + Math.floor((height - ((lines.length - 1) * pitch + font.rows) * scale) / 2);
  for (const line of lines) {
    let x = left + (width >> 1) - ((spanOf(line, font) * scale) >> 1);
    for (const glyph of glyphsOf(line, font)) {
      const glyphWidth = glyph.length / font.rows;
      const { canvas } = painted(glyphWidth, font.rows, (at) => [...ink, 85 * Number(glyph[at])]);
      context.drawImage(canvas, x, y, glyphWidth * scale, font.rows * scale);
      x += (glyphWidth + font.gap) * scale;
    }
    y += pitch * scale;
  }
}

/** Return the lines on which a box holds a text with no word cut, if it does. @param {string} text @param {Pen} pen @param {number} width @param {number} height */
export function wholeLines(text, { font, scale }, width, height) {
  const mostLines = Math.floor((height / scale - 2) / pitchOf(font));
  /** @param {string} line */
  const fits = (line) => spanOf(line, font) * scale <= width;
  return [text.replaceAll("\xad", "").match(/[^ ]* ?/g), text.match(/[^ \xad-]*.?/g)]
    .map((pieces) => fill(pieces ?? [], fits))
    .find((lines) => lines.length <= mostLines && lines.every(fits));
}

/** @param {Font} font */
function pitchOf(font) {
  return Math.round(font.rows * 0.8);
}

/** Return lines of whole pieces. @param {string[]} pieces @param {(line: string) => boolean} fits */
function fill(pieces, fits) {
  /** @param {string} line */
  const shown = (line) => line.trim().replace(/\xad$/, "-").replaceAll("\xad", "");
  const lines = [""];
  for (const piece of pieces) {
    const last = lines.length - 1;
    if (!lines[last] || fits(shown(lines[last] + piece))) lines[last] += piece;
    else lines.push(piece);
  }
  return lines.map(shown);
}

/** Return the fewest even parts that fit. @param {string} word @param {(line: string) => boolean} fits */
function evenParts(word, fits) {
  for (let count = 1; count < word.length; count++) {
    const size = word.length / count;
    const parts = Array.from({ length: count }, (_, at) => word.slice(size * at, size * (at + 1)));
    if (parts.every(fits)) return parts;
  }
  return [...word];
}

/** A letter that the font lacks is a space. @param {string} line @param {Font} font */
function glyphsOf(line, font) {
  return Array.from(line, (letter) => font.glyphs[Math.max(0, RULES.letters.indexOf(letter))]);
}

/** @param {string} line @param {Font} font */
function spanOf(line, font) {
  return glyphsOf(line, font).reduce(
    (sum, glyph) => sum + glyph.length / font.rows + font.gap,
    -font.gap,
  );
}
