// The poker panel. The text fields hold the cards; the picker only edits them, and the service reads them.

import { call, explain } from "./api.js";
import { cardChip, cardFace } from "./cards.js";
import { arrowKeys, byId, element, fill, onPress } from "./dom.js";

const VALUES = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
const SPELLINGS = { S: "S♠♤", H: "H♥♡", D: "D♦♢", C: "C♣♧" };
const HAND_SIZE = 5;

const form = byId("poker-form");
const { hand, board, into } = form.elements;
const buttons = new Map();
let asking = new AbortController();

/** Build the picker and wire up the panel. */
export function setUpPoker() {
  const rows = Object.keys(SPELLINGS).map((suit) =>
    element(
      "div",
      {},
      VALUES.map((value) => pickButton(value + suit)),
    ),
  );
  fill(byId("picker"), rows);
  arrowKeys(byId("picker"), VALUES.length);
  makeTabStop(buttons.get("2S"));
  byId("picker").addEventListener("focusin", (event) => makeTabStop(event.target));

  for (const field of [hand, board]) field.addEventListener("input", cardsChanged);
  form.addEventListener("reset", () => {
    hand.value = board.value = "";
    cardsChanged();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    rank();
  });
}

function pickButton(card) {
  const button = element("button", { type: "button", "aria-pressed": false }, cardChip(card));
  onPress(button, () => toggle(card));
  buttons.set(card, button);
  return button;
}

function makeTabStop(stop) {
  for (const button of buttons.values()) button.tabIndex = button === stop ? 0 : -1;
}

/** Matches a card however it was typed. */
function pattern(card) {
  const value = card.slice(0, -1).replace("10", "(?:10|T)");
  return new RegExp(`${value}[${SPELLINGS[card.at(-1)]}][\\uFE0E\\uFE0F]?[\\s,;+-]*`, "i");
}

function fieldWith(card) {
  return [hand, board].find((field) => pattern(card).test(field.value));
}

function toggle(card) {
  const holder = fieldWith(card);
  const field = holder ?? form.elements[into.value];
  field.value = (holder ? field.value.replace(pattern(card), "") : `${field.value.trim()} ${card}`).trim();
  cardsChanged();
  if ([...buttons.keys()].filter(fieldWith).length >= HAND_SIZE) rank();
}

function cardsChanged() {
  asking.abort();
  fill(byId("ranking"));
  for (const [card, button] of buttons) button.setAttribute("aria-pressed", Boolean(fieldWith(card)));
}

async function rank() {
  asking.abort();
  asking = new AbortController();
  const body = { hand: hand.value, board: board.value.trim() || undefined };
  try {
    const { result, cards, strength } = (await call("rank", { body, signal: asking.signal })).body;
    fill(
      byId("ranking"),
      element(
        "div",
        {},
        element("p", { class: "rank" }, result),
        element("p", { class: "muted" }, `Strength ${strength} of 7462`),
      ),
      element("div", { class: "cards" }, cards.map(cardFace)),
    );
  } catch (error) {
    const text = explain(error);
    if (text) fill(byId("ranking"), element("p", { class: "problem" }, text));
  }
}
