// The viewer's hand, and choosing a move from the legal ones that the view lists.

import { cardFace } from "./cards.js";
import { announce, arrowKeys, byId, element, enable, fill, onPress } from "./dom.js";
import { chips, count } from "./words.js";

const PILES = ["stock", "discard"];

/** @type {import("./session.js").Session} */
let session;
/** The cards on show, and the places of those picked. With several decks, a hand can hold a card twice. */
let cards = [];
let picked = new Set();
/** Changes whenever the hand does. */
let handKey;

/** Wire up the hand's controls. */
export function setUpHand() {
  arrowKeys(byId("hand"), 1);
  for (const pile of PILES) {
    const button = byId(`draw-${pile}`);
    onPress(button, () => session.move({ drop: pickedDrop(), draw: pile }));
    byId(pile).addEventListener("click", () => button.click());
  }
  onPress(byId("declare"), () => session.move({ declare: true }));
}

/**
 * Draw the hand of a player in a running game. Picked cards stay picked until that player has moved.
 * @param {import("./session.js").Session} current
 * @param {string[]} fresh cards to mark as just drawn
 */
export function drawHand(current, fresh) {
  session = current;
  const { id, log, you, players } = session.view;
  const key = `${id} ${you.seat} ${log.findLastIndex((entry) => entry.seat === you.seat)}`;
  if (key !== handKey) {
    handKey = key;
    layOut(you.hand, fresh);
  }
  const { wins } = players[you.seat];
  fill(
    byId("points"),
    ["Your hand: ", element("b", {}, count(you.points, "point"))],
    players.some((player) => player.wins > 0) && ` · ${count(wins, "win")}`,
  );
  offerMoves();
}

/** Offer nothing to a viewer who holds no cards. */
export function withdrawMoves() {
  for (const pile of PILES) {
    enable(byId(`draw-${pile}`), false);
    byId(pile).classList.remove("offered");
  }
}

function layOut(hand, fresh) {
  const focused = [...byId("hand").children].indexOf(document.activeElement);
  cards = hand;
  picked = new Set();
  const buttons = hand.map((card, place) => {
    const button = element("button", { type: "button" }, cardFace(card));
    const copiesBefore = place - hand.indexOf(card);
    button.classList.toggle("fresh", copiesBefore < fresh.filter((other) => other === card).length);
    onPress(button, () => pick(place));
    return button;
  });
  fill(byId("hand"), buttons);
  if (focused >= 0) buttons[Math.min(focused, buttons.length - 1)].focus();
}

/** The first press on a value picks all of it, which is nearly always the move. Later ones pick single cards. */
function pick(place) {
  const group = session.view.you.drops.filter((drop) => drop.includes(cards[place])).flat();
  const places = [...cards.keys()].filter((other) => group.includes(cards[other]));
  if (!places.some((other) => picked.has(other))) picked = new Set(places);
  else if (!picked.delete(place)) picked.add(place);
  offerMoves();
  if (places.length > 1 && picked.size > 0) announce("Picked ", chips(pickedDrop()), ".");
}

function pickedDrop() {
  const chosen = cards.filter((_, place) => picked.has(place)).join();
  return session.view.you.drops.find((drop) => drop.join() === chosen);
}

function offerMoves() {
  const { busy, view } = session;
  const drop = pickedDrop();
  const yourTurn = view.you.drops.length > 0;
  for (const [place, button] of [...byId("hand").children].entries()) {
    button.setAttribute("aria-pressed", picked.has(place));
    enable(button, yourTurn && !busy);
  }
  for (const pile of PILES) {
    const legal = !busy && drop !== undefined && view.you.draws.includes(pile);
    enable(byId(`draw-${pile}`), legal);
    byId(pile).classList.toggle("offered", legal);
  }
  enable(byId("declare"), view.you.can_declare && !busy);
  fill(
    byId("detail"),
    yourTurn ? advice(view.you, drop) : "You can declare once you hold 10 points or fewer.",
  );
}

function advice(you, drop) {
  if (drop)
    return [
      "To drop ",
      chips(drop),
      you.draws.includes("discard") ? ", draw or take the discard." : ", draw from the stock.",
    ];
  return you.can_declare
    ? "Declare if you think you are lowest, or play on."
    : "Pick what to drop. Declare at 10 points or fewer.";
}
