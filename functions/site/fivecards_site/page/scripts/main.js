// Decides which screen to show. After its #, the address has nothing, a game's id, a seat's link or "poker".

import { call, connection, explain } from "./base/api.js";
import { ask, closeDialogs, setUpDialogs } from "./base/dialogs.js";
import { byId, display, enable, fill, notify, showScreen } from "./base/dom.js";
import { remember } from "./base/storage.js";
import { claimSeat, keepToken, shelve, tokenFor, unansweredClaim } from "./game/seats.js";
import { Session } from "./game/session.js";
import { isSeated } from "./game/view.js";
import { noteGame } from "./lobby/games.js";
import { setUpHome, showHome } from "./lobby/home.js";
import { offerMenu, setUpMenu } from "./lobby/menu.js";
import { setUpWaiting, showWaiting } from "./lobby/waiting.js";
import { setUpPoker, showPoker } from "./poker/poker.js";
import { setUpTable, showTable } from "./table/table.js";

const POKER = /^#poker(?:\?(.*))?$/;
const GAME = /^#([\w-]+)(?:\/([\w-]*))?$/;
const joinPath = (id) => `games/${id}/players`;

/** Aborted on leaving a screen, which ends its calls, its socket and its timers. */
let visit = new AbortController();
let claiming = false;

function beginVisit() {
  visit.abort();
  visit = new AbortController();
  setClaiming(false);
  notify();
  display({ resting: false });
  closeDialogs();
  return visit.signal;
}

async function route() {
  const signal = beginVisit();
  const { hash } = location;
  if (POKER.test(hash)) return showPoker(hash.match(POKER)[1], signal);
  const [, id, token] = hash.match(GAME) ?? [];
  if (hash.includes("/")) history.replaceState(null, "", hash.split("/")[0]);
  if (hash && !id) return showMissing();
  if (id) showMessage("Finding your table…", "");
  else showHome(signal);

  const complaint = token && (await adoptSeat(id, token, signal));
  const path = id ? joinPath(id) : "games";
  const unanswered = !token && unansweredClaim(path);
  if (unanswered) return takeSeat(path, unanswered);
  if (!id || signal.aborted) return;
  openGame(id);
  notify(complaint);
}

/** A link must not cost this browser a seat that it already holds. Returns what was wrong, if anything. */
async function adoptSeat(id, token, signal) {
  try {
    if (![undefined, token].includes(tokenFor(id))) {
      await call(`games/${id}`, { token, signal });
      const text = "This browser has another seat at this table, and will forget it.";
      if (!(await ask("Take the seat in this link?", text, "Yes, take it"))) return;
    }
    keepToken(id, token);
  } catch (error) {
    return explain(error) && "That link holds no seat at this table.";
  }
}

function setClaiming(now) {
  claiming = now;
  for (const button of document.querySelectorAll("main [type=submit]")) enable(button, !claiming);
}

async function takeSeat(path, body) {
  if (claiming) return;
  setClaiming(true);
  notify();
  try {
    const view = await claimSeat(path, body, visit.signal);
    remember("name", body.name);
    if (location.hash !== `#${view.id}`) history.pushState(null, "", `#${view.id}`);
    openGame(view.id, { view, fresh: true });
  } catch (error) {
    const text = explain(error);
    if (!text) return;
    if (path === "games") setClaiming(false);
    else openGame(location.hash.slice(1));
    notify(error.code === "game_full" ? "The last seat has just been taken, but you can watch." : text);
  }
}

/** Another tab may have joined since this one opened, and a second token would replace that seat's. */
function join(id, body) {
  if (tokenFor(id)) openGame(id);
  else takeSeat(joinPath(id), body);
}

/** A `fresh` game is one whose deal the viewer has yet to see. */
function openGame(id, { view, fresh = false, lastGame } = {}) {
  const token = tokenFor(id);
  const session = new Session(
    id,
    { token, signal: beginVisit() },
    {
      notice: notify,
      resting: (resting) => display({ resting }),
      changed() {
        if (claiming) return; // the socket may show a join to the spectator that the joiner still is
        noteGame(session.view);
        offerMenu(session);
        fresh ||= session.view.status === "waiting";
        if (session.view.status === "waiting") showWaiting(session);
        else showTable(session, { fresh, lastGame });
      },
      next(nextId, nextView) {
        if (isSeated(session.view)) keepToken(nextId, token);
        if (token) shelve(id);
        history.replaceState(null, "", `#${nextId}`);
        openGame(nextId, { view: nextView, fresh: true, lastGame: session.view });
      },
      left() {
        keepToken(id, undefined);
        visit.abort();
        location.hash = "";
      },
      lost: (refusal) => lose(id, refusal),
    },
  );
  session.open(view);
}

function lose(id, refusal) {
  beginVisit();
  if (refusal.code === "invalid_token") {
    keepToken(id, undefined);
    openGame(id);
    notify("You no longer have a seat at this table, but you can watch.");
  } else if (refusal.code === "game_not_found") {
    keepToken(id, undefined);
    showMissing();
  } else {
    showMessage("This game could not be opened", refusal.message);
  }
}

function showMissing() {
  showMessage("There is no game here", "The link may be incomplete, or the game may have closed or expired.");
}

function showMessage(title, text) {
  showScreen("message", title, () => {
    fill(byId("message-title"), title);
    fill(byId("message-text"), text);
  });
}

setUpDialogs();
setUpHome((body) => takeSeat("games", body));
setUpWaiting(join);
setUpMenu();
setUpTable();
setUpPoker();

// A link to the first screen needs no reload.
for (const link of document.querySelectorAll("[data-home]")) link.href = "#";
byId("notice").addEventListener("click", () => notify());
connection.addEventListener("lost", () =>
  fill(byId("connection"), "The server is not answering. Trying again…"),
);
connection.addEventListener("back", () => fill(byId("connection")));
addEventListener("hashchange", route);
route();
