/** The construction sites and the worker camp. */

/** @import { Stage } from "./index.js" */
import { h } from "../../dom.js";
import { at, picture, piece, spread } from "../../drawing.js";
import { nameOf } from "../../seats.js";
import { listed } from "../../words.js";
import { prose } from "../fittings.js";
import { area, order } from "./area.js";
import { vacancy, worker } from "./pieces.js";
import { constructionTile } from "./tiles.js";
import { label, T } from "./words.js";

const [WIDTH, HEIGHT] = [52, 48];

/** @param {Stage} stage */
export function construction(stage) {
  const { table } = stage.view;
  const { rows, columns } = stage.components.construction;
  const sites = table.sites.map((line, row) =>
    line.map(({ tile, workers }, column) => {
      const face = tile && constructionTile(stage.components, tile);
      const figures = workers.map((seat, index) =>
        at(crowd(index, workers.length), piece(`site:${row}:${column}:${seat}`, worker(seat))),
      );
      const place = [spread(column, columns, WIDTH), spread(row, rows, HEIGHT)];
      const name = `${label("row", String(row))}, ${label("column", String(column))}`;
      const present = workers.length > 0 && `${T.workers}: ${listed(workers.map(nameOf))}.`;
      return stage.control(at(place, face ? face.art : vacancy(46, 42), figures), {
        key: `site:${row}:${column}`,
        label: face ? `${name}: ${face.label}` : name,
        note: prose(face?.note, present),
        action: { type: "build", row, column },
      });
    }),
  );
  const camp = table.seats.map(({ camp_workers: count }, seat) => {
    return h(
      "span.count",
      { role: "img", "aria-label": `${nameOf(seat)}: ${count}` },
      picture(20, 24, worker(seat)),
      count,
    );
  });
  return area(
    stage,
    "construction",
    order(stage, "recruit_worker", T.recruit),
    h("div.sites", {}, picture(columns * WIDTH, rows * HEIGHT, sites)),
    h("small.counts.camp", {}, T.camp, camp),
  );
}

/**
 * @param {number} index
 * @param {number} count
 */
function crowd(index, count) {
  if (count === 1) return [0, 1, 1.3];
  return [spread(index % 2, 2, 21), count > 2 ? spread(Math.floor(index / 2), 2, 19) + 1 : 1, 0.95];
}
