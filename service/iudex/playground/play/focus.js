/** Playing by keyboard, and keeping one's place when the table is drawn anew. */

import { byId } from "../dom.js";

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

/** @param {string} selector */
const all = (selector) =>
  /** @type {(HTMLElement | SVGElement)[]} */ ([...play.querySelectorAll(selector)]);

/** @param {() => void} cancel Drops what has been picked. */
export function listenToKeys(cancel) {
  addEventListener("pointerdown", () => {
    byKeyboard = false;
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Shift") return;
    byKeyboard = true;
    if (event.key === "Escape") cancel();
    const controls = all(".control");
    const index = controls.indexOf(/** @type {HTMLElement} */ (event.target));
    const presses = event.key === "Enter" || event.key === " ";
    if (presses) clickingThrough = index < 0 && play.contains(document.activeElement);
    if (index < 0 || event.altKey || event.ctrlKey || event.metaKey) return;
    const step = ARROWS.get(event.key);
    if (step) controls.at((index + step) % controls.length)?.focus();
    else if (!presses) return;
    else if (!event.repeat) controls[index].dispatchEvent(new MouseEvent("click"));
    event.preventDefault();
  });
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
