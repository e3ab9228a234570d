/** What players call the things that the API has ids for. */

/** @import { Game } from "./api.js" */

/** @type {Map<string, Record<string, Record<string, string> | undefined>>} */
const known = new Map();

/** @param {Game & { labels?: object }} game */
export function learnLabels({ id, labels }) {
  known.set(id, { ...labels });
}

/**
 * Looks up a game's labels, once `getGame` has fetched them.
 * @param {string} game
 * @returns {(kind: string, id: string) => string}
 */
export const labelsOf = (game) => (kind, id) => known.get(game)?.[kind]?.[id] ?? id;
