// Telling how the work goes: its state, progress, questions and failures.

import { element } from "../shared/dom.js";
import { N_, onLanguage, say } from "../shared/language.js";

/** @typedef {[english: string, fields?: Record<string, string | number>]} Sentence */
/** @typedef {"ready" | "working" | "asking" | "done" | "failed"} State */

/** A mishap in plain words. `cures` are those for a board that does not answer. */
export class Failure extends Error {
  /** @param {Sentence} sentence @param {{cures?: boolean, lastWords?: string}} help */
  constructor(sentence, help = {}) {
    super(sentence[0]);
    this.sentence = sentence;
    this.help = help;
  }
}

/** @type {Sentence[]} */
let showing = [];

onLanguage(draw);

/** @param {State} state @param {Sentence[]} sentences */
export function show(state, ...sentences) {
  showing = sentences;
  draw();
  element("progress").hidden = state !== "working";
  element("progress").removeAttribute("value");
  element("answers").hidden = state !== "asking";
  element("cures").hidden = element("last-words").hidden = true;
  element("install-state").dataset.state = state;
  if (state !== "ready")
    element("install-state").parentElement?.scrollIntoView({ block: "nearest" });
}

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  element("progress", HTMLProgressElement).value = share;
}

/** @param {unknown} error The errors of the shared scripts are sentences already. */
export function showFailure(error) {
  if (!(error instanceof Failure)) {
    show("failed", [error instanceof Error ? error.message : String(error)]);
    return;
  }
  show("failed", error.sentence);
  element("cures").hidden = !error.help.cures;
  element("last-words").hidden = !error.help.lastWords;
  element("last-words").textContent = error.help.lastWords ?? "";
  element("install-state").parentElement?.scrollIntoView({ block: "nearest" });
}

/**
 * Ask, and return on a yes. A no is a failure that has changed nothing.
 * @param {Sentence[]} question
 */
export async function requireConsent(...question) {
  const before = showing;
  show("asking", ...question);
  element("decline").focus();
  const agreed = await new Promise((resolve) => {
    element("agree").onclick = () => resolve(true);
    element("decline").onclick = () => resolve(false);
  });
  show("working", ...before);
  if (!agreed) throw new Failure([N_("Nothing was changed.")]);
}

function draw() {
  const lines = showing.map(([english, fields]) =>
    Object.assign(document.createElement("p"), { textContent: say(english, fields) }),
  );
  element("install-state").replaceChildren(...lines);
}
