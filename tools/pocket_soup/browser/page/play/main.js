// Starts the game's page.

import { element, opens } from "../shared/dom.js";
import { startLanguage } from "../shared/language.js";
import { sitePantries } from "../shared/store.js";
import { fetchFirmware, fetchRuntime, firstHandheld, rememberHandheld } from "./firmware.js";
import { Handheld } from "./handheld.js";
import { explain, reasonOf } from "./status.js";
import { Switch } from "./switch.js";

startLanguage();
opens(element("help"), element("guide", HTMLDialogElement));
for (const dialog of document.querySelectorAll("dialog")) {
  // Closing hands the focus back to the dialog's button, and Enter should mean A again.
  dialog.addEventListener("close", () => {
    if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
  });
}

if (typeof WebAssembly !== "object") explain("noWebAssembly");
else play().then(keepOffline, (error) => explain("notLoaded", reasonOf(error)));

async function play() {
  const [{ name, hasChoice }] = await Promise.all([
    firstHandheld(),
    fetchRuntime(),
    sitePantries(),
  ]);
  const handheld = new Handheld(await fetchFirmware(name));
  const colour = new Switch("colour", async (on) => {
    const wanted = on ? "colour" : "pocket";
    const firmware = await fetchFirmware(wanted).catch(() => null);
    if (colour.on !== on) return; // It was flipped again meanwhile.
    if (firmware) {
      rememberHandheld(wanted);
      handheld.changeTo(firmware);
    } else {
      colour.on = !on;
    }
  });
  colour.on = name === "colour";
  colour.element.hidden = !hasChoice;
}

/** Browsers allow a worker only over HTTPS or from this computer. Without one the page still plays. */
async function keepOffline() {
  if (location.protocol === "file:" || !navigator.serviceWorker) return;
  // Not `ready`, which never comes to a page that was opened without its last slash.
  const registration = await navigator.serviceWorker.register("offline.js").catch(console.warn);
  const tell = () => (element("offline").hidden = !registration?.active);
  (registration?.installing ?? registration?.waiting)?.addEventListener("statechange", tell);
  tell();
}
