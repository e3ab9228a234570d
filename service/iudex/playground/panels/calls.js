/** The requests that the page has made, with their replies. */

/** @import { Answer, Call } from "../exchange.js" */
import { copy } from "../clipboard.js";
import { button, byId, fill, h } from "../dom.js";
import { inBrowser } from "../kept/storage.js";
import { T } from "../phrases/index.js";
import { fields } from "./json-tree.js";

/** @typedef {Call & { outcome?: Answer & { milliseconds: number } }} Entry */

const MAX_KEPT = 30;
const panel = byId("calls");
const [asked, answered] = [h("div"), h("div")];
const body = h(
  "div.call",
  { tabindex: 0, role: "group", "aria-label": T.calls.title },
  asked,
  answered,
);
const position = h("small");
const copier = button(T.calls.copy, copyCommand);
const [earlier, later] = [arrow("‹", T.calls.earlier, -1), arrow("›", T.calls.later, 1)];
const opener = button("API", () => {
  const closing = !body.hidden;
  inBrowser.keep("calls", { closed: closing });
  showClosed(closing);
});
fill(panel, h("header", {}, h("h2", {}, opener), earlier, position, later, copier), body);
showClosed(inBrowser.value("calls")?.closed === true);

/** @type {Entry[]} */
let calls = [];
/** @type {Entry | undefined} */
let shown;
/** Whether somebody has taken to reading the call that is shown, so that it has to stay. */
let reading = false;

for (const type of ["click", "wheel", "keydown"]) {
  body.addEventListener(type, () => (reading = true), { passive: true });
}

/** @param {Entry} call */
export async function addCall(call) {
  const started = performance.now();
  const stays = reading || body.matches(":hover");
  calls = [...calls, call].filter((each, at, all) => at >= all.length - MAX_KEPT || each === shown);
  if (stays && shown) showPosition();
  else show(call);
  const answer = await call.answer;
  call.outcome = { ...answer, milliseconds: Math.round(performance.now() - started) };
  if (call === shown) showOutcome(call);
}

/** Goes back to showing each call as it is made. */
export function followCalls() {
  reading = false;
}

export function forgetCalls() {
  calls = [];
  show(undefined);
}

/** @param {boolean} closed */
function showClosed(closed) {
  opener.ariaExpanded = String(!closed);
  for (const part of [earlier, position, later, copier, body]) part.hidden = closed;
}

/**
 * @param {string} sign
 * @param {string} label
 * @param {number} step
 */
function arrow(sign, label, step) {
  const onclick = () => {
    const call = shown && calls[calls.indexOf(shown) + step];
    if (call) show(call);
    reading = shown !== calls.at(-1);
  };
  return h("button", { type: "button", "aria-label": label, onclick }, sign);
}

/** @param {Entry | undefined} call */
function show(call) {
  shown = call;
  showPosition();
  fill(copier, T.calls.copy);
  fill(answered);
  if (!call) return fill(asked, h("p", {}, T.calls.none));
  const method = call.body ? "POST" : "GET";
  fill(
    asked,
    h("h3", {}, h("b", {}, method), " ", call.url.pathname, call.url.search),
    fields(JSON.parse(JSON.stringify(call.body ?? {})), ["action", "include", "seats"]),
  );
  showOutcome(call);
}

function showPosition() {
  earlier.ariaDisabled = String(shown === calls.at(0));
  later.ariaDisabled = String(shown === calls.at(-1));
  copier.ariaDisabled = String(!shown);
  fill(position, shown ? `${calls.indexOf(shown) + 1}/${calls.length}` : "–");
}

/** @param {Entry} call */
function showOutcome({ outcome }) {
  if (!outcome) return fill(answered, h("p", {}, T.calls.pending));
  const { status, reply, milliseconds } = outcome;
  const verdict = h(
    "b",
    { class: (!status || status >= 400) && "failed" },
    status || T.calls.unanswered,
  );
  fill(answered, h("h3", {}, verdict, ` · ${milliseconds} ms`), fields(withoutToken(reply), []));
}

/**
 * A token is a seat, so it is not for anybody who sees the screen.
 * @param {unknown} reply
 */
const withoutToken = (reply) => (Object(reply).token ? { ...Object(reply), token: "…" } : reply);

async function copyCommand() {
  if (!shown) return;
  const { url, body: request, token } = shown;
  const address = `'${url.href.replaceAll("'", "%27")}'`;
  const bearer = token ? ` -H 'Authorization: Bearer ${token}'` : "";
  // A here-document needs no quoting and has no limit of length. The JSON is one line.
  const data = request ? ` -d @- <<'JSON'\n${JSON.stringify(request)}\nJSON` : "";
  const command = `curl -sS ${address}${bearer}${data}\n`;
  if (await copy(command)) return fill(copier, T.copied);
  reading = true;
  const field = h("textarea", { readonly: true, "aria-label": T.calls.command }, command);
  asked.querySelector("textarea")?.remove();
  asked.prepend(field);
  field.focus();
  /** @type {HTMLTextAreaElement} */ (field).select();
}
