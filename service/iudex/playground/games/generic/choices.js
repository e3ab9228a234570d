/** The legal actions as buttons. Where a type has many, its fields are picked one after another. */

/** @import { Action, Game } from "../../api.js" */
/** @import { Stage } from "../../play/stage.js" */
import { h } from "../../dom.js";
import { labelsOf } from "../../labels.js";
import { fieldName, wordsFor } from "./pieces.js";
import { T } from "./words.js";

/** @typedef {{ key: string, field: string, words: string }} Step One value of an action. */
/** @typedef {{ action: Action, steps: Step[] }} Choice */

const MAX_BUTTONS = 8;

/**
 * @param {Game} game
 * @param {Stage} stage
 * @param {string} [onGrid] The type of action that is played by a click on a cell.
 */
export function choices(game, stage, onGrid) {
  const types = stage.decision ? game.decisions[stage.decision] : [];
  const groups = types.flatMap((type) => (type === onGrid ? [] : group(game, stage, type)));
  const props = { "aria-label": T.choices, "data-needed": true };
  return groups.length > 0 && h("section.moves", props, groups);
}

/**
 * @param {Game} game
 * @param {Stage} stage
 * @param {string} type
 */
function group(game, stage, type) {
  const title = labelsOf(game.id)("action", type);
  if (!Object.keys(game.action_fields[type]).length) {
    // It stays in its place while it is refused, and a click then says why.
    return [button(stage, Object({ type }), title)];
  }
  /** @type {Choice[]} */
  let left = (stage.view.hints?.previews ?? [])
    .filter(({ action }) => action.type === type)
    .map(({ action }) => ({ action, steps: stepsOf(game, action) }));
  if (!left.length) return [];

  const rows = [];
  /** @type {string[]} */
  let picked = [type];
  for (let depth = 0; left.length > MAX_BUTTONS; depth++) {
    const options = new Map(left.map(({ steps }) => [steps[depth].key, steps[depth]]));
    if (options.size === 1) continue;
    const followed = picked.every((key, index) => key === stage.picks[index]);
    const pick = followed ? stage.picks.at(picked.length) : undefined;
    rows.push(stepRow(game, stage, [...options.values()], picked, pick));
    left = left.filter(({ steps }) => steps[depth].key === pick);
    picked = [...picked, pick ?? ""];
  }
  const buttons = left.map(({ action }) => button(stage, action, title));
  const props = { "data-unfolded": stage.picks[0] === type };
  return [h("div.group", props, h("h3", {}, title), rows, h("div.buttons", {}, buttons))];
}

/**
 * @param {Stage} stage
 * @param {Action} action
 * @param {string} title What its type is called.
 */
function button(stage, action, title) {
  const { seat, ...unseated } = action;
  const label = stage.offer(action).preview?.text?.replace(/\.$/, "") ?? title;
  const key = Object.values(unseated).map((value) => JSON.stringify(value).replaceAll('"', ""));
  return stage.control(h("div.move", {}, label), { key: key.join(":"), label, action: unseated });
}

/**
 * @param {Game} game
 * @param {Stage} stage
 * @param {Step[]} options
 * @param {string[]} before What has been picked on the way here.
 * @param {string | undefined} pick
 */
function stepRow(game, stage, options, before, pick) {
  const name = fieldName(game, options[0].field);
  const chips = options.map(({ key, words }) =>
    stage.control(h("div.move.step", {}, words), {
      key: ["pick", ...before, key].join(":"),
      label: `${name}: ${words}`,
      picks: key === pick ? before : [...before, key],
      picked: key === pick,
    }),
  );
  return h("div.buttons", { role: "group", "aria-label": name }, h("small", {}, name), chips);
}

/**
 * An action's values in order. Each list ends in a step of its own, so no two actions read alike.
 * @param {Game} game
 * @param {Action} action
 */
function stepsOf(game, action) {
  const shapes = game.action_fields[action.type];
  /** @type {(path: string, value: unknown) => Step[]} */
  const within = (path, value) => {
    const field = path.split(".").at(-1) ?? path;
    if (Array.isArray(value)) {
      const end = { key: `${path}=]`, field, words: T.noMore };
      return [...value.flatMap((item) => within(path, item)), end];
    }
    if (value && typeof value === "object") {
      return Object.entries(value).flatMap(([name, part]) => within(`${path}.${name}`, part));
    }
    const key = `${path}=${encodeURIComponent(JSON.stringify(value))}`;
    return [{ key, field, words: wordsFor(game, shapes[path] ?? {}, value) }];
  };
  const names = Object.keys(shapes).filter((path) => !path.includes("."));
  return names.flatMap((name) => within(name, Object(action)[name] ?? null));
}
