/** The end of a game: the ranking, the chart and the score sheet. */

/** @import { Scene } from "../play/scene.js" */
import { h } from "../dom.js";
import { boardOf } from "../games/index.js";
import { T } from "../phrases/index.js";
import { roleOf } from "../play/stage.js";
import { badge, nameOf } from "../seats.js";
import { chart } from "./chart.js";
import { scoreSheet } from "./scores.js";

/**
 * @param {Scene} scene
 * @param {import("../play/stage.js").Stage} stage
 */
export function result(scene, stage) {
  const { view, game } = scene;
  const board = boardOf(game);
  const verdict = board.verdict?.(stage);
  const last = view.scores.length + 1;
  const ranking = [...view.scores]
    .sort((a, b) => (a.rank ?? last) - (b.rank ?? last))
    .map(({ seat, rank, points }) =>
      h(
        "li",
        { class: rank === 1 && "winner" },
        badge(seat),
        h("small", {}, rank ? T.places[rank - 1] : T.unranked),
        h("b", {}, nameOf(seat)),
        h("span", {}, `${T.points(points)} · ${roleOf(scene, seat)}`),
      ),
    );
  return h(
    "section.result",
    { "aria-label": T.result },
    verdict && h("p.verdict", {}, verdict),
    h("ol.ranking", {}, ranking),
    h("figure", {}, h("figcaption", {}, T.pointsOverTime), chart(board, view)),
    scoreSheet(scene),
  );
}
