// New cards for the table: from picture files, from the drawing pad, and from an emoji or a name.

import { element } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { RULES } from "../shared/rules.js";
import { namedCard, pictureCard, subjectOf } from "./card.js";
import { changeDraft, checkRoomFor, draft, holdDraft, replaceCards, storeDraft } from "./draft.js";
import { faultOf, nameOfFile, splitEmoji } from "./names.js";
import { drawEmoji } from "./picture/emoji.js";
import { cropAround, drawingsOn } from "./picture/framing.js";
import { openPicture, sourceOf } from "./picture/source.js";
import { afresh, complain, inTurn, make, offerInstead, onFiles, onPress, tell } from "./talk.js";

const OFFERED_EMOJI = "🦆🧸🧦🥄🔑⚽🚗🍎🍌🥕🐱🐶🐟🦖🐸🌻⭐🎈🚀👟🪥🧽🧤🎲";

export function startAdding() {
  for (const id of ["photos", "camera"]) {
    onFiles(id, addFiles);
    element(id).onclick = () => draft.kept && inTurn(holdDraft);
  }

  const writer = element("writer", HTMLDialogElement);
  const words = element("words", HTMLInputElement);
  const fault = element("words-fault");
  for (const emoji of OFFERED_EMOJI) {
    const onclick = () => {
      words.value = `${emoji} ${splitEmoji(words.value).name}`;
    };
    element("emoji").append(make("button", { type: "button", onclick }, emoji));
  }
  onPress("write", () => {
    checkRoomFor(1);
    words.value = fault.textContent = "";
    writer.showModal();
  });
  element("unwritten").onclick = () => writer.close();
  element("writing").onsubmit = (event) => {
    event.preventDefault();
    afresh(async () => {
      if (writer.open) fault.textContent = await addWords(words.value);
      if (!fault.textContent) writer.close();
    });
  };
}

/** An empty one adds nothing. @param {CanvasRenderingContext2D} paper */
export async function addDrawing(paper) {
  checkRoomFor(1);
  const card = await singleCard(paper);
  if (card) changeDraft({ cards: [...draft.cards, card] });
}

/** @param {File[]} files */
async function addFiles(files) {
  for (const [done, file] of files.entries()) {
    checkRoomFor(1);
    const progress = tell(say("Making card {n} of {all}…", { n: done + 1, all: files.length }));
    await addFile(file, files.length === 1).catch(complain);
    await storeDraft();
    progress.remove();
  }
}

/** As for the command, a photo by itself may be a sheet, and one among others is a card. @param {File} file @param {boolean} alone */
async function addFile(file, alone) {
  const picture = await openPicture(file);
  const source = await sourceOf(picture);
  const subject = subjectOf(picture.canvas);
  const card = pictureCard(picture.canvas, { source, turns: 0, crop: cropAround(subject) });
  if (!card) throw new Error(say("There is nothing to see in {file}.", { file: file.name }));
  card.name = nameOfFile(file.name, draft.cards);
  changeDraft({ cards: [...draft.cards, card] });

  const crops = alone ? drawingsOn(subject) : [];
  const n = crops.length;
  const cutUp = () => {
    const room = RULES.most - draft.cards.length + 1;
    const pieces = crops
      .slice(0, room)
      .flatMap((crop) => pictureCard(picture.canvas, { source, turns: 0, crop }) ?? []);
    replaceCards([card], pieces);
    tell(say("Drawings found on this sheet: {n}.", { n }));
    offerInstead(say("No, it is one card"), () => replaceCards(pieces, [card]));
    checkRoomFor(n > room ? 1 : 0);
  };
  // Two or three may as well be one drawing: a child, a ball and the sun.
  if (n >= RULES.fewest) cutUp();
  else if (n > 1) offerInstead(say("Cut into separate cards ({n})", { n }), cutUp);
}

/** Return what is wrong, or "" once the card is added. @param {string} text */
async function addWords(text) {
  const { emoji, name } = splitEmoji(text);
  if (emoji.length > 1) return say("A card has room for one emoji.");
  const picture = emoji.length ? await drawEmoji(emoji[0]) : null;
  const pictured = picture && (await singleCard(picture));
  if (emoji.length && !pictured) return say("This device cannot draw that emoji. Try another.");
  const card = { ...(pictured ?? namedCard(name)), name };
  const fault = faultOf(card, draft.cards);
  if (!fault) changeDraft({ cards: [...draft.cards, card] });
  return fault;
}

/** @param {CanvasRenderingContext2D} picture */
async function singleCard(picture) {
  const source = await sourceOf(picture);
  const crop = cropAround(subjectOf(picture.canvas));
  return pictureCard(picture.canvas, { source, turns: 0, crop });
}
