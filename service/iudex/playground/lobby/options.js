/** A form for a game's options, made from their JSON Schemas. The service judges the values. */

/** @import { Game } from "../api.js" */
/** @import { Reading } from "../games/index.js" */
import { fill, h } from "../dom.js";
import { boardOf } from "../games/index.js";
import { labelsOf, meaningsOf } from "../labels.js";
import { T } from "../phrases/index.js";
import { figure } from "../words.js";
import { field, input, menu } from "./fields.js";

/**
 * @typedef {object} Schema
 * @property {string} [type]
 * @property {unknown} [default]
 * @property {(string | number)[]} [enum]
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {number} [minItems]
 * @property {number} [maxItems]
 * @property {Schema} [items]
 * @property {Schema[]} [anyOf] The option's own schema, then null.
 */
/** @typedef {Record<string, unknown>} Options */

/**
 * @param {Game} game
 * @returns {Map<string, Schema>}
 */
function schemasOf(game) {
  const options = Object.entries(/** @type {Record<string, Schema>} */ (game.options));
  return new Map(options.map(([name, schema]) => [name, { ...schema, ...schema.anyOf?.[0] }]));
}

/**
 * @param {Game} game
 * @param {Options} typed Is kept up to date.
 */
export function optionFields(game, typed) {
  const { readings = [] } = boardOf(game);
  const fields = [...schemasOf(game)]
    .filter(([name]) => !readings.some(({ options }) => name in options))
    .map(([name, schema]) => {
      const about = meaningsOf(game.id)("option", name);
      const label = field(
        labelsOf(game.id)("option", name),
        control(game, name, schema, typed),
        about,
      );
      label.classList.toggle("wide", schema.type === "array");
      return label;
    });
  return readings.length ? [readingField(game, readings, typed), ...fields] : fields;
}

/**
 * @param {Game} game
 * @param {string} name
 * @param {Schema} schema
 * @param {Options} typed
 */
function control(game, name, schema, typed) {
  const value = typed[name] ?? schema.default;
  if (schema.enum) {
    /** @type {[string, string][]} */
    const entries = schema.enum.map((id) => [String(id), worded(game, name, id)]);
    if (schema.default === null) entries.unshift(["", T.lobby.usual]);
    return menu(name, entries, String(value ?? ""), (id) => (typed[name] = id));
  }
  if (schema.type === "boolean") {
    return input(
      { name, type: "checkbox", checked: !!value },
      ({ checked }) => (typed[name] = checked),
    );
  }
  const text = Array.isArray(value) ? value.join(" ") : String(value ?? "");
  const inputmode = schema.type === "integer" && "numeric";
  const props = { name, value: text, inputmode, placeholder: T.lobby.usual };
  return input(props, (box) => (typed[name] = box.value));
}

/**
 * An option's value, as players read it.
 * @param {Game} game
 * @param {string} name
 * @param {unknown} value
 */
function worded({ labels }, name, value) {
  if (typeof value === "number") return figure(value);
  if (value === false) return T.lobby.off;
  const id = String(value);
  return labels[name]?.[id] ?? labels.piece?.[id] ?? id;
}

/**
 * One choice for the options that belong together, with what it means.
 * @param {Game} game
 * @param {Reading[]} readings
 * @param {Options} typed
 */
function readingField(game, readings, typed) {
  const about = h("span");
  /** @param {Reading} reading */
  const choose = ({ options }) => {
    Object.assign(typed, options);
    const meanings = Object.entries(options).map(([name, id]) =>
      meaningsOf(game.id)(name, String(id)),
    );
    fill(about, [T.lobby.readingsDiffer, ...meanings].join(" "));
  };
  const chosen = Math.max(
    0,
    readings.findIndex((reading) => isIn(reading, typed)),
  );
  choose(readings[chosen]);
  /** @type {[string, string][]} */
  const entries = readings.map(({ name }, index) => [String(index), name]);
  const select = menu("reading", entries, String(chosen), (index) =>
    choose(readings[Number(index)]),
  );
  const label = field(T.lobby.reading, select, about);
  label.classList.add("wide");
  return label;
}

/** @type {(reading: Reading, options: Options) => boolean} */
const isIn = (reading, options) =>
  Object.entries(reading.options).every(([name, value]) => options[name] === value);

/**
 * The options as the service takes them. What is no number stays text, for the service to refuse.
 * @param {Game} game
 * @param {Options} typed
 */
export function optionsIn(game, typed) {
  /** @type {Options} */
  const options = {};
  for (const [name, schema] of schemasOf(game)) {
    const text = String(typed[name] ?? "").trim();
    if (text) options[name] = valueIn(text, schema);
  }
  return options;
}

/**
 * @param {string} text
 * @param {Schema} schema
 * @returns {unknown}
 */
function valueIn(text, { type, items = {}, enum: choices }) {
  if (choices) return choices.find((choice) => String(choice) === text) ?? text;
  if (type === "boolean") return text === "true";
  if (type === "array") {
    return text.match(/[^\s,;[\]]+/g)?.map((item) => valueIn(item, items)) ?? text;
  }
  const plain = text.replace(/^[−–]/, "-");
  if (type === "integer" && /^[-+]?\d+$/.test(plain)) return Number(plain);
  if (type === "number" && /^[-+]?\d+([.,]\d+)?$/.test(plain))
    return Number(plain.replace(",", "."));
  return text;
}

/**
 * What an option takes, in words, if it is a number or a list of them.
 * @param {Game} game
 * @param {string} name
 */
export function demandOf(game, name) {
  const schema = schemasOf(game).get(name) ?? {};
  const { type, minimum, maximum } = schema.items ?? schema;
  const { minItems = 1, maxItems } = schema;
  if (type !== "integer" || minimum === undefined || maximum === undefined) return "";
  if (schema.items && minItems !== maxItems) return "";
  return T.lobby.needs(minItems, figure(minimum), figure(maximum));
}

/**
 * A sentence for each option that is not the default.
 * @param {Game} game
 * @param {number} players
 * @param {Options} options
 */
export function unusualOptions(game, players, options) {
  const label = labelsOf(game.id);
  const usual = Object(game.default_options)[players];
  return Object.entries(options)
    .filter(([name, value]) => String(value) !== String(usual[name]))
    .map(([name, value]) => {
      const said = [value].flat().map((each) => worded(game, name, each));
      return `${label("option", name)}${value === true ? "" : `: ${said.join(", ")}`}.`;
    });
}
