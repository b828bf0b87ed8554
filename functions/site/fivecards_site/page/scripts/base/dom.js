// What every screen needs from the page: elements, buttons, focus and announcements.

/** @typedef {Node | string | false | null | undefined | Content[]} Content Strings only ever become text. */

const ANNOUNCEMENT_MS = 20_000;
const NOTICE_MS = 15_000;

let noticeTimer;

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => document.getElementById(id);

/**
 * Replace an element's children.
 * @param {Element} parent
 * @param {...Content} content
 */
export function fill(parent, ...content) {
  parent.replaceChildren(...content.flat(Infinity).filter(Boolean));
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...Content} content
 * @returns {HTMLElement}
 */
export function element(tag, attributes, ...content) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  fill(made, content);
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 * @returns {SVGElement}
 */
export function svg(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * Show or hide elements.
 * @param {Record<string, any>} wanted by id, whether each is to be seen
 */
export function display(wanted) {
  for (const [id, seen] of Object.entries(wanted)) byId(id).hidden = !seen;
}

/**
 * Turn a button on or off. Unlike `disabled`, this lets it keep the focus.
 * @param {HTMLElement} button
 * @param {boolean} enabled
 */
export function enable(button, enabled) {
  button.setAttribute("aria-disabled", String(!enabled));
}

/**
 * Handle a button's presses, except while it is turned off.
 * @param {HTMLElement} button
 * @param {() => void} handle
 */
export function onPress(button, handle) {
  button.addEventListener("click", () => {
    if (button.getAttribute("aria-disabled") !== "true") handle();
  });
}

/**
 * Let the arrow keys, Home and End move along the buttons in a container.
 * @param {HTMLElement} container
 * @param {number} rowLength how far the up and down arrows go
 */
export function arrowKeys(container, rowLength) {
  container.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const buttons = [...container.querySelectorAll("button")];
    const at = buttons.indexOf(event.target);
    const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -rowLength, ArrowDown: rowLength };
    const step = { ...steps, Home: -at, End: -at - 1 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    buttons.at((at + step) % buttons.length).focus();
  });
}

/**
 * Show one screen and draw it. If that removes the focused control, the screen's heading takes the focus.
 * @param {string} id
 * @param {string} title for the tab
 * @param {() => void} draw
 */
export function showScreen(id, title, draw) {
  const hadFocus = document.activeElement !== document.body;
  if (byId(id).hidden) scrollTo(0, 0);
  for (const screen of document.querySelectorAll(".screen")) screen.hidden = screen.id !== id;
  document.body.dataset.screen = id;
  document.title = title ? `${title} · 5 CARDS` : "5 CARDS";
  draw();
  if (hadFocus) rescueFocus();
}

/** Give the screen's heading the focus, if nothing that can be seen has it. */
export function rescueFocus() {
  const focused = document.activeElement;
  if (focused === document.body || focused.getClientRects().length === 0) {
    document.querySelector(".screen:not([hidden]) h1")?.focus();
  }
}

/**
 * Tell a screen reader. An open dialog silences the page behind it, so each has a live region of its own.
 * @param {...Content} content
 */
export function announce(...content) {
  const line = element("p", {}, content);
  (document.querySelector("dialog[open] [aria-live]") ?? byId("announcer")).append(line);
  setTimeout(() => line.remove(), ANNOUNCEMENT_MS);
}

/**
 * Show for a while what went wrong, or with no text, take the message away.
 * @param {string} [text]
 */
export function notify(text) {
  for (const alert of document.querySelectorAll("#notice, .notice")) fill(alert);
  fill(document.querySelector("dialog[open] .notice") ?? byId("notice"), text);
  clearTimeout(noticeTimer);
  if (text) noticeTimer = setTimeout(() => notify(), NOTICE_MS);
}
