/** What the page says of itself: that it is waiting, or that something has failed. */

/** @import { Child } from "./dom.js" */
import { button, byId, fill, h } from "./dom.js";
import { T } from "./phrases/index.js";

const complaint = h("div.complaint");
const warning = h("div.complaint");
const waitingWords = h("p");
const waiting = h(
  "div.waiting",
  {},
  waitingWords,
  button(T.tryAgain, () => {
    for (const { tryNow } of waits.values()) tryNow();
  }),
);

/** @type {Map<object, { reason?: string, tryNow: () => void }>} By the call that waits. */
const waits = new Map();

/**
 * Tells of something that has failed. It stays until the visitor does something else.
 * @param {string} failure
 * @param {Child} [reason]
 */
export function complain(failure, reason) {
  putUp(complaint, failure, reason);
}

export function dropComplaint() {
  complaint.remove();
}

/**
 * Tells of something that goes on failing, once for as long as it does.
 * @param {string} failure
 * @param {string} advice
 */
export function warn(failure, advice) {
  if (!warning.hasChildNodes()) putUp(warning, failure, advice);
}

export function dropWarning() {
  fill(warning);
  warning.remove();
}

/**
 * @param {HTMLElement} notice
 * @param {string} failure
 * @param {Child} reason
 */
function putUp(notice, failure, reason) {
  const closer = button(T.close, () => notice.remove());
  fill(notice, h("p", {}, h("b", {}, failure), " ", reason), closer);
  byId("notice").prepend(notice);
  notice.scrollIntoView({ block: "nearest" });
}

/**
 * @param {object} call
 * @param {() => void} tryNow
 * @param {string} [reason] The service's own.
 */
export function beginWaiting(call, tryNow, reason) {
  waits.set(call, { reason, tryNow });
  showWaiting();
}

/** @param {object} call */
export function endWaiting(call) {
  if (waits.delete(call)) showWaiting();
}

function showWaiting() {
  if (!waits.size) return waiting.remove();
  const reason = [...waits.values()].find((wait) => wait.reason)?.reason;
  const words = [h("b", {}, T.waiting), " ", T.keptMeanwhile, reason && h("small", {}, reason)];
  // A screen reader would say the same words again at each try.
  if (h("p", {}, words).textContent !== waitingWords.textContent) fill(waitingWords, words);
  if (!waiting.isConnected) byId("notice").append(waiting);
}
