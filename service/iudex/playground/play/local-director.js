/** Runs a game in this browser: who is at the screen, when the bots play, and what is shown. */

/** @import { Action, GameEvent } from "../api.js" */
/** @import { KeptGame } from "../kept/games.js" */
/** @import { LocalGame } from "./local-game.js" */
/** @import { Director, Scene } from "./scene.js" */
import { Trouble } from "../api.js";
import { button } from "../dom.js";
import { boardOf } from "../games/index.js";
import { keepGame } from "../kept/games.js";
import { T } from "../phrases/index.js";
import { nameSeats } from "../seats.js";
import { Job } from "../time.js";
import * as games from "./local-game.js";
import { pace } from "./pace.js";
import { show } from "./screen.js";
import { showSteps, showUnread } from "./steps.js";

/**
 * The more has just happened, the longer it takes to read.
 * @param {GameEvent[]} news
 */
const beatsFor = (news) => Math.min(4, 0.15 + 0.2 * news.length);

/** @implements {Director} */
export class LocalDirector {
  #local;
  #kept;
  /** @type {Action[] | null} The record as it will be once the call that is out is answered. */
  #intended = null;
  /** @type {number | null} The person at the screen. */
  #viewer = null;
  /** @type {GameEvent[]} */
  #news = [];
  #job = new Job();

  /**
   * @param {LocalGame} local
   * @param {KeptGame} [kept] Its place in the list, if it has one.
   */
  constructor(local, kept) {
    this.#local = local;
    this.#kept = kept;
  }

  start() {
    const [person = null] = games.seatsOf(this.#local, "person");
    nameSeats(this.#local.names);
    this.#adopt(this.#local);
    this.#viewer = games.sharesScreen(this.#local) ? null : person;
    const [board, view] = [boardOf(this.#local.game), games.viewOf(this.#local, this.#viewer)];
    return this.#run((signal) => showUnread(board, view, signal, (step) => this.#show(step)));
  }

  stop() {
    this.#job.stop();
  }

  async save() {
    return games.saveOf(this.#local);
  }

  /** @param {Action} action */
  act(action) {
    this.#intended = [...this.#local.actions, action];
    return this.#run(async (signal) =>
      this.#advance(await games.act(this.#local, action, signal), signal),
    );
  }

  get canUndo() {
    return this.#lastChoice() >= 0;
  }

  /** Counts from what is intended, so that no click is lost while a call is out. */
  undo() {
    const actions = this.#intended ?? this.#local.actions;
    const count = this.#lastChoice();
    const { seat } = actions[count];
    this.#intended = actions.slice(0, count);
    return this.#run(async (signal) => {
      this.#adopt(await games.rewind(this.#local, count, signal));
      if (seat !== this.#viewer) this.#viewer = null;
    }, seat);
  }

  /** Where the last action of a person stands in the record, or -1. */
  #lastChoice() {
    const { actions, roles } = this.#local;
    return (this.#intended ?? actions).findLastIndex(({ seat }) => roles[seat] === "person");
  }

  /** @param {number | null} seat The person who has come to the screen. */
  #seat(seat) {
    this.#viewer = seat;
    return this.#run(async () => {});
  }

  /**
   * Takes a first step in place of whatever was under way, and goes on until a person is needed.
   * @param {(signal: AbortSignal) => Promise<void>} first
   * @param {number} [undone] The seat whose action that step takes back.
   */
  #run(first, undone) {
    return this.#job.run(async (signal) => {
      pace.settle();
      try {
        await first(signal);
        await this.#letBotsPlay(signal);
        signal.throwIfAborted();
        this.#callOnPeople(undone);
      } catch (error) {
        if (!(error instanceof Trouble)) throw error;
        if (error.problem.rule) {
          this.#intended = null;
          throw error;
        }
        const again = () => (this.#intended ? this.#run(first, undone) : this.#seat(this.#viewer));
        const buttons = button(T.tryAgain, again, "primary");
        const prompt = { headline: T.onHold, detail: error.message, buttons };
        this.#show({ phase: "stalled", prompt });
      }
    });
  }

  /** @param {AbortSignal} signal */
  async #letBotsPlay(signal) {
    for (let bots = games.botsToAct(this.#local); bots; bots = games.botsToAct(this.#local)) {
      this.#show({ phase: "watching" });
      // A board that cannot follow events is shown each action's view instead.
      const singly = () => pace.beat > 0 && !boardOf(this.#local.game).follow;
      if (singly()) await pace.rest(beatsFor(this.#news), signal);
      const next = games.autoplay(this.#local, singly() ? { ...bots, limit: 1 } : bots, signal);
      await this.#advance(await next, signal);
    }
  }

  /**
   * @param {LocalGame} local
   * @param {AbortSignal} signal
   */
  async #advance(local, signal) {
    // People who share the screen watch together, so they get the spectator's view.
    const audience = games.sharesScreen(local) ? null : this.#viewer;
    const [from, to] = [this.#local, local].map((each) => games.viewOf(each, audience));
    this.#adopt(local);
    await showSteps(boardOf(local.game), from, to, signal, (step) => {
      this.#viewer = audience;
      this.#show(step);
    });
    this.#news = to.events.slice(from.events.length);
  }

  /** @param {LocalGame} local */
  #adopt(local) {
    this.#local = local;
    this.#intended = null;
    this.#news = [];
    this.#kept = keepGame(games.saveOf(local), !games.seatsToAct(local).length, this.#kept);
  }

  /** @param {number} [undone] */
  #callOnPeople(undone) {
    const asked = games.seatsToAct(this.#local);
    if (this.#viewer !== null && asked.includes(this.#viewer)) {
      return this.#show({ phase: "asking" });
    }
    if (games.sharesScreen(this.#local)) this.#viewer = null;
    if (!asked.length) return this.#show({ phase: "over" });
    const seat = undone ?? asked[0];
    if (!games.needsCurtain(this.#local)) {
      this.#viewer = seat;
      return this.#show({ phase: "asking" });
    }
    const curtain = { seat, undone: seat === undone, lift: () => this.#seat(seat) };
    this.#show({ phase: "handover", curtain });
  }

  /** @param {Pick<Scene, "phase"> & Partial<Scene>} particulars */
  #show(particulars) {
    const { game, roles, setup } = this.#local;
    show({
      director: this,
      game,
      options: setup.options,
      roles,
      view: games.viewOf(this.#local, this.#viewer),
      news: this.#news,
      shared: games.sharesScreen(this.#local),
      ...particulars,
    });
  }
}
