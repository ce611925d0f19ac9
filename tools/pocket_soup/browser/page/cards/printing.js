// The sheet for paper: Monster Soup's recipe cards for the pantry on the table, and a packing list.

import { element } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { picturesOf } from "../shared/pantry.js";
import { RULES } from "../shared/rules.js";
import { draft } from "./draft.js";
import { readableName } from "./names.js";
import { painted, unpackColour, unpackOneBit } from "./picture/packing.js";
import { make, onPress } from "./talk.js";

/** @import { Card } from "./card.js" */

const MOST_BAGS = 4;
const FAINT_INK = 0.08;

export function startPrinting() {
  // The browser's own Print gives the same sheet. Some tell of it in one way, some in the other.
  addEventListener("beforeprint", fillSheet);
  matchMedia("print").addEventListener("change", fillSheet);
  onPress("print", () => {
    fillSheet();
    print();
  });
}

function fillSheet() {
  const boxes = () => Array.from({ length: MOST_BAGS }, () => make("i", {}));
  element("printed-title").textContent = draft.title || say("Our cards");
  element("recipe-cards").replaceChildren(
    ...draft.cards.map((card) => make("li", {}, ...inked(card))),
  );
  element("packing-list").replaceChildren(
    ...draft.cards.map((card) => make("li", {}, ...inked(card), ...boxes())),
  );
}

/** @param {Card} card */
function inked(card) {
  const [large] = picturesOf(card, "oneBit").slice(-1);
  const picture = large && (inGreys(card) ?? unpackOneBit(large, [0, 0, 0]).canvas);
  return [picture ?? "", make("span", {}, readableName(card))];
}

/** A photo's lit shape would print as a black blot. Return null for a drawing. @param {Card} card */
function inGreys(card) {
  const [packed] = picturesOf(card, "colour").slice(-1);
  if (!packed) return null;
  const [sidePx] = packed;
  const { data } = unpackColour(packed).getImageData(0, 0, sidePx, sidePx);
  const inks = Array.from({ length: sidePx ** 2 }, (_, at) => {
    const light = lightOf(data.subarray(at * 4)) / lightOf(RULES.ground);
    return data[at * 4 + 3] && 1 - light;
  });
  if (inks.filter((ink) => ink > FAINT_INK).length < inks.length / 3) return null;
  const { canvas } = painted(sidePx, sidePx, (at) => [0, 0, 0, 255 * inks[at]]);
  return Object.assign(canvas, { className: "greys" });
}

/** @param {number[] | Uint8ClampedArray} colour */
function lightOf([red, green, blue]) {
  return 3 * red + 6 * green + blue;
}
