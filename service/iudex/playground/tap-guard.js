/**
 * Keeps a second tap or click off whatever has just appeared under the finger, on the whole page.
 *
 * It watches the spot of the last click. When another control comes to lie there, an unseen shield
 * covers the spot until the finger has rested. A hand that moves on, or a key, ends that at once.
 * A control that stays in place, as Undo does, takes every click. So does one that is drawn anew
 * with the same `data-key`, if it has `data-repeats`.
 */

import { h } from "./dom.js";
import { inTab } from "./kept/storage.js";

// As long as systems allow for a double click, in milliseconds.
const REST = 500;
// How far a finger may stray between two taps, in pixels.
const REACH = 32;
const CONTROLS = "button, a, input, select, textarea, label, summary, [role=button]";

/** Says "change" when the shield goes up or down. */
export const guard = new EventTarget();
export const isGuarding = () => shield.isConnected;

const shield = h("div.tap-shield", { popover: "manual" });
/** @type {{ x: number, y: number } | null} The last click, which may have opened this page. */
let spot = inTab.value("click");
/** @type {Element | null} The control that was last seen there. */
let seen = null;
/** @type {string | null} Its words, for as long as it is the one that was clicked. */
let clickedWords = null;
let timer = 0;

function controlAtSpot() {
  const top = spot && document.elementsFromPoint(spot.x, spot.y).find((each) => each !== shield);
  return top?.closest(CONTROLS) ?? null;
}

/** @param {Element | null} control */
function isAsSeen(control) {
  if (!control || !seen) return control === seen;
  const key = control.getAttribute("data-key");
  const sameKey = key !== null && key === seen.getAttribute("data-key");
  if (clickedWords === null || control.hasAttribute("data-repeats")) {
    return control === seen || sameKey;
  }
  return control === seen && control.textContent === clickedWords;
}

/** Looks at the spot at once, without waiting to be told of a change. */
export function checkSpot() {
  if (!spot) return;
  const control = controlAtSpot();
  if (!isAsSeen(control)) {
    clickedWords = null;
    raiseShield(spot);
  }
  seen = control;
}

/** @param {{ x: number, y: number }} centre */
function raiseShield({ x, y }) {
  shield.remove();
  // Outside an open dialog it would be inert, and a click outside a popover closes that.
  const layers = document.querySelectorAll(":modal, :popover-open");
  ([...layers].at(-1) ?? document.body).append(shield);
  shield.style.translate = `${x - REACH}px ${y - REACH}px`;
  shield.style.width = shield.style.height = `${2 * REACH}px`;
  shield.showPopover();
  lowerAfterRest();
  guard.dispatchEvent(new Event("change"));
}

function lowerAfterRest() {
  clearTimeout(timer);
  timer = setTimeout(lowerShield, REST);
}

function lowerShield() {
  clearTimeout(timer);
  shield.remove();
  guard.dispatchEvent(new Event("change"));
}

function forgetSpot() {
  if (!spot) return;
  spot = null;
  lowerShield();
}

/** @param {PointerEvent} event */
function followPointer({ clientX, clientY }) {
  if (spot && Math.max(Math.abs(clientX - spot.x), Math.abs(clientY - spot.y)) > REACH) {
    forgetSpot();
  }
}

/** @param {MouseEvent} event */
function noteClick(event) {
  // A key's click has no place.
  if (event.detail === 0 || event.target === shield) return;
  spot = { x: event.clientX, y: event.clientY };
  seen = controlAtSpot();
  clickedWords = seen?.textContent ?? null;
}

/** @type {EventTarget | null} */
let keyTarget = null;

/** @param {KeyboardEvent} event */
function noteKey(event) {
  forgetSpot();
  if (!event.repeat) keyTarget = event.target;
  // A key that is held down would go on to press whatever gets the focus next.
  else if (event.key === "Enter" && event.target !== keyTarget) event.preventDefault();
}

shield.addEventListener("pointerdown", () => clearTimeout(timer));
shield.addEventListener("pointerup", lowerAfterRest);
shield.addEventListener("mousedown", (event) => event.preventDefault());
shield.addEventListener("click", (event) => event.stopPropagation());

const EARLY = { capture: true };
addEventListener("click", noteClick, EARLY);
addEventListener("keydown", noteKey, EARLY);
addEventListener("pointerdown", followPointer, EARLY);
addEventListener("pointermove", followPointer, EARLY);
// Those who scroll look before they click.
addEventListener("wheel", forgetSpot, EARLY);
addEventListener("pointercancel", forgetSpot, EARLY);
addEventListener("scroll", checkSpot, EARLY);
addEventListener("toggle", checkSpot, EARLY);
const CHANGES = { subtree: true, childList: true, attributes: true };
new MutationObserver(checkSpot).observe(document.body, CHANGES);

inTab.forget("click");
addEventListener("pagehide", () => spot && inTab.keep("click", spot));
