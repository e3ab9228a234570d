/** What has been chosen in the lobby. It is remembered for the next visit, but for the seed. */

/** @import { Game } from "../api.js" */
/** @import { Role } from "../play/local-game.js" */
import { boardOf } from "../games/index.js";
import { inBrowser } from "../kept/storage.js";

/**
 * @typedef {object} Choices
 * @property {string} game
 * @property {boolean} withFriends
 * @property {Record<"here" | "withFriends", Role[]>} roles For as many seats as any game has.
 * @property {number | null} moveSeconds
 * @property {boolean} randomSeats
 * @property {Record<string, GameChoices>} games
 */
/**
 * @typedef {object} GameChoices
 * @property {number} players
 * @property {Record<string, unknown>} options As they were typed.
 */

/**
 * @param {Game[]} games
 * @returns {Choices}
 */
export function recallChoices(games) {
  const kept = inBrowser.value("lobby");
  const byGame = games.map((game) => {
    const players = game.players[Math.floor(game.players.length / 2)];
    return [
      game.id,
      { players, options: { ...boardOf(game).suggested }, ...kept?.games?.[game.id] },
    ];
  });
  return {
    game: games[0].id,
    withFriends: false,
    roles: {
      here: ["person", "greedy", "greedy", "greedy"],
      withFriends: ["person", "person", "person", "person"],
    },
    moveSeconds: null,
    randomSeats: false,
    ...kept,
    games: Object.fromEntries(byGame),
  };
}

/** @param {Choices} choices */
export function keepChoices(choices) {
  inBrowser.keep("lobby", choices);
}

/** @param {Choices} choices */
export const rolesIn = ({ roles, withFriends }) => (withFriends ? roles.withFriends : roles.here);
