/** Which lists are grids, and which action is a click on a grid's cell. */

/** @import { Game } from "../../api.js" */
/** @import { Control, Stage } from "../../play/stage.js" */
/** @import { Shape } from "./pieces.js" */
import { range } from "../../drawing.js";

/**
 * @typedef {object} Cells
 * @property {string} path The grid's field.
 * @property {string} type The action's.
 * @property {(row: number, column: number) => Control["action"]} actionAt Both count from 0.
 */

const SMALLEST_SIDE = 3;

/** @param {unknown} value */
const isPlain = (value) => value === null || typeof value !== "object";

/**
 * The rows of a list of equal lists, or of a flat one whose length is always the same square.
 * @param {unknown} value
 * @param {Shape} shape
 * @returns {unknown[][] | undefined}
 */
export function rowsOf(value, { fixed, pieces }) {
  if (pieces || !Array.isArray(value) || !value.length) return undefined;
  if (value.every(isPlain)) {
    const side = Math.sqrt(value.length);
    if (!fixed || !Number.isInteger(side) || side < SMALLEST_SIDE) return undefined;
    return range(side).map((row) => value.slice(row * side, (row + 1) * side));
  }
  const width = value[0]?.length;
  const even = value.every(
    (row) => row?.length === width && Array.isArray(row) && row.every(isPlain),
  );
  // Short lists that are free to grow are often equal by chance.
  const meant = fixed || Math.min(value.length, width) >= SMALLEST_SIDE;
  return even && meant ? value : undefined;
}

/**
 * Where the table has one grid, and the decision one action whose fields name just its cells.
 * @param {Game} game
 * @param {Stage} stage
 * @returns {Cells | undefined}
 */
export function cellsOf(game, { view, decision }) {
  const grids = Object.entries(/** @type {object} */ (view.table)).flatMap(([path, value]) => {
    const shape = game.table_fields[path] ?? {};
    const rows = !shape.per_seat && rowsOf(value, shape);
    return rows ? { path, rows, flat: rows !== value } : [];
  });
  if (grids.length !== 1 || !decision) return undefined;
  const [{ path, rows, flat }] = grids;
  const matches = game.decisions[decision].flatMap((type) => {
    const fieldsAt = addressing(game.action_fields[type], rows.length, rows[0].length, flat);
    if (!fieldsAt) return [];
    /** @type {Cells["actionAt"]} */
    const actionAt = (row, column) => Object({ type, ...fieldsAt(row, column) });
    return { path, type, actionAt };
  });
  return matches.length === 1 ? matches[0] : undefined;
}

/**
 * How an action's fields name a cell: by a row and a column, or by its place in a flat list.
 * Names such as x and y do not say which is which, so they are left to buttons.
 * @param {Record<string, Shape>} fields
 * @param {number} height
 * @param {number} width
 * @param {boolean} flat
 * @returns {((row: number, column: number) => object) | undefined}
 */
function addressing(fields, height, width, flat) {
  const names = Object.keys(fields);
  /** @type {(name: string, count: number) => boolean} */
  const spans = (name, count) =>
    Number(fields[name]?.most) - Number(fields[name]?.least) + 1 === count;
  /** @type {(name: string, index: number) => object} */
  const nth = (name, index) => ({ [name]: Number(fields[name].least) + index });
  if (flat && names.length === 1 && spans(names[0], height * width)) {
    return (row, column) => nth(names[0], row * width + column);
  }
  const across = names.includes("col") ? "col" : "column";
  if (names.length === 2 && spans("row", height) && spans(across, width)) {
    return (row, column) => ({ ...nth("row", row), ...nth(across, column) });
  }
  return undefined;
}
