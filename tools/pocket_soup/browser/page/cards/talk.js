// The page's side of the talk: doing one job at a time, saying how it went, and asking first.

import { element } from "../shared/dom.js";

const status = element("status");
const instead = element("instead");
const cards = element("cards");
/** @type {Promise<unknown>} */
let lastJob = Promise.resolve();

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children Text stays text.
 */
export function make(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * Do this after all earlier jobs, so that Keep waits for the photos. What it throws is said.
 * @param {() => unknown} job
 */
export function inTurn(job) {
  const own = lastJob
    .then(job)
    .catch(complain)
    .then(() => {
      cards.ariaBusy = String(lastJob !== own);
    });
  lastJob = own;
  cards.ariaBusy = "true";
}

/** The same for a job that the person asked for, whose outcome replaces the last one's. @param {() => unknown} job */
export function afresh(job) {
  inTurn(() => {
    unsay();
    return job();
  });
}

export function unsay() {
  status.replaceChildren();
  instead.hidden = true;
}

/** @param {string} id Of a button. @param {() => unknown} job */
export function onPress(id, job) {
  element(id).addEventListener("click", () => afresh(job));
}

/** @param {string} id Of a file input. @param {(files: File[]) => unknown} job */
export function onFiles(id, job) {
  const input = element(id, HTMLInputElement);
  const take = () => {
    const files = [...(input.files ?? [])];
    input.value = ""; // So that the same file can be chosen again.
    if (files.length) afresh(() => job(files));
  };
  input.addEventListener("change", take);
  take(); // Some may have been chosen while this script was on its way.
}

/** Say a sentence, and return its paragraph. @param {string} sentence */
export function tell(sentence, className = "") {
  const said = [...status.children].find((each) => each.textContent === sentence);
  return said ?? status.appendChild(make("p", { className }, sentence));
}

/** Offer another outcome of the last job, until the next. @param {string} label @param {() => unknown} job */
export function offerInstead(label, job) {
  Object.assign(instead, { textContent: label, hidden: false, onclick: () => afresh(job) });
}

/** @param {unknown} error */
export function complain(error) {
  tell(error instanceof Error ? error.message : String(error), "fault");
}

/** @param {string} question @returns {Promise<boolean>} */
export function ask(question) {
  const dialog = element("question", HTMLDialogElement);
  element("asked").textContent = question;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "yes");
  });
}
