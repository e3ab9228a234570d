/** A match, which the service keeps. This browser gets one seat's view of it, and nothing more. */

/** @import { Game, Of, View } from "../api.js" */
/** @import { Save } from "../kept/saves.js" */
import { call, GAMES, Trouble } from "../api.js";
import { language } from "../language.js";
import { T } from "../phrases/index.js";
import { namesFor, USUAL_NAMES } from "../seats.js";

/** @typedef {Of<string, "MatchReply">} Reply */
/**
 * A reply with all of the view's events, and the times at which its clocks run out.
 * @typedef {Omit<Reply, "view"> & { view: View | null, deadlines: (number | null)[] }} Match
 */
/** @typedef {{ game: Game, id: string, token?: string }} Ticket Without a token, it is to watch. */
/** @typedef {Reply["seats"][number]} Seat */
/**
 * @typedef {"join" | "act" | "undo" | "leave" | "start" | "resign" | "abandon" | "replace"
 *   | "rematch"} Route
 */

const WORDED = { describe: true, hints: true, language };

/**
 * @param {Game} game
 * @param {Of<string, "CreateMatchRequest">} body
 * @param {AbortSignal} signal
 */
export async function create(game, body, signal) {
  const url = new URL(`${game.id}/matches`, GAMES);
  return /** @type {Reply} */ (await request({ url, body: { ...body, language } }, signal)).match;
}

/**
 * @param {Ticket} ticket
 * @param {Match | null} known
 * @param {AbortSignal} signal
 */
export async function look(ticket, known, signal) {
  const url = addressOf(ticket, "");
  const query = Object.entries({ after: known?.version ?? 0, ...WORDED });
  for (const [name, value] of query) url.searchParams.set(name, String(value));
  for (const name of namesFor(ticket.game)) url.searchParams.append("names", name);
  return joined(known, await request({ url, token: ticket.token }, signal));
}

/**
 * Goes on as a spectator if the token has no seat, as after the operator has given out a new one.
 * @type {typeof look}
 */
export async function lookAsAllowed(ticket, known, signal) {
  try {
    return await look(ticket, known, signal);
  } catch (error) {
    if (!(error instanceof Trouble) || error.problem.code !== "unknown_token") throw error;
    return look({ ...ticket, token: undefined }, null, signal);
  }
}

/**
 * @param {Ticket} ticket
 * @param {Match | null} known
 * @param {Route} route
 * @param {object} fields
 * @param {AbortSignal} [signal]
 */
export async function change(ticket, known, route, fields, signal) {
  const body = { ...fields, after: known?.version ?? 0, ...WORDED, names: namesFor(ticket.game) };
  const url = addressOf(ticket, `/${route}`);
  return joined(known, await request({ url, body, token: ticket.token }, signal));
}

/**
 * @param {Ticket} ticket
 * @param {Match} match
 * @returns {Promise<Save>}
 */
export async function saveOf(ticket, { seats, seat, view }) {
  if (seat === null || !view?.status.finished) throw new Trouble(T.match.recordLater);
  const url = addressOf(ticket, "/record");
  const record = await request({ url, token: ticket.token });
  return /** @type {Save} */ ({ game: ticket.game.id, seats: seats.map((s) => s.player), record });
}

/** @param {Pick<Seat, "seat" | "name">} seat */
export const nameIn = ({ seat, name }) => name ?? USUAL_NAMES[seat];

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
  // After an early end, what the game would have gone on to score is of no account.
  if (view && reply.result) view.projected_scores = view.scores;
  const deadlines = reply.seats.map(({ seconds_left: left }) =>
    left === null ? null : Date.now() + 1000 * left,
  );
  return { ...reply, view: /** @type {View | null} */ (view), deadlines };
}

/**
 * Like `call`, with the page's own words for the problems that a player can meet.
 * @type {typeof call}
 */
async function request(what, signal) {
  try {
    return await call(what, signal);
  } catch (error) {
    if (!(error instanceof Trouble)) throw error;
    const words = new Map(Object.entries(T.match.problems)).get(error.problem.code ?? "");
    throw words ? new Trouble(words, error.problem) : error;
  }
}
