/** A game in progress, as a value. Each step is one call, and gives a new match. */

/** @import { Action, Game, Of, Reply, Requests, State, View } from "../api.js" */
import { post } from "../api.js";

/** @typedef {NonNullable<Requests["autoplay"]["level"]>} Level */
/** @typedef {"person" | Level} Role */
/**
 * @typedef {object} Match
 * @property {Game} game
 * @property {Role[]} roles Who plays each seat.
 * @property {Of<string, "Setup">} setup
 * @property {Action[]} actions
 * @property {State} state Only ever sent back: the page never looks inside.
 * @property {View[]} views The spectator's, then each seat's, with all events since the start.
 */

/** @type {Record<Role, string>} */
export const ROLES = {
  person: "Person",
  random: "Random bot",
  greedy: "Greedy bot",
  search: "Search bot",
};

const WORDED = { describe: true, hints: true };

/**
 * @param {Game} game
 * @param {Role[]} roles
 * @param {Omit<Requests["new"], "players">} choices
 */
export async function start(game, roles, choices) {
  const reply = await post(game.id, "new", {
    players: roles.length,
    ...choices,
    include: ["setup", "state", "views"],
    ...WORDED,
  });
  return opened(game, roles, reply, []);
}

/**
 * @param {Game} game
 * @param {Role[]} roles
 * @param {object} record The service checks it.
 * @param {AbortSignal} [signal]
 */
export async function replay(game, roles, record, signal) {
  /** @type {Partial<Requests["replay"]>} */
  const shaping = { include: ["setup", "state", "views", "events"], ...WORDED };
  const request = /** @type {Requests["replay"]} */ ({ ...record, ...shaping });
  const reply = await post(game.id, "replay", request, signal);
  // The events have each action in its clean form, however the record spelled it.
  const actions = reply.events.flatMap((e) => (e.type === "acted" && e.action ? [e.action] : []));
  return opened(game, roles, reply, actions);
}

/**
 * @param {Match} match
 * @param {Action} action
 * @param {AbortSignal} signal
 */
export async function act(match, action, signal) {
  /** @type {Requests["apply"]} */
  const request = { state: match.state, action, include: ["state", "views"], ...WORDED };
  return continued(match, await post(match.game.id, "apply", request, signal), [action]);
}

/**
 * The bots that are to act and share a level, if there are any.
 * @param {Match} match
 */
export function botsToAct(match) {
  const level = seatsToAct(match)
    .map((seat) => match.roles[seat])
    .find((role) => role !== "person");
  return level && { level, seats: seatsOf(match, level) };
}

/**
 * @param {Match} match
 * @param {{ level: Level, seats: number[], limit?: number }} bots
 * @param {AbortSignal} signal
 */
export async function autoplay(match, bots, signal) {
  const { state, setup } = match;
  /** @type {Requests["autoplay"]} */
  const request = { state, ...bots, seed: setup.seed, include: ["state", "views"], ...WORDED };
  const reply = await post(match.game.id, "autoplay", request, signal);
  const actions = reply.actions.map(({ text, ...action }) => action);
  return continued(match, reply, actions);
}

/**
 * Where the last action of a person stands in the record, or -1.
 * @param {Match} match
 */
export function lastChoice({ actions, roles }) {
  return actions.findLastIndex((action) => roles[action.seat] === "person");
}

/**
 * @param {Match} match
 * @param {AbortSignal} signal
 */
export function undo(match, signal) {
  const actions = match.actions.slice(0, lastChoice(match));
  return replay(match.game, match.roles, { ...match.setup, actions }, signal);
}

/**
 * @param {Match} match
 * @param {number | null} seat Null for the spectator.
 */
export const viewOf = (match, seat) => match.views[seat === null ? 0 : seat + 1];

/** @param {Match} match */
export const seatsToAct = (match) => viewOf(match, null).status.to_act.map(({ seat }) => seat);

/**
 * @param {Match} match
 * @param {Role} role
 */
export const seatsOf = (match, role) => match.roles.flatMap((r, seat) => (r === role ? seat : []));

/** @param {Match} match */
export const sharesScreen = (match) => seatsOf(match, "person").length > 1;

/**
 * @param {Game} game
 * @param {Role[]} roles
 * @param {Reply} reply
 * @param {Action[]} actions
 * @returns {Match}
 */
function opened(game, roles, { setup, state, views }, actions) {
  return { game, roles, setup, actions, state, views: [views.spectator, ...views.seats] };
}

/**
 * @param {Match} match
 * @param {Reply} reply
 * @param {Action[]} actions
 * @returns {Match}
 */
function continued(match, { state, views }, actions) {
  const joined = [views.spectator, ...views.seats].map((view, index) => {
    const events = [...match.views[index].events, ...view.events];
    return /** @type {View} */ ({ ...view, events });
  });
  return { ...match, state, actions: [...match.actions, ...actions], views: joined };
}
