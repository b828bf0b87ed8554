// @ts-check
// Why one move was better than another. These are the sentences of fivecards/coach/words.py.

import { without } from "../cards/values.js";
import { any, capital, inPoints, the } from "../coach/phrases.js";
import { DECLARING_LIMIT, HIGH, holds, LOW, points, worth } from "../coach/scene.js";
import { count } from "../game/words.js";

/**
 * @typedef {import("../coach/scene.js").Scene} Scene
 * @typedef {import("../coach/scene.js").Move} Move
 * @typedef {import("../coach/scene.js").Play} Play
 * @typedef {typeof YOU} Voice How to speak of the seat under review. `me` is the object of a verb.
 */

export const YOU = { I: "you", me: "you", my: "your", mine: "yours" };
export const THEY = { I: "they", me: "them", my: "their", mine: "theirs" };

const FAILED_DECLARATION = 30;
const FEW_CARDS = 3;

/**
 * At most one for the drop and one for the draw. There may be none that a few words can give.
 * @param {Scene} scene
 * @param {Move} played
 * @param {Move} best
 * @param {Voice} voice
 * @returns {string[]}
 */
export function reasons(scene, played, best, voice) {
  if ("declare" in best) return [forDeclaring(scene, voice)];
  if ("declare" in played) return [againstDeclaring(scene)];
  const taking = best.draw === "discard" && forTaking(scene, played, best, voice);
  if (taking) return [taking]; // which accounts for the drop too
  const tookInVain = played.draw === "discard" && best.draw === "stock";
  return [
    forTheDrop(scene, played.drop, best.drop, voice),
    tookInVain && againstTaking(scene, without(scene.hand, played.drop), voice),
  ].flatMap((reason) => reason || []);
}

/** @type {(scene: Scene, voice: Voice) => string} */
function forDeclaring({ hand }, { I }) {
  if (!points(hand)) return "A declaration with no points always wins";
  return `${capital(I)} had only ${inPoints(points(hand))}, and while ${I} wait a rival may get lower`;
}

/** @param {Scene} scene */
function againstDeclaring({ hand, fewestCards, inMatch }) {
  const fails = `declares and fails scores ${FAILED_DECLARATION} more`;
  if (!points(hand)) return `A rival who ${fails}, so it can pay to wait`;
  const few = fewestCards <= FEW_CARDS ? `, and one was down to ${count(fewestCards, "card")}` : "";
  const risk = `Declaring fails if a rival has ${inPoints(points(hand))} or fewer${few}`;
  return inMatch ? `${risk}. Whoever ${fails}` : risk;
}

/**
 * Each is true of the best move, and not of the one that was played.
 * @type {(scene: Scene, played: Play, best: Play, voice: Voice) => string | undefined}
 */
function forTaking({ hand, discard }, played, best, { mine }) {
  const [offered, value, added] = [capital(the(discard)), worth(discard[0]), points(discard)];
  const [kept, keptInstead] = [without(hand, best.drop), without(hand, played.drop)];
  const took = played.draw === "discard";
  const total = points(kept) + added;
  if (total <= DECLARING_LIMIT && (took ? points(keptInstead) + added : points(hand)) > DECLARING_LIMIT) {
    return `That would have left ${inPoints(total)}, few enough to declare`;
  }
  if (value && holds(kept, value) && !(took && holds(keptInstead, value))) {
    return discard.length === 1 && holds(kept, value) === 1
      ? `${offered} would have paired ${mine}, and a pair goes in one turn`
      : `${offered} would have joined ${mine}, and all could then go in one turn`;
  }
  if (added <= LOW && !took) {
    return `${offered} would have added ${inPoints(added)}, and most cards are worth more`;
  }
}

/** @type {(scene: Scene, kept: string[], voice: Voice) => string | undefined} */
function againstTaking({ discard }, kept, { I, me }) {
  const [taken, added] = [capital(the(discard)), points(discard)];
  if (added > LOW && !holds(kept, worth(discard[0]))) {
    return `${taken} added ${inPoints(added)} and matched nothing that ${I} kept`;
  }
  if (points(kept) < DECLARING_LIMIT && points(kept) + added > DECLARING_LIMIT) {
    return `${taken} left ${me} above ${DECLARING_LIMIT} points, where a low draw would not have`;
  }
}

/** @type {(scene: Scene, dropped: string[], better: string[], voice: Voice) => string | undefined} */
function forTheDrop({ previousHolds, nextHolds, left }, dropped, better, { I, me, my }) {
  const [value, other] = [worth(dropped[0]), worth(better[0])];
  if (value === other) {
    return better.length > dropped.length ? "Cards of one value can all go in one turn" : undefined;
  }
  if (points(dropped) <= LOW && points(dropped) < points(better)) {
    return `Low cards are what ${I} need to declare, and ${I} offered ${the(dropped)} to the next player`;
  }
  if (previousHolds[value] && !previousHolds[other]) {
    return `The player before ${me} had taken ${any(value)}, and might have dropped it for ${me} to match`;
  }
  if (nextHolds[value] && !nextHolds[other]) {
    return `The next player had taken ${any(value)}, and could match ${my} drop`;
  }
  if (points(better) > points(dropped)) {
    return `That sheds ${inPoints(points(better))} rather than ${points(dropped)}`;
  }
  if (better.length > dropped.length) {
    return `Dropping a group leaves ${me} fewer cards, and a small hand gets low sooner`;
  }
  if (value >= HIGH && value > other && left[value]) {
    return `Rivals tend to drop high cards, so ${I} might have matched ${the(dropped)} later`;
  }
}
