// Which language the pages speak, and putting one into it. A visitor's choice outranks the site's.

import { fingerprint, fromBase64 } from "./data.js";
import { element, opens } from "./dom.js";
import { readNote, savesIn, writeNote } from "./notes.js";

const SPOKEN_ATTRIBUTES = ["aria-label", "title", "alt", "placeholder"];

/** @type {Map<Node, string>} Of each text node and attribute, as the page was written. */
const englishOf = new Map();
/** @type {((code: string) => void)[]} */
const listeners = [];

/** Return the code of the language that is showing. */
export function language() {
  return document.documentElement.lang;
}

/**
 * Translate a sentence, and fill in its {fields}.
 * @param {string} english
 * @param {Record<string, string | number>} fields
 */
export function say(english, fields = {}) {
  const sentence = WORDS.languages[language()].sentences[english] ?? english;
  return sentence.replace(/\{(\w+)\}/g, (whole, name) => String(fields[name] ?? whole));
}

/**
 * Mark a sentence for the translators, to be said later.
 * @param {string} english
 */
export function N_(english) {
  return english;
}

/** @param {(code: string) => void} listener Called after each change of language. */
export function onLanguage(listener) {
  listeners.push(listener);
}

/** Translate the page as it was written, and let `#language` offer the others. */
export function startLanguage() {
  document.body.append(chooser());
  for (const each of document.querySelectorAll("body *:not([translate=no], [translate=no] *)")) {
    const texts = [...each.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    const attributes = SPOKEN_ATTRIBUTES.map((name) => each.getAttributeNode(name));
    for (const node of [...texts, ...attributes]) {
      if (node?.nodeValue?.trim()) englishOf.set(node, node.nodeValue);
    }
  }
  show(firstLanguage());
  const follow = () => show(known(readNote("language")) ?? language());
  addEventListener("storage", follow);
  addEventListener("pageshow", follow);
}

/** @param {string} code The visitor's own choice, which stays. */
export function chooseLanguage(code) {
  writeNote("language", code);
  show(code);
}

/** @param {string} code */
function show(code) {
  if (document.querySelector("#languages [aria-current]")?.getAttribute("lang") === code) return;
  document.documentElement.lang = code;
  for (const [node, written] of englishOf) {
    node.nodeValue = written.replace(/\S(.*\S)?/s, (english) => say(english.replace(/\s+/g, " ")));
  }
  for (const button of document.querySelectorAll("#languages button")) {
    button.ariaCurrent = button.getAttribute("lang") === code ? "true" : null;
  }
  for (const listener of listeners) listener(code);
}

function firstLanguage() {
  // A served `play --language` adds a mark that is new each time, and so overrules a choice once.
  const [named, mark] = WORDS.named?.split(" ") ?? [];
  if (mark && mark !== readNote("overruled")) {
    writeNote("overruled", mark);
    writeNote("language", named);
  }
  const chosen = known(readNote("language")) ?? chosenInSettings();
  if (chosen) writeNote("language", chosen);
  const wishes = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]);
  return chosen ?? named ?? wishes.map((tag) => tag.toLowerCase()).find(known) ?? "en";
}

/** Release 1.1.0 kept a choice only in the device's settings, beside the default that it replaced. */
function chosenInSettings() {
  const settings = new DataView(fromBase64(savesIn(readNote("saves")).settings ?? "").buffer);
  if (settings.byteLength < 19) return undefined;
  const [chosen, usual] = [settings.getUint32(7, true), settings.getUint32(11, true)];
  if (chosen === usual) return undefined;
  return Object.keys(WORDS.languages).find((code) => fingerprint(code) === chosen);
}

/** @param {string | null} code */
function known(code) {
  return code && Object.hasOwn(WORDS.languages, code) ? code : undefined;
}

function chooser() {
  /** @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, of: object) => HTMLElement} */
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const choices = make("div", { id: "languages" });
  choices.setAttribute("translate", "no");
  for (const [code, { name }] of Object.entries(WORDS.languages)) {
    const onclick = () => chooseLanguage(code);
    choices.append(make("button", { lang: code, textContent: name, onclick }));
  }
  const form = make("form", { method: "dialog" });
  form.append(choices, make("button", { textContent: N_("Close") }));
  const dialog = Object.assign(document.createElement("dialog"), { id: "chooser" });
  dialog.setAttribute("aria-label", N_("Language"));
  dialog.append(form);
  opens(element("language"), dialog);
  return dialog;
}
