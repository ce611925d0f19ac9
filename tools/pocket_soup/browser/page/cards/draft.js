// The pantry on the table. Until it is kept it is stored as a draft, which every tab shares.

import { say } from "../shared/language.js";
import { SITE } from "../shared/notes.js";
import { RULES } from "../shared/rules.js";
import { readDraft, removeDraft, writeDraft } from "../shared/store.js";
import { ask, complain, inTurn } from "./talk.js";

/** @import { Card } from "./card.js" */

/**
 * @typedef {object} Draft
 * @property {string} title As typed.
 * @property {Card[]} cards
 * @property {string} name Its file's stem, or "" for a new one. Saves know it by that, so no new title changes it.
 * @property {boolean} onShelf Whether the kept pantry of that name is this one.
 * @property {boolean} kept Whether it is unchanged since it was kept.
 */

const KEY = "pantry";
const otherTabs = new BroadcastChannel(`draft:${SITE}`);
/** @type {(() => void)[]} */
const listeners = [];
let storeIsDue = false;

export const draft = blankDraft();

/** @returns {Draft} */
export function blankDraft() {
  return { title: "", cards: [], name: "", onShelf: false, kept: false };
}

/** @param {() => void} listener */
export function onDraft(listener) {
  listeners.push(listener);
}

/** Take up the stored draft, now and whenever another tab changes it. */
export async function resumeDraft() {
  const resume = async () => {
    Object.assign(draft, (await readDraft(KEY)) ?? blankDraft());
    for (const listener of listeners) listener();
  };
  otherTabs.onmessage = () => inTurn(resume);
  await resume();
}

/** Call this after any change, to show and store it. @param {Partial<Draft>} changes */
export function changeDraft(changes = {}) {
  Object.assign(draft, { kept: false }, changes);
  for (const listener of listeners) listener();
  if (!storeIsDue) inTurn(storeDraft);
  storeIsDue = true;
}

/** Put other cards in the place of these, if they are still there. @param {Card[]} old @param {Card[]} next */
export function replaceCards(old, next) {
  const at = draft.cards.findIndex((card) => old.includes(card));
  if (at < 0) return;
  const cards = draft.cards.filter((card) => !old.includes(card));
  changeDraft({ cards: cards.toSpliced(at, 0, ...next) });
}

export function forgetDraft() {
  return removeDraft(KEY);
}

/** A phone may reload the page behind its camera, and even a kept pantry must then be back. */
export function holdDraft() {
  return writeDraft(KEY, draft);
}

export async function storeDraft() {
  storeIsDue = false;
  try {
    await (draft.kept ? forgetDraft() : holdDraft());
    otherTabs.postMessage(null);
  } catch {
    complain(say("There is no room to store the draft, so do not close this page."));
  }
}

/** Put another pantry on the table, and return whether the person let this one go. @param {Draft} next */
export async function replaceDraft(next) {
  const question = say("The cards that you are making are not kept yet. Throw the changes away?");
  if (draft.cards.length && !draft.kept && !(await ask(question))) return false;
  changeDraft(next);
  scrollTo(0, 0);
  return true;
}

/** Throw a plain sentence unless so many more cards fit. @param {number} count */
export function checkRoomFor(count) {
  if (draft.cards.length + count <= RULES.most) return;
  throw new Error(
    say("There is no room for more. The most cards in a pantry is {n}.", { n: RULES.most }),
  );
}
