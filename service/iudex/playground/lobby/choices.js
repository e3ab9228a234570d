/** What has been chosen in the lobby. It is remembered for the next visit, but for seed and title. */

/** @import { Game } from "../api.js" */
import { range } from "../drawing.js";
import { boardOf } from "../games/index.js";
import { inBrowser } from "../kept/storage.js";
import { rolesOf, usualLevel } from "../labels.js";

/**
 * @typedef {object} Choices
 * @property {string} game
 * @property {boolean} withFriends
 * @property {Record<"here" | "withFriends", string[]>} roles By seat, as far as any were chosen.
 * @property {number | null} moveSeconds
 * @property {"turn" | "action"} clock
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
    const own = { options: { ...boardOf(game).suggested }, ...kept?.games?.[game.id] };
    // A later release of a game may take other numbers.
    const usual = game.players[Math.floor(game.players.length / 2)];
    return [game.id, { ...own, players: game.players.includes(own.players) ? own.players : usual }];
  });
  return {
    game: games[0].id,
    withFriends: false,
    roles: { here: [], withFriends: [] },
    moveSeconds: null,
    clock: "turn",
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
export const chosenRoles = ({ roles, withFriends }) =>
  withFriends ? roles.withFriends : roles.here;

/**
 * Who plays each seat: whoever was chosen for it, if they can play this game.
 * @param {Choices} choices
 * @param {Game} game
 */
export function rolesIn(choices, game) {
  return range(choices.games[game.id].players).map((seat) => {
    const role = chosenRoles(choices)[seat];
    if (rolesOf(game).includes(role)) return role;
    return !role && (choices.withFriends || seat === 0) ? "person" : usualLevel(game);
  });
}
