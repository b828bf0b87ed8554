// Getting a seat, and keeping it across reloads.

import { call } from "../base/api.js";
import { kept, recall, remember } from "../base/storage.js";

const HOUR_MS = 3_600_000;
const USUAL_LIFE_MS = 30 * 24 * HOUR_MS;

/** @type {(id: string) => string | undefined} */
export const tokenFor = (id) => recall(`token:${id}`);

/**
 * Keep a seat that has just been got, in place of any other at that game.
 * @param {string} id
 * @param {string} token
 */
export function keepToken(id, token) {
  remember(`token:${id}`, token);
  remember(`shelved:${id}`, undefined);
}

/**
 * Take a seat on to the next game, unless another tab has got one there since.
 * @param {string} id of the next game
 * @param {string} token
 */
export function carryToken(id, token) {
  if (!tokenFor(id)) keepToken(id, token);
}

/**
 * Forget a seat that is gone, but not one that another tab has put in its place.
 * @param {string} id
 * @param {string | undefined} token
 */
export function forgetToken(id, token) {
  if (tokenFor(id) !== token) return;
  for (const name of ["token", "shelved"]) remember(`${name}:${id}`, undefined);
}

/**
 * Take a game off the list of those to go back to. Its token stays, so that its link still opens the seat.
 * @param {string} id
 * @param {string | undefined} token of the seat that is done with it
 */
export function shelve(id, token) {
  if (token && tokenFor(id) === token) remember(`shelved:${id}`, true);
}

/** @returns {{id: string, since: number}[]} the games with a seat kept here and not shelved, newest first */
export function heldSeats() {
  return kept("token:")
    .map(({ rest, since }) => ({ id: rest, since }))
    .filter(({ id }) => !recall(`shelved:${id}`));
}

/** @returns {string[]} the games that were shelved so long ago that they have probably expired */
export function longShelved() {
  return kept("shelved:")
    .filter(({ since }) => Date.now() - since > USUAL_LIFE_MS)
    .map(({ rest }) => rest);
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
  // Another tab may have put a claim of its own in this one's place.
  const settle = () => recall(name)?.key === key && remember(name, undefined);
  try {
    const { game, token } = (await call(path, { body, key, signal })).body;
    keepToken(game.id, token);
    settle();
    return game;
  } catch (error) {
    if (typeof error.code !== "string") throw error;
    settle();
    const keyIsSpent = error.code === "invalid_token" || (repeat && error.code === "game_not_found");
    if (keyIsSpent) return claimSeat(path, body, signal);
    throw error;
  }
}

/** `crypto.randomUUID` is missing on plain HTTP. */
export function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
