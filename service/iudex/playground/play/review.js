/** Steps through a finished game. Each position comes from `replay`, with a part of the record. */

/** @import { GameEvent, View } from "../api.js" */
/** @import { LocalGame } from "./local-game.js" */
/** @import { Director } from "./scene.js" */
import { button, h } from "../dom.js";
import { boardOf } from "../games/index.js";
import { story } from "../panels/prompt.js";
import { T } from "../phrases/index.js";
import { nameOf } from "../seats.js";
import { Job } from "../time.js";
import { rewind, saveOf, seatsOf, viewOf } from "./local-game.js";
import { show } from "./screen.js";
import { stepsBetween } from "./steps.js";

/** @typedef {{ view: View, news: GameEvent[], pause?: string | false }} Frame */

/** @implements {Director} */
export class Review {
  canUndo = false;
  #whole;
  /** @type {number | null} Whose cards are seen. */
  #viewer;
  /** How many actions have been played. */
  #count = 0;
  /** Which frame of the last one is wanted. Past either end, it leads on to the next action. */
  #frame = 0;
  /** @type {Map<number, LocalGame>} The positions around the present one, by their counts. */
  #near = new Map();
  #job = new Job();
  #slider;
  #buttons;

  /**
   * @param {LocalGame} whole
   * @param {number | null} viewer
   * @param {() => void} done
   */
  constructor(whole, viewer, done) {
    this.#whole = whole;
    this.#viewer = viewer ?? seatsOf(whole, "person").at(0) ?? null;
    const range = {
      type: "range",
      max: whole.actions.length,
      value: 0,
      "aria-label": T.review.move,
    };
    this.#slider = /** @type {HTMLInputElement} */ (h("input", range));
    this.#slider.addEventListener("input", () => this.#go(this.#slider.valueAsNumber, 0));
    /** @type {(sign: string, label: string, step: number) => Element} */
    const arrow = (sign, label, step) => {
      const onclick = () => this.#go(this.#count, this.#frame + step);
      return h(
        "button",
        { type: "button", "aria-label": label, "data-onward": step > 0, onclick },
        sign,
      );
    };
    this.#buttons = h(
      "div.stepping",
      {},
      arrow("‹", T.review.back, -1),
      this.#slider,
      arrow("›", T.review.forward, 1),
      this.#viewerMenu(),
      button(T.review.end, done),
    );
  }

  start() {
    return this.#go(this.#count, this.#frame);
  }

  stop() {
    this.#job.stop();
  }

  async act() {}

  async undo() {}

  async save() {
    return saveOf(this.#whole);
  }

  #viewerMenu() {
    const seats = this.#whole.roles.map((_, seat) =>
      h("option", { value: seat, selected: seat === this.#viewer }, nameOf(seat)),
    );
    const spectator = h("option", { value: "" }, T.review.spectator);
    const menu = /** @type {HTMLSelectElement} */ (
      h("select", { "aria-label": T.review.seenBy }, spectator, seats)
    );
    menu.addEventListener("change", () => {
      this.#viewer = menu.value ? Number(menu.value) : null;
      this.start();
    });
    return menu;
  }

  /**
   * @param {number} count
   * @param {number} frame
   */
  #go(count, frame) {
    [this.#count, this.#frame] = [count, frame];
    return this.#job.run(async (signal) => {
      let frames = await this.#framesOf(this.#count, signal);
      while (this.#frame < 0 && this.#count > 0) {
        frames = await this.#framesOf(this.#count - 1, signal);
        [this.#count, this.#frame] = [this.#count - 1, this.#frame + frames.length];
      }
      while (this.#frame >= frames.length && this.#count < this.#whole.actions.length) {
        [this.#count, this.#frame] = [this.#count + 1, this.#frame - frames.length];
        frames = await this.#framesOf(this.#count, signal);
      }
      this.#frame = Math.max(0, Math.min(this.#frame, frames.length - 1));
      this.#show(frames[this.#frame]);
    });
  }

  /**
   * What one action brings about, step by step.
   * @param {number} count The action's number, or 0 for the start of the game.
   * @param {AbortSignal} signal
   * @returns {Promise<Frame[]>}
   */
  async #framesOf(count, signal) {
    /** @type {(at: number) => Promise<[number, LocalGame]>} */
    const position = async (at) => [
      at,
      this.#near.get(at) ?? (await rewind(this.#whole, at, signal)),
    ];
    const pair = await Promise.all([Math.max(0, count - 1), count].map(position));
    signal.throwIfAborted();
    this.#near = new Map(pair);
    const [before, after] = pair.map(([, local]) => viewOf(local, this.#viewer));
    const steps = stepsBetween(boardOf(this.#whole.game), before, after);
    const news = after.events.slice((steps.at(-1)?.view ?? before).events.length);
    return [...steps, { view: after, news }];
  }

  /** @param {Frame} frame */
  #show(frame) {
    const { game, roles, setup, actions } = this.#whole;
    const said = story(game, frame.view.events, frame.news.length, 3);
    this.#slider.valueAsNumber = this.#count;
    const prompt = {
      seat: actions[this.#count - 1]?.seat,
      headline: this.#count ? T.review.position(this.#count, actions.length) : T.review.start,
      detail: frame.pause || (said.length ? said : frame.news.at(-1)?.text),
      buttons: this.#buttons,
    };
    show({
      director: this,
      game,
      options: setup.options,
      roles,
      phase: "reviewing",
      prompt,
      ...frame,
    });
  }
}
