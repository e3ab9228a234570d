/**
 * The gate that all input to the table goes through. It is shut while a call is out, and while the
 * tap guard waits for a finger to rest. While it is shut, nothing is `.legal`.
 */

import { byId } from "../dom.js";
import { checkSpot, guard, isGuarding } from "../tap-guard.js";
import { sleep } from "../time.js";

const MAX_PRESS = 1000;

let calling = false;
let lifted = Promise.resolve();

guard.addEventListener("change", mark);
byId("play").addEventListener("pointerdown", () => {
  const end = new AbortController();
  for (const type of ["click", "pointercancel"]) {
    addEventListener(type, () => end.abort(), { signal: end.signal });
  }
  lifted = sleep(MAX_PRESS, end.signal).then(() => end.abort());
});

export const isCalling = () => calling;

/** Waits for a press to end, since drawing the table anew in the middle of one would lose it. */
export function handsOff() {
  return lifted;
}

/** Takes no input until `open`. */
export function shut() {
  calling = true;
  mark();
}

export function open() {
  calling = false;
  checkSpot();
  mark();
}

/** Shows on all that is `.offered` whether it can be pressed. */
export function mark() {
  const isShut = calling || isGuarding();
  byId("table").ariaBusy = String(isShut);
  for (const element of byId("play").querySelectorAll(".offered")) {
    element.ariaDisabled = isShut ? "true" : null;
    element.classList.toggle("legal", !isShut);
  }
}
