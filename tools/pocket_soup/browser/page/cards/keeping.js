// Keep, and what a finished pantry is good for: playing, a file, and sharing.

import { fingerprint } from "../shared/data.js";
import { element } from "../shared/dom.js";
import { fileOf, saveFile } from "../shared/download.js";
import { N_, say } from "../shared/language.js";
import { inheriting, readPantry, writePantry } from "../shared/pantry.js";
import { folded, RULES, stemOf, titleOf } from "../shared/rules.js";
import { keepPantries } from "../shared/store.js";
import { changeDraft, draft, forgetDraft, onDraft } from "./draft.js";
import { deviceName, faultOf, tidy } from "./names.js";
import { pantriesHere, showShelf } from "./shelf.js";
import { ask, onPress, tell } from "./talk.js";

/** @import { Card } from "./card.js" */
/** @import { Shelved } from "./shelf.js" */
/** @import { Pantry } from "../shared/pantry.js" */

const download = element("download", HTMLAnchorElement);
/** @type {{ bytes: Uint8Array, file: File }} What Save and Share give. */
let offered;

export function startKeeping() {
  onPress("keep", keep);
  element("share").onclick = async () => {
    // Some browsers share only the kinds of file that they know.
    await navigator.share({ files: [offered.file] }).catch((error) => {
      if (error.name !== "AbortError") saveFile(offered.bytes, offered.file.name);
    });
  };
  onDraft(() => {
    element("play").hidden = !draft.kept;
    download.hidden = element("share").hidden = true;
    element("ways").hidden = !draft.cards.length;
    if (draft.kept) offer(pantryOf(draft.name, draft.title));
  });
}

async function keep() {
  const { cards } = draft;
  checkCards(cards);
  const others = await pantriesHere();
  const titles = others.map((other) => other.title);
  const title = tidy(draft.title) || unused(say("Our cards"), " ", titles);
  const own = others.find((other) => draft.onShelf && other.name === draft.name);
  const isCalledSo = (/** @type {Shelved} */ it) => folded(it.title) === folded(titleOf(title));
  const namesake = own && isCalledSo(own) ? undefined : others.find(isCalledSo);
  if (namesake) {
    const refusal = say("There is already a pantry called “{title}”. Choose another name.", {
      title,
    });
    if (own) throw new Error(refusal);
    if (!(await ask(say("There is already a pantry called “{title}”. Replace it?", { title })))) {
      return;
    }
  }
  const old = own ?? namesake;
  const names = others.map((other) => other.name);
  const name = old?.name ?? unused(draft.name || stemOf(title), "-", names);

  for (const card of cards) card.number ||= unusedNumber(card, cards);
  const pantry = old ? inheriting(pantryOf(name, title), old.bytes) : pantryOf(name, title);
  const bytes = writePantry(pantry);
  readPantry(bytes, name).things.forEach(({ former }, at) => {
    cards[at].former = former;
  });
  try {
    await keepPantries([{ name, bytes, source: { title, cards } }]);
    await forgetDraft(); // Before Play shows, or it would be back on the next visit.
    await showShelf();
    changeDraft({ name, title, onShelf: true, kept: true });
    const sentence = cards.some((card) => card.oneBit.length)
      ? N_("Kept. Both games now have “{title}”.")
      : N_("Kept. Monster Soup now has “{title}”. Stone Soup needs cards with pictures.");
    tell(say(sentence, { title: pantry.title }));
  } finally {
    offer(pantry); // If the browser has no room, the cards can still leave as a file.
    element("ways").scrollIntoView({ block: "nearest" });
  }
}

/** Throw a plain sentence unless these make a pantry. @param {Card[]} cards */
function checkCards(cards) {
  const n = RULES.fewest - cards.length;
  if (n > 0) throw new Error(say("Cards still needed: {n}.", { n }));
  const faulty = cards.findIndex((card) => faultOf(card, cards));
  if (faulty < 0) return;
  element("cards").querySelectorAll("button")[faulty].focus();
  throw new Error(faultOf(cards[faulty], cards));
}

/** @param {string} name @param {string} title @returns {Pantry} */
function pantryOf(name, title) {
  const things = draft.cards.map((card) => ({ ...card, name: deviceName(card, draft.cards) }));
  return { name, title: titleOf(title), things };
}

/** @param {Pantry} pantry */
function offer(pantry) {
  const bytes = writePantry(pantry);
  offered = { bytes, file: fileOf(bytes, `${pantry.title.replace(/[\\/:*?"<>|.]/g, "_")}.pantry`) };
  URL.revokeObjectURL(download.href);
  Object.assign(download, {
    href: URL.createObjectURL(offered.file),
    download: offered.file.name,
    hidden: false,
  });
  element("share").hidden = !navigator.canShare?.({ files: [offered.file] });
}

/** Return the wish, with a number if it is taken. @param {string} wish @param {string} joint @param {string[]} taken */
function unused(wish, joint, taken) {
  let free = wish;
  for (let count = 2; taken.includes(free); count++) {
    free = `${wish.slice(0, RULES.longestSlug)}${joint}${count}`;
  }
  return free;
}

/**
 * The command's number for its name, if it has one that is free. It then keeps that number through
 * any new name or picture, so a saved game still finds it.
 * @param {Card} card
 * @param {Card[]} cards
 */
function unusedNumber(card, cards) {
  const taken = cards.flatMap(({ number, former }) => [number, former]);
  let name = deviceName(card, cards);
  while (!name || taken.includes(fingerprint(name))) name += Math.random();
  return fingerprint(name);
}
