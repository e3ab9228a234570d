/** How long the table rests on each step that a person only watches. */

import { byId, fill, h } from "../dom.js";
import { keep, recall } from "./storage.js";

// Milliseconds in a beat.
const PACES = new Map([
  ["By click", Number.POSITIVE_INFINITY],
  ["Slow", 1800],
  ["Normal", 1000],
  ["Fast", 400],
  ["Instant", 0],
]);

export class Pace {
  #menu = /** @type {HTMLSelectElement} */ (byId("pace"));
  #hurried = false;
  /** Ends the present rest. */
  next = () => {};

  constructor() {
    const kept = recall("pace") ?? "";
    fill(
      this.#menu,
      [...PACES.keys()].map((name) => h("option", {}, name)),
    );
    this.#menu.value = PACES.has(kept) ? kept : "Normal";
    this.#menu.addEventListener("change", () => {
      keep("pace", this.#menu.value);
      this.next();
    });
  }

  get instant() {
    return this.#menu.value === "Instant";
  }

  get beat() {
    return this.#hurried ? 0 : (PACES.get(this.#menu.value) ?? 0);
  }

  /** Drops all rests until `settle`. */
  hurry() {
    this.#hurried = true;
    this.next();
  }

  settle() {
    this.#hurried = false;
  }

  /** @param {AbortSignal} signal */
  async pause(signal) {
    await new Promise((resolve) => {
      this.next = () => resolve(null);
    });
    signal.throwIfAborted();
  }

  /**
   * @param {number} beats
   * @param {AbortSignal} signal
   */
  async rest(beats, signal) {
    const time = beats * this.beat;
    if (time) {
      await new Promise((resolve) => {
        this.next = () => resolve(null);
        if (Number.isFinite(time)) setTimeout(resolve, time);
      });
    }
    signal.throwIfAborted();
  }
}
