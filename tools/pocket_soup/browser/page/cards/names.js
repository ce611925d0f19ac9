// Cards' names: from files and typing, as the device will show them, and what is wrong with them.

import { say } from "../shared/language.js";
import {
  folded,
  isBlank,
  isDeviceName,
  isDrawable,
  lettersOf,
  nearestSpelling,
  RULES,
} from "../shared/rules.js";

/** @import { Card } from "./card.js" */

const EMOJI = /^(?![©®™]$).*(\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3)/u;

/** Return a text's emoji, and the name that is left. @param {string} text */
export function splitEmoji(text) {
  const letters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  const name = tidy(letters.filter((letter) => !EMOJI.test(letter)).join(""));
  return { emoji: letters.filter((letter) => EMOJI.test(letter)), name };
}

/** One kind of space, and none of the unseen marks that come with pasting. @param {string} text */
export function tidy(text) {
  return text
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/(?!\xad)\p{Cf}/gu, "")
    .trim();
}

/** Return the name of a file's card, which is none if a device made it up. @param {string} file @param {Card[]} others */
export function nameOfFile(file, others) {
  const stem = file.replace(/(\.(png|jpe?g|hei[cf]|webp|svg|gif|avif|bmp))+$/i, "");
  const { name } = splitEmoji(stem.replaceAll("_", " "));
  const isMadeUp = new RegExp(`^(?:${RULES.madeUpName})$`, "iu").test(stem);
  const isTaken = others.some((other) => isSameName(other.name, name));
  return isMadeUp || isTaken || lettersOf(name).length > RULES.longestName ? "" : name;
}

/** Return a card's name as the device holds it: none, where it lacks the letters. @param {Card} card @param {Card[]} cards */
export function deviceName(card, cards) {
  if (isDeviceName(card.name)) return card.name;
  const spelling = nearestSpelling(card.name);
  const isOwn = cards.every((other) => other === card || nearestSpelling(other.name) !== spelling);
  return isOwn && isDeviceName(spelling) ? spelling : "";
}

/** Return the name for the page and for paper, which have every letter. @param {Card} card */
export function readableName({ name }) {
  return isBlank(name) ? "" : name;
}

/** Return why a pantry with this card cannot be kept, or "". @param {Card} card @param {Card[]} cards */
export function faultOf(card, cards) {
  const letters = lettersOf(card.name);
  const letter = letters.find((each) => !isDrawable(each));
  const others = cards.filter((other) => other !== card);
  if (!card.oneBit.length && !letters.length) return say("A card needs a name or a picture.");
  if (!card.oneBit.length && letter) {
    return say("The handheld cannot draw “{letter}”. Such a name needs a picture or an emoji.", {
      letter,
    });
  }
  if (!letter && letters.length > RULES.longestName) {
    return say("This name is too long. The most letters it can have is {n}.", {
      n: RULES.longestName,
    });
  }
  if (others.some((other) => isSameName(other.name, card.name)))
    return say("Two cards have this name. Change one.");
  if (others.some((other) => drawTheSame(card, other)))
    return say("Two cards look the same. Change or remove one.");
  return "";
}

/** @param {string} one @param {string} other */
function isSameName(one, other) {
  return one !== "" && folded(lettersOf(one).join("")) === folded(lettersOf(other).join(""));
}

/** By the small picture, which is all that Stone Soup has to tell pairs by. @param {Card} one @param {Card} other */
function drawTheSame(one, other) {
  const small = one.oneBit.subarray(0, 2 + RULES.oneBitPx[0] ** 2 / 8);
  return small.length > 0 && small.every((byte, at) => byte === other.oneBit[at]);
}
