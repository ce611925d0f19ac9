// The dialog for one card: its name, its crop and turn, lines or shape, and the slider.

import { element } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { Cutting, pictureCard, recipeFor, subjectOf } from "./card.js";
import { Cropper } from "./cropper.js";
import { changeDraft, checkRoomFor, draft, onDraft, replaceCards } from "./draft.js";
import { colourFace, oneBitFace, smallFaces } from "./faces.js";
import { deviceName, faultOf, readableName, tidy } from "./names.js";
import { drawingsOn, turned, WHOLE } from "./picture/framing.js";
import { canvasOf } from "./picture/source.js";
import { ask, inTurn, onPress } from "./talk.js";

/** @import { Card, Recipe } from "./card.js" */
/** @import { Box } from "./picture/plane.js" */

const dialog = element("editor", HTMLDialogElement);
const name = element("name", HTMLInputElement);
const amount = element("amount", HTMLInputElement);
const lines = element("lines", HTMLInputElement);
const cropper = new Cropper(() => inTurn(recrop));

/** @type {Card} */
let card;
/** @type {{ recipe: Recipe, canvas: HTMLCanvasElement, cutting: Cutting, drawings: Box[] }} Of the last card that had one. */
let picture;

export function startEditor() {
  name.oninput = () => change({ name: tidy(name.value) });
  // A slider moves faster than pictures are made, so each job reads where it stands by then.
  amount.oninput = lines.onchange = element("shape").onchange = () => inTurn(restyle);
  onPress("turn", async () => {
    await recut({ turns: (picture.recipe.turns + 1) % 4, crop: turned(picture.recipe.crop) });
    cropper.show(picture.canvas, picture.recipe.crop);
  });
  onPress("split", () => {
    dialog.close();
    checkRoomFor(picture.drawings.length - 1);
    replaceCards(
      [card],
      picture.drawings.flatMap(
        (crop) => pictureCard(picture.canvas, { ...picture.recipe, crop }) ?? [],
      ),
    );
  });
  onPress("another", async () => {
    dialog.close();
    checkRoomFor(1);
    const another = pictureCard(picture.canvas, { ...picture.recipe, crop: WHOLE });
    if (!another) return;
    replaceCards([card], [card, another]);
    await edit(another);
  });
  onPress("remove", async () => {
    if (await ask(say("Remove this card?"))) replaceCards([card], []);
  });
  onDraft(() => draft.cards.includes(card) || dialog.close());
}

/** @param {Card} chosen */
export async function edit(chosen) {
  card = chosen;
  name.value = readableName(card);
  element("looks").hidden = !card.oneBit.length;
  if (card.oneBit.length) {
    const recipe = await recipeFor(card);
    await look(recipe);
    cropper.show(picture.canvas, recipe.crop);
    amount.valueAsNumber = recipe.amount;
    element(recipe.style, HTMLInputElement).checked = true;
  }
  showCard();
  dialog.showModal();
  dialog.scrollTo(0, 0);
}

/** Look at a recipe's picture, and offer to cut it up if it is a sheet. @param {Recipe} recipe */
async function look(recipe) {
  const canvas = await canvasOf(recipe.source, recipe.turns);
  const cutting = new Cutting(canvas, recipe.crop);
  const isWhole = draft.cards.every(
    (other) => other === card || other.recipe?.source !== recipe.source,
  );
  const isSame = picture?.recipe.source === recipe.source && picture.recipe.turns === recipe.turns;
  const drawings = !isWhole ? [] : isSame ? picture.drawings : drawingsOn(subjectOf(canvas));
  picture = { recipe, canvas, cutting, drawings };
  element("split").hidden = drawings.length < 2;
  element("split").textContent = say("Cut into separate cards ({n})", { n: drawings.length });
}

/** @param {Partial<Recipe>} changes */
async function recut(changes) {
  await look({ ...picture.recipe, ...changes });
  redraw();
}

async function recrop() {
  if (cropper.crop !== picture.recipe.crop) await recut({ crop: cropper.crop });
}

function restyle() {
  const style = lines.checked ? "lines" : "shape";
  if (style === picture.recipe.style && amount.valueAsNumber === picture.recipe.amount) return;
  picture.recipe = { ...picture.recipe, style, amount: amount.valueAsNumber };
  redraw();
}

function redraw() {
  const { recipe, cutting } = picture;
  const oneBit = cutting.oneBit(recipe.style, recipe.amount);
  if (oneBit.length) change({ colour: cutting.colour(), oneBit, recipe });
  else
    element("name-fault").textContent = say(
      "That would leave nothing to see, so the card stays as it was.",
    );
}

/** @param {Partial<Card>} changes */
function change(changes) {
  Object.assign(card, changes);
  changeDraft();
  showCard();
}

function showCard() {
  const shown = { ...card, name: deviceName(card, draft.cards) };
  const lacking =
    shown.name === card.name
      ? ""
      : say("The handheld lacks some of these letters. It shows the card like this.");
  element("faces").replaceChildren(colourFace(shown), oneBitFace(shown), ...smallFaces(shown));
  element("name-fault").textContent = faultOf(card, draft.cards) || lacking;
}
