/** How long the table rests on each step that a person only watches. */

import { h } from "../dom.js";
import { inBrowser } from "../kept/storage.js";
import { T } from "../phrases/index.js";
import { anySignal, sleep } from "../time.js";

// Milliseconds in a beat.
const BEATS = {
  "By click": Number.POSITIVE_INFINITY,
  Slow: 1800,
  Normal: 1000,
  Fast: 400,
  Instant: 0,
};

/** @typedef {keyof typeof BEATS} Name */

class Pace {
  menu = /** @type {HTMLSelectElement} */ (h("select", { id: "pace" }));
  /** @type {"nothing" | "rests" | "all"} What is left out until `settle`. */
  #skipping = "nothing";
  #rest = new AbortController();
  #pause = new AbortController();

  constructor() {
    const kept = inBrowser.text("pace") ?? "";
    const names = /** @type {Name[]} */ (Object.keys(BEATS));
    this.menu.append(...names.map((value) => h("option", { value }, T.paces[value])));
    this.menu.value = Object.hasOwn(BEATS, kept) ? kept : "Normal";
    this.menu.addEventListener("change", () => {
      inBrowser.keep("pace", this.menu.value);
      this.next();
    });
  }

  get beat() {
    return this.#skipping === "nothing" ? BEATS[/** @type {Name} */ (this.menu.value)] : 0;
  }

  /** Whether the game waits at a result. */
  get pauses() {
    return this.#skipping !== "all" && this.menu.value !== "Instant";
  }

  /** Ends the present rest. */
  next() {
    this.#rest.abort();
  }

  /** Ends the present pause. */
  proceed() {
    this.#pause.abort();
  }

  /** Drops all rests, but still waits at results. */
  hurry() {
    this.#skipping = "rests";
    this.next();
  }

  /** Drops the pauses too. */
  rush() {
    this.#skipping = "all";
    this.next();
    this.proceed();
  }

  settle() {
    this.#skipping = "nothing";
  }

  /** @param {AbortSignal} signal */
  async pause(signal) {
    this.#pause = new AbortController();
    await sleep(Number.POSITIVE_INFINITY, anySignal(signal, this.#pause.signal));
    signal.throwIfAborted();
  }

  /**
   * @param {number} beats
   * @param {AbortSignal} signal
   */
  async rest(beats, signal) {
    this.#rest = new AbortController();
    await sleep(beats * this.beat, anySignal(signal, this.#rest.signal));
    signal.throwIfAborted();
  }
}

export const pace = new Pace();
