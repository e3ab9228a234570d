/** A game that this browser holds, as a value. Each step is one call, and gives a new value. */

/** @import { Action, Game, Of, Reply, Requests, State, View } from "../api.js" */
/** @import { Save } from "../kept/saves.js" */
import { post } from "../api.js";
import { namesFor, USUAL_NAMES } from "../seats.js";

/** @typedef {Of<string, "CreateMatchRequest">["seats"][number]} Role A person, or a bot's level. */
/** @typedef {Exclude<Role, "person">} Level */
/**
 * @typedef {object} Company
 * @property {Game} game
 * @property {Role[]} roles Who plays each seat.
 * @property {string[]} names What the service is to call them.
 * @property {import("../kept/saves.js").Names} [ownNames] Those that came with a saved match.
 */
/**
 * @typedef {object} Progress
 * @property {Of<string, "Setup">} setup
 * @property {Action[]} actions
 * @property {State} state Only ever sent back: the page never looks inside.
 * @property {View[]} views The spectator's, then each seat's, with all events since the start.
 */
/** @typedef {Company & Progress} LocalGame */

/** @param {Company} company */
const worded = ({ game, names }) => ({ describe: true, hints: true, names: namesFor(game, names) });

/**
 * @param {Game} game
 * @param {Role[]} roles
 * @param {Omit<Requests["new"], "players">} choices
 * @param {AbortSignal} signal
 */
export async function start(game, roles, choices, signal) {
  const company = { game, roles, names: USUAL_NAMES };
  /** @type {Requests["new"]} */
  const request = {
    players: roles.length,
    ...choices,
    include: ["setup", "state", "views"],
    ...worded(company),
  };
  return opened(company, await post(game.id, "new", request, signal), []);
}

/**
 * @param {Company} company
 * @param {object} record The service checks it.
 * @param {AbortSignal} signal
 */
export async function replay(company, record, signal) {
  /** @type {Partial<Requests["replay"]>} */
  const shaping = { include: ["setup", "state", "views", "events"], ...worded(company) };
  const request = /** @type {Requests["replay"]} */ ({ ...record, ...shaping });
  const reply = await post(company.game.id, "replay", request, signal);
  // The events have each action in its clean form, however the record spelled it.
  const actions = reply.events.flatMap((e) => (e.type === "acted" && e.action ? [e.action] : []));
  return opened(company, reply, actions);
}

/**
 * @param {LocalGame} local
 * @param {Action} action
 * @param {AbortSignal} signal
 */
export async function act(local, action, signal) {
  /** @type {Requests["apply"]} */
  const request = { state: local.state, action, include: ["state", "views"], ...worded(local) };
  return continued(local, await post(local.game.id, "apply", request, signal), [action]);
}

/**
 * The bots that are to act and share a level, if there are any.
 * @param {LocalGame} local
 */
export function botsToAct(local) {
  const level = seatsToAct(local)
    .map((seat) => local.roles[seat])
    .find((role) => role !== "person");
  return level && { level, seats: seatsOf(local, level) };
}

/**
 * @param {LocalGame} local
 * @param {{ level: Level, seats: number[], limit?: number }} bots
 * @param {AbortSignal} signal
 */
export async function autoplay(local, bots, signal) {
  const { state, setup } = local;
  /** @type {Requests["autoplay"]} */
  const request = {
    state,
    ...bots,
    seed: setup.seed,
    include: ["state", "views"],
    ...worded(local),
  };
  const reply = await post(local.game.id, "autoplay", request, signal);
  const actions = reply.actions.map(({ text, ...action }) => action);
  return continued(local, reply, actions);
}

/**
 * The game as it was after so many actions.
 * @param {LocalGame} local
 * @param {number} count
 * @param {AbortSignal} signal
 */
export async function rewind(local, count, signal) {
  const { setup, actions } = local;
  if (count === actions.length) return local;
  return replay(local, { ...setup, actions: actions.slice(0, count) }, signal);
}

/**
 * @param {LocalGame} local
 * @returns {Save}
 */
export function saveOf({ game, roles, setup, actions, ownNames }) {
  return { game: game.id, seats: roles, record: { ...setup, actions, names: ownNames } };
}

/**
 * @param {LocalGame} local
 * @param {number | null} seat Null for the spectator.
 */
export const viewOf = (local, seat) => local.views[seat === null ? 0 : seat + 1];

/** @param {LocalGame} local */
export const seatsToAct = (local) => viewOf(local, null).status.to_act.map(({ seat }) => seat);

/**
 * @param {LocalGame} local
 * @param {Role} role
 */
export const seatsOf = (local, role) => local.roles.flatMap((r, seat) => (r === role ? seat : []));

/** @param {LocalGame} local */
export const sharesScreen = (local) => seatsOf(local, "person").length > 1;

/**
 * A game that draws up its own tables may tell seats different things without having said so.
 * @param {LocalGame} local
 */
export const needsCurtain = ({ game, views }) =>
  game.has_secrets || new Set(views.map(({ table }) => JSON.stringify(table))).size > 1;

/**
 * @param {Company} company
 * @param {Reply} reply
 * @param {Action[]} actions
 * @returns {LocalGame}
 */
function opened(company, { setup, state, views }, actions) {
  return { ...company, setup, actions, state, views: [views.spectator, ...views.seats] };
}

/**
 * @param {LocalGame} local
 * @param {Reply} reply
 * @param {Action[]} actions
 * @returns {LocalGame}
 */
function continued(local, { state, views }, actions) {
  const joined = [views.spectator, ...views.seats].map((view, index) => {
    const events = [...local.views[index].events, ...view.events];
    return /** @type {View} */ ({ ...view, events });
  });
  return { ...local, state, actions: [...local.actions, ...actions], views: joined };
}
