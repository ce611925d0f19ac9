// Drawing an emoji: in this device's own colours, or else in outline from the site's font.

import { blankCanvas } from "./source.js";

const SIZE_PX = 200;
const SIDE_PX = SIZE_PX * 1.6;
const NO_SUCH_LETTER = "\u{10FFFD}";
const OUTLINES = '"Outline Emoji"'; // cards.css names its file, which is fetched only if it is used.

/** Return null if neither font has it. @param {string} emoji */
export async function drawEmoji(emoji) {
  const own = drawnIn("sans-serif", emoji);
  if (own) return own;
  await document.fonts.load(`${SIZE_PX}px ${OUTLINES}`, emoji).catch(() => {});
  return drawnIn(OUTLINES, emoji);
}

/** @param {string} family @param {string} emoji */
function drawnIn(family, emoji) {
  const [drawn, missing] = [emoji, NO_SUCH_LETTER].map((text) => {
    const context = blankCanvas(SIDE_PX, SIDE_PX);
    context.font = `${SIZE_PX}px ${family}`;
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.fillText(text, SIDE_PX / 2, SIDE_PX / 2);
    return context;
  });
  const { width } = drawn.measureText(emoji);
  const fellApart = width > SIDE_PX; // Into the emoji that it is joined from.
  const isMissing = drawn.canvas.toDataURL() === missing.canvas.toDataURL();
  return fellApart || isMissing ? null : drawn;
}
