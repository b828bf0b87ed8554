// @ts-check
// The address to hand to others. A server behind a proxy names it, since its host may have come in another way.

const NAMED = /<(https?:[^>]+)>; rel="start"/;

/** @type {string | undefined} */
let named;

/** @param {Response} response any of the service's */
export function noteAddress(response) {
  named = response.headers.get("Link")?.match(NAMED)?.[1] ?? named;
}

/** @returns {URL} the page's, with no # */
export const publicAddress = () => new URL(named ?? location.origin + location.pathname);
