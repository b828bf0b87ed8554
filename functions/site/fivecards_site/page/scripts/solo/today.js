// @ts-check
// The daily deal on the first screen, and handing its result on.

import { openDialog } from "../base/dialogs.js";
import { byId, display, fill, onPress } from "../base/dom.js";
import { LEVELS } from "../game/settings.js";
import { count } from "../game/words.js";
import { copyField } from "../lobby/sharing.js";
import {
  DAILY_BOTS,
  dateWords,
  dayOf,
  dayResult,
  seedOf,
  shareText,
  streak,
  today,
  unfinished,
} from "./daily.js";
import { playBots } from "./games.js";

const field = /** @type {HTMLTextAreaElement} */ (byId("boast-text"));

/** The date that the first screen shows. */
let shown = "";

export function setUpToday() {
  byId("daily").addEventListener("submit", (event) => {
    event.preventDefault();
    const date = today();
    if (unfinished(date)) location.hash = `#${unfinished(date)}`;
    else if (dayOf(date)?.streak) drawToday();
    else playBots({ bots: DAILY_BOTS, seed: seedOf(date) });
  });
  onPress(byId("share-today"), () => shareDay(shown));
  onPress(byId("boast-copy"), () => copyField(field, byId("boast-copy"), "result"));
  // Closing the sheet without a choice is a rejection too.
  onPress(byId("boast-share"), () => navigator.share({ text: field.value }).catch(() => {}));
  display({ "boast-share": navigator.share });
}

export function drawToday() {
  shown = today();
  const done = dayOf(shown)?.streak;
  const days = streak() > 0 && ` Streak: ${count(streak(), "day")}.`;
  fill(byId("daily-date"), dateWords(shown));
  fill(
    byId("daily-text"),
    done
      ? [dayResult(shown), days, " The next comes at midnight."]
      : [`The same cards for everybody, against ${LEVELS[DAILY_BOTS[0]]}.`, days],
  );
  fill(byId("play-today"), unfinished(shown) ? "Finish today’s deal" : "Play today’s deal");
  display({ "play-today": !done, "share-today": done });
}

/** @param {string} date whose game is over */
export function shareDay(date) {
  field.value = shareText(date);
  fill(byId("boast-copy"), "Copy");
  openDialog("boast");
}
