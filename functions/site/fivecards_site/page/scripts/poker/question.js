// Which call the cards on the poker page amount to, and its answer in one shape.

import { call } from "../base/api.js";
import { count } from "../game/words.js";

export const HAND_SIZES = { holdem: 2, omaha: 4, five: 5 };
export const BOARD_SIZE = 5;
const FLOP_SIZE = 3;

/**
 * @typedef {{label: string, text: string, cards: string[] | null}} Entry `cards` is null for a range
 * @typedef {{game: string, hands: Entry[], board: Entry, dead: Entry}} Question no hand is empty
 * @typedef {{equity?: number, note: string, cards?: string[], won?: boolean}} Outcome
 */

/**
 * @param {Question} question
 * @returns {string | undefined} what it still lacks
 */
export function missing({ game, hands, board }) {
  const size = HAND_SIZES[game];
  if (hands.length === 0) return "Pick or type the cards of a hand.";
  const short = hands.find(({ cards }) => cards?.length < size);
  if (short) return `${short.label} needs ${count(size - short.cards.length, "more card")}.`;
  const laid = board.cards?.length;
  if (laid > 0 && laid < FLOP_SIZE) return `The flop needs ${count(FLOP_SIZE - laid, "more card")}.`;
  if (hands.length > 1 || game === "five" || (board.text && hands[0].cards)) return;
  return "Add a second hand for the odds, or a board to rank this one.";
}

/**
 * @param {Question} question one that lacks nothing
 * @param {AbortSignal} signal
 * @returns {Promise<{summary: string, outcomes: Outcome[]}>} an outcome for each hand
 */
export async function answer({ game, hands, board, dead }, signal) {
  const post = async (path, body) => {
    const shared = game === "five" ? {} : { game, board: board.text || undefined };
    return (await call(path, { body: { ...body, ...shared }, signal })).body;
  };
  const texts = hands.map(({ text }) => text);
  if (hands.length === 1) return ranked(await post("rank", { hand: texts[0] }));
  const settled =
    game === "five" || (board.cards?.length === BOARD_SIZE && hands.every(({ cards }) => cards));
  if (settled) return shownDown(await post("showdown", { hands: texts }), hands);
  return weighed(await post("odds", { hands: texts, dead: dead.text || undefined }));
}

function ranked({ result, detail, cards, strength }) {
  return {
    summary: `${result}. Strength ${strength} of 7462.`,
    outcomes: [{ note: detail, cards, won: true }],
  };
}

function shownDown({ winners, results }, hands) {
  const who = winners.map((index) => hands[index].label).join(" and ");
  const outcomes = results.map(({ detail, cards }, index) => {
    const won = winners.includes(index);
    return { equity: won ? 1 / winners.length : 0, note: detail, cards, won };
  });
  const verb = winners.length > 1 ? "split the pot" : "wins";
  return { summary: `${who} ${verb} (${results[winners[0]].detail}).`, outcomes };
}

function weighed({ boards, results }) {
  const outcomes = results.map(({ wins, ties, equity }) => ({
    equity,
    note: `Wins ${percent(wins / boards)}, ties ${percent(ties / boards)}`,
  }));
  return {
    summary: `Exact, over all ${boards.toLocaleString("en")} ways that the cards can fall.`,
    outcomes,
  };
}

/**
 * @param {number} share
 * @returns {string} never rounded to a certainty
 */
export function percent(share) {
  if (share === 0 || share === 1) return `${100 * share}%`;
  return share < 0.001 ? "<0.1%" : share > 0.999 ? ">99.9%" : `${(100 * share).toFixed(1)}%`;
}
