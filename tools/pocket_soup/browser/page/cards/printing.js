// The sheet for paper: Monster Soup's recipe cards for the pantry on the table, and a packing list.

import { element } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { picturesOf } from "../shared/pantry.js";
import { draft } from "./draft.js";
import { readableName } from "./names.js";
import { unpackOneBit } from "./picture/packing.js";
import { make, onPress } from "./talk.js";

/** @import { Card } from "./card.js" */

const MOST_BAGS = 4;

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

/** Its picture in black, and its name. @param {Card} card */
function inked(card) {
  const pictures = picturesOf(card, "oneBit").slice(-1);
  return [
    ...pictures.map((large) => unpackOneBit(large, [0, 0, 0]).canvas),
    make("span", {}, readableName(card)),
  ];
}
