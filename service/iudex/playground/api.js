/** The only door to the service. */

/** @import { components } from "iudex-api" */
import { learnLabels } from "./labels.js";

/** @typedef {components["schemas"]} Schemas */
/**
 * A shape from the OpenAPI document: `Of<"Trajan", "View">`, or any game's with `string`.
 * @template {string} G
 * @template {string} Name
 * @typedef {Schemas[Extract<keyof Schemas, `${G}${Name}`>]} Of
 */
/** @typedef {Of<string, "Game">} Game */
/** @typedef {Of<string, "View">} View */
/** @typedef {View["legal_actions"][number]} Action */
/** @typedef {View["events"][number]} GameEvent */
/** @typedef {Required<Of<string, "AutoplayReply">> & { setup: Of<string, "Setup"> }} Reply */
/**
 * @typedef {object} Requests
 * @property {Omit<Of<string, "NewRequest">, "deal">} new
 * @property {Of<string, "ReplayRequest">} replay
 * @property {Pick<Of<string, "ApplyRequest">, Shaping> & { state: State, action: Action }} apply
 * @property {Omit<Of<string, "AutoplayRequest">, "state"> & { state: State }} autoplay
 */
/** @typedef {"include" | "describe" | "hints"} Shaping */
/** @typedef {Reply["state"]} State */
/**
 * @typedef {object} Call
 * @property {URL} url
 * @property {object} request
 * @property {number} status
 * @property {unknown} reply
 * @property {number} milliseconds
 */

// Relative to this file, so that the service may live below a prefix.
const GAMES = new URL("../v1/games/", import.meta.url);

/** Something went wrong, and `message` tells a player what. */
export class Trouble extends Error {
  /**
   * @param {string} message
   * @param {string} [rule] The rule that refused an action.
   */
  constructor(message, rule) {
    super(message);
    this.rule = rule;
  }
}

/** @type {((call: Call) => void)[]} */
const watchers = [];

/** @param {(call: Call) => void} watcher Is told of every POST that was answered. */
export function watchCalls(watcher) {
  watchers.push(watcher);
}

/**
 * @param {string} id
 * @returns {Promise<Game>}
 */
export async function getGame(id) {
  const game = accepted(await exchange(new URL(id, GAMES), {}));
  learnLabels(game);
  return game;
}

/**
 * Puts a question that is about no game in progress, such as `tally`.
 * @param {string} game
 * @param {string} route
 * @param {object} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<unknown>}
 */
export function ask(game, route, request, signal) {
  return post(game, /** @type {"new"} */ (route), /** @type {Requests["new"]} */ (request), signal);
}

/**
 * @template {keyof Requests} Route
 * @param {string} game
 * @param {Route} route
 * @param {Requests[Route]} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Reply>} Only the parts that the request includes are there.
 */
export async function post(game, route, request, signal) {
  const url = new URL(`${game}/${route}`, GAMES);
  const headers = { "Content-Type": "application/json" };
  const body = JSON.stringify(request);
  const started = performance.now();
  const answer = await exchange(url, { method: "POST", headers, body, signal });
  const milliseconds = Math.round(performance.now() - started);
  const call = { url, request: JSON.parse(body), milliseconds, ...answer };
  for (const watcher of watchers) watcher(call);
  return accepted(answer);
}

/**
 * @param {URL} url
 * @param {RequestInit} init
 */
async function exchange(url, init) {
  try {
    const response = await fetch(url, init);
    return { status: response.status, reply: await response.json() };
  } catch {
    init.signal?.throwIfAborted();
    throw new Trouble("The service did not answer. Is it still running?");
  }
}

/** @param {Awaited<ReturnType<typeof exchange>>} answer */
function accepted({ status, reply }) {
  if (status < 400) return reply;
  /** @type {Partial<Schemas["Problem"]>} */
  const problem = reply ?? {};
  throw new Trouble(problem.detail ?? `The service answered with ${status}.`, problem.rule);
}
