/** Fields that a thumb can work. */

/** @import { Child } from "../dom.js" */
import { fill, h } from "../dom.js";
import { range } from "../drawing.js";
import { figure } from "../words.js";
import { T } from "./words.js";

const MAX_NAME_LENGTH = 40;

/**
 * A name as the service takes it, or null for the seat's usual one.
 * @param {unknown} text
 */
export function tidyName(text) {
  const name = typeof text === "string" ? text.replace(/[\p{Cc}\p{Cs}]/gu, " ").trim() : "";
  return [...name].slice(0, MAX_NAME_LENGTH).join("") || null;
}

/**
 * @param {number} seat
 * @param {string | null} name
 * @param {(name: string | null) => void} change
 */
export function nameField(seat, name, change) {
  const field = /** @type {HTMLInputElement} */ (
    h("input.name-field", {
      value: name,
      maxlength: MAX_NAME_LENGTH,
      placeholder: T.name,
      autocomplete: "off",
      "aria-label": T.nameOf(seat + 1),
      "data-key": `name:${seat}`,
    })
  );
  field.addEventListener("input", () => change(tidyName(field.value)));
  return field;
}

/**
 * A button that is on or off.
 * @param {string} key
 * @param {boolean} on
 * @param {() => void} onclick
 * @param {Child[]} face
 */
export function toggle(key, on, onclick, ...face) {
  const marks = { "data-key": key, "data-repeats": true, "aria-pressed": String(on) };
  return h("button.toggle", { type: "button", onclick, ...marks }, ...face);
}

/**
 * @param {string} key
 * @param {string} legend
 * @param {number[]} span The least and the most.
 * @param {number} count
 * @param {(count: number) => void} change
 */
export function howMany(key, legend, [least, most], count, change) {
  const choices = range(most + 1)
    .slice(least)
    .map((n) => toggle(`${key}:${n}`, n === count, () => change(n), n));
  return h("div.how-many", { role: "group", "aria-label": legend }, h("b", {}, legend), choices);
}

/**
 * A whole number, typed or stepped. What is no such number is said to be so, and does not count.
 * @param {{ key: string, name: string, art?: Child, span: number[] }} about
 * @param {number} start
 * @param {(value: number) => void} change
 */
export function stepper({ key, name, art, span: [min, max] }, start, change) {
  let value = start;
  /** From before the typing began, or 75 would leave the 7 that came on the way to it. */
  let before = start;
  // A phone's keys for digits have no minus.
  const inputmode = min >= 0 && "numeric";
  const described = { id: key, "data-key": key, "aria-describedby": `${key}:note` };
  const props = { type: "number", min, max, value, inputmode, ...described };
  const field = /** @type {HTMLInputElement} */ (h("input", props));
  const mistyped = h("span");
  /**
   * @param {number} next
   * @param {string | false} complaint
   */
  const take = (next, complaint) => {
    value = next;
    fill(mistyped, complaint);
    change(value);
  };
  const advice = () => {
    if (min < 0) return T.needsNumber(figure(min), figure(max));
    // A count's `max` is only what a request can carry. The box holds fewer of most pieces.
    return field.validity.rangeOverflow ? T.tooMany : T.needsCount;
  };
  field.addEventListener("focus", () => {
    before = value;
    field.select();
  });
  field.addEventListener("input", () => {
    if (field.validity.valid) take(Number(field.value), false);
    else take(before, `${T.notTaken(field.value)} ${advice()}`);
  });
  field.addEventListener("blur", () => {
    field.value = String(value);
  });
  /**
   * @param {number} by
   * @param {string} sign
   * @param {string} word
   */
  const step = (by, sign, word) => {
    const onclick = () => {
      take(Math.max(min, Math.min(max, value + by)), false);
      before = value;
      field.value = String(value);
    };
    return h("button", { type: "button", "aria-label": `${name}: ${word}`, onclick }, sign);
  };
  const icon = art && h("span", { "aria-hidden": "true" }, art);
  const label = h("label", { for: key }, icon, name);
  const note = h("p.note", { id: `${key}:note`, "aria-live": "polite" }, mistyped);
  const buttons = [step(-1, "−", T.fewer), field, step(1, "+", T.more)];
  return h("div.stepper", {}, label, buttons, note);
}
