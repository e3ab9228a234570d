/** The parts that the lobby's form is made of. */

/** @import { Child } from "../dom.js" */
import { h } from "../dom.js";
import { inBrowser } from "../kept/storage.js";
import { T } from "../phrases/index.js";

/**
 * @param {string} name
 * @param {boolean} checked
 * @param {() => void} onchange
 * @param {Child} face
 */
export function radio(name, checked, onchange, face) {
  return h("label.radio", {}, h("input", { type: "radio", name, checked, onchange }), face);
}

/**
 * @param {string} name
 * @param {[string, string][]} entries Each value, and what it is called.
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export function menu(name, entries, chosen, choose) {
  const options = entries.map(([value, words]) =>
    h("option", { value, selected: value === chosen }, words),
  );
  const select = /** @type {HTMLSelectElement} */ (h("select", { name }, options));
  select.addEventListener("change", () => choose(select.value));
  return select;
}

/**
 * @param {import("../dom.js").Props} props
 * @param {(input: HTMLInputElement) => void} changed
 */
export function input(props, changed) {
  const element = /** @type {HTMLInputElement} */ (h("input", props));
  element.addEventListener("input", () => changed(element));
  return element;
}

/**
 * @param {string} caption
 * @param {Element} control
 * @param {Child} [about]
 */
export function field(caption, control, about) {
  return h("label.field", {}, h("b", {}, caption), control, about && h("small", {}, about));
}

/** Asks for the player's name, and remembers it for the next match. */
export function nameField() {
  const props = { name: "name", maxlength: 40, autocomplete: "nickname" };
  const box = input({ ...props, value: inBrowser.text("name") }, ({ value }) =>
    inBrowser.keep("name", value),
  );
  return {
    label: field(T.match.yourName, box),
    read: () => box.value.replace(/\p{Cc}/gu, " ").trim() || undefined,
  };
}
