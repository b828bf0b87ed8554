// @ts-check
// A table is a chain of games, and a change to the table must reach the newest of them.

import { call } from "../base/api.js";

/**
 * Make a call on a game and, for as long as it answers `moved_on`, on the next.
 * @template Answer
 * @param {string} id
 * @param {{token?: string, signal: AbortSignal}} options
 * @param {(id: string) => Promise<Answer>} request
 * @returns {Promise<Answer>}
 */
export async function onNewest(id, options, request) {
  try {
    return await request(id);
  } catch (/** @type {any} */ error) {
    if (error.code !== "moved_on") throw error;
    return onNewest((await call(`games/${id}`, options)).body.next_game, options, request);
  }
}
