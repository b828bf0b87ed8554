// @ts-check
// The 13 by 13 grid of kinds: how it looks, and the strokes that a finger, a mouse or the keys make on it.

import { arrowKeys, byId, element, fill } from "../base/dom.js";
import { percent } from "./chances.js";
import { KINDS, LETTERS, weightOf } from "./kinds.js";

const STEP_PX = 8; // less than a cell, so that a quick stroke skips none

const grid = byId("grid");
const cells = new Map(KINDS.map((kind) => [kind, element("button", { type: "button", "data-kind": kind })]));

/** @type {(target: unknown) => string | undefined} */
const kindAt = (target) =>
  (target instanceof Element && target.closest("#grid > *")?.getAttribute("data-kind")) || undefined;

/** @type {(weight: number) => string} */
export const weightInWords = (weight) => percent(weight).replace(".0%", "%");

/** @param {Record<"choose" | "start" | "extend", (kind: string) => void>} stroke */
export function setUpGrid({ choose, start, extend }) {
  /** @type {{x: number, y: number} | undefined} Where the pointer was last, while it is down. */
  let last;
  let byPointer = false; // whether the click to come has been dealt with

  fill(grid, [...cells.values()]);
  arrowKeys(grid, LETTERS.length);
  /** @type {(target: unknown, act: (kind: string) => void) => void} */
  const at = (target, act) => {
    const kind = kindAt(target);
    if (kind) act(kind);
  };
  grid.addEventListener("focusin", ({ target }) => at(target, choose));
  grid.addEventListener("keydown", ({ key, shiftKey }) => {
    byPointer = false;
    if (shiftKey && key.startsWith("Arrow")) at(document.activeElement, extend);
  });
  grid.addEventListener("click", ({ target }) => {
    if (!byPointer) at(target, start);
    byPointer = false;
  });
  grid.addEventListener("pointerdown", ({ target, button, isPrimary, x, y }) => {
    if (button !== 0 || !isPrimary) return;
    byPointer = true;
    last = { x, y };
    at(target, start);
  });
  grid.addEventListener("pointermove", ({ isPrimary, x, y }) => {
    if (!last || !isPrimary) return;
    const steps = Math.ceil(Math.hypot(x - last.x, y - last.y) / STEP_PX);
    const crossed = new Set();
    for (let step = 1; step <= steps; step++) {
      const part = step / steps;
      at(document.elementFromPoint(last.x + (x - last.x) * part, last.y + (y - last.y) * part), (kind) =>
        crossed.add(kind),
      );
    }
    last = { x, y };
    for (const kind of crossed) extend(kind);
  });
  for (const end of ["pointerup", "pointercancel"]) {
    addEventListener(end, () => {
      last = undefined;
    });
  }
}

/**
 * @param {import("./kinds.js").Weights} range
 * @param {string} chosen the kind that is the grid's stop of the Tab key
 * @param {Record<string, number>} [equities] to colour it by
 */
export function drawGrid(range, chosen, equities) {
  for (const [kind, cell] of cells) {
    const { weight, mixed } = weightOf(range, kind);
    const equity = weight ? equities?.[kind] : undefined;
    const share = equities ? equity : weight % 1 || undefined;
    const figure =
      share === undefined
        ? ""
        : String(Math.min(Math.max(Math.round(100 * share), Math.ceil(share)), 99 + Math.floor(share)));
    // A cell that keeps its nodes keeps a touch that began on them.
    if (!cell.firstChild) fill(cell, element("span", {}, kind), element("small", {}));
    cell.children[1].textContent = figure;
    cell.tabIndex = kind === chosen ? 0 : -1;
    cell.setAttribute("aria-label", describe(range, kind, equity));
    cell.setAttribute("aria-pressed", mixed ? "mixed" : String(weight > 0));
    cell.style.setProperty("--share", `${equities ? 0 : 100 * weight}%`);
    cell.classList.toggle("coloured", equity !== undefined);
    cell.style.backgroundColor = equity === undefined ? "" : colourOf(equity);
  }
}

/**
 * @param {import("./kinds.js").Weights} range
 * @param {string} kind
 * @param {number} [equity]
 * @returns {string} such as "AKs, weight 50%, equity 61.0%"
 */
export function describe(range, kind, equity) {
  const { weight, mixed } = weightOf(range, kind);
  const held = mixed ? "by suit" : weight % 1 && `weight ${weightInWords(weight)}`;
  return [kind, held, equity !== undefined && `equity ${percent(equity)}`].filter(Boolean).join(", ");
}

/** @param {number} equity from orange through white to blue, which the colour-blind can tell apart too */
function colourOf(equity) {
  return `hsl(${equity < 0.5 ? 22 : 207} 85% ${96 - 72 * Math.abs(equity - 0.5)}%)`;
}
