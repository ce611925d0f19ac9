// Choosing a board, from its picture or from the list.

import { element } from "../shared/dom.js";
import { N_, onLanguage, say } from "../shared/language.js";
import { CATALOGUE } from "./catalogue.js";

/** @type {Record<string, [picture: string, label: string]>} In the order shown. */
const LOOKS = {
  "m5stack-basic": ["m5stack-basic", "M5Stack Basic"],
  "m5stack-fire": ["m5stack-fire", "M5Stack Fire"],
  cyd: ["cyd", N_("Cheap Yellow Display, one USB socket")],
  "cyd-2usb": ["cyd-2usb", N_("Cheap Yellow Display, two USB sockets")],
  mpython: ["mpython", "mPython (HandPy) 1, 2"],
  "feather-oled": ["feather-oled", "Feather ESP32 V2 + OLED FeatherWing"],
  "heltec-v3": ["heltec-v3", "Heltec WiFi Kit 32 V3"],
  devkit: ["breadboard", "ESP32 DevKitC + SSD1306"],
  "devkit-sh1106": ["breadboard", "ESP32 DevKitC + SH1106"],
  "devkit-adafruit": ["breadboard", N_("ESP32 DevKitC with Adafruit’s pixel library")],
  "esp32-c3": ["breadboard", "ESP32-C3 + SSD1306"],
};

let isNamed = false;

export function startBoards() {
  const names = new Set([...Object.keys(LOOKS), ...Object.keys(CATALOGUE.boards)]);
  const list = element("board", HTMLSelectElement);
  for (const name of [...names].filter((it) => it in CATALOGUE.boards)) {
    const [picture, label] = LOOKS[name] ?? [
      "breadboard",
      CATALOGUE.boards[name].profile.description || name,
    ];
    const [option, caption] = [new Option("", name), document.createElement("span")];
    const button = Object.assign(document.createElement("button"), { value: name });
    button.append(
      Object.assign(new Image(), { src: `install/boards/${picture}.svg`, alt: "" }),
      caption,
    );
    button.onclick = () => choose(name);
    const relabel = () => {
      option.text = caption.textContent = say(label);
    };
    relabel();
    onLanguage(relabel);
    list.append(option);
    element("pictures").append(button);
  }
  list.onchange = () => choose(list.value);
  showBoard(CATALOGUE.usual);
}

export function chosenBoard() {
  return { board: element("board", HTMLSelectElement).value, isNamed };
}

/** Show which board is meant, which is not somebody's choice. @param {string} name */
export function showBoard(name) {
  element("board", HTMLSelectElement).value = name;
  for (const button of element("pictures").querySelectorAll("button")) {
    button.ariaPressed = String(button.value === name);
  }
}

/** @param {string} name */
function choose(name) {
  isNamed = true;
  showBoard(name);
}
