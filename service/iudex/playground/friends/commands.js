/** What a player can do about a match, besides playing. What cannot be undone asks first. */

/** @import { Question } from "../dialog.js" */
/** @import { Line } from "./line.js" */
/** @import { Link } from "./links.js" */
/** @import { Match, Route } from "./match.js" */
import { Trouble } from "../api.js";
import { confirmed } from "../dialog.js";
import { keepMatch, keepToken, keptMatch } from "../kept/matches.js";
import { field, levelMenu } from "../lobby/fields.js";
import { complain } from "../notice.js";
import { T } from "../phrases/index.js";
import { listed } from "../words.js";
import { change, nameIn } from "./match.js";
import { askForToken, showPersonalLink } from "./personal-link.js";

export class Commands {
  #line;
  #open;

  /**
   * @param {Line} line
   * @param {(link: Link) => void} open
   */
  constructor(line, open) {
    this.#line = line;
    this.#open = open;
  }

  /** @param {{ name?: string, seat?: number }} wishes */
  join(wishes) {
    this.#line.join(wishes).catch((error) => this.report(T.match.notSeated, error));
  }

  /** Before the start, this opens the seat again. */
  async leave() {
    const { match, ticket } = this.#line;
    const words = match.view ? withBotIn(match, match.seat, T.ask.leave) : T.ask.giveUpSeat;
    if (!(await confirmed(words))) return;
    await this.#send("leave");
    if (this.#line.match.seat !== null) return;
    keepMatch({ game: ticket.game.id, id: ticket.id, token: undefined, linkOffered: false });
  }

  async startWithBots() {
    const open = this.#line.match.seats.filter(({ player }) => player === "open").length;
    const level = levelMenu(this.#line.ticket.game);
    if (!(await confirmed(T.ask.start(open), field(T.match.level, level)))) return;
    await this.#send("start", { level: level.value });
  }

  async resign() {
    const consequence = afterResigning(this.#line.match);
    if (await confirmed(T.ask.resign(consequence))) await this.#send("resign");
  }

  async abandon() {
    const { seat: own, seats } = this.#line.match;
    const missing = seats.filter(
      ({ seat, player, abandon }) => seat !== own && player === "person" && !abandon,
    );
    const words = missing.length ? T.ask.abandon(listed(missing.map(nameIn))) : T.ask.abandonNow;
    if (await confirmed(words)) await this.#send("abandon");
  }

  playOn() {
    this.#send("abandon", { agree: false });
  }

  /** @param {number} seat */
  async replace(seat) {
    const { match } = this.#line;
    const words = withBotIn(match, seat, T.ask.replace(nameIn(match.seats[seat])));
    if (await confirmed(words)) await this.#send("replace", { seat });
  }

  async rematch() {
    const { ticket, match } = this.#line;
    const game = ticket.game.id;
    if (match.rematch && keptMatch(match.rematch)?.token) {
      return this.#open({ game, id: match.rematch });
    }
    if (!ticket.token || !(await confirmed(T.ask.rematch))) return;
    try {
      const { match: id, seat } = await change(ticket, null, "rematch", {});
      // The others may have started without this player.
      if (seat !== null) keepToken(game, id, ticket.token);
      this.#open({ game, id });
    } catch (error) {
      this.report(T.match.notDone, error);
    }
  }

  showLink() {
    showPersonalLink(this.#line.ticket);
    this.#line.announce();
  }

  declineLink() {
    const { game, id } = this.#line.ticket;
    keepMatch({ game: game.id, id, linkOffered: true });
    this.#line.announce();
  }

  enterToken() {
    const { game, id } = this.#line.ticket;
    askForToken((token) => this.#open({ game: game.id, id, token }));
  }

  /**
   * @param {string} failure What to say, before the reason.
   * @param {unknown} error
   */
  report(failure, error) {
    if (!(error instanceof Trouble)) throw error;
    complain(failure, error.message);
    this.#line.announce();
  }

  /** @param {Route} route */
  #send(route, fields = {}) {
    const sending = this.#line.send(route, () => fields);
    return sending.catch((error) => this.report(T.match.notDone, error));
  }
}

/** @param {Match} match */
function afterResigning(match) {
  const others = match.seats.filter(({ seat, resigned }) => seat !== match.seat && !resigned);
  if (others.length === 1) return T.ask.rivalWins(nameIn(others[0]));
  if (isLastToAgree(match, match.seat)) return T.ask.thenAbandoned;
  return others.some(({ player }) => player === "person") ? T.ask.othersPlayOn : T.ask.nobodyWins;
}

/**
 * A question about giving a seat to a bot, which may be all that keeps the match going.
 * @type {(match: Match, seat: number | null, words: Question) => Question}
 */
const withBotIn = (match, seat, words) =>
  isLastToAgree(match, seat) ? { ...words, consequence: T.ask.thenAbandoned } : words;

/**
 * Whether all other people have asked to abandon the match.
 * @param {Match} match
 * @param {number | null} last
 */
function isLastToAgree({ seats }, last) {
  const others = seats.filter(({ seat, player }) => seat !== last && player === "person");
  return others.length > 0 && others.every(({ abandon }) => abandon);
}
