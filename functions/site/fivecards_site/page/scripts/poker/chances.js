// @ts-check
// The odds as the poker page tells them: each hand's share, its outs, and how it may end.

import { element } from "../base/dom.js";
import { cardChip } from "../cards/faces.js";
import { count } from "../game/words.js";

/**
 * @typedef {object} Chances one hand's result, with `detail`
 * @property {number} equity
 * @property {number} win
 * @property {number} tie
 * @property {Record<string, number> | null} ranks
 * @property {string[] | null} outs
 * @property {Record<string, number> | null} kinds
 */

/**
 * @param {number} share
 * @returns {string} never rounded to a certainty
 */
export function percent(share) {
  if (share === 0 || share === 1) return `${100 * share}%`;
  return share < 0.001 ? "<0.1%" : share > 0.999 ? ">99.9%" : `${(100 * share).toFixed(1)}%`;
}

/**
 * @param {{game: string, boards: number, exact: boolean, margin: number, results: Chances[]}} odds
 * @param {{label: string, cards: string[] | null}[]} hands
 * @returns {import("./question.js").Told}
 */
export function oddsTold({ game, boards, exact, margin, results }, hands) {
  const [wins, ties] = game === "omaha8" ? ["Scoops", "shares"] : ["Wins", "ties"];
  const points = (Math.max(Math.ceil(1000 * margin), 1) / 10).toFixed(1);
  const outcomes = results.map(({ equity, win, tie, outs, kinds }) => ({
    equity,
    kinds,
    estimated: !exact,
    note: [
      `${wins} ${percent(win)}`,
      `${ties} ${percent(tie)}`,
      outs?.length && count(outs.length, "out"),
      !exact && `sampled\u00a0±${points}`,
    ]
      .filter(Boolean)
      .join(", "),
  }));
  const ways = boards.toLocaleString("en");
  const summary = exact
    ? `Exact, over all ${ways} ways that the cards can fall.`
    : `Too many ways to count, so this is an estimate from ${ways} random deals. Each share is right to ±${points} points, 19 times in 20.`;
  return { summary, outcomes, detail: results.flatMap((chances, place) => prospects(chances, hands[place])) };
}

/**
 * @param {Chances} chances
 * @param {{label: string, cards: string[] | null}} hand
 */
function prospects({ outs, ranks }, { label, cards }) {
  if (!ranks) return [];
  /** @param {string[]} some */
  const drawn = (some) => some.map((card) => [" ", cardChip(card)]);
  const rows = Object.entries(ranks)
    .filter(([, chance]) => chance > 0)
    .map(([rank, chance]) => {
      const row = element(
        "tr",
        {},
        element("th", { scope: "row" }, rank),
        element("td", {}, percent(chance)),
      );
      row.style.setProperty("--share", `${100 * chance}%`);
      return row;
    });
  return element(
    "div",
    { class: "prospects" },
    element("h2", {}, label, drawn(cards ?? [])),
    outs?.length
      ? element("p", { class: "outs" }, `${count(outs.length, "out")}:`, drawn([...outs].reverse()))
      : null,
    element("table", {}, element("caption", { class: "muted" }, "By the river"), element("tbody", {}, rows)),
  );
}
