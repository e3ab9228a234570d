/** What players call the things that the API has ids for, and what those things do. */

/** @import { Game } from "./api.js" */

/** @type {Map<string, Game>} */
const games = new Map();

/** @param {Game} game */
export function learnLabels(game) {
  games.set(game.id, game);
}

/**
 * An author may call something "constructor", which every object has.
 * @param {Record<string, string> | undefined} texts
 * @param {string} id
 */
const textOf = (texts, id) => (texts && Object.hasOwn(texts, id) ? texts[id] : undefined);

/**
 * Looks up a game's labels, once `getGame` has fetched them.
 * @param {string} game
 * @returns {(kind: string, id: string) => string}
 */
export const labelsOf = (game) => (kind, id) => textOf(games.get(game)?.labels?.[kind], id) ?? id;

/**
 * Likewise for what a thing does. It is empty where there is nothing to say.
 * @param {string} game
 * @returns {(kind: string, id: string) => string}
 */
export const meaningsOf = (game) => (kind, id) =>
  textOf(games.get(game)?.meanings?.[kind], id) ?? "";

/** @param {string} game */
export const nameOfGame = (game) => games.get(game)?.name ?? game;

/**
 * The bots that can play a game, those from other packages too.
 * @param {Game} game
 */
export const levelsOf = (game) => Object.keys(game.labels.level);

/**
 * The bot that is offered first. Only `random` can play every game.
 * @param {Game} game
 */
export const usualLevel = (game) => (levelsOf(game).includes("greedy") ? "greedy" : "random");

/**
 * Who may play a seat.
 * @param {Game} game
 */
export const rolesOf = (game) => ["person", ...levelsOf(game)];

/**
 * @param {string} game
 * @param {string} role A person, an open seat, or a bot's level.
 */
export const roleLabel = (game, role) =>
  labelsOf(game)(role === "person" || role === "open" ? "player" : "level", role);
