/** The requests that the page has made, with their replies. */

/** @import { Call } from "../api.js" */
import { button, byId, fill, h } from "../dom.js";
import { fields } from "./json-tree.js";

const MOST_KEPT = 30;
const panel = byId("calls");
const body = h("div.call", { tabindex: 0 });
const position = h("small");
const copier = button("Copy as curl", copy);
const earlier = h(
  "button",
  { type: "button", "aria-label": "Earlier call", onclick: () => show(shown - 1) },
  "‹",
);
const later = h(
  "button",
  { type: "button", "aria-label": "Later call", onclick: () => show(shown + 1) },
  "›",
);
fill(panel, h("header", {}, h("h2", {}, "API"), earlier, position, later, copier), body);

/** @type {Call[]} */
let calls = [];
let shown = 0;

/** @param {Call} call */
export function addCall(call) {
  calls = [...calls, call].slice(-MOST_KEPT);
  show(calls.length - 1);
}

export function forgetCalls() {
  calls = [];
  show(0);
}

/** @param {number} index */
function show(index) {
  shown = Math.max(0, Math.min(index, calls.length - 1));
  const call = calls.at(shown);
  earlier.ariaDisabled = String(shown === 0);
  later.ariaDisabled = String(shown >= calls.length - 1);
  copier.ariaDisabled = String(!call);
  fill(copier, "Copy as curl");
  fill(position, call ? `${shown + 1}/${calls.length}` : "–");
  if (!call) return fill(body, h("p", {}, "The next call will show here."));
  const { url, request, status, reply, milliseconds } = call;
  fill(
    body,
    h("h3", {}, h("b", {}, "POST"), " ", url.pathname),
    fields(request, ["action", "include", "seats"]),
    h("h3", {}, h("b", { class: status >= 400 && "failed" }, status), ` in ${milliseconds} ms`),
    fields(reply, []),
  );
}

async function copy() {
  const call = calls.at(shown);
  if (!call) return;
  // A here-document needs no quoting and has no limit of length. The JSON is one line.
  const address = `'${call.url.href.replaceAll("'", "%27")}'`;
  const command = `curl -sS ${address} -d @- <<'JSON'\n${JSON.stringify(call.request)}\nJSON\n`;
  try {
    await navigator.clipboard.writeText(command);
    fill(copier, "Copied");
  } catch {
    // Browsers keep the clipboard from pages that are neither local nor HTTPS.
    const field = h("textarea", { readonly: true, "aria-label": "The command, to copy" }, command);
    body.querySelector("textarea")?.remove();
    body.prepend(field);
    field.focus();
    /** @type {HTMLTextAreaElement} */ (field).select();
  }
}
