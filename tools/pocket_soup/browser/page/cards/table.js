// Showing the pantry that is being made: its title, its cards, and how many more it needs.

import { element } from "../shared/dom.js";
import { onLanguage, say } from "../shared/language.js";
import { RULES } from "../shared/rules.js";
import { blankDraft, changeDraft, draft, onDraft, replaceDraft } from "./draft.js";
import { edit } from "./editor.js";
import { colourFace, oneBitFace } from "./faces.js";
import { deviceName, faultOf, readableName } from "./names.js";
import { afresh, inTurn, make, onPress } from "./talk.js";

/** @import { Card } from "./card.js" */

const title = element("title", HTMLInputElement);
const list = element("cards");
/** @type {WeakMap<Card, { item: HTMLElement, button: HTMLElement, shows: unknown[] }>} Each stays, to keep the focus. */
const places = new WeakMap();
let typing = 0; // Keystrokes that are waiting their turn.

export function startTable() {
  title.oninput = () => {
    const typed = title.value;
    typing++;
    inTurn(() => {
      typing--;
      changeDraft({ title: typed });
    });
  };
  if (title.value) title.dispatchEvent(new Event("input"));
  onPress("fresh", () => replaceDraft(blankDraft()));
  onDraft(showTable);
  onLanguage(() => inTurn(showTable));
}

function showTable() {
  const { cards } = draft;
  if (!typing && title.value !== draft.title) title.value = draft.title;
  const lacking = Math.max(0, RULES.fewest - cards.length);
  const gaps = Array.from({ length: lacking }, () =>
    make("li", { className: "empty", ariaHidden: "true" }),
  );
  const known = new Set(list.children);
  const items = cards.map(itemOf);
  list.replaceChildren(...items, ...gaps);
  const added = items.filter((item) => !known.has(item));
  if (added.length === 1) added[0].scrollIntoView({ block: "nearest" });
  element("count").textContent = lacking
    ? say("Cards still needed: {n}.", { n: lacking })
    : say("Tap a card to change it.");
}

/** @param {Card} card @param {number} index */
function itemOf(card, index) {
  let place = places.get(card);
  if (!place) {
    const button = make("button", { onclick: () => afresh(() => edit(card)) });
    place = { item: make("li", {}, button), button, shows: [] };
    places.set(card, place);
  }
  const shown = { ...card, name: deviceName(card, draft.cards) };
  const fault = faultOf(card, draft.cards);
  const shows = [shown.name, card.oneBit, card.colour, fault];
  if (shows.some((each, at) => each !== place.shows[at])) {
    place.button.replaceChildren(
      colourFace(shown),
      oneBitFace(shown),
      make("span", { className: "fault" }, fault),
    );
  }
  place.shows = shows;
  place.button.ariaLabel =
    `${readableName(card) || say("Card {n}", { n: index + 1 })} ${fault}`.trim();
  return place.item;
}
