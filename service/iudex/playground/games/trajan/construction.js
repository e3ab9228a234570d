/** The construction sites and the worker camp. */

/** @import { Stage } from "./index.js" */
import { h } from "../../dom.js";
import { at, picture, piece, spread } from "../../drawing.js";
import { nameOf } from "../../seats.js";
import { counted, listed } from "../../words.js";
import { area, order } from "./area.js";
import { vacancy, worker } from "./pieces.js";
import { constructionTile } from "./tiles.js";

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
      return stage.control(at(place, face ? face.art : vacancy(46, 42), figures), {
        key: `site:${row}:${column}`,
        label: `Row ${row}, column ${column}: ${face?.label ?? `built by ${listed(workers.map(nameOf))}`}`,
        note: face?.note,
        action: { type: "build", row, column },
      });
    }),
  );
  const camp = table.seats.map(({ camp_workers: count }, seat) => {
    const label = `${nameOf(seat)}: ${counted(count, "worker")} in camp`;
    return h(
      "span.count",
      { role: "img", "aria-label": label },
      picture(20, 24, worker(seat)),
      count,
    );
  });
  return area(
    stage,
    "construction",
    order(stage, "recruit_worker"),
    h("div.sites", {}, picture(columns * WIDTH, rows * HEIGHT, sites)),
    h("small.counts.camp", {}, "Camp", camp),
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
