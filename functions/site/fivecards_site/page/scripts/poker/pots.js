// @ts-check
// Who takes what from each pot, and why. The service gives the pots and the totals; this tells the steps between.

import { element } from "../base/dom.js";
import { cardValue } from "../cards/values.js";
import { inChips } from "./stakes.js";

/**
 * @typedef {{amount: number, players: number[]}} Pot
 * @typedef {{detail: string, strength: number, low?: string[] | null}} Ranked
 * @typedef {{pots: Pot[], results: Ranked[], low_winners?: number[]}} Showdown a folded hand's result is null
 */

/** @type {(labels: string[]) => string} */
export const listed = (labels) => new Intl.ListFormat("en-GB").format(labels);

/** @type {(low: string[]) => string} such as "7-5-4-2-A", with hyphens at which no line breaks */
export const lowName = (low) => low.map(cardValue).join("\u2011");

/**
 * @param {Showdown} showdown
 * @param {string[]} labels of the hands
 * @param {number[]} stakes
 * @returns {HTMLElement[]} a block for each pot, and one for a bet that nobody called
 */
export function potsTold(showdown, labels, stakes) {
  const [most, next] = [...stakes].sort((a, b) => b - a);
  const bettor = stakes.indexOf(most);
  const uncalled = showdown.results[bettor] ? most - next : 0;
  // The last pot holds that bet, and perhaps folded chips too, which are won and not returned.
  const pots = showdown.pots
    .map((pot, place, all) => ({ ...pot, amount: pot.amount - (place === all.length - 1 ? uncalled : 0) }))
    .filter(({ amount }) => amount > 0);

  const blocks = pots.map((pot, place) => {
    const name = place
      ? `Side pot${pots.length > 2 ? ` ${place}` : ""}`
      : pots.length > 1
        ? "Main pot"
        : "Pot";
    const who = listed(pot.players.map((hand) => labels[hand]));
    const level = inChips(Math.min(...pot.players.map((hand) => stakes[hand])));
    if (pot.players.length === 1) {
      const why = place ? "no other hand that is still in put in as much" : "every other hand has folded";
      return block(name, pot.amount, "", [`${who} takes ${inChips(pot.amount)}, since ${why}.`]);
    }
    return block(
      name,
      pot.amount,
      `Between ${who}, who each put in at least ${level}.`,
      shares(pot, showdown, labels),
    );
  });
  const back = `${labels[bettor]} takes ${inChips(uncalled)} back, since nobody else put in more than ${inChips(next)}.`;
  return uncalled ? [...blocks, block("Uncalled bet", uncalled, "", [back])] : blocks;
}

/**
 * @param {Pot} pot
 * @param {Showdown} showdown
 * @param {string[]} labels
 */
function shares({ amount, players }, { results, low_winners: hiLo }, labels) {
  const high = bestOf(players, (hand) => results[hand].strength);
  const low = bestOf(
    players.filter((hand) => results[hand].low),
    (hand) => lowStrength(results[hand].low ?? []),
  );
  const { detail } = results[high[0]];
  if (low.length === 0) {
    return [
      ...split(amount, high, labels, `with ${detail}`),
      ...(hiLo ? ["None of them has a low, so the high takes it all."] : []),
    ];
  }
  const half = Math.floor(amount / 2);
  return [
    ...split(amount - half, high, labels, `for the high, with ${detail}`),
    ...split(half, low, labels, `for the low, with ${lowName(results[low[0]].low ?? [])}`),
    ...(amount % 2 ? ["The odd chip between the halves goes to the high."] : []),
  ];
}

/**
 * @param {number} chips
 * @param {number[]} winners
 * @param {string[]} labels
 * @param {string} why
 */
function split(chips, winners, labels, why) {
  const odd = chips % winners.length;
  const each = (chips - odd) / winners.length;
  const takes = winners.map((hand, place) => `${labels[hand]} takes ${inChips(each + Number(place < odd))}`);
  const oddChips =
    odd > 1 ? `The ${odd} odd chips go to the first of them.` : "The odd chip goes to the first of them.";
  return [`${listed(takes)}${winners.length > 1 ? ", tied" : ""} ${why}.`, ...(odd ? [oddChips] : [])];
}

/**
 * @param {number[]} hands
 * @param {(hand: number) => number} strength
 */
function bestOf(hands, strength) {
  const best = Math.max(...hands.map(strength));
  return hands.filter((hand) => strength(hand) === best);
}

/** @param {string[]} low from its highest card down, so that 7-5-4-2-A counts as -75421 */
function lowStrength(low) {
  return -Number(low.map(cardValue).join("").replace("A", "1"));
}

/**
 * @param {string} name
 * @param {number} amount
 * @param {string} claim
 * @param {string[]} lines
 */
function block(name, amount, claim, lines) {
  return element(
    "div",
    { class: "pot" },
    element("h2", {}, `${name}: ${inChips(amount)}`),
    claim && element("p", { class: "muted" }, claim),
    lines.map((line) => element("p", {}, line)),
  );
}
