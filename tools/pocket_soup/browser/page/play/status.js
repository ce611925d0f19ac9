// Every sentence that the status line can show.

import { N_, onLanguage, say } from "../shared/language.js";

const SENTENCES = {
  starting: N_("Warming up the soup…"),
  dark: N_("Resting. Press any button to light the screen."),
  asleep: N_("Asleep. Press A to wake it."),
  elsewhere: N_("Another tab is playing. Press A to play here."),
  off: N_("Switched off. Your game is saved."),
  offUnsaved: N_("Switched off. Your game could not be saved."),
  unsaved: N_("This browser will not keep saves, so a reload loses your game."),
  crashed: N_("The handheld stopped ({reason}). Switch it on to try again."),
  notLoaded: N_("Pocket Soup could not be loaded ({reason}). Reload to try again."),
  noWebAssembly: N_("This browser has no WebAssembly, or has it switched off. Pocket Soup needs it: try another."),
};

let explained = ["starting"];

onLanguage(() => explain(...explained));

/** Show the sentence of that name, or with null none. */
export function explain(name, reason = "") {
  explained = [name, reason];
  const status = document.getElementById("status");
  const sentence = name ? say(SENTENCES[name]).replace("{reason}", () => reason) : "";
  // A screen reader would say it again at every tick.
  if (status.textContent !== sentence) status.textContent = sentence;
}
