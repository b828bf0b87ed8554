// @ts-check
// The games in which this browser holds a seat, kept current while somebody is here.

import { call, explain } from "../base/api.js";
import { onTouch, onWake } from "../base/presence.js";
import { forgetExpired, onOtherTab, recall } from "../base/storage.js";
import { belongs } from "../game/lineup.js";
import { carryToken, forgetToken, heldSeats, longShelved, shelve, tokenFor } from "../game/seats.js";
import {
  canPlayOn,
  company,
  isAway,
  isSeated,
  isYourTurn,
  matchGoesOn,
  me,
  othersCanAct,
  readyPeople,
} from "../game/view.js";
import { noteResult } from "../solo/games.js";

/** @typedef {import("../game/view.js").View} View */

const MOST_CALLS = 30;
const MOST_TIDIED = 5;
const REMATCH_LIKELY_MS = 24 * 3_600_000;
const SOONEST_MS = 15_000;
const LATEST_MS = 300_000;
const REST_AFTER_MS = 3_600_000;

/** Dispatches `change` when `games` may have. */
export const inbox = new EventTarget();

/** @type {Map<string, View>} */
const views = new Map();
/** @type {string | undefined} The game on show, which its session follows. */
let onShow;
let listed = false;
let touched = Date.now();
let asking = new AbortController();
/** @type {number | undefined} */
let timer;

export function setUpInbox() {
  forgetExpired();
  onWake(() => {
    touched = Date.now();
    if (listed || onShow) sweep(listed);
  });
  onTouch(() => {
    const rested = Date.now() - touched > REST_AFTER_MS;
    touched = Date.now();
    if (rested && (listed || onShow)) sweep(listed);
  });
  onOtherTab((name) => listed && !document.hidden && name.startsWith("token:") && sweep(true));
}

/**
 * Keep the games current for a screen.
 * @param {AbortSignal} signal aborted when it is left
 * @param {string} [id] the game that it shows, unless it is the list itself
 */
export function attend(signal, id) {
  [listed, onShow] = [!id, id];
  signal.addEventListener("abort", () => {
    [listed, onShow] = [false, undefined];
    clearTimeout(timer);
    asking.abort();
  });
  if (listed || heldSeats().some((seat) => seat.id !== id && !views.has(seat.id))) sweep(listed);
  else plan();
}

/** @returns {View[]} those that wait for the viewer first, and of those the one with the least time */
export function games() {
  /** @param {View} view */
  const urgency = (view) => (waitsForYou(view) ? `0 ${view.deadline ?? "none"}` : "1");
  const held = seatsInOrder().flatMap(({ id }) => views.get(id) ?? []);
  return held.sort((a, b) => urgency(a).localeCompare(urgency(b)));
}

/**
 * Bots do not mind waiting, unless a clock runs.
 * @param {View} view
 */
export function waitsForYou(view) {
  if (!isSeated(view) || isAway(view) || (company(view).length === 0 && !view.deadline)) return false;
  if (!view.result) return isYourTurn(view);
  return !me(view)?.ready && (matchGoesOn(view) || readyPeople(view).length > 0);
}

/**
 * Take a game's newest view, or shelve it if it has nothing more for the viewer.
 * @param {View} view
 * @param {string | undefined} token whose view it is
 */
export function noteGame(view, token) {
  noteResult(view);
  if (!token || token !== tokenFor(view.id)) return;
  views.set(view.id, view);
  if (!view.next_game && isDone(view)) shelve(view.id, token);
}

/**
 * The games are asked for one at a time: a new AWS account may run just 10 functions at once.
 * @param {boolean} all whether to ask even for those that only the viewer can change
 */
async function sweep(all) {
  clearTimeout(timer);
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  const seats = seatsInOrder().filter(({ id }) => id !== onShow && (all || mayChange(views.get(id))));
  for (const [place, { id, since }] of seats.entries()) {
    if (place === MOST_CALLS) break;
    const token = tokenFor(id);
    const view = await look(id, token, signal);
    if (signal.aborted) return;
    if (!view || !token) continue;
    noteGame(view, token);
    if (view.next_game && belongs(view) && !tokenFor(view.next_game)) {
      carryToken(view.next_game, token);
      seats.splice(place + 1, 0, { id: view.next_game, since });
    }
    const stale = view.result && !waitsForYou(view) && Date.now() - since > REMATCH_LIKELY_MS;
    if (view.next_game || (stale && !matchGoesOn(view))) shelve(id, token);
  }
  inbox.dispatchEvent(new Event("change"));
  plan();
  if (all) tidy(signal);
}

/** The list asks less often the longer it goes untouched, and a table seldom asks about the others. */
function plan() {
  const idle = Date.now() - touched;
  const delay = listed ? Math.min(Math.max(idle / 4, SOONEST_MS), LATEST_MS) : LATEST_MS;
  clearTimeout(timer);
  if (idle < REST_AFTER_MS) timer = setTimeout(() => sweep(false), delay);
}

/**
 * Only the service knows how long it keeps a game, so a seat goes only at its word.
 * @param {AbortSignal} signal
 */
async function tidy(signal) {
  for (const id of longShelved().slice(0, MOST_TIDIED)) {
    const token = tokenFor(id);
    if (!token) forgetToken(id, token);
    else if (await look(id, token, signal)) shelve(id, token);
  }
}

/**
 * @param {string} id
 * @param {string | undefined} token
 * @param {AbortSignal} signal
 * @returns {Promise<View | undefined>}
 */
async function look(id, token, signal) {
  try {
    return (await call(`games/${id}`, { token, signal })).body;
  } catch (/** @type {any} */ error) {
    if (explain(error) && ["game_not_found", "invalid_token"].includes(error.code)) forgetToken(id, token);
  }
}

function seatsInOrder() {
  const lastPlayed = recall("unfinished"); // all that release 1.0.0 noted beside the tokens
  return heldSeats().sort((a, b) => Number(b.id === lastPlayed) - Number(a.id === lastPlayed));
}

/** @param {View} [view] */
function mayChange(view) {
  return !view || view.next_game || view.deadline || othersCanAct(view);
}

/** @param {View} view */
function isDone(view) {
  if (!view.result) return !belongs(view);
  return !canPlayOn(view) || (!othersCanAct(view) && !matchGoesOn(view));
}
