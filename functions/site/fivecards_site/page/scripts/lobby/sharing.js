// Handing a link on: by copy, by the device's share sheet, and as a QR code that is drawn here.

import { publicAddress } from "../base/address.js";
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
  const url = `${publicAddress()}#${fragment}`;
  const field = element("input", { readonly: "", value: url });
  const copy = element("button", { type: "button", class: "primary" }, "Copy link");
  const share = navigator.share && element("button", { type: "button" }, "Share");
  const code = element("div", { class: "qr" });
  field.addEventListener("focus", () => field.select());
  onPress(copy, () => copyField(field, copy, "link"));
  // Closing the sheet without a choice is a rejection too.
  if (share) onPress(share, () => navigator.share({ title: "5 CARDS", url }).catch(() => {}));
  drawCode(code, url);
  return element(
    "div",
    { class: "share" },
    code,
    element("div", {}, element("label", {}, label, field), element("div", { class: "row" }, copy, share)),
    LOOPBACK.includes(publicAddress().hostname) && loopbackNote(),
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
export async function copyField(field, button, what) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    field.focus();
    field.select();
    copied = document.execCommand("copy");
  }
  if (copied) fill(button, "Copied");
  announce(copied ? `The ${what} is copied.` : `The ${what} is selected, ready to copy.`);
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
