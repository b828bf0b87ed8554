// The first screen: play bots at once, or set a table up.

import { byId, fill, showScreen } from "../base/dom.js";
import { recall } from "../base/storage.js";
import { cardFace } from "../cards/faces.js";
import { MOST_SEATS } from "../game/settings.js";
import { setUpSolo, showSolo } from "../solo/home.js";
import { offerChoices } from "./choices.js";
import { listGames } from "./games.js";

/** @param {(body: object) => void} create asks for a game */
export function setUpHome(create) {
  const { turn_seconds, match_limit, player } = byId("host").elements;
  fill(byId("fan"), ["JOKER", "AS", "2H", "3C", "4D"].map(cardFace));
  offerChoices(byId("host"), { match_limit: 100 });
  setUpSolo(create);

  byId("host").addEventListener("submit", (event) => {
    event.preventDefault();
    create({
      name: player.value.trim() || undefined,
      seats: MOST_SEATS,
      turn_seconds: Number(turn_seconds.value) || undefined,
      match_limit: Number(match_limit.value) || undefined,
      open: true,
      stand_ins: true,
    });
  });
}

/** @param {AbortSignal} signal aborted when the screen is left */
export function showHome(signal) {
  showScreen("home", "", () => {
    byId("host").elements.player.value = recall("name") ?? "";
    showSolo(signal);
    listGames(signal);
  });
}
