// Starts the game's page.

import { element, opens } from "../shared/dom.js";
import { startLanguage } from "../shared/language.js";
import { start } from "./handheld.js";
import { explain } from "./status.js";

startLanguage();
opens(element("help"), element("guide", HTMLDialogElement));
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("close", () => document.activeElement.blur());
}
if (typeof WebAssembly !== "object") explain("noWebAssembly");
else start().catch((error) => explain("notLoaded", error.message));
