/** A match that has started: its panel beside the table, and the offers above it. */

/** @import { Child } from "../dom.js" */
/** @import { Commands } from "./commands.js" */
/** @import { Match, Ticket } from "./match.js" */
import { button, byId, fill, h, refill } from "../dom.js";
import { keptMatch } from "../kept/matches.js";
import { T } from "../phrases/index.js";
import { listed } from "../words.js";
import { invitation } from "./links.js";
import { nameIn } from "./match.js";
import { canNotify, notificationSwitch } from "./notifications.js";
import { keyButton } from "./personal-link.js";
import { termsOf } from "./terms.js";

export class MatchPanel {
  #ticket;
  #go;
  #heading = h("h2");
  #terms = h("small");
  #buttons = h("div.buttons");
  #notify = h("div");

  /**
   * @param {Ticket} ticket
   * @param {Commands} commands
   */
  constructor(ticket, commands) {
    this.#ticket = ticket;
    this.#go = commands;
  }

  /** @param {Match} match */
  show(match) {
    const watching = match.seat === null;
    fill(this.#heading, match.title ?? T.match.title);
    fill(this.#terms, watching && `${T.match.watching} `, termsOf(this.#ticket.game, match));
    refill(this.#buttons, this.#buttonsFor(match));
    refill(byId("offers"), this.#offersFor(match));
    this.#notify.hidden = watching || match.result !== null || !canNotify;
    if (this.#heading.isConnected) return;
    fill(this.#notify, notificationSwitch());
    const spectators = h("summary", {}, T.match.inviteSpectators);
    const details = h("details", {}, spectators, invitation(this.#ticket));
    fill(byId("match"), this.#heading, this.#terms, this.#buttons, this.#notify, details);
  }

  hide() {
    fill(byId("match"));
    fill(byId("offers"));
  }

  /** @param {Match} match */
  #buttonsFor({ seat, seats, result }) {
    const go = this.#go;
    if (seat === null) return [button(T.personal.enter, () => go.enterToken())];
    const { player, resigned, abandon } = seats[seat];
    const playing = !result && player === "person";
    return [
      keyButton(T.personal.show, () => go.showLink()),
      playing && button(T.match.leave, () => go.leave()),
      playing && !abandon && button(T.match.abandon, () => go.abandon()),
      !result && !resigned && button(T.match.resign, () => go.resign()),
    ];
  }

  /** @param {Match} match */
  #offersFor({ match: id, seat, seats, result, rematch, can_replace }) {
    const go = this.#go;
    if (seat === null) return [];
    if (result) {
      const [words, label] = !rematch
        ? T.offers.rematch
        : keptMatch(rematch)?.token
          ? T.offers.rematchJoined
          : T.offers.rematchAsked;
      return [
        offer(
          words,
          button(label, () => go.rematch(), "main"),
        ),
      ];
    }
    const agree = button(T.offers.agree, () => go.abandon());
    const playOn = button(T.offers.playOn, () => go.playOn());
    const asking = seats.filter(({ abandon }) => abandon).map(nameIn);
    const mayAgree = asking.length > 0 && seats[seat].player === "person";
    const absent = can_replace.map((other) => {
      const name = nameIn(seats[other]);
      const replace = button(T.offers.replace(name), () => go.replace(other));
      return offer(T.offers.absent(name), replace);
    });
    const show = keyButton(T.offers.showLink, () => go.showLink());
    const decline = button(T.offers.notNow, () => go.declineLink(), "quiet");
    return [
      seats[seat].abandon
        ? offer(T.offers.youAbandon, playOn)
        : mayAgree && offer(T.offers.abandon(listed(asking), asking.length), agree),
      ...absent,
      !keptMatch(id)?.linkOffered && offer(T.offers.link, [show, decline]),
    ];
  }
}

/** @type {(words: string, buttons: Child) => HTMLElement} */
const offer = (words, buttons) => h("div", {}, h("p", {}, words), h("div.buttons", {}, buttons));
