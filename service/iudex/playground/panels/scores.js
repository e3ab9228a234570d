/** The points: in all, by category, and as they would be if the game ended now. */

/** @import { Scene } from "../play/scene.js" */
import { byId, fill, h } from "../dom.js";
import { labelsOf } from "../labels.js";
import { T } from "../phrases/index.js";
import { roleOf } from "../play/stage.js";
import { badge, nameOf } from "../seats.js";
import { figure, signed } from "../words.js";
import { clock } from "./clock.js";

/** @param {Scene} scene */
export function showScores(scene) {
  const { scores, projected_scores, status } = scene.view;
  const rows = scores.map(({ seat, points }) => {
    const projected = projected_scores[seat].points;
    const change = scene.news.reduce(
      (sum, event) => sum + (event.type === "scored" && event.seat === seat ? event.points : 0),
      0,
    );
    return h(
      `li.seat-${seat}`,
      { "aria-current": status.to_act.some((asked) => asked.seat === seat) && "true" },
      badge(seat),
      h(
        "span.who",
        {},
        h(
          "b",
          {},
          h("span", {}, nameOf(seat)),
          change !== 0 && h("mark", { class: change < 0 && "loss" }, signed(change)),
        ),
        h("small", {}, roleOf(scene, seat), " ", clock(scene.deadlines?.[seat])),
      ),
      projected !== points && h("small.projected", {}, T.projected(figure(projected))),
      h("span.points", {}, figure(points)),
    );
  });
  fill(byId("standings"), rows);
  fill(byId("items"), scoreSheet(scene));
}

/** @param {Scene} scene */
export function scoreSheet({ view, game }) {
  const { scores, projected_scores } = view;
  /**
   * @param {string} name
   * @param {(score: { points: number, breakdown: Record<string, number> }) => number} read
   */
  const row = (name, read) => {
    const cells = scores.map((score, seat) => {
      const [now, then] = [read(score), read(projected_scores[seat])];
      const projected = now !== then && h("i", {}, ` (${figure(then)})`);
      return h("td", {}, (now !== 0 || !projected) && figure(now), projected);
    });
    return h("tr", {}, h("th", { scope: "row" }, name), cells);
  };
  const heads = scores.map(({ seat }) =>
    h("th", { scope: "col" }, badge(seat), h("span.unseen", {}, nameOf(seat))),
  );
  const projects = scores.some(({ seat, points }) => projected_scores[seat].points !== points);
  return h(
    "table.sheet",
    {},
    projects && h("caption", {}, T.inBrackets),
    h("thead", {}, h("tr", {}, h("td"), heads)),
    h(
      "tbody",
      {},
      game.score_categories.map((name) =>
        row(labelsOf(game.id)("score_category", name), (score) => score.breakdown[name]),
      ),
    ),
    h(
      "tfoot",
      {},
      row(T.total, (score) => score.points),
    ),
  );
}
