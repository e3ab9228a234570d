/** What the pages for a real table share: their frame, and asking again after every change. */

import "../tap-guard.js";
import { ask, Trouble } from "../api.js";
import { byId, fill } from "../dom.js";
import { inBrowser } from "../kept/storage.js";
import { languageSwitch } from "../language.js";

/**
 * @param {string} heading
 * @param {string} lead
 */
export function showFrame(heading, lead) {
  document.title = `${heading} · Iudex`;
  fill(byId("switches"), languageSwitch());
  fill(byId("heading"), heading);
  fill(byId("lead"), lead);
}

/**
 * What was entered on the last visit. Whatever the browser holds, the result is an object.
 * @param {"tally" | "battle"} page
 * @returns {Record<string, unknown>}
 */
export const recalled = (page) => Object(inBrowser.value(page));

/**
 * @param {"tally" | "battle"} page
 * @param {object} entries
 */
export const remember = (page, entries) => inBrowser.keep(page, entries);

/**
 * Draws the entries anew, and leaves the keyboard where it was.
 * @param {import("../dom.js").Child[]} children
 */
export function showEntries(...children) {
  const key = document.activeElement?.getAttribute("data-key");
  fill(byId("entries"), ...children);
  /** @type {NodeListOf<HTMLElement>} */
  const controls = document.querySelectorAll("[data-key]");
  [...controls].find((control) => control.dataset.key === key)?.focus({ preventScroll: true });
}

let asking = new AbortController();

/** Drops the question that is out, so that no answer to older entries arrives. */
export function withdraw() {
  asking.abort();
  asking = new AbortController();
  document.body.ariaBusy = "false";
}

/**
 * Asks in place of any earlier question.
 * @template Answer
 * @param {[game: string, route: string, request: object]} question
 * @param {(answer: Answer) => void} answered
 * @param {(trouble: Trouble) => void} refused
 */
export async function askAnew(question, answered, refused) {
  withdraw();
  const { signal } = asking;
  document.body.ariaBusy = "true";
  try {
    const answer = await ask(...question, signal);
    signal.throwIfAborted();
    answered(/** @type {Answer} */ (answer));
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Trouble)) throw error;
    refused(error);
  }
  document.body.ariaBusy = "false";
}
