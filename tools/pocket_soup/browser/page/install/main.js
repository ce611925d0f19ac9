// Starts install.html, and runs what its buttons ask for, one job at a time.

import { backupName, readBackup, writeBackup } from "../shared/backup.js";
import { element } from "../shared/dom.js";
import { saveFile } from "../shared/download.js";
import { N_, onLanguage, say, startLanguage } from "../shared/language.js";
import { loadRules } from "../shared/rules.js";
import { chosenBoard, showBoard, startBoards } from "./boards.js";
import { loadCatalogue } from "./catalogue.js";
import { install, LOOKING } from "./installing.js";
import { Link, NoAnswer } from "./link.js";
import { chosenOffers, leaveOff, nameAt, offerCopy } from "./pantries.js";
import { Remote } from "./remote.js";
import { Failure, requireConsent, show, showFailure } from "./status.js";

/** @import { Sentence } from "./status.js" */

/** @type {{port?: SerialPort, serialNumber?: string, titles: Record<string, string>}} */
let listed = { titles: {} };

startLanguage();
start().catch(showFailure);

async function start() {
  await Promise.all([loadCatalogue(), loadRules()]);
  startBoards();
  await chosenOffers();
  if (!navigator.serial) {
    const needs = isSecureContext
      ? N_(
          "This browser cannot reach a USB board. Use Chrome or Edge on a computer, Firefox 151 or later, or Chrome 148 or later on Android.",
        )
      : N_(
          "A page can reach a USB board only from an https address, in a browser such as Chrome or Edge.",
        );
    show("failed", [needs], [N_("The command pocket-soup flash works too.")]);
    return;
  }
  element("install").onclick = () => work(putOn);
  element("look").onclick = () => work(look);
  element("backup").onclick = () => work(saveCopy);
  element("restore").onclick = () => element("backup-file").click();
  element("backup-file").onchange = () => openCopy().catch(showFailure);
  addEventListener("storage", chosenOffers);
  onLanguage(chosenOffers);
  onLanguage(drawListed);
  setBusy(false);
  show("ready");
}

/**
 * @param {(link: Link) => Promise<Sentence[]>} job
 * @param {SerialPort} [port] With none the browser asks, so that no board is ever guessed.
 */
async function work(job, port) {
  setBusy(true);
  show("working", [LOOKING]);
  try {
    const link = new Link(port ?? (await navigator.serial.requestPort().catch(noPort)));
    await link.open();
    show("done", ...(await job(link).finally(() => link.finish())));
  } catch (error) {
    showFailure(error);
  } finally {
    setBusy(false);
  }
}

/** Somebody who closes the browser's list has seldom found their board in it. @returns {never} */
function noPort() {
  throw new NoAnswer();
}

/** @param {Link} link */
async function putOn(link) {
  const done = await install(link, { ...chosenBoard(), ...(await chosenOffers()) });
  await offerCopy();
  if (done.board) showBoard(done.board);
  await list(done.remote, done.titles);
  return done.news;
}

/** @param {Link} link @returns {Promise<Sentence[]>} */
async function look(link) {
  await list(await Remote.meet(link));
  const n = Object.keys(listed.titles).length;
  return [[N_("Your own pantries on this board: {n}."), { n }]];
}

/** @param {Link} link @param {string} path @param {string} name @returns {Promise<Sentence[]>} */
async function remove(link, path, name) {
  const remote = await Remote.meet(link);
  if (remote.survey.serial_number !== listed.serialNumber || !(path in remote.survey.pantries)) {
    await list(remote);
    throw new Failure([N_("This is not the board that was listed. Nothing was changed.")]);
  }
  await requireConsent([N_("Remove the pantry {name} from the board?"), { name }]);
  await remote.call("plan", { remove: [path] });
  await remote.carryOut([]);
  await Promise.all([list(remote), leaveOff(path)]);
  return [[N_("{name} is removed from the board."), { name }]];
}

/** @param {Link} link @returns {Promise<Sentence[]>} */
async function saveCopy(link) {
  const remote = await Remote.meet(link);
  await list(remote);
  show("working", [N_("Copying…")]);
  const files = Object.entries(await remote.keepsakes());
  const pantries = files.filter(([path]) => path in listed.titles);
  const saved = files.filter(([path]) => path.startsWith("saves/"));
  const backup = writeBackup({
    pantries: pantries.map(([path, bytes]) => ({ name: nameAt(path), bytes })),
    saves: Object.fromEntries(saved.map(([path, bytes]) => [path.slice("saves/".length), bytes])),
  });
  const file = backupName();
  saveFile(backup, file);
  return [[N_("The copy is saved as {file}."), { file }]];
}

/** It waits for Install, as a browser offers its ports only straight after a click. */
async function openCopy() {
  const input = element("backup-file", HTMLInputElement);
  const [file] = input.files ?? [];
  input.value = "";
  if (!file) return;
  await offerCopy(await readBackup(file));
  show("ready", [N_("Press Install to put {file} on a board."), { file: file.name }]);
  element("install").focus();
}

/** @param {Remote} remote @param {Record<string, string>} [known] The titles, if they were asked for. */
async function list(remote, known) {
  const titles = known ?? (await remote.call("titles"));
  listed = { port: remote.link.port, serialNumber: remote.survey.serial_number, titles };
  drawListed();
}

function drawListed() {
  const rows = Object.keys(listed.titles)
    .sort()
    .map((path) => {
      const name = listed.titles[path] || nameAt(path);
      const button = Object.assign(document.createElement("button"), {
        textContent: say("Remove"),
      });
      button.disabled = element("install", HTMLButtonElement).disabled;
      button.onclick = () => work((link) => remove(link, path, name), listed.port);
      const row = document.createElement("li");
      row.append(Object.assign(document.createElement("span"), { textContent: name }), button);
      return row;
    });
  element("on-board").replaceChildren(...rows);
}

/** @param {boolean} isBusy */
function setBusy(isBusy) {
  for (const control of document.querySelectorAll("main :is(button, select):not(#answers *)")) {
    control.toggleAttribute("disabled", isBusy);
  }
  window.onbeforeunload = isBusy ? (event) => event.preventDefault() : null;
}
