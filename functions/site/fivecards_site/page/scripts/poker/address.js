// @ts-check
// The poker page in its address, as in #poker?hand=AH+KH&hand=&stake=50&stake=20&fold=2&board=QH+9C+2H.

import { Pace } from "./pace.js";

/** @typedef {{text: string, stake: string, folded: boolean}} Entered what a person gave for one hand */

const LONGEST = 1_000_000; // browsers refuse an address of about twice this

const pace = new Pace(30, 600); // Safari throws at the 101st change of address in 30 s
let pending = new AbortController();

/**
 * @param {URLSearchParams} query
 * @returns {Entered[]}
 */
export function handsInAddress(query) {
  const [stakes, folds] = [query.getAll("stake"), query.getAll("fold")];
  return query
    .getAll("hand")
    .map((text, place) => ({ text, stake: stakes[place] ?? "", folded: folds.includes(String(place + 1)) }));
}

/**
 * @param {string} game
 * @param {Entered[]} hands
 * @param {{name: string, text: string}[]} shared the board and the dead cards
 */
export function keepInAddress(game, hands, shared) {
  const last = hands.findLastIndex(({ text, stake, folded }) => text || stake || folded);
  const kept = hands.slice(0, last + 1); // an empty hand before that keeps the others' numbers
  const query = new URLSearchParams([
    ...kept.map(({ text }) => ["hand", text]),
    ...shared.filter(({ text }) => text).map(({ name, text }) => [name, text]),
    ...(kept.some(({ stake }) => stake) ? kept.map(({ stake }) => ["stake", stake]) : []),
    ...kept.flatMap(({ folded }, place) => (folded ? [["fold", String(place + 1)]] : [])),
    ...(game === "holdem" ? [] : [["game", game]]),
  ]);
  const hash = String(query) ? `#poker?${query}` : "#poker";
  const before = location.hash;
  pending.abort();
  pending = new AbortController();
  if (hash === before || hash.length > LONGEST) return;
  // By the time that a change is due, the person may have gone elsewhere.
  pace.run(() => location.hash === before && history.replaceState(null, "", hash), pending.signal);
}
