// @ts-check
// A finished game as one seat's review tells it: every hand at every turn, and the value of the end.

import { without } from "../cards/values.js";
import { inOrder } from "../coach/scene.js";
import { THEY, YOU } from "./reasons.js";

/**
 * @typedef {import("../game/view.js").View} View
 * @typedef {import("../solo/record.js").Review} Review
 * @typedef {import("../solo/record.js").Decision} Decision
 *
 * @typedef {object} Step The table just before an entry of the log or, for the last step, at the end.
 * @property {string[][]} hands a resigner's is empty
 * @property {string[]} discard
 * @property {Decision} [decision] if the seat under review chose this move
 *
 * @typedef {object} Extras
 * @property {View} view
 * @property {Step[]} steps
 * @property {Decision[]} mistakes the costliest first
 * @property {boolean} won
 * @property {number} outcome what the end was worth, in the review's measure
 * @property {import("./reasons.js").Voice} voice
 * @typedef {Review & Extras} Story
 */

/** @type {(view: View, review: Review) => Story} */
export function storyOf(view, review) {
  const { seat, decisions } = review;
  const won = view.result.winners.includes(seat);
  return {
    ...review,
    view,
    steps: stepsOf(view, review),
    mistakes: decisions.filter(({ verdict }) => verdict !== "good").sort((a, b) => b.loss - a.loss),
    won,
    outcome: review.measure === "chance" ? Number(won) : lead(view, seat),
    voice: seat === view.you?.seat ? YOU : THEY,
  };
}

/** @type {(view: View, review: Review) => Step[]} */
function stepsOf(view, { deal, drew, decisions }) {
  /** @type {Step[]} */
  const steps = [{ hands: deal, discard: [] }];
  for (const [turn, { seat, action, drop, took }] of view.log.entries()) {
    const { hands, discard } = steps[turn];
    const held = inOrder([...without(hands[seat], drop), ...(drew[turn] ? [drew[turn]] : took)]);
    steps.push({
      hands: hands.map((hand, other) => (other !== seat ? hand : action === "resign" ? [] : held)),
      discard: action === "play" ? drop : discard,
    });
  }
  for (const decision of decisions) steps[decision.turn].decision = decision;
  return steps;
}

/** @type {(view: View, seat: number) => number} The rivals' mean score for the deal, less the seat's own. */
function lead(view, seat) {
  /** @type {number[]} */
  const scores = view.players.map((/** @type {{scores: number[]}} */ player) => player.scores.at(-1));
  const [own] = scores.splice(seat, 1);
  return scores.reduce((sum, score) => sum + score) / scores.length - own;
}
