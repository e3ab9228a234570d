/** The board of Trajan. */

/** @import { Schemas } from "../../api.js" */
/** @typedef {import("../../play/stage.js").Stage<"Trajan">} Stage */
/** @typedef {Schemas["TrajanComponents"]} Components */
import { h } from "../../dom.js";
import { construction } from "./construction.js";
import { cover } from "./cover.js";
import { GUIDE, guide } from "./guide.js";
import { forum, stacks } from "./markets.js";
import { mat, smallMat } from "./mats.js";
import { military } from "./military.js";
import { markNeeded, NEEDS, WHOLE_MAT } from "./needs.js";
import { atQuarterEnd, quarterEnd } from "./quarter.js";
import { seaport } from "./seaport.js";
import { senate } from "./senate.js";
import { skipped } from "./skips.js";
import { time } from "./time.js";
import { meaning, T } from "./words.js";

/** @param {Stage} stage */
function draw(stage) {
  const { table, seat } = stage.view;
  const seats = table.seats.map((_, each) => each);
  const usual = seat ?? table.turn;
  const large = seats.find((each) => stage.opened === `mat:${each}`) ?? usual;
  const visited = large !== usual;
  const report = quarterEnd(stage);
  const stopped = atQuarterEnd(stage) && report;
  const areas = [military, construction, seaport, forum, senate, stacks].map((part) => part(stage));
  const rivals = seats.map((each) => each !== large && smallMat(stage, each, each === usual));
  const board = h(
    "div.trajan",
    {},
    stopped || time(stage),
    mat(stage, large, visited),
    h("div.city", {}, areas),
    h("div.rivals", {}, rivals),
    !stopped && report,
  );
  const asked = stage.decision ? NEEDS[stage.decision] : [];
  markNeeded(board, visited ? WHOLE_MAT : [stopped ? "quarter" : "time", ...asked]);
  return board;
}

/** @param {Stage} stage */
function verdict({ view }) {
  const tieBreak = view.status.tie_break;
  return tieBreak ? meaning("tie_break", tieBreak) : T.mostPoints;
}

/**
 * Tells what a choice scores by itself apart from what the quarter's end will.
 * @param {import("../../play/offers.js").Preview<"Trajan">} preview
 */
function amend(preview) {
  const { action, points, quarter_end_points: later } = preview;
  if (!later) return preview;
  const sequel = action.type === "take_bonus_tile" ? T.thenFinalScoring : T.thenDemands;
  return { ...preview, points: points - later, sequel: sequel(Math.abs(later)) };
}

/** @type {import("../index.js").Board<"Trajan">} */
export const board = {
  styles: new URL("board.css", import.meta.url),
  blurb: GUIDE.blurb,
  primer: GUIDE.primer,
  suggested: { quick_setup: true },
  cover,
  draw,
  guide,
  amend,
  skipped,
  pauses: (event) => event.type === "discs_returned" && T.quarterEnd,
  verdict,
  atTable: { page: new URL("../../at-the-table/tally.html", import.meta.url), name: GUIDE.atTable },
  unlogged: [
    "acted",
    "marker_dropped",
    "time_advanced",
    "arch_moved",
    "stack_top_revealed",
    "tray_filled",
  ],
  chapter: (event) => event.type === "quarter_started" && T.quarter(event.quarter),
};
