// @ts-check
// Writes a range as short text that loses nothing, such as "QQ+,A5s-A2s:0.5,AhKh".

import { combosOf, KINDS, LETTERS, weightOf } from "./kinds.js";

/** @typedef {import("./kinds.js").Weights} Weights */

/** The kinds along which a run can go, each from its best down. */
const LINES = [
  KINDS.filter((kind) => kind.length === 2),
  ...[..."so"].flatMap((suited) =>
    [...LETTERS].map((high) => KINDS.filter((kind) => kind[0] === high && kind[2] === suited)),
  ),
];

/** @param {Weights} range */
export function spell(range) {
  return LINES.flatMap((line) => piecesOf(range, line)).join(",");
}

/**
 * @param {Weights} range
 * @param {string[]} line
 */
function piecesOf(range, line) {
  const weights = line
    .map((kind) => weightOf(range, kind))
    .map(({ weight, mixed }) => (mixed ? Number.NaN : weight));
  const pieces = [];
  for (let first = 0, last = 0; first < line.length; first = ++last) {
    const weight = weights[first];
    while (weights[last + 1] === weight) last++;
    if (Number.isNaN(weight)) {
      pieces.push(...combosOf(line[first]).flatMap((combo) => weighted(combo, range.get(combo))));
    } else {
      const run = first === 0 ? `${line[last]}+` : `${line[first]}-${line[last]}`;
      pieces.push(...weighted(first === last ? line[first] : run, weight));
    }
  }
  return pieces;
}

/**
 * @param {string} piece
 * @param {number} [weight] kept to 15 digits, since 0.07 per cent is 0.0007000000000000001 in binary
 */
function weighted(piece, weight) {
  if (!weight) return [];
  return [weight === 1 ? piece : `${piece}:${Number(weight.toPrecision(15))}`];
}
