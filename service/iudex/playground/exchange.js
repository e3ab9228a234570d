/** Sends a request until the service answers it. Every request of the page is safe to repeat. */

import { beginWaiting, endWaiting } from "./notice.js";
import { anySignal, sleep } from "./time.js";

/**
 * @typedef {object} Request
 * @property {URL} url
 * @property {object} [body] Without one, it is a GET.
 * @property {string} [token]
 * @property {number} [wait] How many seconds the service may hold it until there is news.
 */
/**
 * @typedef {object} Answer
 * @property {number} status 0 if none came.
 * @property {unknown} [reply] Missing if it is not JSON, as with a proxy's own error page.
 * @property {number} [retryAfter] In seconds.
 */
/** @typedef {Request & { answer: Promise<Answer> }} Call One try. */

// In milliseconds. Both the rest between tries and the time allowed for one double each time.
const [NOTICE_AFTER, FIRST_REST, MAX_REST, FIRST_LIMIT] = [2000, 500, 4000, 10_000];
const MAX_DOUBLINGS = 4;

/** @type {((call: Call) => void)[]} */
const watchers = [];

/** @param {(call: Call) => void} watcher Is told of every try as it sets out. */
export function watchCalls(watcher) {
  watchers.push(watcher);
}

/**
 * @param {Request} request
 * @param {AbortSignal} [signal]
 */
export async function exchange(request, signal = new AbortController().signal) {
  let impatience = new AbortController();
  const tryNow = () => impatience.abort();
  const held = 1000 * (request.wait ?? 0);
  const timer = setTimeout(() => beginWaiting(request, tryNow), held + NOTICE_AFTER);
  addEventListener("online", tryNow);
  try {
    for (let tries = 0; ; tries++) {
      signal.throwIfAborted();
      impatience = new AbortController();
      const cut = anySignal(signal, impatience.signal);
      const scale = 2 ** Math.min(tries, MAX_DOUBLINGS);
      // A repeat is not held, so that the notice goes as soon as the service is back.
      const answer = await (tries
        ? send({ ...request, wait: request.wait && 0 }, cut, FIRST_LIMIT * scale)
        : send(request, cut, FIRST_LIMIT + held));
      signal.throwIfAborted();
      if (isFinal(answer)) return answer;
      if (cut.aborted) continue;
      clearTimeout(timer);
      beginWaiting(request, tryNow, Object(answer.reply).detail);
      const rest = 1000 * (answer.retryAfter ?? 0) || Math.min(FIRST_REST * scale, MAX_REST);
      await sleep(rest, cut);
    }
  } finally {
    clearTimeout(timer);
    removeEventListener("online", tryNow);
    endWaiting(request);
  }
}

/** @param {Answer} answer */
function isFinal({ status, reply }) {
  // A full store is nothing that a player could wait out.
  if (Object(reply).code === "too_many_matches") return true;
  if (status >= 400 && status < 500) return status !== 408 && status !== 429;
  return status < 400 && reply !== undefined;
}

/**
 * @param {Request} request
 * @param {AbortSignal} cut
 * @param {number} limit In milliseconds.
 */
function send({ url, body, token, wait }, cut, limit) {
  const answer = fetched(url, {
    method: body ? "POST" : "GET",
    headers: {
      ...(body && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(body && { ...body, wait }),
    cache: "no-store",
    signal: anySignal(cut, AbortSignal.timeout(limit)),
  });
  // A poll is nearly always out, and has the token of every match.
  if (wait === undefined) for (const watcher of watchers) watcher({ url, body, token, answer });
  return answer;
}

/**
 * @param {URL} url
 * @param {RequestInit} init
 * @returns {Promise<Answer>}
 */
async function fetched(url, init) {
  const response = await fetch(url, init).catch(() => null);
  if (!response) return { status: 0 };
  const reply = await response.json().catch(() => undefined);
  const retryAfter = Number(response.headers.get("Retry-After")) || undefined;
  return { status: response.status, reply, retryAfter };
}
