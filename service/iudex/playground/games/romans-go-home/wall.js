/** The wall, with the forts that stand and who took the others. */

/** @import { Stage } from "./index.js" */
/** @import { Report } from "./reports.js" */
import { h, s } from "../../dom.js";
import { at, picture, piece, range, write } from "../../drawing.js";
import { nameOf, token } from "../../seats.js";
import { signed } from "../../words.js";
import { fort } from "./pieces.js";
import { label, meaning, T } from "./words.js";

/**
 * @param {Stage} stage
 * @param {Report[]} battles
 */
export function wall(stage, battles) {
  const { table } = stage.view;
  const { positions, rounds } = stage.components;
  const places = range(positions).map((position) => {
    const value = table.wall.find((each) => each.position === position)?.value;
    const { winner, fort: taken = 0, story = [] } = battles.at(position) ?? {};
    const stands = value !== undefined;
    const art = stands ? fort(value) : ruin(taken, winner);
    const drawing = picture(108, 112, piece(`fort:${table.round}:${position}:${value}`, art));
    const captor = winner === undefined ? T.nobody : nameOf(winner);
    return h(
      "div.cell",
      { class: table.battle?.position === position && "contested" },
      h("span.number", { "aria-hidden": "true" }, position + 1),
      stage.control(drawing, {
        key: `fort:${position}`,
        label: `${label("position", String(position))}: ${stands ? T.fort(value) : captor}`,
        note: stands ? value < 0 && meaning("score_category", "legion_forts") : story.join(" "),
        action: stage.decision === "choose_fort" && { type: "take_fort", position },
      }),
    );
  });
  const lull = table.wall.length ? T.planning : T.allFought;
  const moment = table.battle ? label("position", String(table.battle.position)) : lull;
  const date = h("header", {}, h("h3", {}, T.roundOf(table.round, rounds)), h("p", {}, moment));
  return h("section.rank.wall", { "aria-label": T.wall }, date, places);
}

/**
 * @param {number} value
 * @param {number} [winner]
 */
function ruin(value, winner) {
  const stones = s("path.rim", { d: "M-50 50V14h10v8h10v10h14v6h26v-8h14V20h12V8h14v42z" });
  const flag = winner !== undefined && [
    s("path.pole", { d: "M0 38V0" }),
    at([0, -8, 1.9], token(winner)),
    write(signed(value), [0, -40, 21], "numeral"),
  ];
  return s("g.fort.ruin", {}, stones, flag || write(T.nobody, [0, -8, 18], "numeral"));
}
