/** The battles in words, and why a game ended as it did. */

/** @import { Stage } from "./index.js" */
import { h } from "../../dom.js";
import { prose } from "../fittings.js";
import { battlesOf } from "./reports.js";
import { label, meaning, T } from "./words.js";

/**
 * This round's battles or, while the clans plan, the last round's.
 * @param {Stage} stage
 */
export function accounts({ view: { table, events } }) {
  const round = battlesOf(events, table.round).length ? table.round : table.round - 1;
  const battles = battlesOf(events, round).filter(({ story }) => story.length);
  // The one under way comes first, where it is in view with the cards.
  if (table.battle) battles.reverse();
  const entries = battles.map(({ position, story }) =>
    h(
      "li",
      { class: table.battle?.position === position && "present" },
      h("h4", {}, label("position", String(position))),
      h("p.account", {}, story.join(" ")),
    ),
  );
  const title = h("h3", {}, T.battlesOf(round));
  return entries.length > 0 && h("section.accounts", {}, title, h("ol", {}, entries));
}

/** @param {Stage} stage */
export function verdict({ view: { events, status, scores } }) {
  const legion = events.find(({ type }) => type === "legion_win");
  if (legion?.text) return legion.text;
  const won = scores[status.winners[0]].points;
  const leads = scores.some(({ rank, points }) => !rank && points >= won);
  const tieBreak = status.tie_break;
  return prose(
    leads && T.neutralsCannotWin,
    tieBreak ? meaning("tie_break", tieBreak) : T.mostPoints,
  );
}
