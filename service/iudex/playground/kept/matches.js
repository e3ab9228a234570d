/** The matches that this browser has seen. The service has the games; here are only their keys. */

import { warn } from "../notice.js";
import { T } from "../phrases/index.js";
import { inBrowser, inTab, randomId } from "./storage.js";

/**
 * @typedef {object} KeptMatch
 * @property {string} id
 * @property {string} game
 * @property {string} [token] Whoever has it has the seat.
 * @property {string[]} [names]
 * @property {number} [changed] When, in milliseconds since 1970.
 * @property {boolean} [finished]
 */

/** @type {(id: string) => KeptMatch | null} */
export const keptMatch = (id) => inBrowser.value(`match.${id}`) ?? inTab.value(`match.${id}`);

/** @returns {KeptMatch[]} */
export const keptMatches = () => inBrowser.values("match.");

/** @param {KeptMatch} news What is left out stays as it is. */
export function keepMatch(news) {
  const kept = { ...keptMatch(news.id), ...news };
  inTab.keep(`match.${kept.id}`, kept);
  return inBrowser.keep(`match.${kept.id}`, kept);
}

/**
 * The token to join with. It is kept first, so that the seat is not lost with a reply.
 * @param {string} game
 * @param {string} id
 */
export function tokenFor(game, id) {
  const token = keptMatch(id)?.token ?? randomId();
  if (!keepMatch({ game, id, token })) warn(T.match.notKept, T.match.keepTabOpen);
  return token;
}

/** @param {string} id */
export function forgetMatch(id) {
  for (const store of [inBrowser, inTab]) store.forget(`match.${id}`);
}
