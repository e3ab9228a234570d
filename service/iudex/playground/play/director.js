/** Runs a match: who is at the screen, when the bots play, and what is shown meanwhile. */

/** @import { Action, GameEvent, View } from "../api.js" */
/** @import { Match } from "./match.js" */
import { Trouble } from "../api.js";
import { boardOf } from "../games/index.js";
import * as matches from "./match.js";
import { Pace } from "./pace.js";
import { written } from "./saves.js";
import { stepsBetween } from "./steps.js";
import { keep } from "./storage.js";

/**
 * @typedef {object} Scene What the screen shows.
 * @property {Match} match
 * @property {View} view
 * @property {"asking" | "watching" | "handover" | "stalled" | "over"} phase
 * @property {GameEvent[]} news The events that led here.
 * @property {string | false} [pause] The result that it asks to be read.
 * @property {string} [trouble] Why it has stalled.
 */

/**
 * The more has just happened, the longer it takes to read.
 * @param {GameEvent[]} news
 */
const beatsFor = (news) => Math.min(4, 0.15 + 0.2 * news.length);

export class Director {
  pace = new Pace();
  /** @type {Match | null} */
  match = null;
  /** @type {number | null} The person at the screen. */
  #viewer = null;
  /** @type {GameEvent[]} */
  #news = [];
  #job = new AbortController();
  #show;

  /** @param {(scene: Scene) => void} show */
  constructor(show) {
    this.#show = show;
  }

  /** @param {Match} match */
  open(match) {
    const [person = null] = matches.seatsOf(match, "person");
    this.#viewer = matches.sharesScreen(match) ? null : person;
    this.#adopt(match);
    return this.resume();
  }

  resume() {
    return this.#run(async (match) => match);
  }

  stop() {
    this.#job.abort();
    this.pace.settle();
  }

  /** @param {number} seat The person who has come to the screen. */
  seat(seat) {
    this.#viewer = seat;
    return this.resume();
  }

  /**
   * Rejects with the `Trouble` if a rule refuses the action.
   * @param {Action} action
   */
  act(action) {
    return this.#run(async (match, signal) =>
      this.#advance(match, await matches.act(match, action, signal), signal),
    );
  }

  undo() {
    return this.#run(async (match, signal) => this.#adopt(await matches.undo(match, signal)));
  }

  /**
   * Takes a first step in place of whatever was under way, and goes on until a person is needed.
   * @param {(match: Match, signal: AbortSignal) => Promise<Match>} first
   */
  async #run(first) {
    if (!this.match) return;
    this.stop();
    this.#job = new AbortController();
    const { signal } = this.#job;
    try {
      const match = await this.#letBotsPlay(await first(this.match, signal), signal);
      signal.throwIfAborted();
      this.#present(match, this.#waitingPhase(match));
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Trouble) || error.rule) throw error;
      this.#present(this.match, "stalled", error.message);
    }
  }

  /**
   * @param {Match} from
   * @param {AbortSignal} signal
   */
  async #letBotsPlay(from, signal) {
    let match = from;
    for (let bots = matches.botsToAct(match); bots; bots = matches.botsToAct(match)) {
      this.#present(match, "watching");
      // A board that cannot follow events is shown each action's view instead.
      const singly = this.pace.beat > 0 && !boardOf(match.game).follow;
      if (singly) await this.pace.rest(beatsFor(this.#news), signal);
      const next = await matches.autoplay(match, singly ? { ...bots, limit: 1 } : bots, signal);
      match = await this.#advance(match, next, signal);
    }
    return match;
  }

  /**
   * @param {Match} before
   * @param {Match} match
   * @param {AbortSignal} signal
   */
  async #advance(before, match, signal) {
    this.#adopt(match);
    // People who share the screen watch together, so they get the spectator's view.
    const audience = matches.sharesScreen(match) ? null : this.#viewer;
    const [from, to] = [before, match].map((each) => matches.viewOf(each, audience));
    for (const { view, news, beats, pause } of stepsBetween(boardOf(match.game), from, to)) {
      if (pause ? this.pace.instant : !this.pace.beat) continue;
      this.#viewer = audience;
      this.#show({ match, view, phase: pause ? "asking" : "watching", news, pause });
      await (pause ? this.pace.pause(signal) : this.pace.rest(beats, signal));
    }
    this.#news = to.events.slice(from.events.length);
    return match;
  }

  /** @param {Match} match */
  #adopt(match) {
    this.match = match;
    this.#news = [];
    keep("match", written(match));
    return match;
  }

  /** @param {Match} match */
  #waitingPhase(match) {
    const asked = matches.seatsToAct(match);
    if (this.#viewer !== null && asked.includes(this.#viewer)) return "asking";
    if (matches.sharesScreen(match)) this.#viewer = null;
    return asked.length ? "handover" : "over";
  }

  /**
   * @param {Match} match
   * @param {Scene["phase"]} phase
   * @param {string} [trouble]
   */
  #present(match, phase, trouble) {
    const view = matches.viewOf(match, this.#viewer);
    this.#show({ match, view, phase, news: this.#news, trouble });
  }
}
