// An install, from start to end: meet the board, plan, ask, copy, and hear that the game starts.

import { crc32 } from "../shared/data.js";
import { language, N_ } from "../shared/language.js";
import { inheriting, joinBytes, picturesOf, withoutColour, writePantry } from "../shared/pantry.js";
import { readDraft, removeDraft, writeDraft } from "../shared/store.js";
import { boardLike, boardWith, CATALOGUE, firmwareFor, hasColour, PROFILE } from "./catalogue.js";
import { asText, Lost, NoAnswer } from "./link.js";
import { offerMicroPython, requireChip } from "./micropython.js";
import { nameAt } from "./pantries.js";
import { digestOf, Refusal, Remote } from "./remote.js";
import { Failure, requireConsent, show } from "./status.js";

/** @import { Files } from "./catalogue.js" */
/** @import { Link } from "./link.js" */
/** @import { Offer } from "./pantries.js" */
/** @import { Sentence } from "./status.js" */

/**
 * @typedef {object} Wishes
 * @property {string} board
 * @property {boolean} isNamed If nobody chose the board, one that has the game keeps its profile.
 * @property {Record<string, Offer>} pantries By their paths on a board.
 * @property {Files} saves
 */

export const LOOKING = N_("Looking at the board…");
const START_MS = 30_000;
const LATE_NEWS_MS = 300;
const QUOTED_LINES = 6;
const OWN_WIRING = N_(
  "The board is set up for wiring of its own. Replace that with the board that you chose?",
);
/** @type {Record<string, string>} */
const QUESTIONS = {
  stranger: N_("The board has somebody else’s {path}. Replace it? A copy stays there as {backup}."),
  pantry: N_("The board has a different pantry called {name}. Replace it?"),
  save: N_("The board has saves of its own. Replace them with those in the copy?"),
};

/**
 * Return the board as it was met, its pantries' titles afterwards, and what there is to tell.
 * @param {Link} link
 * @param {Wishes} wishes
 */
export async function install(link, wishes) {
  const { remote, wiring, held } = await prepared(link, wishes);
  /** @type {Files} */
  const files = { ...held, ...wishes.saves, ...(await firmwareFor(wiring.board, wiring.text)) };
  if (!(remote.survey.installed || held[PROFILE]) && language() !== "en") {
    files["soup/language"] = joinBytes([language()]);
  }
  for (const [path, pantry] of Object.entries(wishes.pantries)) {
    const old = path in remote.survey.pantries ? await remote.indexLine(path) : held[path];
    const heir = old ? inheriting(pantry, old) : pantry;
    const isAsItWas = heir.things.every((it, at) => it.former === pantry.things[at].former);
    const bytes = isAsItWas ? pantry.bytes : writePantry(heir);
    files[path] = hasColour(wiring.profile) ? bytes : withoutColour(bytes);
  }
  const plan = await remote.call("plan", await orderFor(files, wishes.pantries));
  await requireAnswers(plan);

  show("working", [N_("Copying…")]);
  await remote.carryOut(plan.writes.map((/** @type {string} */ path) => files[path]));
  await removeDraft(heldKey(remote)).catch(() => {}); // A private window has none.
  const titles = await remote.call("titles");
  const news = await startGame(remote);
  for (const [path, backup] of Object.entries(plan.backups)) {
    news.push([N_("The old {path} is kept on the board as {backup}."), { path, backup }]);
  }
  return { remote, titles, news, board: boardWith(wiring.profile) };
}

/**
 * Meet a board that can run the game, after giving it MicroPython if need be.
 * @param {Link} link
 * @param {Wishes} wishes
 */
async function prepared(link, wishes) {
  /** @type {Awaited<ReturnType<typeof meet>> | undefined} */
  let met;
  try {
    met = await meet(link, wishes);
    await met.remote.call("require_fit", met.wiring.pins);
    return met;
  } catch (cause) {
    if (!(cause instanceof NoAnswer || cause instanceof Refusal)) throw cause;
    const isKept = met && (await holdKeepsakes(met.remote, met.held));
    await offerMicroPython(link, met?.wiring ?? CATALOGUE.boards[wishes.board], cause, isKept);
  }
  show("working", [LOOKING]);
  return meet(link, wishes, Boolean(met));
}

/**
 * Return a board, the wiring that it is to get, and what was taken from it before an erase.
 * @param {Link} link
 * @param {Wishes} wishes
 */
async function meet(link, { board, isNamed }, hasAgreed = false) {
  const remote = await Remote.meet(link);
  const { profile, chip } = remote.survey;
  /** @type {Files} */
  const held = (!profile && (await readDraft(heldKey(remote)).catch(() => null))) || {};
  const text = profile
    ? await remote.call("profile_text")
    : new TextDecoder().decode(held[PROFILE]);
  const own = profile ?? JSON.parse(text || "null");
  const like = own && !isNamed && (boardWith(own) ?? boardLike(own));
  const wiring = like
    ? { board: like, profile: own, pins: boardWith(own) ? CATALOGUE.boards[like].pins : {}, text }
    : { board, ...CATALOGUE.boards[board] };
  requireChip(CATALOGUE.chips[chip ?? ""]?.title ?? chip?.toUpperCase(), wiring);
  if (own && !like && !boardWith(own) && !hasAgreed) await requireConsent([OWN_WIRING]);
  return { remote, wiring, held };
}

/**
 * Keep a board's own files in this browser, where they outlive a pulled cable or a closed tab.
 * @param {Remote} remote
 * @param {Files} held
 */
async function holdKeepsakes(remote, held) {
  const files = { ...held, ...(await remote.keepsakes()) };
  if (!(remote.survey.profile || Object.keys(files).length)) return false;
  const profile = held[PROFILE] ?? joinBytes([await remote.call("profile_text")]);
  await writeDraft(heldKey(remote), { ...files, [PROFILE]: profile });
  return true;
}

/** @param {Remote} remote */
function heldKey(remote) {
  return `board ${remote.survey.serial_number}`;
}

/** Return an order, as flashing/on_board/plan.py takes it. @param {Files} files @param {Wishes["pantries"]} pantries */
async function orderFor(files, pantries) {
  /** @type {Record<string, [number, string]>} */
  const listed = {};
  for (const [path, bytes] of Object.entries(files)) {
    listed[path] = [bytes.length, await digestOf(bytes)];
  }
  const things = Object.entries(pantries).map(([path, { things }]) => [
    path,
    things.map((it) => [it.name, crc32(picturesOf(it, "oneBit")[0] ?? it.oneBit)]),
  ]);
  const main = new TextDecoder().decode(files["main.py"]);
  return { files: listed, main, things: Object.fromEntries(things) };
}

/**
 * Ask all of a plan's questions as one, since a no to any of them stops the whole.
 * @param {{questions: string[][], backups: Record<string, string>}} plan
 */
async function requireAnswers({ questions, backups }) {
  const firstSave = questions.find(([kind]) => kind === "save");
  /** @type {Sentence[]} */
  const sentences = questions
    .filter((question) => question[0] !== "save" || question === firstSave)
    .map(([kind, path]) => [QUESTIONS[kind], { path, backup: backups[path], name: nameAt(path) }]);
  if (sentences.length) await requireConsent(...sentences);
}

/**
 * Restart the board, and return only once it has said that the game runs.
 * @param {Remote} remote
 * @returns {Promise<Sentence[]>}
 */
async function startGame({ link, survey }) {
  const { verdict, running, stopped, noDisplay } = CATALOGUE.heard;
  show("working", [N_("Starting the game…")]);
  await link.restart();
  try {
    await link.hear(verdict, START_MS);
  } catch (error) {
    if (!(error instanceof Lost)) throw error;
    await link.followReset();
    await link.hear(verdict, START_MS);
  }
  if (!link.heard.includes(running) || (await link.hear(stopped, LATE_NEWS_MS))) {
    const lastWords = asText(link.heard).trim().split("\n").slice(-QUOTED_LINES).join("\n");
    throw new Failure([causeOfSilence(link.heard, survey.other_programs)], { lastWords });
  }
  return link.heard.includes(noDisplay)
    ? [
        [
          N_(
            "The game is installed, but no display answers. Check that you chose the right board, and any wires.",
          ),
        ],
      ]
    : [[N_("Pocket Soup is running.")]];
}

/** @param {string} heard @param {string[]} otherPrograms */
function causeOfSilence(heard, otherPrograms) {
  if (heard.includes("Brownout")) {
    return N_(
      "The game did not start, because its power is too weak. Try another cable or USB socket.",
    );
  }
  if (otherPrograms.includes("boot.py")) {
    return N_(
      "The game did not start. The board has a boot.py, which runs first and is the likely cause.",
    );
  }
  return N_("The game did not start. Press the board’s reset button, or install again.");
}
