// Decides which screen to show: the address is either the first screen or, after its #, a game's id.

import { connection, explain } from "./api.js";
import { byId, enable, fill, notify, setUpDialogs, showScreen } from "./dom.js";
import { setUpHand } from "./hand.js";
import { noteGame, setUpHome, showHome } from "./home.js";
import { setUpPoker } from "./poker.js";
import { claimSeat, keepToken, remember, tokenFor, unansweredClaim } from "./seats.js";
import { Session } from "./session.js";
import { setUpTable, showTable } from "./table.js";
import { setUpWaiting, showWaiting } from "./waiting.js";

const GAME_ID = /^[\w-]+$/;
const joinPath = (id) => `games/${id}/players`;

/** Aborted on leaving a screen, which ends its calls and polls. */
let visit = new AbortController();
let claiming = false;

function beginVisit() {
  visit.abort();
  visit = new AbortController();
  setClaiming(false);
  notify();
  byId("resigning").close();
}

async function route() {
  beginVisit();
  const { signal } = visit;
  const id = location.hash.slice(1);
  if (id && !GAME_ID.test(id)) return showMissing();
  if (id) showMessage("Finding your table…", "");
  else showHome();

  const path = id ? joinPath(id) : "games";
  const unanswered = unansweredClaim(path);
  if (unanswered) await takeSeat(path, unanswered);
  if (id && !signal.aborted) openGame(id);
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
    const answer = await claimSeat(path, body, visit.signal);
    const { id } = answer.body;
    remember("name", body.name);
    if (location.hash !== `#${id}`) history.pushState(null, "", `#${id}`);
    openGame(id, answer);
  } catch (error) {
    const text = explain(error);
    if (!text) return;
    setClaiming(false);
    notify(error.code === "game_full" ? "The last seat has just been taken, but you can watch." : text);
  }
}

/** Another tab may have joined since this one opened, and a second token would replace that seat's. */
function join(id, body) {
  if (tokenFor(id)) openGame(id);
  else takeSeat(joinPath(id), body);
}

function openGame(id, answer, lastGame) {
  beginVisit();
  const token = tokenFor(id);
  const session = new Session(
    id,
    { token, signal: visit.signal },
    {
      notice: notify,
      changed() {
        if (token) noteGame(id, !session.view.result);
        if (session.view.status === "waiting") showWaiting(session);
        else showTable(session, lastGame);
      },
      rematched(nextId, nextAnswer) {
        if (token) keepToken(nextId, token);
        history.replaceState(null, "", `#${nextId}`);
        openGame(nextId, nextAnswer, session.view);
      },
      lost(refusal) {
        beginVisit();
        if (refusal.code === "invalid_token") {
          keepToken(id, undefined);
          noteGame(id, false);
          openGame(id);
        } else if (refusal.code === "game_not_found") {
          noteGame(id, false);
          showMissing();
        } else {
          showMessage("This game could not be opened", refusal.message);
        }
      },
    },
  );
  session.open(answer);
}

function showMissing() {
  showMessage("There is no game here", "The link may be incomplete, or the game may have expired.");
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
setUpTable();
setUpHand();
setUpPoker();

// A link to the first screen needs no reload, which would fetch every file again.
for (const link of document.querySelectorAll("[data-home]")) link.href = "#";
connection.addEventListener("lost", () =>
  fill(byId("connection"), "The server is not answering. Trying again…"),
);
connection.addEventListener("back", () => fill(byId("connection")));
addEventListener("hashchange", route);
route();
