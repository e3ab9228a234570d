/** Keeps a match up to date: it fetches what the poll announces, and sends changes in turn. */

/** @import { Game } from "../api.js" */
/** @import { Match, Route, Ticket } from "./match.js" */
/** @import { Entry } from "./poll.js" */
import { Trouble } from "../api.js";
import { keepMatch, keptMatch, tokenFor } from "../kept/matches.js";
import { complain } from "../notice.js";
import { T } from "../phrases/index.js";
import { Job } from "../time.js";
import { change, lookAsAllowed } from "./match.js";
import { follow, stopFollowing } from "./poll.js";

export class Line {
  /** How many changes are on their way. */
  sending = 0;
  /** @type {(() => void) | null} */
  #onNews = null;
  /** The version that the poll named last. Infinite if it had a problem instead. */
  #announced = 0;
  #looking = new Job();
  #queue = Promise.resolve();

  /**
   * @param {Game} game
   * @param {string} id
   * @param {AbortSignal} signal
   */
  static async open(game, id, signal) {
    const ticket = { game, id, token: keptMatch(id)?.token };
    const match = await lookAsAllowed(ticket, null, signal);
    keepMatch({ game: game.id, id });
    return new Line(ticket, match);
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
    if (onNews) return this.#follow();
    this.#looking.stop();
    stopFollowing();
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
      this.#useToken(token);
      return match;
    });
  }

  /**
   * @param {Route} route
   * @param {(match: Match) => object} [fields] Made when it is this change's turn.
   */
  send(route, fields = () => ({})) {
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
    this.#looking.stop();
    this.#queue = before.then(async () => this.#note(await request(new AbortController().signal)));
    try {
      await this.#queue;
    } finally {
      this.sending--;
      if (this.#announced > this.match.version) this.#catchUp();
    }
    this.announce();
  }

  #follow() {
    const { game, id, token } = this.ticket;
    this.#announced = 0;
    follow({ game: game.id, match: id, token }, (entry) => this.#hear(entry));
  }

  /** @param {Entry} entry */
  #hear(entry) {
    const version = "problem" in entry ? Number.POSITIVE_INFINITY : entry.version;
    if (version === this.#announced) return;
    this.#announced = version;
    // A lower one counts too: the operator may have restored a backup.
    if (version !== this.match.version) this.#catchUp();
  }

  #catchUp() {
    if (!this.#onNews || this.sending) return;
    this.#looking.run(async (signal) => {
      try {
        const match = await lookAsAllowed(this.ticket, this.match, signal);
        if (match.version === this.match.version && match.seat === this.match.seat) return;
        this.#note(match);
        this.announce();
      } catch (error) {
        if (!(error instanceof Trouble)) throw error;
        complain(T.match.lost, error.message);
      }
    });
  }

  /** @param {Match} match */
  #note(match) {
    this.match = match;
    if (match.seat === null && this.ticket.token) this.#useToken(undefined);
  }

  /** @param {string | undefined} token */
  #useToken(token) {
    this.ticket.token = token;
    if (this.#onNews) this.#follow();
  }
}
