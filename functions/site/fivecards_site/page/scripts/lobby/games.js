// The list of the viewer's games on the first screen, with those that wait for the viewer first.

import { call, explain } from "../base/api.js";
import { byId, display, element, fill } from "../base/dom.js";
import { recall } from "../base/storage.js";
import { names } from "../game/names.js";
import { heldSeats, keepToken, shelve, tokenFor } from "../game/seats.js";
import { canPlayOn, company, isSeated, isYourTurn, matchGoesOn, me } from "../game/view.js";
import { headline } from "../game/words.js";

const MOST_CALLS = 12;
const REMATCH_LIKELY_MS = 24 * 3_600_000;

/**
 * Shelve a game that has nothing more for the viewer, so that the list need not ask about it.
 * @param {import("../game/view.js").View} view
 */
export function noteGame(view) {
  if (view.you && !view.next_game && isDone(view)) shelve(view.id);
}

/**
 * The games are asked for one at a time: a new AWS account may run just 10 functions at once.
 * @param {AbortSignal} signal
 */
export async function listGames(signal) {
  display({ games: false });
  const lastPlayed = recall("unfinished"); // all that release 1.0.0 noted beside the tokens
  const seats = heldSeats().sort((a, b) => (b.id === lastPlayed) - (a.id === lastPlayed));
  const views = new Map();
  for (let calls = 0; calls < MOST_CALLS && seats.length > 0 && !signal.aborted; calls++) {
    const { id, since } = seats.shift();
    const view = await look(id, signal);
    if (!view) continue;
    if (view.next_game && isSeated(view) && !tokenFor(view.next_game)) {
      keepToken(view.next_game, tokenFor(id));
      seats.unshift({ id: view.next_game, since });
    }
    const stale = view.result && !waitsForYou(view) && Date.now() - since > REMATCH_LIKELY_MS;
    if (view.next_game || isDone(view) || (stale && !matchGoesOn(view))) shelve(id);
    else views.set(id, view);
  }
  if (signal.aborted) return;
  const sorted = [...views.values()].sort((a, b) => waitsForYou(b) - waitsForYou(a));
  fill(byId("game-list"), sorted.map(item));
  display({ games: views.size > 0 });
}

async function look(id, signal) {
  try {
    return (await call(`games/${id}`, { token: tokenFor(id), signal })).body;
  } catch (error) {
    if (explain(error) && ["game_not_found", "invalid_token"].includes(error.code)) keepToken(id, undefined);
  }
}

function isDone(view) {
  if (!view.result) return !isSeated(view);
  return !canPlayOn(view) || (company(view).length === 0 && !matchGoesOn(view));
}

function waitsForYou(view) {
  if (!view.result) return isYourTurn(view);
  return !me(view).ready && (matchGoesOn(view) || company(view).some(({ ready }) => ready));
}

function item(view) {
  const others = view.players.filter((player) => player !== me(view)).map(({ seat }) => seat);
  const kind = view.match ? `Match to ${view.match.limit}` : "Game";
  return element(
    "li",
    { class: waitsForYou(view) ? "due" : "" },
    element(
      "a",
      { href: `#${view.id}` },
      element("span", {}, kind, others.length > 0 && [" with ", names(view, others)]),
      element("b", {}, standing(view)),
    ),
  );
}

function standing(view) {
  if (view.status === "waiting") return `${view.players.length} of ${view.seats} seated`;
  return view.result && waitsForYou(view) ? "Waiting for you" : headline(view);
}
