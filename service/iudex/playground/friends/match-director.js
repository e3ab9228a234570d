/** Shows a match as it goes on, and plays the viewer's seat in it. */

/** @import { Action, GameEvent } from "../api.js" */
/** @import { Director, Prompt, Scene } from "../play/scene.js" */
/** @import { Line } from "./line.js" */
/** @import { Link } from "./links.js" */
/** @import { Match } from "./match.js" */
import { Trouble } from "../api.js";
import { button } from "../dom.js";
import { boardOf } from "../games/index.js";
import { markMatch } from "../panels/masthead.js";
import { T } from "../phrases/index.js";
import { handsOff } from "../play/gate.js";
import { pace } from "../play/pace.js";
import { show } from "../play/screen.js";
import { showSteps, showUnread } from "../play/steps.js";
import { nameSeats } from "../seats.js";
import { Job } from "../time.js";
import { Commands } from "./commands.js";
import { saveOf } from "./match.js";
import { MatchPanel } from "./panel.js";
import { Room } from "./room.js";

// Watching what has happened never leaves a player less than this to move in, or half the clock.
const SECONDS_TO_MOVE = 30;

/** @implements {Director} */
export class MatchDirector {
  #line;
  #commands;
  #room;
  #panel;
  /** The match as far as the viewer has been shown it. */
  #told;
  /** @type {GameEvent[]} */
  #news = [];
  #telling = false;
  #job = new Job();
  #alarm = 0;

  /**
   * @param {Line} line
   * @param {(link: Link) => void} open Leads to another match, or another seat.
   */
  constructor(line, open) {
    this.#line = line;
    this.#told = line.match;
    this.#commands = new Commands(line, open);
    this.#room = new Room(line.ticket, this.#commands);
    this.#panel = new MatchPanel(line.ticket, this.#commands);
  }

  async start() {
    this.#told = this.#line.match;
    this.#line.listen(() => this.#hear());
    this.#line.announce();
  }

  stop() {
    this.#line.listen(null);
    this.#stopTelling();
    clearTimeout(this.#alarm);
    markMatch(null);
    this.#panel.hide();
  }

  save() {
    return saveOf(this.#line.ticket, this.#line.match);
  }

  /** @param {Action} action */
  async act(action) {
    // The step that the viewer saw, so that no click answers a question that came after it.
    const { step } = this.#told;
    try {
      await this.#line.send("act", () => ({ step, action }));
    } catch (error) {
      if (error instanceof Trouble && error.problem.rule) throw error;
      this.#commands.report(T.match.notPlayed, error);
    }
  }

  get canUndo() {
    return this.#line.match.can_undo || this.#line.sending > 0;
  }

  undo() {
    this.#stopTelling();
    const undoing = this.#line.send("undo", ({ step }) => ({ step }));
    return undoing.catch((error) => this.#commands.report(T.match.notUndone, error));
  }

  #stopTelling() {
    this.#job.stop();
    this.#telling = false;
  }

  #hear() {
    const { match } = this.#line;
    nameSeats(match.seats.map(({ name }) => name));
    markMatch({ id: match.match, title: match.title, yourTurn: isAsked(match) });
    clearTimeout(this.#alarm);
    const deadline = match.deadlines[match.seat ?? -1];
    if (deadline && match.move_seconds) {
      const spare = 1000 * Math.min(SECONDS_TO_MOVE, match.move_seconds / 2);
      this.#alarm = setTimeout(() => this.#telling && pace.rush(), deadline - spare - Date.now());
    }
    if (!this.#telling) this.#job.run((signal) => this.#tell(signal));
  }

  /**
   * Shows, step by step, what has happened since the viewer last saw the table.
   * @param {AbortSignal} signal
   */
  async #tell(signal) {
    this.#telling = true;
    pace.settle();
    await handsOff();
    signal.throwIfAborted();
    const board = boardOf(this.#line.ticket.game);
    const { view } = this.#told;
    if (view) await showUnread(board, view, signal, (step) => this.#show(step));
    while (this.#told !== this.#line.match) {
      const [{ view: from }, { view: to }] = [this.#told, this.#line.match];
      this.#told = this.#line.match;
      // After an undo the log starts afresh, with other objects.
      const goesOn = from && to && from.events.at(-1) === to.events[from.events.length - 1];
      this.#news = goesOn ? to.events.slice(from.events.length) : [];
      if (goesOn) await showSteps(board, from, to, signal, (step) => this.#show(step));
    }
    this.#telling = false;
    if (!this.#line.sending) this.#present(this.#told);
  }

  /** @param {Match} match */
  #present(match) {
    const { view, seat, seats, step } = match;
    if (!view) return this.#room.show(match);
    if (isAsked(match)) return this.#show({ view, phase: "asking", question: step ?? undefined });
    /** @type {Prompt} */
    let prompt = {};
    if (view.status.finished) {
      // Only the players get the record, which stepping through needs.
      if (seat === null) prompt = { buttons: null };
      return this.#show({ view, phase: "over", prompt });
    }
    if (seat !== null && seats[seat].resigned) prompt = { seat, headline: T.match.youResigned };
    else if (seat !== null && seats[seat].player !== "person") {
      const buttons = button(T.match.comeBack, () => this.#commands.join({}), "primary");
      prompt = { seat, headline: T.match.botHasSeat, buttons };
    }
    this.#show({ view, phase: "waiting", prompt });
  }

  /** @param {Pick<Scene, "phase" | "view"> & Partial<Scene>} particulars */
  #show(particulars) {
    const { ticket, match } = this.#line;
    this.#panel.show(this.#told);
    show({
      director: this,
      game: ticket.game,
      options: match.options,
      roles: match.seats.map(({ player }) => player),
      news: this.#news,
      deadlines: match.deadlines,
      outcome: match.result && { ...match.result, seats: match.seats },
      ...particulars,
    });
  }
}

/** @param {Match} match */
function isAsked({ seat, seats, view }) {
  const asked = view?.status.to_act.some((question) => question.seat === seat) ?? false;
  return asked && seat !== null && seats[seat].player === "person";
}
