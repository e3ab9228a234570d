/** A form for a game's options, made from their JSON Schemas. The service judges the values. */

/** @import { Game } from "../api.js" */
import { h } from "../dom.js";
import { boardOf } from "../games/index.js";
import { titled } from "../words.js";

/**
 * @typedef {object} Schema
 * @property {string} [type]
 * @property {string} [description]
 * @property {unknown} [default]
 * @property {string[]} [enum]
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {Schema[]} [anyOf] The option's own schema, then null.
 */

/**
 * @param {Game} game
 * @returns {[string, Schema][]}
 */
function schemas(game) {
  const options = /** @type {Record<string, Schema>} */ (game.options);
  return Object.entries(options).map(([name, schema]) => [
    name,
    { ...schema, ...schema.anyOf?.[0] },
  ]);
}

/** @param {Game} game */
export function optionFields(game) {
  const suggested = new Map(Object.entries(boardOf(game).suggested));
  return schemas(game).map(([name, schema]) => {
    const field = input(name, schema, suggested.get(name) ?? schema.default);
    return h("label", {}, h("b", {}, titled(name)), field, h("small", {}, schema.description));
  });
}

/**
 * @param {string} name
 * @param {Schema} schema
 * @param {unknown} value
 */
function input(name, schema, value) {
  if (schema.enum) {
    const entries = schema.enum.map((id) =>
      h("option", { value: id, selected: id === value }, titled(id)),
    );
    return h("select", { name }, entries);
  }
  if (schema.type === "boolean") return h("input", { name, type: "checkbox", checked: !!value });
  if (Array.isArray(value)) return h("input", { name, value: value.join(" ") });
  const { minimum: min, maximum: max } = schema;
  return h("input", { name, type: "number", min, max, placeholder: "default" });
}

/**
 * @param {Game} game
 * @param {FormData} data
 */
export function optionsIn(game, data) {
  /** @param {string} text */
  const number = (text) => (Number.isFinite(Number(text)) ? Number(text) : text);
  /** @type {Record<string, unknown>} */
  const options = {};
  for (const [name, { type }] of schemas(game)) {
    const text = String(data.get(name) ?? "").trim();
    if (type === "boolean") options[name] = data.has(name);
    else if (text && type === "array") options[name] = text.split(/[\s,]+/).map(number);
    else if (text) options[name] = type === "integer" ? number(text) : text;
  }
  return options;
}
