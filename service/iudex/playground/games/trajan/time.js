/** The quarter, the time track, the people's demands and, on a small screen, the points. */

/** @import { Stage } from "./index.js" */
import { h } from "../../dom.js";
import { picture, piece, range, write } from "../../drawing.js";
import { figure, numbered } from "../../words.js";
import { nameplate } from "../fittings.js";
import { icon } from "./icons.js";
import { vacancy } from "./pieces.js";
import { forumTile } from "./tiles.js";
import { labels, meaning, T } from "./words.js";

/** @param {Stage} stage */
export function time(stage) {
  const { quarter, round, time: now, options, turn } = stage.view.table;
  const lap = options.lap_length;
  const steps = range(lap).map((step) => {
    const here = step === now % lap;
    const marker = here && picture(20, 20, piece(`time:${now}`, icon("time", [0, 0, 14])));
    return h("span", { class: here ? "now" : step < now && "past" }, marker);
  });
  const track = stage.control(h("div.track", {}, steps), {
    key: "time",
    label: T.step(now, lap),
    note: now < lap ? T.roundEndsAfter(lap - now) : T.roundEndsNow,
  });
  const date = h("h3", {}, T.quarter(quarter), h("small", {}, T.round(round, now >= lap)));
  const standings = stage.view.scores.map(({ seat, points }) =>
    h(
      `li.seat-${seat}`,
      { class: seat === turn && "active" },
      nameplate(seat),
      h("b", {}, figure(points)),
    ),
  );
  const props = { "aria-label": T.time, "data-part": "time" };
  return h("section.time", props, date, track, demands(stage), h("ol.points", {}, standings));
}

/** @param {Stage} stage */
function demands(stage) {
  const shown = stage.view.table.demands;
  const tiles = range(stage.components.demands_per_quarter).map((index) => {
    const demand = shown.at(index);
    const art = demand
      ? piece(`demand:${numbered(shown)[index]}`, forumTile(demand).art)
      : [vacancy(42, 42), write("?", [0, 0, 18], "quiet")];
    return picture(46, 46, art);
  });
  return stage.control(h("div.demands", {}, h("h4", {}, T.demands), tiles), {
    key: "demands",
    label: `${T.demands}: ${labels("demand", shown)}`,
    note: meaning("score_category", "demands"),
  });
}
