/** The only door to the service. */

/** @import { components } from "iudex-api" */
/** @import { Request } from "./exchange.js" */
import { exchange } from "./exchange.js";
import { learnLabels } from "./labels.js";
import { language } from "./language.js";
import { T } from "./phrases/index.js";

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
/** @typedef {"include" | "describe" | "hints" | "names"} Shaping */
/** @typedef {Reply["state"]} State */

// Relative to this file, so that the service may live below a prefix.
export const GAMES = new URL("../v1/games/", import.meta.url);

/** Something went wrong, and `message` tells a player what. */
export class Trouble extends Error {
  /**
   * @param {string} message
   * @param {Partial<Schemas["Problem"]>} [problem] What the service answered.
   */
  constructor(message, problem = {}) {
    super(message);
    this.problem = problem;
  }
}

/**
 * The reply, however long it takes. Rejects with a `Trouble` if the service refuses the request.
 * @param {Request} request
 * @param {AbortSignal} [signal]
 */
export async function call(request, signal) {
  const { status, reply } = await exchange(request, signal);
  if (status < 400) return reply;
  /** @type {Partial<Schemas["Problem"]>} */
  const problem = Object(reply);
  throw new Trouble(problem.detail ?? T.answeredWith(status), problem);
}

/** Every game that the service has. */
export async function getGames() {
  const url = new URL("../games", GAMES);
  const { games } = /** @type {Schemas["GameList"]} */ (await call({ url }));
  return Promise.all(games.map(({ id }) => getGame(id)));
}

/** @param {string} id */
export async function getGame(id) {
  const url = new URL(`${id}?language=${language}`, GAMES);
  const game = /** @type {Game} */ (await call({ url }));
  learnLabels(game);
  return game;
}

/**
 * Posts to any route that words its reply, such as `tally`.
 * @param {string} game
 * @param {string} route
 * @param {object} request
 * @param {AbortSignal} [signal]
 */
export function ask(game, route, request, signal) {
  return call({ url: new URL(`${game}/${route}`, GAMES), body: { ...request, language } }, signal);
}

/**
 * Posts to a route that answers with a position.
 * @template {keyof Requests} Route
 * @param {string} game
 * @param {Route} route
 * @param {Requests[Route]} request
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>} Only the parts that the request includes are there.
 */
export function post(game, route, request, signal) {
  return /** @type {Promise<Reply>} */ (ask(game, route, request, signal));
}
