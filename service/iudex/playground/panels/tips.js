/** The bubbles beside a piece: what it is, and why it cannot be played. */

import { byId, fill, h } from "../dom.js";
import { named } from "../seats.js";

const GAP = 8;
const tip = byId("tip");
const refusal = byId("refusal");

addEventListener("pointerdown", hideTips, { capture: true });

export function hideTips() {
  fill(tip);
  fill(refusal);
}

/**
 * Within an element that has `data-uncovered`, the tip keeps clear of all of that.
 * @param {Element} element
 * @param {string[]} lines The first is the heading.
 */
export function showTipOn(element, [heading, ...lines]) {
  const show = () => {
    if (refusal.hasChildNodes() && refusal.dataset.at === element.getAttribute("data-key")) return;
    hideTips();
    fill(
      tip,
      h("b", {}, heading),
      lines.map((line) => h("p", {}, named(line))),
    );
    place(tip, element.closest("[data-uncovered]") ?? element);
  };
  // Not on entering, which also happens when a piece is drawn under a resting pointer.
  element.addEventListener("pointermove", () => tip.hasChildNodes() || show());
  element.addEventListener("click", () => element.matches("#table .control:not(.legal)") && show());
  element.addEventListener("focus", () => element.matches(":focus-visible") && show());
  element.addEventListener("blur", () => fill(tip));
  element.addEventListener("pointerleave", () => fill(tip));
}

/**
 * @param {Element} element
 * @param {string} sentence
 * @param {string} [rule]
 */
export function showRefusal(element, sentence, rule) {
  hideTips();
  // A finger cannot point without clicking, so this also says what the piece is.
  const about = h("small", {}, element.getAttribute("aria-label"));
  fill(refusal, h("p", {}, named(sentence)), h("code", {}, rule), about);
  refusal.dataset.at = element.getAttribute("data-key") ?? "";
  place(refusal, element);
}

/**
 * Below the element, or above it where there is no room.
 * @param {HTMLElement} bubble
 * @param {Element} element
 */
function place(bubble, element) {
  const { left, width, top, bottom } = element.getBoundingClientRect();
  const room = document.documentElement.clientWidth - bubble.offsetWidth - GAP;
  const x = Math.max(GAP, Math.min(room, left + (width - bubble.offsetWidth) / 2));
  const fits = bottom + GAP + bubble.offsetHeight < innerHeight;
  const y = fits ? bottom + GAP : top - GAP - bubble.offsetHeight;
  bubble.style.translate = `${Math.round(x + scrollX)}px ${Math.round(y + scrollY)}px`;
}
