// @ts-check
// The dialog that shows a hand's range on the grid. The hand's text stays the truth: an edit rewrites it.

import { openDialog } from "../base/dialogs.js";
import { announce, byId, display, element, enable, fill, onPress } from "../base/dom.js";
import { cardChip } from "../cards/faces.js";
import { count } from "../game/words.js";
import { percent } from "./chances.js";
import { describe, drawGrid, setUpGrid, weightInWords } from "./grid.js";
import { ALL_COMBOS, cardsOf, combosOf, KINDS, weightOf } from "./kinds.js";
import { setWeight } from "./ranges.js";
import { spell } from "./spelling.js";

const UNREAD =
  "The grid cannot show this hand’s text, so it leaves it alone. Mend the text, or clear it to start afresh.";
const NO_COLOURS = "Colours need a range against just one other hand, counted exactly.";

const dialog = /** @type {HTMLDialogElement} */ (byId("range"));
const brush = /** @type {HTMLInputElement} */ (byId("brush"));
const byEquity = /** @type {HTMLInputElement} */ (byId("by-equity"));

/** @type {import("./hand.js").Hand} */
let hand;
let chosen = KINDS[0];
/** @type {string[]} The texts that Undo goes back through. */
let earlier = [];
/** The weight that the stroke under way lays down, and whether Undo can take it back yet. */
let stroke = { weight: 1, saved: false };
/** @type {{busy: boolean, remark?: string}} How the page's question stands. */
let standing = { busy: false };
let changed = () => {};

/** @param {() => void} onChange called when a hand's text has been rewritten */
export function setUpEditor(onChange) {
  changed = onChange;
  setUpGrid({ choose, start, extend });
  dialog.addEventListener("input", draw);
  onPress(byId("all-suits"), () => toggle(combosOf(chosen)));
  onPress(byId("clear-range"), () => {
    earlier.push(hand.text);
    rewrite("");
  });
  onPress(byId("undo-range"), () => {
    stroke.saved = false;
    rewrite(earlier.pop() ?? "");
  });
}

/** @param {import("./hand.js").Hand} opened */
export function openEditor(opened) {
  hand = opened;
  earlier = [];
  stroke = { weight: 1, saved: false };
  if (!hand.range?.size) /** @type {HTMLInputElement} */ (byId("by-weight")).checked = true;
  openDialog("range");
  draw();
}

/** @param {typeof standing} now `remark` is what the page has to say of a question, other than its answer */
export function updateEditor(now) {
  standing = now;
  if (dialog.open) draw();
}

/** @param {string} kind */
function choose(kind) {
  chosen = kind;
  draw();
}

/**
 * A press on the grid never overwrites particular suits. It shows them, to be changed one by one or all at once.
 * @param {string} kind
 */
function start(kind) {
  choose(kind);
  if (!hand.range || byEquity.checked) return;
  stroke = strokeFrom(combosOf(kind));
  if (weightOf(hand.range, kind).mixed)
    announce(`${kind} is set by suit. Change it with the buttons after the grid.`);
  extend(kind);
}

/** @param {string} kind */
function extend(kind) {
  if (!hand.range || byEquity.checked) return;
  const { weight, mixed } = weightOf(hand.range, kind);
  if (mixed || weight === stroke.weight) return;
  chosen = kind;
  paint(combosOf(kind));
}

/** @param {string[]} combos */
function toggle(combos) {
  stroke = strokeFrom(combos);
  paint(combos);
}

/** @param {string[]} combos a stroke rubs out if these have the brush's weight already */
function strokeFrom(combos) {
  const weight = brush.valueAsNumber / 100;
  return { weight: combos.every((combo) => hand.range?.get(combo) === weight) ? 0 : weight, saved: false };
}

/** @param {string[]} combos */
function paint(combos) {
  const range = new Map(hand.range);
  setWeight(range, combos, stroke.weight);
  if (!stroke.saved) earlier.push(hand.text);
  stroke.saved = true;
  rewrite(spell(range));
}

/** @param {string} text */
function rewrite(text) {
  hand.text = text;
  changed();
}

function draw() {
  const { range, label, text } = hand;
  const outcome = standing.busy || hand.folded ? undefined : hand.outcome;
  const equities = outcome?.kinds ?? undefined;
  const colouring = byEquity.checked;
  fill(byId("range-title"), label);
  enable(byId("undo-range"), earlier.length > 0);
  enable(byId("clear-range"), Boolean(text));
  display({ grid: range, "range-tools": range, suits: range, "range-help": range });
  display({ brushing: !colouring, scale: colouring });
  dialog.classList.toggle("painting", !colouring);
  const remark = standing.busy ? undefined : standing.remark;
  const lack = colouring && !equities && (standing.busy ? "Counting…" : NO_COLOURS);
  fill(byId("range-remark"), range ? (remark ?? lack) : [remark && `${remark} `, UNREAD]);
  fill(byId("range-size"), range && sizeOf(range));
  const equity = outcome?.equity;
  fill(
    byId("range-equity"),
    equity !== undefined && `Equity ${outcome?.estimated ? "≈" : ""}${percent(equity)}`,
  );
  if (!range) return;
  fill(byId("brush-weight"), `${brush.value}%`);
  drawGrid(range, chosen, colouring ? equities : undefined);
  const guarded = !colouring && weightOf(range, chosen).mixed;
  fill(
    byId("chosen-kind"),
    guarded ? `Change ${chosen} by suit:` : describe(range, chosen, equities?.[chosen]),
  );
  byId("chosen-kind").classList.toggle("remark", guarded);
  drawSuits(range);
}

/** @param {import("./kinds.js").Weights} range */
function sizeOf(range) {
  const size = [...range.values()].reduce((sum, weight) => sum + weight, 0);
  return `${count(Number(size.toFixed(size < 1 ? 3 : 1)), "combo")}, ${percent(size / ALL_COMBOS)} of all`;
}

/** @param {import("./kinds.js").Weights} range */
function drawSuits(range) {
  const [list, combos] = [byId("combos"), combosOf(chosen)];
  if (list.dataset.kind !== chosen) fill(list, combos.map(comboButton));
  list.dataset.kind = chosen;
  for (const [place, button] of [...list.querySelectorAll("button")].entries()) {
    const weight = range.get(combos[place]) ?? 0;
    button.setAttribute("aria-pressed", String(weight > 0));
    button.style.setProperty("--share", `${100 * weight}%`);
    button.children[1].textContent = weight % 1 ? weightInWords(weight) : "";
  }
}

/** @param {string} combo */
function comboButton(combo) {
  const cards = element(
    "span",
    {},
    cardsOf(combo).map((card) => cardChip(card)),
  );
  const button = element("button", { type: "button" }, cards, element("small", {}));
  onPress(button, () => toggle([combo]));
  return button;
}
