/** The parts that the lobby's form is made of. */

/** @import { Game } from "../api.js" */
/** @import { Child } from "../dom.js" */
import { h } from "../dom.js";
import { inBrowser } from "../kept/storage.js";
import { levelsOf, roleLabel, usualLevel } from "../labels.js";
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
    read: () => textIn(box),
  };
}

/**
 * What was typed or pasted, as the service takes it.
 * @param {HTMLInputElement} box
 */
export const textIn = (box) => box.value.replace(/[\p{Cc}\p{Cs}]/gu, " ").trim() || undefined;

/**
 * @param {Game} game
 * @param {string[]} roles
 * @returns {[string, string][]} For `menu`.
 */
export const roleEntries = (game, roles) => roles.map((role) => [role, roleLabel(game.id, role)]);

/** @param {Game} game */
export function levelMenu(game) {
  return menu("level", roleEntries(game, levelsOf(game)), usualLevel(game), () => {});
}
