/** The quarter, the time track and the people's demands. */

/** @import { Stage } from "./index.js" */
import { h } from "../../dom.js";
import { picture, piece, range, write } from "../../drawing.js";
import { counted, figure, listed, numbered } from "../../words.js";
import { icon } from "./icons.js";
import { vacancy } from "./pieces.js";
import { forumTile } from "./tiles.js";

/** @param {Stage} stage */
export function time(stage) {
  const { quarter, round, time: now, options, demands } = stage.view.table;
  const lap = options.lap_length;
  const steps = range(lap).map((step) => {
    const here = step === now % lap;
    const marker = here && picture(20, 20, piece(`time:${now}`, icon("time", [0, 0, 14])));
    return h("span", { class: here ? "now" : step < now && "past" }, marker);
  });
  const track = stage.control(h("div.track", {}, steps), {
    key: "time",
    label: `Time: step ${now} of ${lap}`,
    note:
      now < lap
        ? `The round ends after ${counted(lap - now, "more marker")}.`
        : "The round ends with this turn.",
  });

  const penalties = stage.components.unmet_demand_points.slice(1);
  const cards = penalties.map((_, index) => {
    const demand = demands.at(index);
    const name = demand && `demand:${numbered(demands)[index]}`;
    const art = name
      ? piece(name, forumTile(demand).art)
      : [vacancy(42, 42), write("?", [0, 0, 18], "quiet")];
    return picture(46, 46, art);
  });
  const wanted = stage.control(h("div.demands", {}, h("h4", {}, "Demands"), cards), {
    key: "demands",
    label: `The people's demands: ${listed(demands)}`,
    note: `At the quarter's end, unmet demands score ${penalties.map(figure).join(", ")} for one, two, three.`,
  });
  const date = h(
    "h3",
    {},
    `Quarter ${quarter}`,
    h("small", {}, `Round ${round}${now < lap ? "" : " ends"}`),
  );
  return h("section.time", { "aria-label": "Time" }, date, track, wanted);
}
