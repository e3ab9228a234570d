/** The bubbles beside a piece: what it is, and why it cannot be played. */

import { fill, h } from "../dom.js";

const GAP = 8;
// How long a finger stays down to read a piece, in milliseconds.
const HOLD = 400;

const tip = h("div", { id: "tip", "aria-hidden": "true" });
const refusal = h("div", { id: "refusal", role: "alert" });
document.body.append(tip, refusal);

/** @type {WeakMap<Element, string[]>} What each piece says of itself. The first line is the heading. */
const descriptions = new WeakMap();
let holding = 0;
let read = false;
let byFinger = false;

addEventListener("pointerdown", begin, { capture: true });
addEventListener("keydown", (event) => event.key === "Shift" || begin(event), { capture: true });
for (const end of ["pointerup", "pointercancel"])
  addEventListener(end, () => clearTimeout(holding));

/** @param {PointerEvent | KeyboardEvent} press */
function begin(press) {
  byFinger = "pointerType" in press && press.pointerType !== "mouse";
  read = false;
  clearTimeout(holding);
  hideTips();
  const piece = press
    .composedPath()
    .find((each) => descriptions.has(/** @type {Element} */ (each)));
  if (!byFinger || !(piece instanceof Element)) return;
  holding = setTimeout(() => {
    read = true;
    if (piece.isConnected) showTip(piece);
  }, HOLD);
}

/** Whether the present press has lasted long enough to be a reading, which plays nothing. */
export const isBeingRead = () => read;

export function hideTips() {
  fill(tip);
  fill(refusal);
}

/**
 * Within an element that has `data-uncovered`, the tip keeps clear of all of that.
 * @param {Element} element
 * @param {string[]} lines The first is the heading.
 */
export function showTipOn(element, lines) {
  descriptions.set(element, lines);
  /** @type {(type: string, listener: (event: PointerEvent) => unknown) => void} */
  const on = (type, listener) =>
    element.addEventListener(type, /** @type {EventListener} */ (listener));
  const refused = () =>
    refusal.hasChildNodes() && refusal.dataset.at === element.getAttribute("data-key");
  // Not on entering, which also happens when a piece is drawn under a resting pointer.
  on("pointermove", ({ pointerType }) => {
    if (pointerType === "mouse" && !tip.hasChildNodes() && !refused()) showTip(element, "passing");
  });
  on("pointerleave", ({ pointerType }) => pointerType === "mouse" && fill(tip));
  on("contextmenu", (event) => byFinger && event.preventDefault());
  on("focus", () => element.matches(":focus-visible") && showTip(element));
  on("blur", () => byFinger || fill(tip));
}

/**
 * @param {Element} element
 * @param {"passing"} [kind]
 */
export function showTip(element, kind) {
  hideTips();
  tip.className = kind ?? "";
  fill(tip, described(element));
  place(tip, (!byFinger && element.closest("[data-uncovered]")) || element);
}

/**
 * @param {Element} element
 * @param {string} sentence
 * @param {string} [rule]
 */
export function showRefusal(element, sentence, rule = "") {
  hideTips();
  // A finger cannot point without clicking, so this also says what the piece is.
  fill(refusal, described(element), h("p", {}, sentence));
  Object.assign(refusal.dataset, { at: element.getAttribute("data-key"), rule });
  place(refusal, element);
}

/** @param {Element} element */
function described(element) {
  const [heading, ...lines] = descriptions.get(element) ?? [];
  return [h("b", {}, heading), ...lines.map((line) => h("div", {}, line))];
}

/**
 * Below the element, or above it where there is no room or a finger is in the way.
 * @param {HTMLElement} bubble
 * @param {Element} element
 */
function place(bubble, element) {
  const { left, width, top, bottom } = element.getBoundingClientRect();
  const room = document.documentElement.clientWidth - bubble.offsetWidth - GAP;
  const x = Math.max(GAP, Math.min(room, left + (width - bubble.offsetWidth) / 2));
  const [above, below] = [top - GAP - bubble.offsetHeight, bottom + GAP];
  const fitsBelow = below + bubble.offsetHeight < innerHeight;
  const y = fitsBelow && !(byFinger && above > 0) ? below : Math.max(0, above);
  bubble.style.translate = `${Math.round(x + scrollX)}px ${Math.round(y + scrollY)}px`;
}
