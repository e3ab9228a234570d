/** What players call the things that the API has ids for, and what those things do. */

/** @import { Game } from "./api.js" */

/** @type {Map<string, Game>} */
const games = new Map();

/** @param {Game} game */
export function learnLabels(game) {
  games.set(game.id, game);
}

/**
 * Looks up a game's labels, once `getGame` has fetched them.
 * @param {string} game
 * @returns {(kind: string, id: string) => string}
 */
export const labelsOf = (game) => (kind, id) => games.get(game)?.labels?.[kind]?.[id] ?? id;

/**
 * Likewise for what a thing does. It is empty where there is nothing to say.
 * @param {string} game
 * @returns {(kind: string, id: string) => string}
 */
export const meaningsOf = (game) => (kind, id) => games.get(game)?.meanings?.[kind]?.[id] ?? "";
