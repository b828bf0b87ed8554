// Handing a link on: by copy, by the device's share sheet, and as a QR code that is drawn here.

import { announce, element, fill, onPress, svg } from "../base/dom.js";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];
const QR_LIBRARY = "static/qrcode-1.4.4.js";
const QUIET_ZONE = 4;

/** @type {Promise<Function> | undefined} */
let library;

/**
 * @param {string} label
 * @param {string} fragment what follows the # in the link
 * @returns {HTMLElement}
 */
export function shareBox(label, fragment) {
  const url = `${location.origin}${location.pathname}#${fragment}`;
  const field = element("input", { readonly: "", value: url });
  const copy = element("button", { type: "button", class: "primary" }, "Copy link");
  const share = navigator.share && element("button", { type: "button" }, "Share");
  const code = element("div", { class: "qr" });
  field.addEventListener("focus", () => field.select());
  onPress(copy, () => copyLink(field, copy));
  // Closing the sheet without a choice is a rejection too.
  if (share) onPress(share, () => navigator.share({ title: "5 CARDS", url }).catch(() => {}));
  drawCode(code, url);
  return element(
    "div",
    { class: "share" },
    code,
    element("div", {}, element("label", {}, label, field), element("div", { class: "row" }, copy, share)),
    LOOPBACK.includes(location.hostname) && loopbackNote(),
  );
}

function loopbackNote() {
  return element(
    "p",
    { class: "muted" },
    "This address works only on this computer. For other devices, serve with ",
    element("code", {}, "--host 0.0.0.0"),
    " and open this computer’s network address.",
  );
}

/** Plain HTTP has no clipboard API, but the older command still copies a selection there. */
async function copyLink(field, button) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    field.focus();
    copied = document.execCommand("copy");
  }
  if (copied) fill(button, "Copied");
  announce(copied ? "The link is copied." : "The link is selected, ready to copy.");
}

async function drawCode(box, text) {
  const qrcode = await loadLibrary();
  if (!qrcode) return box.remove();
  const code = qrcode(0, "M");
  code.addData(text);
  code.make();
  const lines = [...Array(code.getModuleCount()).keys()];
  const squares = lines.flatMap((y) =>
    lines.filter((x) => code.isDark(y, x)).map((x) => `M${x} ${y}h1v1h-1Z`),
  );
  const side = lines.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  const label = { role: "img", "aria-label": "The link as a QR code" };
  fill(box, svg("svg", { viewBox, ...label }, svg("path", { d: squares.join("") })));
}

/** Most visits show no code, so the library is not part of the page. */
function loadLibrary() {
  library ??= new Promise((resolve) => {
    const script = element("script", { src: QR_LIBRARY });
    script.onload = () => resolve(window.qrcode);
    script.onerror = () => {
      library = undefined;
      resolve();
    };
    document.head.append(script);
  });
  return library;
}
