/** Sorts a table's fields into those of each seat and those that all share. */

/** @import { Context } from "./values.js" */
import { h } from "../../dom.js";
import { T as COMMON } from "../../phrases/index.js";
import { nameOf } from "../../seats.js";
import { figure } from "../../words.js";
import { seatHeading } from "../fittings.js";
import { faceDown } from "./pieces.js";
import { field, shown } from "./values.js";
import { T } from "./words.js";

/** Every table has these, and they say nothing to a player. */
const HEADER = ["game", "format", "players"];

/**
 * The table's own fields, each with its shape. A count of hidden pieces goes by their field's name.
 * @param {Context} context
 */
function fieldsOf({ game, stage }) {
  return Object.entries(/** @type {object} */ (stage.view.table))
    .filter(([name]) => !HEADER.includes(name))
    .map(([name, value]) => {
      const shape = game.table_fields[name] ?? {};
      return { name: shape.counts ?? name, value, shape };
    });
}

/** @param {Context} context */
export function sharedFields(context) {
  const shared = fieldsOf(context).filter(({ shape }) => !shape.per_seat && !shape.own);
  const fields = shared
    .filter(({ name }) => name !== "options")
    .map(({ name, value, shape }) =>
      field(context, name, shape.counts ? faceDown(value, shape) : shown(context, name, value)),
    );
  const options = shared.find(({ name }) => name === "options");
  return (
    shared.length > 0 &&
    h(
      "section.felt",
      { "aria-label": T.table, "data-needed": true },
      h("dl.fields", {}, fields),
      options && h("div.settings", {}, shown(context, "options", options.value)),
    )
  );
}

/**
 * @param {Context} context
 * @param {number} seat
 */
export function seatCard(context, seat) {
  const { stage } = context;
  const { status, scores } = stage.view;
  const isViewer = seat === stage.view.seat;
  const all = fieldsOf(context);
  /** @type {(name: string, mark: "own" | "counts") => boolean} */
  const has = (name, mark) => all.some((other) => other.name === name && other.shape[mark]);
  const fields = all.flatMap(({ name, value, shape }) => {
    if (shape.own && isViewer) return field(context, name, shown(context, name, value));
    if (shape.own) return has(name, "counts") ? [] : field(context, name, faceDown(null, shape));
    if (!shape.per_seat) return [];
    if (!shape.counts) return field(context, name, shown(context, name, value[seat], 1));
    return isViewer && has(name, "own") ? [] : field(context, name, faceDown(value[seat], shape));
  });
  const { points } = scores[seat];
  const marks = {
    "aria-label": nameOf(seat),
    "aria-current": status.to_act.some((asked) => asked.seat === seat) && "true",
    "data-needed": isViewer && all.some(({ shape }) => shape.own),
  };
  return h(
    `section.seat-card.seat-${seat}`,
    marks,
    h(
      "header",
      {},
      seatHeading(stage, seat),
      h("b", { role: "img", "aria-label": COMMON.points(points) }, figure(points)),
    ),
    fields.length > 0 && h("dl.fields", {}, fields),
  );
}
