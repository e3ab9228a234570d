/** Keeps a match up to date: it waits for news, and sends changes one after another. */

/** @import { Game } from "../api.js" */
/** @import { Match, Ticket } from "./match.js" */
import { Trouble } from "../api.js";
import { keepMatch, keptMatch, tokenFor } from "../kept/matches.js";
import { complain } from "../notice.js";
import { T } from "../phrases/index.js";
import { USUAL_NAMES } from "../seats.js";
import { Job, sleep } from "../time.js";
import { change, look } from "./match.js";

const WAIT_SECONDS = 25;
// For a service that cannot hold requests, in milliseconds.
const LEAST_BETWEEN_LOOKS = 1000;

export class Line {
  /** How many changes are on their way. */
  sending = 0;
  /** @type {(() => void) | null} */
  #onNews = null;
  #listening = new Job();
  #queue = Promise.resolve();

  /**
   * @param {Game} game
   * @param {string} id
   * @param {AbortSignal} signal
   */
  static async open(game, id, signal) {
    const ticket = { game, id, token: keptMatch(id)?.token };
    return new Line(ticket, await lookAsAllowed(ticket, null, 0, signal));
  }

  /**
   * @param {Ticket} ticket
   * @param {Match} match
   */
  constructor(ticket, match) {
    this.ticket = ticket;
    this.match = match;
    this.#note(match);
  }

  /** @param {(() => void) | null} onNews Null to stop. Changes on their way are still sent. */
  listen(onNews) {
    this.#onNews = onNews;
    this.#awaitNews();
  }

  /** Has the listener, if there is one, look at the match. */
  announce() {
    this.#onNews?.();
  }

  /**
   * Takes a seat, or takes one's own back from a bot.
   * @param {{ name?: string, seat?: number }} wishes
   */
  join(wishes) {
    const { game, id, token = tokenFor(game.id, id) } = this.ticket;
    return this.#inTurn(async (signal) => {
      // A seat's log is not a spectator's, so it is asked for whole.
      const match = await change({ game, id, token }, null, "join", wishes, signal);
      this.ticket.token = token;
      return match;
    });
  }

  /**
   * @param {"act" | "undo" | "leave"} route
   * @param {(match: Match) => object} fields Made when it is this change's turn.
   */
  send(route, fields) {
    return this.#inTurn((signal) =>
      change(this.ticket, this.match, route, fields(this.match), signal),
    );
  }

  /**
   * A change that is refused takes those behind it along, since they counted on it.
   * @param {(signal: AbortSignal) => Promise<Match>} request
   */
  async #inTurn(request) {
    const before = this.sending++ ? this.#queue : Promise.resolve();
    this.#listening.stop();
    this.#queue = before.then(async () => this.#note(await request(new AbortController().signal)));
    try {
      await this.#queue;
    } finally {
      this.sending--;
      this.#awaitNews();
    }
    this.announce();
  }

  #awaitNews() {
    if (!this.#onNews || this.sending) return this.#listening.stop();
    this.#listening.run(async (signal) => {
      try {
        while (!this.match.view?.status.finished) {
          const rest = sleep(LEAST_BETWEEN_LOOKS, signal);
          const match = await lookAsAllowed(this.ticket, this.match, WAIT_SECONDS, signal);
          if (match.version === this.match.version) await rest;
          else {
            this.#note(match);
            this.announce();
          }
        }
      } catch (error) {
        if (!(error instanceof Trouble)) throw error;
        complain(T.match.lost, error.message);
      }
    });
  }

  /** @param {Match} match */
  #note(match) {
    this.match = match;
    if (match.seat === null) this.ticket.token = undefined;
    keepMatch({
      id: this.ticket.id,
      game: this.ticket.game.id,
      names: match.seats.flatMap(({ seat, player, name }) =>
        player === "open" ? [] : (name ?? USUAL_NAMES[seat]),
      ),
      changed: Date.now(),
      finished: match.view?.status.finished,
    });
  }
}

/**
 * Goes on as a spectator if the token has no seat, as after leaving before the start.
 * @type {typeof look}
 */
async function lookAsAllowed(ticket, known, wait, signal) {
  try {
    return await look(ticket, known, wait, signal);
  } catch (error) {
    if (!(error instanceof Trouble) || error.problem.code !== "unknown_token") throw error;
    return look({ ...ticket, token: undefined }, null, 0, signal);
  }
}
