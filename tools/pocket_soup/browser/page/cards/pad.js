// The drawing pad: fat pens for any number of fingers, or for the arrow keys.

import { element } from "../shared/dom.js";
import { readDraft, writeDraft } from "../shared/store.js";
import { addDrawing } from "./adding.js";
import { ARROWS, takeTouches } from "./cropper.js";
import { checkRoomFor } from "./draft.js";
import { blankCanvas } from "./picture/source.js";
import { afresh, inTurn, onPress } from "./talk.js";

/** @typedef {{ colour: string, widthPx: number, points: number[][] }} Stroke With no colour it erases. */

const KEY = "drawing";
const PEN_PX = 20;
const ERASER_PX = 56;
const KEY_STEP_PX = 16;
const KEYBOARD = -1; // Its pen is held like one more finger.

const dialog = element("pad", HTMLDialogElement);
const paper = element("paper", HTMLCanvasElement);
const context = /** @type {CanvasRenderingContext2D} */ (paper.getContext("2d"));
const pens = [...element("pens").querySelectorAll("input")];
/** @type {Stroke[]} */
let strokes = [];
/** @type {Map<number, Stroke>} By pointer, so that a resting palm does not hold the only pen. */
const held = new Map();
/** @type {number[] | null} */
let keyboardAt = null;

export function startPad() {
  for (const pen of pens) pen.style.background = pen.value;
  onPress("draw", () => {
    checkRoomFor(1);
    dialog.showModal();
  });
  takeTouches(paper);
  paper.onpointerdown = (event) => {
    paper.setPointerCapture(event.pointerId);
    keyboardAt = null;
    putDown(event.pointerId, placeOf(event));
  };
  paper.onpointermove = (event) => moveTo(event.pointerId, placeOf(event));
  paper.onpointerup = paper.onpointercancel = (event) => lift(event.pointerId);
  paper.onkeydown = useKey;
  paper.onblur = () => lift(KEYBOARD);
  dialog.oncontextmenu = (event) => event.preventDefault(); // A small child's tap is a long press.
  element("undo").onclick = () => show(strokes.slice(0, -1));
  element("wipe").onclick = () =>
    show([...strokes, { colour: "", widthPx: 3 * paper.width, points: [[0, 0]] }]);
  element("drawn").onclick = () => afresh(finish);

  inTurn(async () => {
    strokes = (await readDraft(KEY)) ?? [];
    repaint();
  });
}

async function finish() {
  const drawing = blankCanvas(paper.width, paper.height);
  for (const stroke of strokes) paint(drawing, stroke);
  await addDrawing(drawing);
  pens[0].checked = true; // The next drawing must not begin with the eraser.
  show([]);
}

/** @param {KeyboardEvent} event */
function useKey(event) {
  const step = ARROWS[event.key];
  if (!step && event.key !== " ") return;
  event.preventDefault();
  const from = keyboardAt ?? [paper.width / 2, paper.height / 2];
  keyboardAt = from.map((at, axis) =>
    Math.min(paper.width, Math.max(0, at + KEY_STEP_PX * (step?.[axis] ?? 0))),
  );
  if (step) moveTo(KEYBOARD, keyboardAt);
  else if (held.has(KEYBOARD)) lift(KEYBOARD);
  else putDown(KEYBOARD, keyboardAt);
  repaint();
}

/** @param {PointerEvent} event */
function placeOf({ clientX, clientY }) {
  const { left, top, width } = paper.getBoundingClientRect();
  return [clientX - left, clientY - top].map((px) => Math.round((px * paper.width) / width));
}

/** @param {number} pointer @param {number[]} place */
function putDown(pointer, place) {
  const colour = pens.find((pen) => pen.checked)?.value ?? "";
  const stroke = { colour, widthPx: colour ? PEN_PX : ERASER_PX, points: [place] };
  strokes.push(stroke);
  held.set(pointer, stroke);
  repaint();
}

/** @param {number} pointer @param {number[]} place */
function moveTo(pointer, place) {
  const stroke = held.get(pointer);
  if (!stroke) return;
  stroke.points.push(place);
  paint(context, { ...stroke, points: stroke.points.slice(-2) });
}

/** @param {number} pointer */
function lift(pointer) {
  if (held.delete(pointer)) show(strokes);
}

/** Make these the drawing, which outlives a reload. @param {Stroke[]} next */
function show(next) {
  strokes = next;
  repaint();
  inTurn(() => writeDraft(KEY, strokes));
}

function repaint() {
  context.clearRect(0, 0, paper.width, paper.height);
  for (const stroke of strokes) paint(context, stroke);
  if (!keyboardAt) return;
  paint(context, { colour: "#000", widthPx: 14, points: [keyboardAt] });
  paint(context, { colour: "#fff", widthPx: 8, points: [keyboardAt] });
}

/** @param {CanvasRenderingContext2D} target @param {Stroke} stroke */
function paint(target, { colour, widthPx, points }) {
  target.globalCompositeOperation = colour ? "source-over" : "destination-out";
  Object.assign(target, {
    strokeStyle: colour || "#000",
    lineWidth: widthPx,
    lineCap: "round",
    lineJoin: "round",
  });
  target.beginPath();
  target.moveTo(points[0][0] + 0.1, points[0][1]); // A line of no length would leave no dot.
  for (const [x, y] of points) target.lineTo(x, y);
  target.stroke();
}
