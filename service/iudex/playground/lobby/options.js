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
 * @property {string[]} [enum]
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {number} [minItems]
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
    const entries = schema.enum.map((id) => [id, labelsOf(game.id)(name, id)]);
    return menu(name, entries, String(value), (id) => (typed[name] = id));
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
  /** @param {string} text */
  const number = (text) => {
    const plain = text.replace(/^[−–]/, "-");
    return /^[-+]?\d+$/.test(plain) ? Number(plain) : text;
  };
  /** @type {Options} */
  const options = {};
  for (const [name, { type }] of schemasOf(game)) {
    const text = String(typed[name] ?? "").trim();
    if (!text) continue;
    if (type === "array") options[name] = text.match(/[^\s,;[\]]+/g)?.map(number);
    else options[name] = type === "integer" ? number(text) : typed[name];
  }
  return options;
}

/**
 * What an option takes, in words.
 * @param {Game} game
 * @param {string} name
 */
export function demandOf(game, name) {
  const schema = schemasOf(game).get(name);
  const { minimum, maximum } = schema?.items ?? schema ?? {};
  if (minimum === undefined || maximum === undefined) return "";
  const label = labelsOf(game.id)("option", name);
  return T.lobby.needs(label, schema?.minItems ?? 1, figure(minimum), figure(maximum));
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
      const said = [value]
        .flat()
        .map((each) => (typeof each === "number" ? figure(each) : label(name, String(each))));
      return `${label("option", name)}${value === true ? "" : `: ${said.join(", ")}`}.`;
    });
}
