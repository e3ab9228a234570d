/** Playing by keyboard, and keeping one's place when the table is drawn anew. */

import { byId } from "../dom.js";

const ARROWS = new Map([
  ["ArrowRight", 1],
  ["ArrowDown", 1],
  ["ArrowLeft", -1],
  ["ArrowUp", -1],
]);

const play = byId("play");
let byKeyboard = false;

/** @param {string} selector */
const all = (selector) =>
  /** @type {(HTMLElement | SVGElement)[]} */ ([...play.querySelectorAll(selector)]);

/** @param {() => void} cancel Drops what has been picked. */
export function listenToKeys(cancel) {
  addEventListener("pointerdown", () => {
    byKeyboard = false;
  });
  addEventListener("keydown", (event) => {
    byKeyboard = true;
    if (event.key === "Escape") cancel();
    const controls = all(".control");
    const index = controls.indexOf(/** @type {HTMLElement} */ (event.target));
    if (index < 0 || event.altKey || event.ctrlKey || event.metaKey) return;
    const step = ARROWS.get(event.key);
    if (step) controls.at((index + step) % controls.length)?.focus();
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (!event.repeat) controls[index].dispatchEvent(new MouseEvent("click"));
    event.preventDefault();
  });
}

/**
 * Redraws, and leaves the keyboard on the same piece or else on the first that can be played.
 * @param {() => void} redraw
 */
export function keepingFocus(redraw) {
  const key = document.activeElement?.getAttribute("data-key");
  redraw();
  const holder = document.activeElement;
  if (!byKeyboard || (holder !== document.body && holder?.getClientRects().length)) return;
  const ready = [...all("#table .legal"), ...all("button, .legal")];
  const same = all('[tabindex="0"], button').find((other) => other.dataset.key === key);
  (same ?? ready[0])?.focus();
}

/** Where the board is taller than the screen, brings the next thing to do into sight. */
export function revealChoices() {
  const choices = all("#table .legal");
  const top = byId("prompt").getBoundingClientRect().bottom;
  const inSight = choices.some((choice) => {
    const place = choice.getBoundingClientRect();
    return place.top >= top && place.bottom <= innerHeight;
  });
  if (!inSight) choices[0]?.closest("section")?.scrollIntoView({ block: "center" });
}
