/** The board of Trajan. */

/** @import { Schemas } from "../../api.js" */
/** @typedef {import("../../play/stage.js").Stage<"Trajan">} Stage */
/** @typedef {Schemas["TrajanComponents"]} Components */
import { h } from "../../dom.js";
import { construction } from "./construction.js";
import { cover } from "./cover.js";
import { GUIDE, PRIMER } from "./guide.js";
import { forum, stacks } from "./markets.js";
import { mat, smallMat } from "./mats.js";
import { military } from "./military.js";
import { seaport } from "./seaport.js";
import { senate } from "./senate.js";
import { time } from "./time.js";

/** @param {Stage} stage */
function draw(stage) {
  const { table, seat } = stage.view;
  const seats = table.seats.map((_, each) => each);
  const chosen = seats.find((each) => stage.picks.includes(`mat:${each}`));
  const large = chosen ?? seat ?? table.turn;
  return h(
    "div.trajan",
    {},
    time(stage),
    mat(stage, large),
    h(
      "div.city",
      {},
      [military, construction, seaport, forum, senate, stacks].map((part) => part(stage)),
    ),
    h(
      "div.rivals",
      {},
      seats.map((each) => each !== large && smallMat(stage, each)),
    ),
  );
}

/** @type {import("../index.js").Board<"Trajan">} */
export const board = {
  styles: new URL("board.css", import.meta.url),
  blurb: "Sow markers around your ring of trays to ship, build, conquer and win the senate.",
  primer: PRIMER,
  suggested: { quick_setup: true },
  cover,
  draw,
  guide: (_, decision) => GUIDE[decision],
  unlogged: ["marker_dropped", "time_advanced", "arch_moved", "stack_top_revealed", "tray_filled"],
  chapter: (event) => event.type === "quarter_started" && `Quarter ${event.quarter}`,
};
