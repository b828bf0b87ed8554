// @ts-check
// The coach's hint in a player's words, each reason a fact about the table.

import { element } from "../base/dom.js";
import { without } from "../cards/values.js";
import { any, capital, figure, inPoints, moveWords, the } from "../coach/phrases.js";
import { DECLARING_LIMIT, HIGH, holds, LOW, points, sceneOf, worth } from "../coach/scene.js";

/**
 * @typedef {import("../coach/scene.js").Scene} Scene
 * @typedef {import("../coach/phrases.js").ValuedMove} ValuedMove
 * @typedef {{turn: number, measure: import("../coach/phrases.js").Measure, moves: ValuedMove[]}} Hint
 */

/**
 * The best move or, if other cards are picked, how they compare with it.
 * @param {import("../game/view.js").View} view
 * @param {Hint} hint for its turn
 * @param {string[]} picked
 * @returns {import("../base/dom.js").Content}
 */
export function hintWords(view, { turn, measure, moves }, picked) {
  const scene = sceneOf(view, view.you.seat, turn, view.you.hand);
  const [best] = moves;
  const value = figure(best.value, measure);
  const advised = element("b", {}, `${capital(moveWords(best.move, scene))}.`);
  /** @type {(valued: ValuedMove) => boolean} */
  const isPicked = ({ move }) =>
    "drop" in move && move.drop.length === picked.length && worth(move.drop[0]) === worth(picked[0]);
  const own = moves.find(isPicked);
  if (own && !isPicked(best)) {
    return [advised, ` That gives ${value}, and your pick ${figure(own.value, measure)} at best.`];
  }
  const declaring = moves.find(({ move }) => "declare" in move);
  const why = declaring && declaring !== best ? "Declaring now is worth less" : reason(scene, best.move);
  const outlook = measure === "chance" ? `You win ${value} of the time against` : `Expect ${value} on`;
  return [advised, why && ` ${why}.`, ` ${outlook} strong rivals.`];
}

/** @type {(scene: Scene, move: import("../coach/scene.js").Move) => string | undefined} */
function reason({ hand, discard, previousHolds, nextHolds, left }, move) {
  if ("declare" in move) {
    return points(hand) ? "While you wait, a rival may get lower" : "With no points, that always wins";
  }
  const kept = without(hand, move.drop);
  if (move.draw === "discard") {
    const total = points(kept) + points(discard);
    if (total <= DECLARING_LIMIT) return `That leaves ${inPoints(total)}, few enough to declare`;
    const value = worth(discard[0]);
    if (value && holds(kept, value)) return "It matches yours, and equal cards go in one turn";
    if (points(discard) <= LOW) return `That adds ${inPoints(points(discard))}, and most cards add more`;
  }
  const groups = kept.map((card) => hand.filter((other) => worth(other) === worth(card)));
  const heavier = groups.filter((group) => points(group) > points(move.drop));
  if (heavier.length === 0) return "No drop sheds more points";
  const [wanted, feared] = [previousHolds, nextHolds].map((known) =>
    heavier.find(([card]) => known[worth(card)] && !known[worth(move.drop[0])]),
  );
  if (wanted) return `The player before you took ${any(worth(wanted[0]))}, and may drop it for you`;
  if (feared) return `The next player could match ${the(feared)}`;
  const high = heavier.findLast(([card]) => worth(card) >= HIGH && left[worth(card)]);
  if (high && high.length === 1) return `Rivals drop high cards, so you may match ${the(high)} later`;
}
