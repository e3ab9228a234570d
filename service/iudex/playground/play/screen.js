/** Puts a scene on the page. */

/** @import { Action } from "../api.js" */
/** @import { Director, Scene } from "./director.js" */
import { Trouble } from "../api.js";
import { byId, fill } from "../dom.js";
import { boardOf } from "../games/index.js";
import { forgetCalls } from "../panels/calls.js";
import { curtain } from "../panels/curtain.js";
import { showLog } from "../panels/log.js";
import { showPrompt } from "../panels/prompt.js";
import { result } from "../panels/result.js";
import { showScores } from "../panels/scores.js";
import { hideTips, showRefusal } from "../panels/tips.js";
import { keepingFocus, listenToKeys, revealChoices } from "./focus.js";
import { lastChoice, sharesScreen } from "./match.js";
import { stageFor } from "./stage.js";

export class Screen {
  /** @type {Scene | null} */
  #scene = null;
  /** @type {string | null} */
  #opened = null;
  #table = byId("table");
  #director;

  /** @param {Director} director */
  constructor(director) {
    this.#director = director;
    listenToKeys(() => {
      this.#opened = null;
      this.#draw([]);
    });
  }

  /** @param {Scene} scene */
  show(scene) {
    const { phase, match, view } = scene;
    this.#scene = scene;
    document.body.dataset.phase = phase;
    this.#table.ariaBusy = "false";
    byId("undo").ariaDisabled = String(lastChoice(match) < 0);
    // The last person's calls hold their secrets, and now others may be looking.
    if (view.seat === null && sharesScreen(match)) forgetCalls();
    showScores(scene);
    showLog(boardOf(match.game), view.events);
    this.#draw([]);
    if (phase === "asking") revealChoices();
    else if (phase !== "watching") scrollTo(0, 0);
  }

  /** Ignores the table until the next scene. */
  hold() {
    this.#table.ariaBusy = "true";
  }

  /** @param {string[]} picks */
  #draw(picks) {
    const scene = this.#scene;
    if (!scene) return;
    const board = boardOf(scene.match.game);
    const stage = stageFor(
      scene,
      { picks, opened: this.#opened },
      {
        act: (action, source) => this.#act(action, source),
        pick: (next) => this.#draw(next),
        open: (opened) => {
          this.#opened = opened;
          this.#draw(picks);
          revealChoices();
        },
      },
    );
    const earlier = new Set(this.#pieces().map(([name]) => name));
    hideTips();
    keepingFocus(() => {
      showPrompt(scene, stage, this.#director);
      if (scene.phase === "handover") fill(this.#table, curtain(scene, this.#director));
      else fill(this.#table, scene.phase === "over" && result(scene, stage), board.draw(stage));
    });
    for (const [name, piece] of earlier.size ? this.#pieces() : []) {
      piece.classList.toggle("arrived", !earlier.has(name));
    }
  }

  /** @returns {[string | null, Element][]} */
  #pieces() {
    const pieces = [...this.#table.querySelectorAll("[data-piece]")];
    return pieces.map((piece) => [piece.getAttribute("data-piece"), piece]);
  }

  /**
   * @param {Action} action
   * @param {Element} source
   */
  async #act(action, source) {
    if (this.#table.ariaBusy === "true") return;
    this.hold();
    try {
      await this.#director.act(action);
    } catch (error) {
      this.#table.ariaBusy = "false";
      if (!(error instanceof Trouble)) throw error;
      showRefusal(source, error.message, error.rule);
    }
  }
}
