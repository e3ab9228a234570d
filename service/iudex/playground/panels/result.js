/** The end of a game: who won and how, the ranking, the chart and the score sheet. */

/** @import { View } from "../api.js" */
/** @import { Match } from "../friends/match.js" */
/** @import { Scene } from "../play/scene.js" */
/** @import { Stage } from "../play/stage.js" */
import { h } from "../dom.js";
import { boardOf } from "../games/index.js";
import { T } from "../phrases/index.js";
import { roleOf } from "../play/stage.js";
import { badge, nameOf } from "../seats.js";
import { listed } from "../words.js";
import { chart } from "./chart.js";
import { scoreSheet } from "./scores.js";

/** @typedef {NonNullable<Match["result"]> & Pick<Match, "seats">} Outcome */
/** @typedef {View["scores"][number]} Score */

/**
 * @param {Scene} scene
 * @param {Stage} stage
 */
export function result(scene, stage) {
  const { view, game } = scene;
  const verdict = verdictOn(scene, stage);
  const scorings = scoringsIn(view);
  // Neither is shown where it would only repeat the ranking, and push the table out of sight.
  const charted = scorings > 1;
  const scored = scorings > 0 || view.scores.some(({ points }) => points);
  const itemised = scored && game.score_categories.length > 1;
  return h(
    "section.result",
    { "aria-label": T.result },
    verdict && h("p.verdict", {}, verdict),
    h("ol.ranking", {}, ranking(scene)),
    charted && h("figure", {}, h("figcaption", {}, T.pointsOverTime), chart(boardOf(game), view)),
    itemised && scoreSheet(scene),
  );
}

/**
 * At how many moments points changed. Points for several seats in a row are one.
 * @param {View} view
 */
const scoringsIn = ({ events }) =>
  events.filter(({ type }, at) => type === "scored" && events[at - 1]?.type !== "scored").length;

/**
 * Why the game came out as it did. The prompt says who won.
 * @param {Scene} scene
 * @param {Stage} stage
 */
function verdictOn({ game, outcome }, stage) {
  if (outcome?.ended_by === "agreement") return T.ending.agreement;
  const resigned = outcome?.seats.filter((seat) => seat.resigned).map(({ seat }) => seat) ?? [];
  const who =
    resigned.length > 0 && T.ending.resigned(listed(resigned.map(nameOf)), resigned.length);
  if (outcome?.ended_by === "resignation") {
    return outcome.winners.length ? who : `${who} ${T.ending.nobodyLeft}`;
  }
  // The board's reason might be one for a seat that cannot win.
  const reason = who ? T.ending.bestOfOthers : boardOf(game).verdict?.(stage);
  return [who, reason].filter(Boolean).join(" ");
}

/** @param {Scene} scene */
function ranking(scene) {
  const { view, outcome } = scene;
  /** @param {Score} score */
  const hasWon = ({ seat }) => view.status.winners.includes(seat);
  /** @param {Score} score */
  const hasResigned = ({ seat }) => outcome?.seats[seat]?.resigned ?? false;
  /** @param {Score} score */
  const placeOf = (score) => (hasResigned(score) ? null : score.rank);
  /** @param {Score} score */
  const order = (score) =>
    hasWon(score) ? 0 : (placeOf(score) ?? view.scores.length + 1 + +hasResigned(score));
  /** @param {Score} score */
  const standing = (score) => {
    if (hasWon(score)) return T.winner;
    if (hasResigned(score)) return T.resigned;
    const place = placeOf(score);
    return place ? T.place(place) : T.unranked;
  };
  return [...view.scores]
    .sort((a, b) => order(a) - order(b) || b.points - a.points)
    .map((score) =>
      h(
        "li",
        { class: hasWon(score) && "winner" },
        badge(score.seat),
        h("small", {}, standing(score)),
        h("b", {}, nameOf(score.seat)),
        h("span", {}, `${T.points(score.points)} · ${whoPlayed(scene, score.seat)}`),
      ),
    );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function whoPlayed(scene, seat) {
  const { player, name, resigned, bot_actions } = scene.outcome?.seats[seat] ?? {};
  if (!(player === "person" || name || resigned)) return roleOf(scene, seat);
  // A person's seat, whoever had it at the end.
  const roles = scene.roles.with(seat, "person");
  return bot_actions ? T.botMoves(bot_actions) : roleOf({ ...scene, roles }, seat);
}
