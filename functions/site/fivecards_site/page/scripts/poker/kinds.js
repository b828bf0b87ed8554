// @ts-check
// Hold'em's 1,326 combos, such as "AhKh", and their 169 kinds, such as "AKs". Values count from 0 for the ace.

/** @typedef {Map<string, number>} Weights a range: its combos, each with a weight above 0 and up to 1 */

export const LETTERS = "AKQJT98765432";
export const ALL_COMBOS = 1326;
const SUITS = [..."shdc"];

/** As the grid has them, row by row: the pairs on the diagonal, and the suited kinds above it. */
export const KINDS = [...LETTERS].flatMap((one, row) =>
  [...LETTERS].map((other, column) =>
    row === column ? one + other : row < column ? `${one}${other}s` : `${other}${one}o`,
  ),
);

/** The order by which the service reads "15%". */
export const BEST_FIRST = `
AA KK QQ JJ TT 99 88 AKs 77 AQs AJs AKo ATs AQo AJo KQs 66 A9s ATo KJs A8s KTs KQo A7s A9o KJo 55 QJs K9s
A5s A6s A8o KTo QTs A4s A7o K8s A3s QJo K9o A5o A6o Q9s K7s JTs A2s QTo 44 A4o K6s K8o Q8s A3o K5s J9s Q9o
JTo K7o A2o K4s Q7s K6o K3s T9s J8s 33 Q6s Q8o K5o J9o K2s Q5s T8s K4o J7s Q4s Q7o T9o J8o K3o Q6o Q3s 98s
T7s J6s K2o 22 Q2s Q5o J5s T8o J7o Q4o 97s J4s T6s J3s Q3o 98o 87s T7o J6o 96s J2s Q2o T5s J5o T4s 97o 86s
J4o T6o 95s T3s 76s J3o 87o T2s 85s 96o J2o T5o 94s 75s T4o 93s 86o 65s 84s 95o T3o 92s 76o 74s T2o 54s 85o
64s 83s 94o 75o 82s 73s 93o 65o 53s 63s 84o 92o 43s 74o 72s 54o 64o 52s 62s 83o 42s 82o 73o 53o 63o 32s 43o
72o 52o 62o 42o 32o
`
  .trim()
  .split(/\s/);

/**
 * The one spelling of two cards.
 * @param {string} one such as "Kh"
 * @param {string} other
 */
export function comboOf(one, other) {
  /** @param {string} card */
  const place = (card) => 4 * LETTERS.indexOf(card[0]) + SUITS.indexOf(card[1]);
  return place(one) < place(other) ? one + other : other + one;
}

/**
 * @param {string} kind where "AK" is both "AKs" and "AKo"
 * @returns {string[]}
 */
export function combosOf([high, low, suited]) {
  /** @type {(one: number, other: number) => boolean} */
  const fits = (one, other) => (high === low ? one < other : suited !== (one === other ? "o" : "s"));
  return SUITS.flatMap((first, one) =>
    SUITS.filter((_, other) => fits(one, other)).map((second) => high + first + low + second),
  );
}

/**
 * @param {Weights} range
 * @param {string} kind
 * @returns {{weight: number, mixed: boolean}} its combos' mean weight, and whether their weights differ
 */
export function weightOf(range, kind) {
  const weights = combosOf(kind).map((combo) => range.get(combo) ?? 0);
  const mixed = weights.some((weight) => weight !== weights[0]);
  return {
    weight: mixed ? weights.reduce((sum, weight) => sum + weight) / weights.length : weights[0],
    mixed,
  };
}

/**
 * @param {string} combo
 * @returns {string[]} its cards as the API writes them
 */
export function cardsOf(combo) {
  return [combo.slice(0, 2), combo.slice(2)].map((card) => card.toUpperCase().replace("T", "10"));
}
