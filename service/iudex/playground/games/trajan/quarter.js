/** The end of a quarter: what each seat met and paid, the election, and the bonus tiles. */

/** @import { Schemas } from "../../api.js" */
/** @import { Stage } from "./index.js" */
/** @import { Tile } from "./tiles.js" */
import { h, s } from "../../dom.js";
import { at, picture } from "../../drawing.js";
import { figure } from "../../words.js";
import { nameplate, prose } from "../fittings.js";
import { bonusTile, forumTile } from "./tiles.js";
import { label, T } from "./words.js";

/** @typedef {Schemas["TrajanEvent"]} GameEvent */

/** @type {GameEvent["type"][]} */
const TOLD = ["demands_settled", "scored", "election_held", "bonus_tile_taken"];

/**
 * Whether the table has stopped at a quarter's end.
 * @param {Stage} stage
 */
export const atQuarterEnd = ({ paused, view }) =>
  Boolean(paused) || view.table.pending[0]?.decision === "bonus_tile";

/**
 * The latest quarter's end, as far as it has come.
 * @param {GameEvent[]} events
 */
function latest(events) {
  const held = events.findLastIndex(({ type }) => type === "election_held");
  if (held < 0) return undefined;
  const start = events.slice(0, held).findLastIndex(({ type }) => type === "round_ended");
  const began = events.slice(0, start).findLastIndex(({ type }) => type === "quarter_started");
  const end = events.findIndex(({ type }, index) => index > held && type === "discs_returned");
  const [ended, election] = [events[start], events[held]];
  if (ended?.type !== "round_ended" || election.type !== "election_held") return undefined;
  return {
    quarter: ended.quarter,
    tallies: election.tallies,
    demands: events.slice(began + 1, start).filter((event) => event.type === "demand_revealed"),
    told: events.slice(start, end < 0 ? undefined : end).filter(({ type }) => TOLD.includes(type)),
  };
}

/** @param {Stage} stage */
export function quarterEnd(stage) {
  const report = latest(stage.view.events);
  if (!report) return false;
  const { quarter, tallies, demands, told } = report;
  const present = atQuarterEnd(stage);
  const wanted = demands.map(({ demand, text }, index) =>
    readable(stage, `wanted:${index}`, { ...forumTile(demand), note: text ?? "" }),
  );
  const heads = [T.player, T.demands, T.penalty, T.votes, T.bonus];
  return h(
    "section.quarter-end",
    { "data-part": present && "quarter", class: !present && "past" },
    h("header", {}, h("h3", {}, T.endOf(quarter)), h("div.row", {}, wanted)),
    h(
      "table",
      {},
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          heads.map((head) => h("th", { scope: "col" }, head)),
        ),
      ),
      h(
        "tbody",
        {},
        tallies.map((tally, place) => row(stage, told, tally, place === 0)),
      ),
    ),
    present && !stage.paused && h("div.consul-choice", {}, offered(stage)),
    h("small", {}, T.votesAre),
    h(
      "ol.account",
      {},
      sentences(told).map((line) => h("li", {}, line)),
    ),
  );
}

/**
 * @param {Stage} stage
 * @param {GameEvent[]} told
 * @param {Schemas["TrajanTally"]} tally
 * @param {boolean} consul
 */
function row(stage, told, { seat, votes, track }, consul) {
  const own = told.filter((event) => "seat" in event && event.seat === seat);
  const settled = own.find((event) => event.type === "demands_settled");
  const penalty = own.find((event) => event.type === "scored")?.points ?? 0;
  const bonus = own.find((event) => event.type === "bonus_tile_taken");
  const answers = [
    ...(settled?.met_by_kept_tiles ?? []).map((id) => answer(id, "kept")),
    ...(settled?.spent ?? []).map((id) => answer(id, "spent")),
    ...(settled?.unmet ?? []).map((id) => answer(id, "unmet")),
  ].map((tile, index) => readable(stage, `settled:${seat}:${index}`, tile));
  const { points } = stage.view.scores[seat];
  return h(
    "tr",
    { class: seat === stage.view.seat && "own" },
    h("th", { scope: "row" }, nameplate(seat), consul && h("small", {}, T.consul)),
    h("td", {}, h("div.row", {}, answers)),
    h(
      "td",
      {},
      h("b", { class: penalty < 0 && "loss" }, figure(penalty)),
      atQuarterEnd(stage) && h("small", {}, `→ ${figure(points)}`),
    ),
    h("td", {}, h("b", {}, votes), h("small", {}, `${track} + ${votes - track}`)),
    h("td", {}, bonus && readable(stage, `awarded:${seat}`, bonusTile(stage.components, bonus))),
  );
}

/**
 * The service's words, with each penalty on the line of its reason.
 * @param {GameEvent[]} told
 */
function sentences(told) {
  return told.flatMap(({ type, text }, index) => {
    const next = told.at(index + 1);
    return type === "scored" ? [] : prose(text, next?.type === "scored" && next.text);
  });
}

/**
 * A tile with a tick, or a demand with a cross.
 * @param {Schemas["TrajanForumTile"]} id
 * @param {"kept" | "spent" | "unmet"} fate
 * @returns {Tile}
 */
function answer(id, fate) {
  const sign = s("path", { d: fate === "unmet" ? "M-4-4l8 8M4-4l-8 8" : "M-5 0l4 4 6-8" });
  const seal = at([14, -14], s("g.seal", {}, s("circle", { r: 10 }), sign));
  const art = s(`g.${fate}`, {}, forumTile(id).art, seal);
  return { art, label: label("forum_tile", id), note: T[fate] };
}

/**
 * @param {Stage} stage
 * @param {string} key
 * @param {Tile} tile
 */
const readable = (stage, key, { art, ...words }) =>
  stage.control(picture(50, 48, art), { key, ...words });

/**
 * The consul's choice, with what each tile does written out.
 * @param {Stage} stage
 */
function offered(stage) {
  return stage.view.table.senate_bonus_tiles.map((tile) => {
    const { art, ...words } = bonusTile(stage.components, { tile, side: "yellow" });
    const action = /** @type {const} */ ({ type: "take_bonus_tile", tile });
    const offer = h("div.offer", {}, picture(52, 46, art), h("span", {}, words.note));
    return stage.control(offer, { key: `bonus:${tile}`, ...words, action });
  });
}
