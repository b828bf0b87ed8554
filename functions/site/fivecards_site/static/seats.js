// Getting a seat and keeping it across reloads, in localStorage.

import { call, Refusal } from "./api.js";

const PREFIX = "fivecards:";
const HOUR_MS = 3_600_000;
const KEEP_MS = 365 * 24 * HOUR_MS;

/** What the browser would not store lasts as long as the page. */
const unsaved = new Map();

/**
 * @param {string} name
 * @returns {any} undefined if nothing is kept under this name
 */
export function recall(name) {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    const { value, until } = JSON.parse(localStorage.getItem(PREFIX + name));
    return until > Date.now() ? value : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {any} value undefined to forget
 * @param {number} [milliseconds] how long to keep it
 */
export function remember(name, value, milliseconds = KEEP_MS) {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify({ value, until: Date.now() + milliseconds }));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

/** @type {(id: string) => string | undefined} */
export const tokenFor = (id) => recall(`token:${id}`);

/** @type {(id: string, token: string | undefined) => void} */
export const keepToken = (id, token) => remember(`token:${id}`, token);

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
 * @returns {Promise<import("./api.js").Answer>} the new seat's view
 */
export async function claimSeat(path, body, signal) {
  const name = `claim:${path}`;
  const earlier = recall(name);
  const key = JSON.stringify(earlier?.body) === JSON.stringify(body) ? earlier.key : newKey();
  // Others wait on a seat that was joined, but nobody knows of a game whose creator never saw it.
  remember(name, { key, body }, path === "games" ? HOUR_MS : KEEP_MS);
  try {
    const answer = await call(path, { body, key, signal });
    keepToken(answer.body.game.id, answer.body.token);
    remember(name, undefined);
    return { body: answer.body.game, etag: answer.etag };
  } catch (error) {
    if (error instanceof Refusal) remember(name, undefined);
    throw error;
  }
}

/** `crypto.randomUUID` is missing on plain HTTP. */
function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
