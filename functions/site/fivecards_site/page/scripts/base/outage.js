// @ts-check
// The banner that says why the page is out of touch.

import { connection, silence } from "./api.js";
import { byId, fill } from "./dom.js";

let retrying = false;

export function setUpOutage() {
  for (const change of ["lost", "back"]) {
    connection.addEventListener(change, () => {
      retrying = change === "lost";
      draw();
    });
  }
  for (const change of ["online", "offline"]) addEventListener(change, draw);
}

function draw() {
  const plan = navigator.onLine ? "Trying again…" : "The page catches up when you are back.";
  fill(byId("connection"), retrying && `${silence()} ${plan}`);
}
