/** Playing by keyboard, and keeping one's place when the table is drawn anew. */

import { byId } from "../dom.js";

const ARROWS = new Map([
  ["ArrowRight", 1],
  ["ArrowDown", 1],
  ["ArrowLeft", -1],
  ["ArrowUp", -1],
]);

const MARGIN = 8;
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

/** Where the board is taller than the screen, brings all that can be played into sight. */
export function revealChoices() {
  const choices = all("#table .legal");
  const prompt = byId("prompt").getBoundingClientRect();
  const hidden = choices.some((choice) => {
    const { top, bottom } = choice.getBoundingClientRect();
    return top < prompt.bottom || bottom > innerHeight;
  });
  if (!hidden) return;
  const areas = choices.map((choice) =>
    (choice.closest("section") ?? choice).getBoundingClientRect(),
  );
  const top = Math.min(...areas.map((area) => area.top)) - prompt.height - MARGIN;
  const bottom = Math.max(...areas.map((area) => area.bottom)) - innerHeight + MARGIN;
  // As little as shows the areas whole, or their lower end if they are too tall.
  scrollBy(0, Math.max(bottom, Math.min(top, 0)));
}
