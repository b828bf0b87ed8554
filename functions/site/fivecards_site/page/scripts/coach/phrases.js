// @ts-check
// Cards, moves and values in a player's words.

import { count } from "../game/words.js";
import { holds, worth } from "./scene.js";

/**
 * @typedef {"chance" | "points"} Measure
 * @typedef {{move: import("./scene.js").Move, value: number}} ValuedMove
 */

const NAMES = "joker ace 2 3 4 5 6 7 8 9 10 jack queen king".split(" ");
const NUMBERS = "no one two three four five six seven eight nine ten 11 12".split(" ");

/** @type {(text: string) => string} */
export const capital = (text) => text[0].toUpperCase() + text.slice(1);

/** @type {(number: number) => string} */
export const inPoints = (number) => (number ? count(number, "point") : "no points");

/** @type {(value: number) => string} Such as "an ace". */
export const any = (value) => `${[1, 8].includes(value) ? "an" : "a"} ${NAMES[value]}`;

/** @param {string[]} cards of one value, as in "the two 7s" */
export function the(cards) {
  const name = NAMES[worth(cards[0])];
  return cards.length === 1 ? `the ${name}` : `the ${NUMBERS[cards.length]} ${name}s`;
}

/**
 * @param {import("./scene.js").Move} move
 * @param {import("./scene.js").Scene} scene
 * @param {boolean} [past]
 */
export function moveWords(move, scene, past = false) {
  if ("declare" in move) return past ? "declared" : "declare";
  const [drop, draw, take] = past ? ["dropped", "drew", "took"] : ["drop", "draw", "take"];
  const then = move.draw === "stock" ? `${draw} from the stock` : `${take} ${the(scene.discard)}`;
  const value = worth(move.drop[0]);
  const held = holds(scene.hand, value);
  const some = `${NUMBERS[move.drop.length]} of the ${NUMBERS[held]} ${NAMES[value]}s`;
  return `${drop} ${move.drop.length < held ? some : the(move.drop)} and ${then}`;
}

/**
 * Only a certainty is shown as one.
 * @param {number} value
 * @param {Measure} measure
 */
export function figure(value, measure) {
  if (measure === "points") return `${value <= -0.05 ? "−" : "+"}${Math.abs(value).toFixed(1)} points`;
  if (value < 0.01) return "under 1%";
  return value > 0.99 && value < 1 ? "over 99%" : `${Math.round(100 * value)}%`;
}

/** @type {(one: number, other: number, measure: Measure) => string} */
export const against = (one, other, measure) =>
  `${figure(one, measure).replace(" points", "")} against ${figure(other, measure)}`;
