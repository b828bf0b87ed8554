// The first screen: play a bot at once, or set a table up.

import { cardFace } from "./cards.js";
import { byId, element, fill, showScreen } from "./dom.js";
import { recall, remember } from "./seats.js";

const FEWEST_SEATS = 2;
const MOST_SEATS = 10;

/** @param {(body: object) => void} create asks for a game */
export function setUpHome(create) {
  const { seats, bots, level, clock, player } = byId("host").elements;
  const offerBots = () => {
    const wanted = Math.min(Number(bots.value), seats.value - 1);
    fill(bots, numbers(0, seats.value - 1));
    bots.value = wanted;
  };
  fill(byId("fan"), ["JOKER", "AS", "2H", "3C", "4D"].map(cardFace));
  fill(seats, numbers(FEWEST_SEATS, MOST_SEATS));
  offerBots();
  seats.addEventListener("change", offerBots);

  byId("quick").addEventListener("submit", (event) => {
    event.preventDefault();
    create({ name: recall("name"), bots: [event.target.elements.level.value] });
  });
  byId("host").addEventListener("submit", (event) => {
    event.preventDefault();
    create({
      name: player.value.trim() || undefined,
      seats: Number(seats.value),
      bots: Array(Number(bots.value)).fill(level.value),
      turn_seconds: Number(clock.value) || undefined,
    });
  });
}

/** Show the first screen. */
export function showHome() {
  showScreen("home", "", () => {
    const unfinished = recall("unfinished");
    byId("resume").hidden = !unfinished;
    if (unfinished) byId("resume").href = `#${unfinished}`;
    byId("host").elements.player.value = recall("name") ?? "";
  });
}

/**
 * Note which game the first screen should offer a way back to.
 * @param {string} id
 * @param {boolean} unfinished whether the viewer still has a part in it
 */
export function noteGame(id, unfinished) {
  if (unfinished) remember("unfinished", id);
  else if (recall("unfinished") === id) remember("unfinished", undefined);
}

function numbers(first, last) {
  return Array.from({ length: last - first + 1 }, (_, step) => element("option", {}, String(first + step)));
}
