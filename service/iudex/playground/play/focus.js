/** Playing by keyboard, and keeping one's place when the table is drawn anew. */

import { byId } from "../dom.js";
import { isCalling } from "./gate.js";

const ARROWS = new Map([
  ["ArrowRight", 1],
  ["ArrowDown", 1],
  ["ArrowLeft", -1],
  ["ArrowUp", -1],
]);

const play = byId("play");
const prompt = byId("prompt-words");
let byKeyboard = false;
let clickingThrough = false;
/** Presses of a key on a piece, which wait while the move before is on its way. */
let pendingPresses = 0;

/** @param {string} selector */
const all = (selector) =>
  /** @type {(HTMLElement | SVGElement)[]} */ ([...play.querySelectorAll(selector)]);

/** @param {() => void} cancel Drops what has been picked. */
export function listenToKeys(cancel) {
  addEventListener("pointerdown", () => {
    byKeyboard = false;
    dropPendingPresses();
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Shift") return;
    byKeyboard = true;
    if (event.key === "Escape") cancel();
    const controls = all(".control");
    const index = controls.indexOf(/** @type {HTMLElement} */ (event.target));
    const presses = event.key === "Enter" || event.key === " ";
    if (!presses) dropPendingPresses();
    else if (event.target !== prompt) clickingThrough = all("button").some(hasFocus);
    if (index < 0 || event.altKey || event.ctrlKey || event.metaKey) return;
    const step = ARROWS.get(event.key);
    if (step) controls.at((index + step) % controls.length)?.focus();
    else if (!presses) return;
    else if (!event.repeat) {
      pendingPresses++;
      playPendingPresses();
    }
    event.preventDefault();
  });
}

/** @param {Element} element */
const hasFocus = (element) => element === document.activeElement;

/** Gives each press to the piece that has the focus, as soon as the table takes input. */
export function playPendingPresses() {
  while (pendingPresses > 0 && !isCalling()) {
    pendingPresses--;
    all(".control").find(hasFocus)?.dispatchEvent(new MouseEvent("click"));
  }
}

/** They were meant for the viewer's own next choices, and for nothing that comes in between. */
export function dropPendingPresses() {
  pendingPresses = 0;
}

/**
 * Redraws, and leaves the keyboard on the same piece or else on the first that can be played.
 * But a key that was clicking through something else must not come to play or to lift a curtain:
 * then the focus waits on the prompt.
 * @param {() => void} redraw
 */
export function keepingFocus(redraw) {
  const key = document.activeElement?.getAttribute("data-key");
  redraw();
  const holder = document.activeElement;
  const resting = holder === document.body || holder === prompt;
  if (!byKeyboard || (!resting && holder?.getClientRects().length)) return;
  const choices = clickingThrough ? [] : [...all("#table .offered"), ...all(".offered")];
  const same = all('[tabindex="0"], #prompt button').find((other) => other.dataset.key === key);
  const [onward] = all("#prompt button[data-onward]");
  (same ?? choices[0] ?? onward ?? prompt).focus({ preventScroll: !same && !choices.length });
}
