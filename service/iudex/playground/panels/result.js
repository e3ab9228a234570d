/** The end of a game: the ranking, the chart and the score sheet. */

/** @import { Scene } from "../play/director.js" */
import { h } from "../dom.js";
import { boardOf } from "../games/index.js";
import { roleOf } from "../play/stage.js";
import { badge, nameOf } from "../seats.js";
import { counted } from "../words.js";
import { chart } from "./chart.js";
import { scoreSheet } from "./scores.js";

const PLACES = ["Winner", "Second", "Third", "Fourth"];

/**
 * @param {Scene} scene
 * @param {import("../play/stage.js").Stage} stage
 */
export function result(scene, stage) {
  const { view, match } = scene;
  const ranking = [...view.scores]
    .sort((a, b) => (a.rank ?? PLACES.length + 1) - (b.rank ?? PLACES.length + 1))
    .map(({ seat, rank, points }) =>
      h(
        "li",
        { class: rank === 1 && "winner" },
        badge(seat),
        h("small", {}, rank ? PLACES[rank - 1] : "Unranked"),
        h("b", {}, nameOf(seat)),
        h("span", {}, `${counted(points, "point")} · ${roleOf(scene, seat)}`),
      ),
    );
  return h(
    "section.result",
    { "aria-label": "Result" },
    h("p.verdict", {}, boardOf(match.game).verdict?.(stage)),
    h("ol.ranking", {}, ranking),
    h("figure", {}, h("figcaption", {}, "Points over the game"), chart(boardOf(match.game), view)),
    scoreSheet(scene),
  );
}
