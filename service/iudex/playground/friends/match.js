/** A match, which the service keeps. This browser gets one seat's view of it, and nothing more. */

/** @import { Game, Of, View } from "../api.js" */
/** @import { Save } from "../kept/saves.js" */
import { call, GAMES, Trouble } from "../api.js";
import { language } from "../language.js";
import { T } from "../phrases/index.js";
import { USUAL_NAMES } from "../seats.js";

/** @typedef {Of<string, "MatchReply">} Reply */
/**
 * A reply with all of the view's events, and the times at which its clocks run out.
 * @typedef {Omit<Reply, "view"> & { view: View | null, deadlines: (number | null)[] }} Match
 */
/** @typedef {{ game: Game, id: string, token?: string }} Ticket Without a token, it is to watch. */

const WORDED = { describe: true, hints: true, language };

/**
 * @param {Game} game
 * @param {Of<string, "CreateMatchRequest">} body
 * @param {AbortSignal} signal
 */
export async function create(game, body, signal) {
  const url = new URL(`${game.id}/matches`, GAMES);
  return /** @type {Reply} */ (await call({ url, body }, signal).catch(reworded)).match;
}

/**
 * @param {Ticket} ticket
 * @param {Match | null} known
 * @param {number} wait How many seconds to wait for something newer.
 * @param {AbortSignal} signal
 */
export async function look(ticket, known, wait, signal) {
  const url = addressOf(ticket, "");
  const query = Object.entries({ after: known?.version ?? 0, ...WORDED });
  for (const [name, value] of query) url.searchParams.set(name, String(value));
  for (const name of USUAL_NAMES) url.searchParams.append("names", name);
  return joined(known, await call({ url, token: ticket.token, wait }, signal).catch(reworded));
}

/**
 * @param {Ticket} ticket
 * @param {Match | null} known
 * @param {"join" | "act" | "undo" | "leave"} route
 * @param {object} fields
 * @param {AbortSignal} signal
 */
export async function change(ticket, known, route, fields, signal) {
  const body = { ...fields, after: known?.version ?? 0, ...WORDED, names: USUAL_NAMES };
  const request = { url: addressOf(ticket, `/${route}`), body, token: ticket.token };
  return joined(known, await call(request, signal).catch(reworded));
}

/**
 * @param {Ticket} ticket
 * @param {Match} match
 * @returns {Promise<Save>}
 */
export async function saveOf(ticket, { seats, seat, view }) {
  if (seat === null || !view?.status.finished) throw new Trouble(T.match.recordLater);
  const url = addressOf(ticket, "/record");
  const record = await call({ url, token: ticket.token }).catch(reworded);
  return /** @type {Save} */ ({ game: ticket.game.id, seats: seats.map((s) => s.player), record });
}

/** @type {(ticket: Ticket, route: string) => URL} */
const addressOf = ({ game, id }, route) => new URL(`${game.id}/matches/${id}${route}`, GAMES);

/**
 * @param {Match | null} known
 * @param {unknown} answer
 * @returns {Match}
 */
function joined(known, answer) {
  const reply = /** @type {Reply} */ (answer);
  const earlier = (reply.events_after && known?.view?.events) || [];
  const view = reply.view && { ...reply.view, events: [...earlier, ...reply.view.events] };
  const deadlines = reply.seats.map(({ seconds_left: left }) =>
    left === null ? null : Date.now() + 1000 * left,
  );
  return { ...reply, view: /** @type {View | null} */ (view), deadlines };
}

/**
 * The service words these for programmers.
 * @param {unknown} error
 * @returns {never}
 */
function reworded(error) {
  if (!(error instanceof Trouble)) throw error;
  const words = new Map(Object.entries(T.match.problems)).get(error.problem.code ?? "");
  throw words ? new Trouble(words, error.problem) : error;
}
