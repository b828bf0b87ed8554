// The game put into sentences. They are made of nodes, so that a name stays text and keeps its own direction.

import { cardChip } from "./cards.js";
import { element } from "./dom.js";

/** @typedef {import("./dom.js").Content} Content */
/** @typedef {import("./session.js").View} View */

/**
 * @param {number} number
 * @param {string} noun
 * @returns {string} such as "1 point" or "2 points"
 */
export function count(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/**
 * A player's name, or "You" for the viewer.
 * @param {View} view
 * @param {number} seat
 * @param {string} [you] the word for the viewer
 * @returns {Content}
 */
export function who(view, seat, you = "You") {
  return seat === view.you?.seat ? you : element("bdi", {}, view.players[seat].name);
}

/**
 * @param {string[]} cards
 * @returns {Content}
 */
export function chips(cards) {
  return cards.map((card, place) => [place > 0 && " ", cardChip(card)]);
}

/**
 * One entry of the log.
 * @param {View} view
 * @param {Record<string, any>} entry
 * @returns {Content}
 */
export function moveSentence(view, entry) {
  const subject = [who(view, entry.seat), entry.timed_out ? " ran out of time" : ""];
  if (entry.action === "declare") return [subject, " declared."];
  if (entry.action === "resign") return [subject, entry.timed_out && " again and", " resigned."];
  return [
    [subject, entry.timed_out && ",", " dropped ", chips(entry.drop)],
    entry.draw === "discard" ? [" and took ", chips(entry.took), "."] : " and drew from the stock.",
    entry.reshuffled && " The stock was reshuffled.",
  ];
}

/**
 * Whose turn it is, or who won.
 * @param {View} view
 * @returns {Content}
 */
export function headline(view) {
  const you = view.you?.seat;
  if (!view.result) return view.to_move === you ? "Your turn" : [who(view, view.to_move), "’s turn"];
  const { winners } = view.result;
  if (winners.length > 1) return [names(view, winners, "You"), " share the win"];
  return winners[0] === you ? "You win!" : [who(view, winners[0]), " wins"];
}

/**
 * Why a finished game's winners won.
 * @param {View} view
 * @returns {Content}
 */
export function verdict(view) {
  const { reason, declarer, winners, points } = view.result;
  const lowest = [names(view, winners, "you"), ` held the fewest points, ${points[winners[0]]}.`];
  if (reason === "turn_limit") return ["Nobody declared before the turn limit, and ", lowest];
  if (reason === "resigned") {
    if (points.filter((held) => held !== null).length > 1) return ["Only bots were left, and ", lowest];
    if (view.seats > 2) return "Everyone else resigned.";
    return moveSentence(view, view.log.at(-1));
  }
  const declared = [who(view, declarer), ` declared with ${count(points[declarer], "point")}`];
  if (points[declarer] === 0) return [declared, ", which always wins."];
  if (winners.includes(declarer)) return [declared, ", and everyone else held more."];
  const rivals = [declared, ", but ", names(view, winners, "you")];
  return points[winners[0]] === points[declarer]
    ? [rivals, " held the same, and a tie goes against the declarer."]
    : [rivals, ` held only ${points[winners[0]]}.`];
}

function names(view, seats, you) {
  const youFirst = [...seats].sort((a, b) => (b === view.you?.seat) - (a === view.you?.seat));
  return youFirst.map((seat, place) => [
    place > 0 && (place === seats.length - 1 ? " and " : ", "),
    who(view, seat, you),
  ]);
}
