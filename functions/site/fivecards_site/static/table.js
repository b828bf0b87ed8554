// The table of a dealt game: the other players, the piles, the clock, the moves and the result.

import { serverNow } from "./api.js";
import { cardFace } from "./cards.js";
import { announce, byId, element, enable, fill, onPress, showScreen } from "./dom.js";
import { drawHand, withdrawMoves } from "./hand.js";
import { isYourTurn } from "./session.js";
import { chips, count, headline, moveSentence, verdict, who } from "./words.js";

const MOST_BACKS = 8;
const HURRY_SECONDS = 10;

/** @type {import("./session.js").Session} */
let session;
/** The view that `session` last drew. */
let shown;
let clockTimer;

/** Wire up the table's controls. */
export function setUpTable() {
  onPress(byId("confirm-resign"), () => session.resign());
  onPress(byId("rematch"), () => session.rematch());
}

/**
 * @param {import("./session.js").Session} current
 * @param {import("./session.js").View} [lastGame] the game of which this is the rematch
 */
export function showTable(current, lastGame) {
  const before = current === session ? shown : undefined;
  const { view, busy } = current;
  session = current;
  shown = view;
  const inPlay = view.you !== null && !view.result && !view.players[view.you.seat].resigned;
  const drawn = drawnSince(before, view);

  showScreen("table", tabTitle(view), () => {
    if (!inPlay) byId("resigning").close();
    byId("piles").hidden = Boolean(view.result);
    byId("opponents").hidden = Boolean(view.result);
    byId("result").hidden = !view.result;
    byId("mine").hidden = !inPlay;
    byId("resign").hidden = !inPlay;
    byId("rematch").hidden = !view.you && !view.next_game;
    byId("table").classList.toggle("your-turn", isYourTurn(view));
    enable(byId("resign"), !busy);
    enable(byId("rematch"), !busy);
    if (inPlay) drawHand(session, drawn);
    else withdrawMoves();
    if (view === before) return;

    fill(byId("status"), headline(view));
    if (view.result) drawResult(view);
    else drawPlay(view, before, inPlay);
    drawLog(view, before, lastGame);
    runClock();
    announceNews(view, before, drawn);
  });
}

function tabTitle(view) {
  if (view.result) return "Game over";
  if (isYourTurn(view)) return "Your turn";
  return view.you ? "Playing" : "Watching";
}

/** The cards that came into the viewer's hand between two views. */
function drawnSince(before, view) {
  if (!before?.you) return [];
  const plays = view.log.slice(before.turn).filter((entry) => entry.seat === view.you.seat);
  const kept = without(
    before.you.hand,
    plays.flatMap((entry) => entry.drop),
  );
  return without(view.you.hand, kept);
}

function without(cards, removed) {
  const rest = [...cards];
  for (const card of removed) if (rest.includes(card)) rest.splice(rest.indexOf(card), 1);
  return rest;
}

function drawPlay(view, before, inPlay) {
  const next = view.you ? view.you.seat + 1 : 0;
  const inTurnOrder = [...view.players.slice(next), ...view.players.slice(0, next)];
  const others = inTurnOrder.filter((player) => player.seat !== view.you?.seat);
  fill(
    byId("opponents"),
    others.map((player) => opponent(view, player)),
  );
  byId("opponents").classList.toggle("crowded", others.length > 2);

  fill(byId("stock-count"), `Stock: ${count(view.stock, "card")}`);
  fill(byId("discard-label"), view.discard.length > 0 ? "Discard" : "No discard yet");
  if (String(view.discard) !== String(before?.discard))
    fill(byId("discard-cards"), view.discard.map(cardFace));
  if (!inPlay) fill(byId("detail"), view.you ? "You resigned, and are watching." : "You are watching.");
}

function opponent(view, player) {
  const backs = Array.from({ length: Math.min(player.cards, MOST_BACKS) }, () =>
    element("span", { class: "back" }),
  );
  const last = view.log.findLast((entry) => entry.seat === player.seat);
  const tally = view.players.some((other) => other.wins > 0) && ` · ${count(player.wins, "win")}`;
  return element(
    "li",
    { "aria-current": player.seat === view.to_move, class: player.resigned ? "resigned" : "" },
    element("p", { class: "name", title: player.name }, who(view, player.seat)),
    element("div", { class: "backs" }, backs),
    element("p", {}, player.resigned ? "Resigned" : count(player.cards, "card"), tally),
    last?.draw && element("p", {}, last.draw === "stock" ? "Drew a card" : ["Took ", chips(last.took)]),
  );
}

function drawResult(view) {
  const { winners, declarer, hands, points } = view.result;
  const place = ({ seat }) => (winners.includes(seat) ? -1 : (points[seat] ?? Number.MAX_SAFE_INTEGER));
  const rows = [...view.players]
    .sort((a, b) => place(a) - place(b))
    .map(({ seat, wins, resigned }) => {
      const won = winners.includes(seat);
      const notes = [won && "Winner", seat === declarer && "Declared", count(wins, "win")].filter(Boolean);
      return element(
        "li",
        { class: won ? "winner" : "" },
        element(
          "div",
          {},
          element("p", { class: "name" }, who(view, seat)),
          element("p", {}, notes.join(" · ")),
        ),
        element("div", { class: "cards" }, hands[seat].map(cardFace)),
        element("b", {}, resigned ? "Resigned" : count(points[seat], "point")),
      );
    });
  fill(byId("hands"), rows);
  fill(byId("detail"), verdict(view));
  fill(byId("rematch"), view.next_game ? "Go to the rematch" : "Rematch");
}

function drawLog(view, before, lastGame) {
  if (!before) {
    fill(byId("log"));
    const earlier = lastGame && [" Last game: ", verdict(lastGame)];
    fill(byId("opening"), "The cards are dealt.", earlier);
  }
  for (const entry of view.log.slice(before?.turn)) {
    byId("log").prepend(element("li", {}, moveSentence(view, entry)));
  }
}

function announceNews(view, before, drawn) {
  if (before?.result) return announce("A rematch has been dealt. You are about to be taken to it.");
  const moves = before ? view.log.slice(before.turn) : view.log.slice(-1);
  for (const entry of moves.slice(-view.seats)) announce(moveSentence(view, entry));
  if (view.result) return announce(headline(view), ". ", verdict(view));
  if (!before && view.you?.hand.length) announce("Your hand: ", chips(view.you.hand), ".");
  if (drawn.length > 0) announce("New in your hand: ", chips(drawn), ".");
  const yours = isYourTurn(view) && [
    ` You hold ${count(view.you.points, "point")}`,
    view.you.can_declare ? ", and may declare." : ".",
  ];
  announce(headline(view), ".", yours);
}

function runClock() {
  clearTimeout(clockTimer);
  const clock = byId("clock");
  clock.hidden = !shown.deadline;
  if (clock.hidden || byId("table").hidden) return;
  const left = Math.max(0, Date.parse(shown.deadline) - serverNow());
  const seconds = Math.min(Math.ceil(left / 1000), shown.turn_seconds);
  fill(clock, element("span", { class: "unseen" }, "Time left: "), clockFace(seconds));
  clock.classList.toggle("hurry", seconds <= HURRY_SECONDS);
  if (seconds === HURRY_SECONDS && isYourTurn(shown)) announce(`${HURRY_SECONDS} seconds left.`);
  if (left > 0) clockTimer = setTimeout(runClock, left % 1000 || 1000);
}

function clockFace(seconds) {
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}
