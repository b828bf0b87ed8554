// @ts-check
// What can be chosen for a table, and what the page calls each choice.

/** @type {Record<string, string>} The bots on offer, from the weakest up, by their level in the API. */
export const LEVELS = { casual: "Easy", greedy: "Medium", expert: "Hard" };

/** Seconds for a turn. Here and in a match's limit, 0 means none. */
export const CLOCKS = [0, 30, 60, 300, 3600, 86_400];
export const MATCHES = [50, 100, 200, 0];

export const MOST_SEATS = 10;

const SLOW_SECONDS = 3600;
const UNITS = Object.entries({ day: 86_400, hour: 3600, minute: 60, second: 1 });

/** @type {(view: import("./view.js").View) => boolean} Whether its players come and go between turns. */
export const isSlow = (view) => view.turn_seconds >= SLOW_SECONDS;

/** @type {(level: string) => string} A level that is not on offer, such as `random`, keeps its own word. */
export const botName = (level) => `${LEVELS[level] ?? level[0].toUpperCase() + level.slice(1)} bot`;

/** @type {(limit: number | null) => string} */
export const matchName = (limit) => (limit ? `Match to ${limit}` : "Single games");

/** @param {number | null} seconds for a turn */
export function clockName(seconds) {
  if (!seconds) return "No clock";
  const [unit, length] = UNITS.filter(([, length]) => seconds % length === 0)[0];
  return `${seconds / length} ${unit}${seconds === length ? "" : "s"} a turn`;
}

/**
 * What a clock shows. It counts the seconds only for the last ten minutes.
 * @param {number} seconds
 */
export function timeLeft(seconds) {
  if (seconds <= 600) return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const minutes = Math.ceil(seconds / 60);
  if (minutes >= 24 * 60) return "1 day";
  const parts = [`${Math.floor(minutes / 60)} h`, `${minutes % 60} min`];
  return parts.filter((part) => !part.startsWith("0")).join(" ");
}
