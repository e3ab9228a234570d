/**
 * The gate that all input to the table goes through, so that one gesture is one move.
 *
 * It is shut while a call is out. And when the table has changed under a hand that has not moved,
 * it stays shut a moment longer: a second press there belongs to the first. A hand that moves on, or
 * another key, opens it at once. While it is shut, nothing is `.legal`.
 */

import { byId } from "../dom.js";
import { sleep } from "../time.js";

// About as long as systems allow for a double click, in milliseconds.
const REST = 450;
const LONGEST_PRESS = 1000;
// How far a finger may stray between two taps, in pixels.
const REACH = 32;

/** @typedef {{ x: number, y: number } | "key" | null} Hand */

/** @type {Hand} Where the last press was, until the hand moves on. */
let hand = null;
let calling = false;
let resting = false;
let timer = 0;
let lifted = Promise.resolve();

/** @param {PointerEvent} event */
function isAtHand({ clientX, clientY }) {
  return hand && hand !== "key" && Math.hypot(clientX - hand.x, clientY - hand.y) < REACH;
}

/**
 * @param {Hand} place
 * @param {boolean} again Whether it repeats the last press.
 */
function notePress(place, again) {
  hand = place;
  if (resting) setResting(again);
}

addEventListener(
  "pointerdown",
  (event) => notePress({ x: event.clientX, y: event.clientY }, !!isAtHand(event)),
  { capture: true },
);
byId("play").addEventListener("pointerdown", () => {
  const end = new AbortController();
  for (const type of ["click", "pointercancel"]) {
    addEventListener(type, () => end.abort(), { signal: end.signal });
  }
  lifted = sleep(LONGEST_PRESS, end.signal).then(() => end.abort());
});
addEventListener("pointermove", (event) => {
  if (hand && hand !== "key" && !isAtHand(event)) notePress(null, false);
});
addEventListener(
  "keydown",
  ({ key }) => (key === "Enter" || key === " " ? notePress("key", true) : notePress(null, false)),
  { capture: true },
);

/** @param {boolean} value */
function setResting(value) {
  resting = value;
  clearTimeout(timer);
  if (resting) timer = setTimeout(() => setResting(false), REST);
  mark();
}

/**
 * A listener for clicks, which acts only while the gate is open.
 * @param {() => void} press
 */
export function gated(press) {
  return () => {
    if (calling || resting) return;
    // A screen reader clicks with neither pointer nor key.
    hand ??= "key";
    press();
  };
}

/** Waits for a press to end, since drawing the table anew in the middle of one would lose it. */
export function handsOff() {
  return lifted;
}

/** Takes no input until `open`. */
export function shut() {
  calling = true;
  mark();
}

/** @param {boolean} changed Whether other choices may have come under the hand. */
export function open(changed) {
  calling = false;
  if (changed) setResting(hand !== null);
  else mark();
}

/** Shows on all that is `.gated` whether it can be pressed, and on all that is `.offered` too. */
export function mark() {
  const isShut = calling || resting;
  byId("table").ariaBusy = String(isShut);
  for (const element of byId("play").querySelectorAll(".gated, .offered")) {
    element.ariaDisabled = isShut ? "true" : null;
    if (element.matches(".offered")) element.classList.toggle("legal", !isShut);
  }
}
