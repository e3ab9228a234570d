/** The wall, with the forts that stand and who took the others. */

/** @import { Stage } from "./index.js" */
/** @import { Report } from "./reports.js" */
import { h, s } from "../../dom.js";
import { at, picture, piece, range, write } from "../../drawing.js";
import { nameOf, token } from "../../seats.js";
import { signed } from "../../words.js";
import { fort, fortName } from "./pieces.js";

/**
 * @param {Stage} stage
 * @param {Report[]} battles
 */
export function wall(stage, battles) {
  const { table } = stage.view;
  const { positions, rounds } = stage.components;
  const places = range(positions).map((position) => {
    const value = table.wall.find((each) => each.position === position)?.value;
    const report = battles.at(position) ?? {};
    const art = value === undefined ? ruin(report) : fort(value);
    const fate =
      report.winner === undefined
        ? "Nobody took this fort"
        : `${nameOf(report.winner)} took this fort`;
    const drawing = picture(108, 112, piece(`fort:${table.round}:${position}:${value}`, art));
    return h(
      "div.cell",
      { class: table.battle?.position === position && "contested" },
      stage.control(drawing, {
        key: `fort:${position}`,
        label: `Position ${position}: ${value === undefined ? fate : fortName(value)}`,
        action: { type: "take_fort", position },
      }),
    );
  });
  const lull = table.wall.length ? "Planning" : "All battles are fought";
  const moment = table.battle ? `Battle ${table.battle.position + 1} of ${positions}` : lull;
  const date = h(
    "header",
    {},
    h("h3", {}, `Round ${table.round} of ${rounds}`),
    h("p", {}, moment),
  );
  return h("section.rank.wall", { "aria-label": "The wall" }, date, places);
}

/** @param {Report} report */
function ruin({ winner, fort: value = 0 }) {
  const stones = s("path.rim", { d: "M-50 50V14h10v8h10v10h14v6h26v-8h14V20h12V8h14v42z" });
  const flag = winner !== undefined && [
    s("path.pole", { d: "M0 38V0" }),
    at([0, -14, 1.9], token(winner)),
    write(signed(value), [0, -44, 18], "numeral"),
  ];
  return s("g.fort.ruin", {}, stones, flag || write("Nobody", [0, -14, 14], "numeral"));
}
