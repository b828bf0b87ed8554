// The viewer's cards, and which of them are picked. A card keeps its element for as long as it is held.

import { announce, arrowKeys, byId, element, enable } from "../base/dom.js";
import { cardFace, chips } from "../cards/faces.js";
import { cardValue, without } from "../cards/values.js";

/** @type {{card: string, button: HTMLElement, picked: boolean}[]} */
let held = [];
let onPress;

/** @param {(pick: () => void) => void} press is told of a press on a card, and decides whether it picks */
export function setUpHand(press) {
  onPress = press;
  arrowKeys(byId("hand"), 1);
}

/** Start afresh, for another game. */
export function clearHand() {
  held = [];
  byId("hand").replaceChildren();
}

/**
 * @param {string[]} cards
 * @param {boolean} drawn whether any that are new to the hand were just drawn
 */
export function drawHand(cards, drawn) {
  if (String(cards) === String(held.map(({ card }) => card))) return;
  const focused = held.findIndex(({ button }) => button === document.activeElement);
  // Of two identical cards, the picked one is the one to go.
  const spare = [...held].sort((a, b) => a.picked - b.picked);
  for (const { button } of held) button.classList.remove("fresh");
  held = cards.map((card) => {
    const place = spare.findIndex((other) => other.card === card);
    return place < 0 ? hold(card, drawn) : spare.splice(place, 1)[0];
  });
  byId("hand").replaceChildren(...held.map(({ button }) => button));
  setPicked(() => false);
  if (focused >= 0) (held[Math.min(focused, held.length - 1)]?.button ?? byId("status")).focus();
}

/** @param {boolean} enabled whether it is the viewer's turn */
export function enableHand(enabled) {
  for (const { button } of held) enable(button, enabled);
  if (!enabled) setPicked(() => false);
}

/** @returns {string[]} */
export function pickedCards() {
  return held.filter(({ picked }) => picked).map(({ card }) => card);
}

/**
 * Pick all the cards of a value or, each time that it is asked for again, one fewer.
 * @param {string} value
 */
export function pickValue(value) {
  const group = groupOf(value);
  const already = group.filter(({ picked }) => picked).length;
  const wanted = already > 0 ? group.slice(0, already - 1) : group;
  setPicked((other) => wanted.includes(other));
  announcePick();
}

/** @param {string[]} cards to pick, in place of any others */
export function pickCards(cards) {
  setPicked(isAmong(cards));
}

/** @param {string[]} cards to mark as the ones to pick */
export function pointAt(cards) {
  const wanted = isAmong(cards);
  for (const item of held) item.button.classList.toggle("advised", wanted(item));
}

/** With several decks a hand can hold a card twice, and each of these cards stands for one copy. */
function isAmong(cards) {
  const before = (item) => held.slice(0, held.indexOf(item)).map(({ card }) => card);
  return (item) => without(cards, before(item)).includes(item.card);
}

function hold(card, drawn) {
  const button = element("button", { type: "button", class: drawn ? "fresh" : "" }, cardFace(card));
  const item = { card, button, picked: false };
  button.addEventListener("click", () => onPress(() => pick(item)));
  return item;
}

/** The first press on a value picks all of it, which is nearly always the move. Later ones pick single cards. */
function pick(item) {
  const group = groupOf(cardValue(item.card));
  if (group.some(({ picked }) => picked)) setPicked((other) => other.picked !== (other === item));
  else setPicked((other) => group.includes(other));
  if (group.length > 1) announcePick();
}

function groupOf(value) {
  return held.filter(({ card }) => cardValue(card) === value);
}

function setPicked(wanted) {
  for (const item of held) {
    item.picked = wanted(item);
    item.button.setAttribute("aria-pressed", item.picked);
  }
}

function announcePick() {
  announce("Picked ", pickedCards().length > 0 ? chips(pickedCards()) : "nothing", ".");
}
