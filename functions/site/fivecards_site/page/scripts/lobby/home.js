// The first screen: play a bot at once, or set a table up.

import { byId, display, element, fill, showScreen } from "../base/dom.js";
import { recall, remember } from "../base/storage.js";
import { cardFace } from "../cards/faces.js";
import { listGames } from "./games.js";

const FEWEST_SEATS = 2;
const MOST_SEATS = 10;

/** @param {(body: object) => void} create asks for a game */
export function setUpHome(create) {
  const { seats, bots, level, clock, match, player } = byId("host").elements;
  const quickLevel = byId("quick").elements.level;
  const offerBots = () => {
    const wanted = Math.min(Number(bots.value), seats.value - 1);
    fill(bots, numbers(0, seats.value - 1));
    bots.value = wanted;
    display({ "bot-level": wanted > 0 });
  };
  fill(byId("fan"), ["JOKER", "AS", "2H", "3C", "4D"].map(cardFace));
  fill(seats, numbers(FEWEST_SEATS, MOST_SEATS));
  offerBots();
  for (const field of [seats, bots]) field.addEventListener("change", offerBots);
  quickLevel.value = recall("level") ?? quickLevel.value;

  byId("quick").addEventListener("submit", (event) => {
    event.preventDefault();
    remember("level", quickLevel.value);
    create({ name: recall("name"), bots: [quickLevel.value] });
  });
  byId("host").addEventListener("submit", (event) => {
    event.preventDefault();
    create({
      name: player.value.trim() || undefined,
      seats: Number(seats.value),
      bots: Array(Number(bots.value)).fill(level.value),
      turn_seconds: Number(clock.value) || undefined,
      match_limit: Number(match.value) || undefined,
      rematch: "agreed",
    });
  });
}

/** @param {AbortSignal} signal aborted when the screen is left */
export function showHome(signal) {
  showScreen("home", "", () => {
    byId("host").elements.player.value = recall("name") ?? "";
    listGames(signal);
  });
}

function numbers(first, last) {
  return Array.from({ length: last - first + 1 }, (_, step) => element("option", {}, String(first + step)));
}
