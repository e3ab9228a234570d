/** Draws any value of a table: a record as its fields, a list as a row, and a grid as a grid. */

/** @import { Game } from "../../api.js" */
/** @import { Stage } from "../../play/stage.js" */
/** @import { Cells } from "./cells.js" */
import { h } from "../../dom.js";
import { meaningsOf } from "../../labels.js";
import { nameplate } from "../fittings.js";
import { rowsOf } from "./cells.js";
import { fieldName, nothing, piece, wordsFor } from "./pieces.js";
import { T } from "./words.js";

/** @typedef {{ game: Game, stage: Stage, cells?: Cells }} Context */

// A grid's cell has room for this many letters at full size.
const SHORT = 2;

/**
 * @param {Context} context
 * @param {string} name
 * @param {Element} value
 */
export function field({ game }, name, value) {
  const meaning = meaningsOf(game.id)("field", name);
  return h(
    "div",
    {},
    h("dt", { title: meaning || null }, fieldName(game, name)),
    h("dd", {}, value),
  );
}

/**
 * @param {Context} context
 * @param {string} path The names of the fields that lead to it, with dots.
 * @param {unknown} value
 * @param {number} [depth] How many of its field's lists it lies in.
 * @returns {Element}
 */
export function shown(context, path, value, depth = 0) {
  const shape = context.game.table_fields[path] ?? {};
  if (value === null || (Array.isArray(value) && !value.length)) return nothing(shape);
  if (typeof value !== "object") return piece(context.game, shape, value, depth > 0);
  if (!Array.isArray(value)) {
    const fields = Object.entries(value).map(([name, part]) =>
      field(context, name, shown(context, `${path}.${name}`, part)),
    );
    return h("dl.fields.record", {}, fields);
  }
  const bySeat = shape.per_seat && depth === 0;
  const rows = !bySeat && rowsOf(value, shape);
  if (rows) return grid(context, path, rows);
  const items = value.map((item, seat) =>
    h("li", {}, bySeat && nameplate(seat), shown(context, path, item, depth + 1)),
  );
  return h("ol.items", { class: (bySeat || value.some(Array.isArray)) && "stacked" }, items);
}

/**
 * @param {Context} context
 * @param {string} path
 * @param {unknown[][]} rows
 */
function grid({ game, stage, cells }, path, rows) {
  const shape = game.table_fields[path] ?? {};
  const squares = rows.flatMap((values, row) =>
    values.map((value, column) => {
      const words = value === null ? T.empty : wordsFor(game, shape, value);
      const mark = value !== null && piece(game, shape, value, true);
      if (mark) mark.setAttribute("data-piece", `${path}:${row}:${column}:${value}`);
      const square = h("div.square", { class: words.length > SHORT && "wordy" }, mark);
      const label = `${T.cell(row + 1, column + 1)}: ${words}`;
      if (cells?.path !== path) {
        return Object.assign(square, { role: "img", ariaLabel: label });
      }
      const key = `cell:${row}:${column}`;
      return stage.control(square, { key, label, action: cells.actionAt(row, column) });
    }),
  );
  const drawn = h("div.squares", {}, squares);
  drawn.style.setProperty("--columns", String(rows[0].length));
  drawn.style.setProperty("--rows", String(rows.length));
  return drawn;
}
