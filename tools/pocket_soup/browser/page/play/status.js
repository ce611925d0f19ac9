// Every sentence that the status line can show.

import { element } from "../shared/dom.js";
import { N_, onLanguage, say } from "../shared/language.js";

const SENTENCES = {
  starting: N_("Warming up the soup…"),
  dark: N_("Resting. Press any button to light the screen."),
  asleep: N_("Asleep. Press A to wake it."),
  elsewhere: N_("Another tab is playing. Press A to play here."),
  off: N_("Switched off. Your game is saved."),
  offUnsaved: N_("Switched off. Your game could not be saved."),
  unsaved: N_("This browser will not keep saves, so a reload loses your game."),
  noVoice: N_("This device has no voice of its own for this language."),
  crashed: N_("The handheld stopped ({reason}). Switch it on to try again."),
  notLoaded: N_("Pocket Soup could not be loaded ({reason}). Reload to try again."),
  noWebAssembly: N_(
    "This browser has no WebAssembly, or has it switched off. Pocket Soup needs it: try another.",
  ),
};
/** @type {Partial<typeof SENTENCES>} */
const BY_TOUCH = {
  dark: N_("Resting. Touch the screen to light it."),
  asleep: N_("Asleep. Touch the screen to wake it."),
  elsewhere: N_("Another tab is playing. Touch the screen to play here."),
};

/** @typedef {keyof typeof SENTENCES} Status */

/** @type {Parameters<typeof explain>} */
let explained = ["starting"];
onLanguage(() => explain(...explained));

/**
 * Show the sentence of that name, or with null none.
 * @param {Status | null} name
 */
export function explain(name, reason = "") {
  explained = [name, reason];
  const byTouch = element("device").dataset.input === "touch";
  const english = name && ((byTouch && BY_TOUCH[name]) || SENTENCES[name]);
  const sentence = english ? say(english, { reason }) : "";
  // A screen reader would say it again at every tick.
  if (element("status").textContent !== sentence) element("status").textContent = sentence;
}

/** @param {unknown} error Of a Python traceback, only the last line is for people. */
export function reasonOf(error) {
  const text = error instanceof Error ? error.message : String(error);
  return text.trim().split("\n").at(-1);
}
