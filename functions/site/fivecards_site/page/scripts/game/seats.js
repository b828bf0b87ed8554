// Getting a seat, and keeping it across reloads.

import { call } from "../base/api.js";
import { kept, recall, remember } from "../base/storage.js";

const HOUR_MS = 3_600_000;

/** @type {(id: string) => string | undefined} */
export const tokenFor = (id) => recall(`token:${id}`);

/** @type {(id: string, token: string | undefined) => void} */
export const keepToken = (id, token) => remember(`token:${id}`, token);

/**
 * Take a game off the list of those to go back to. Its token stays, so that its link still opens the seat.
 * @param {string} id
 */
export function shelve(id) {
  remember(`shelved:${id}`, true);
}

/** @returns {{id: string, since: number}[]} the games with a seat kept here and not shelved, newest first */
export function heldSeats() {
  return kept("token:")
    .map(({ rest, since }) => ({ id: rest, since }))
    .filter(({ id }) => !recall(`shelved:${id}`));
}

/**
 * The body of a create or join that was sent to this path and never answered.
 * @param {string} path
 * @returns {object | undefined}
 */
export function unansweredClaim(path) {
  return recall(`claim:${path}`)?.body;
}

/**
 * Create or join a game. The key is saved before it is sent, so a repeat after a reload gets the same seat.
 * @param {string} path
 * @param {object} body
 * @param {AbortSignal} signal
 * @returns {Promise<import("./view.js").View>} the new seat's view
 */
export async function claimSeat(path, body, signal) {
  const name = `claim:${path}`;
  const earlier = recall(name);
  const repeat = JSON.stringify(earlier?.body) === JSON.stringify(body);
  const key = repeat ? earlier.key : newKey();
  // Others wait on a seat that was joined, but nobody knows of a game whose creator never saw it.
  remember(name, { key, body }, path === "games" ? HOUR_MS : undefined);
  try {
    const { game, token } = (await call(path, { body, key, signal })).body;
    keepToken(game.id, token);
    remember(name, undefined);
    return game;
  } catch (error) {
    if (typeof error.code !== "string") throw error;
    remember(name, undefined);
    const keyIsSpent = error.code === "invalid_token" || (repeat && error.code === "game_not_found");
    if (keyIsSpent) return claimSeat(path, body, signal);
    throw error;
  }
}

/** `crypto.randomUUID` is missing on plain HTTP. */
function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
