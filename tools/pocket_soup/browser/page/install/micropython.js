// Putting MicroPython on a board with esptool-js: making sure of the chip, asking, and erasing.

import { fromBase64 } from "../shared/data.js";
import { element } from "../shared/dom.js";
import { N_ } from "../shared/language.js";
import { CATALOGUE, loadPart } from "./catalogue.js";
import { isMicroPythonLayout, PARTITIONS_AT, readImage } from "./image.js";
import { Lost, NoAnswer } from "./link.js";
import { Failure, requireConsent, show, showProgress } from "./status.js";

/** @import { Wiring } from "./catalogue.js" */
/** @import { Image } from "./image.js" */
/** @import { Link } from "./link.js" */
/** @import { Sentence } from "./status.js" */

const [FAST_BAUD, SAFE_BAUD] = [460_800, 115_200];
const FIRST_BOOT_MS = 30_000;
const NO_MICROPYTHON = N_("The board has no MicroPython, which Pocket Soup runs on.");
const DEAF = N_(
  "The board has MicroPython, but does not answer. Press its reset button and try again.",
);
const STILL_DEAF = N_(
  "The board still does not answer. Any saves and pantries on it would be lost.",
);
const KEPT = N_("Its saves and pantries were read, and will be put back.");
const ERASE = N_("Erase the whole board, with any program on it, and install MicroPython?");

let wasDeaf = false;

/**
 * Offer MicroPython to a board that cannot run the game, for the reason that `cause` gives.
 * @param {Link} link
 * @param {Wiring} wiring
 * @param {Failure} cause
 * @param {boolean} [isKept] Whether the board's saves and pantries were read first.
 */
export async function offerMicroPython(link, wiring, cause, isKept) {
  await link.close();
  let loader = await startLoader(link.port, FAST_BAUD);
  try {
    requireChip(loader.chip.CHIP_NAME, wiring);
    const why = [cause instanceof NoAnswer ? await whySilent(loader, cause) : cause.sentence];
    const image = await agreedImage(wiring, isKept ? [...why, [KEPT], [ERASE]] : [...why, [ERASE]]);
    if (image.leastFlashMb > Number.parseInt(await loader.detectFlashSize(), 10)) {
      throw new Failure([
        N_("This image needs more flash than the board has. Take the newest one."),
      ]);
    }
    try {
      await write(loader, image);
    } catch {
      await stop(loader);
      loader = await startLoader(link.port, SAFE_BAUD).catch(() => Promise.reject(new Lost()));
      await write(loader, image);
    }
  } catch (error) {
    throw error instanceof Failure ? error : new Lost();
  } finally {
    await stop(loader);
    await link.reopen();
    await link.pressReset(); // Out of the loader.
  }
  // No Ctrl-C or reset, while MicroPython makes its filesystem.
  const boots = () => link.hear(CATALOGUE.heard.prompt, FIRST_BOOT_MS, "\r", 500);
  if (!(await boots().catch(() => link.reopen().then(boots)))) {
    throw new Failure([
      N_(
        "MicroPython is written, but has not started. Let go of BOOT, press reset, and try again.",
      ),
    ]);
  }
}

/** @param {string | undefined} found The chip's title. @param {Wiring} wiring */
export function requireChip(found, { profile }) {
  const needs = CATALOGUE.chips[profile.chip]?.title ?? "?";
  if (found === needs) return;
  const english = N_(
    "This board’s chip is {has}, but the one that you chose has an {needs}. Nothing was changed.",
  );
  throw new Failure([english, { has: found ?? "?", needs }]);
}

/**
 * Go by the chip's own word: a board that is only deaf or slow may hold a family's saves.
 * @param {any} loader
 * @param {NoAnswer} silence
 * @returns {Promise<Sentence>}
 */
async function whySilent(loader, silence) {
  if (silence.isBlank || !isMicroPythonLayout(await readPartitions(loader)))
    return [NO_MICROPYTHON];
  wasDeaf = !wasDeaf;
  if (wasDeaf) throw new Failure([DEAF]);
  return [STILL_DEAF];
}

/**
 * Return the site's image or a file that is chosen now, checked, once erasing is agreed to.
 * @param {Wiring} wiring
 * @param {Sentence[]} question
 * @returns {Promise<Image>}
 */
async function agreedImage(wiring, question) {
  const { hasImage, download } = CATALOGUE.chips[wiring.profile.chip];
  if (hasImage) {
    const content = fromBase64(await loadPart(`micropython-${wiring.profile.chip}`));
    const image = await readImage(new File([content], "MicroPython"), wiring);
    await requireConsent(...question);
    return image;
  }
  const input = element("image-file", HTMLInputElement);
  const chosen = () => input.files?.[0] && readImage(input.files[0], wiring);
  const agreed = async () => {
    await requireConsent(...question);
    while (!input.files?.length) await requireConsent([N_("Choose the file first.")], ...question);
    return chosen();
  };
  // A wrong file is refused as soon as it is chosen.
  const refused = new Promise((_, reject) => {
    input.onchange = () => chosen()?.catch(reject);
  });
  Object.assign(element("download"), { href: download, textContent: download.split("/").at(-1) });
  element("image").hidden = false;
  return Promise.race([agreed(), refused]).finally(() => {
    element("image").hidden = true;
    input.value = "";
  });
}

/** @param {SerialPort} port @param {number} baudrate */
async function startLoader(port, baudrate) {
  const { ESPLoader, Transport } = await loadPart("esptool");
  const terminal = { clean() {}, write() {}, writeLine() {} };
  const loader = new ESPLoader({ transport: new Transport(port), baudrate, terminal });
  try {
    await loader.main();
  } catch {
    await stop(loader);
    throw new NoAnswer();
  }
  return loader;
}

/** @param {any} loader */
async function readPartitions(loader) {
  const table = await loader.readFlash(PARTITIONS_AT, 1024);
  await loader.transport.read(3000); // Its checksum, which esptool-js leaves unread.
  return table;
}

/** The chip checks what was written against the image's own SHA-256 as it starts. @param {any} loader @param {Image} image */
async function write(loader, { bytes, address }) {
  show("working", [N_("Writing MicroPython…")]);
  await loader.writeFlash({
    fileArray: [{ data: bytes, address }],
    flashSize: "keep",
    eraseAll: true,
    compress: true,
    /** @type {(file: number, written: number, total: number) => void} */
    reportProgress: (_, written, total) => showProgress(written / total),
  });
}

/** @param {any} loader */
function stop(loader) {
  return loader.transport.disconnect().catch(() => {});
}
