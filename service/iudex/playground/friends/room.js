/** Where people gather before a match starts. */

/** @import { Commands } from "./commands.js" */
/** @import { Match, Seat, Ticket } from "./match.js" */
import { button, byId, catchFocus, fill, h, refill } from "../dom.js";
import { boardOf } from "../games/index.js";
import { roleLabel } from "../labels.js";
import { nameField } from "../lobby/fields.js";
import { showGame } from "../panels/masthead.js";
import { T } from "../phrases/index.js";
import { badge, nameOf } from "../seats.js";
import { listed } from "../words.js";
import { invitation, isLoopback } from "./links.js";
import { nameIn } from "./match.js";
import { notificationSwitch } from "./notifications.js";
import { keyButton } from "./personal-link.js";
import { termsOf } from "./terms.js";

export class Room {
  #ticket;
  #go;
  // The parts stay as others come and go, so that nobody is disturbed while typing or copying.
  #heading = h("h2");
  #title = h("h3");
  #invitation;
  #seats = h("ol.places", { "aria-live": "polite" });
  #terms = h("p.terms");
  #name = nameField();
  #form;
  #footer = h("footer");
  #keepSeat;

  /**
   * @param {Ticket} ticket
   * @param {Commands} commands
   */
  constructor(ticket, commands) {
    this.#ticket = ticket;
    this.#go = commands;
    this.#invitation = h(
      "div",
      {},
      h("p", {}, T.match.sendLink),
      invitation(ticket),
      isLoopback && h("small", {}, T.match.onlyHere),
    );
    this.#form = h(
      "form",
      {
        onsubmit: (event) => {
          event.preventDefault();
          commands.join({ name: this.#name.read() });
        },
      },
      this.#name.label,
      h("button.primary", {}, T.match.takeSeat),
      h("small", {}, T.match.orWatch),
    );
    this.#keepSeat = h(
      "div.panel.keep-seat",
      {},
      h("p", {}, T.personal.why),
      keyButton(T.personal.show, () => commands.showLink()),
      notificationSwitch(),
    );
  }

  /** @param {Match} match */
  show(match) {
    const { game } = this.#ticket;
    const { seat, seats, reserved } = match;
    const seated = seat !== null && seats[seat].player !== "open";
    fill(this.#heading, headingOf(game.name, match, seated));
    fill(this.#title, match.title);
    refill(
      this.#seats,
      seats.map((each) => this.#place(match, each)),
    );
    fill(this.#terms, reserved && `${T.match.reserved} `, termsOf(game, match));
    refill(this.#footer, this.#buttons(match, seated));
    this.#form.hidden = seated || (reserved && seat === null);
    this.#invitation.hidden = !seated || reserved;
    this.#keepSeat.hidden = !seated;
    if (!this.#heading.isConnected) {
      const picture = boardOf(game).cover(game.components);
      const cover = h("span.cover", { "aria-hidden": "true" }, picture);
      const top = [cover, this.#title, this.#invitation];
      const card = h("div.panel", {}, top, this.#seats, this.#terms, this.#form, this.#footer);
      fill(byId("room"), this.#heading, card, this.#keepSeat);
    }
    showGame(game);
    document.body.dataset.phase = "gathering";
    catchFocus(byId("room"));
  }

  /**
   * @param {Match} match
   * @param {Seat} place
   */
  #place({ seat: own, seats, random_seats, reserved }, { seat, player, name }) {
    const role = roleLabel(this.#ticket.game.id, player);
    if (player !== "open") {
      const who = seat === own ? T.you : role;
      return h("li", {}, badge(seat), h("b", {}, nameOf(seat)), h("small", {}, who));
    }
    if (reserved) {
      const words = [h("span", {}, nameIn({ seat, name })), h("small", {}, T.match.notYet)];
      return h(`li.open.seat-${seat}`, {}, words);
    }
    const choosing = own === null && openSeats(seats).length > 1 && !random_seats;
    const onclick = () => this.#go.join({ name: this.#name.read(), seat });
    const props = { type: "button", "data-key": `seat:${seat}`, onclick };
    const sit = choosing && h("button", props, T.match.sitHere);
    return h(`li.open.seat-${seat}`, {}, h("span", {}, role), sit);
  }

  /**
   * @param {Match} match
   * @param {boolean} seated
   */
  #buttons({ reserved }, seated) {
    const go = this.#go;
    if (!seated) return [button(T.personal.enter, () => go.enterToken(), "quiet")];
    return [
      button(T.match.startWithBots, () => go.startWithBots()),
      !reserved && button(T.match.giveUpSeat, () => go.leave()),
    ];
  }
}

/** @param {Seat[]} seats */
const openSeats = (seats) => seats.filter(({ player }) => player === "open");

/**
 * @param {string} game
 * @param {Match} match
 * @param {boolean} seated
 */
function headingOf(game, { seats, reserved }, seated) {
  const open = openSeats(seats);
  if (reserved) return T.awaiting(listed(open.map(nameIn)));
  return seated ? T.match.gathering(open.length) : T.match.invitedTo(game);
}
