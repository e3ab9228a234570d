/** Where people gather before a match starts, and the match's panel afterwards. */

/** @import { Match, Ticket } from "./match.js" */
import { button, byId, fill, h } from "../dom.js";
import { boardOf } from "../games/index.js";
import { labelsOf } from "../labels.js";
import { nameField } from "../lobby/fields.js";
import { unusualOptions } from "../lobby/options.js";
import { duration } from "../panels/clock.js";
import { showGame } from "../panels/masthead.js";
import { T } from "../phrases/index.js";
import { badge, nameOf } from "../seats.js";
import { invitation, isLoopback } from "./invitation.js";

export class Room {
  #ticket;
  #go;
  // These two stay as others come and go, so that nobody is disturbed while typing or copying.
  #invitation;
  #form;
  #name = nameField();
  #seats = h("ol.places", { "aria-live": "polite" });
  #seated;
  #heading = h("h2");
  #terms = h("p.terms");

  /**
   * @param {Ticket} ticket
   * @param {{ join: (wishes: { name?: string, seat?: number }) => void, leave: () => void }} go
   */
  constructor(ticket, go) {
    this.#ticket = ticket;
    this.#go = go;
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
          go.join({ name: this.#name.read() });
        },
      },
      this.#name.label,
      h("button.primary", {}, T.match.takeSeat),
      h("small", {}, T.match.orWatch),
    );
    this.#seated = h("footer", {}, button(T.match.giveUpSeat, go.leave));
  }

  /** @param {Match} match */
  show(match) {
    const { game } = this.#ticket;
    const open = match.seats.filter(({ player }) => player === "open").length;
    const seated = match.seat !== null;
    const choosing = !seated && open > 1 && !match.random_seats;
    const places = match.seats.map(({ seat, player }) => {
      const role = labelsOf(game.id)(
        ["open", "person"].includes(player) ? "player" : "level",
        player,
      );
      if (player !== "open") {
        const who = seat === match.seat ? T.you : role;
        return h("li", {}, badge(seat), h("b", {}, nameOf(seat)), h("small", {}, who));
      }
      const sit = () => this.#go.join({ name: this.#name.read(), seat });
      return h(
        `li.open.seat-${seat}`,
        {},
        h("span", {}, role),
        choosing && button(T.match.sitHere, sit),
      );
    });
    fill(this.#heading, seated ? T.match.gathering(open) : T.match.invitedTo(game.name));
    fill(this.#seats, places);
    fill(this.#terms, termsOf(this.#ticket, match));
    this.#form.hidden = seated;
    this.#invitation.hidden = this.#seated.hidden = !seated;
    if (!this.#heading.isConnected) {
      const cover = h(
        "span.cover",
        { "aria-hidden": "true" },
        boardOf(game).cover(game.components),
      );
      const parts = [cover, this.#invitation, this.#seats, this.#terms, this.#form, this.#seated];
      fill(byId("room"), this.#heading, h("div.panel", {}, parts));
    }
    showGame(game);
    document.body.dataset.phase = "gathering";
  }
}

/**
 * @param {Ticket} ticket
 * @param {Match} match
 */
function termsOf({ game }, { move_seconds, random_seats, options, seats, view }) {
  const terms = [
    move_seconds ? T.match.clock(duration(move_seconds)) : T.match.noClock,
    random_seats && !view && T.match.byLot,
    ...unusualOptions(game, seats.length, options),
  ];
  return terms.filter(Boolean).join(" ");
}

const panel = byId("match");
let shown = "";

/**
 * @param {Ticket} ticket
 * @param {Match} match
 * @param {() => void} leave
 */
export function showMatchPanel(ticket, match, leave) {
  const { seat, seats, view } = match;
  const playing = seat !== null && seats[seat].player === "person" && !view?.status.finished;
  if (shown === `${ticket.id} ${playing}`) return;
  shown = `${ticket.id} ${playing}`;
  const heading = h("h2", {}, seat === null ? T.match.watching : T.match.title);
  fill(
    panel,
    h("header", {}, heading, playing && button(T.match.leave, leave)),
    invitation(ticket),
    h("small", {}, termsOf(ticket, match)),
  );
}

export function hideMatchPanel() {
  shown = "";
  fill(panel);
}
