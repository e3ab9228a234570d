/** The board of any game that has none of its own, drawn from what the API says of its fields. */

/** @import { Game } from "../../api.js" */
/** @import { Stage } from "../../play/stage.js" */
/** @import { Board } from "../index.js" */
import { h } from "../../dom.js";
import { labelsOf, meaningsOf } from "../../labels.js";
import { nameOf, told } from "../../seats.js";
import { prose } from "../fittings.js";
import { cellsOf } from "./cells.js";
import { choices } from "./choices.js";
import { cover } from "./cover.js";
import { seatCard, sharedFields } from "./panels.js";
import { T } from "./words.js";

export const STYLES = new URL("board.css", import.meta.url);
const MAX_NEWS = 12;

/**
 * @param {Game} game
 * @param {Stage} stage
 */
function draw(game, stage) {
  const { view } = stage;
  const cells = cellsOf(game, stage);
  const context = { game, stage, cells };
  // A seat with secrets sits in front, as at a real table. Otherwise the seats keep their places.
  const front = Object.values(game.table_fields).some(({ own }) => own) ? view.seat : null;
  const others = view.scores.filter(({ seat }) => seat !== front);
  return h(
    "div.generic",
    {},
    h(
      "div.seat-cards",
      {},
      others.map(({ seat }) => seatCard(context, seat)),
    ),
    sharedFields(context),
    h(
      "div.at-hand",
      {},
      front !== null && seatCard(context, front),
      choices(game, stage, cells?.type),
    ),
    news(stage),
  );
}

/**
 * What has happened since the viewer last acted. A table alone does not tell how it came about.
 * @param {Stage} stage
 */
function news({ view: { events, seat } }) {
  const start = events.findLastIndex((e) => e.type === "acted" && [e.seat, null].includes(seat));
  const latest = events.slice(Math.max(0, start)).slice(-MAX_NEWS);
  const lines = latest.map((event) => h("li", {}, told(event)));
  return lines.length > 0 && h("section.news", {}, h("h3", {}, T.news), h("ol", {}, lines));
}

/**
 * @param {Game} game
 * @param {Stage} stage
 */
function guide(game, stage) {
  const { seat, legal_actions, hints } = stage.view;
  const onGrid = cellsOf(game, stage)?.type;
  const others = legal_actions.some(({ type }) => type !== onGrid);
  const some = legal_actions.some(({ type }) => type === onGrid);
  return {
    headline: T.yourTurn(nameOf(seat ?? 0)),
    how: prose(others && hints?.prompt, some && T.clickCell),
  };
}

/**
 * @param {Game} game
 * @returns {Board}
 */
export function genericBoard(game) {
  const { name, description } = game;
  // A docstring often opens with the name, which the page has just above it.
  const about = description.startsWith(`${name}. `)
    ? description.slice(name.length + 2)
    : description;
  const paragraphs = about.split("\n\n").filter(Boolean);
  const actions = Object.keys(game.labels.action).flatMap((type) => {
    const meaning = meaningsOf(game.id)("action", type);
    const label = labelsOf(game.id)("action", type);
    if (!meaning) return [];
    return meaning.split(/[ ,.]/)[0] === label ? meaning : `${label}: ${meaning}`;
  });
  return {
    styles: STYLES,
    blurb: paragraphs[0] ?? "",
    primer: [...paragraphs, ...actions],
    suggested: {},
    cover: () => cover(game),
    draw: (stage) => draw(game, stage),
    guide: (stage) => guide(game, stage),
    // The kit marks a face-down play so too, and saying it there would read like a leak.
    amend: (preview) => ({ ...preview, reveals: false }),
    unlogged: [],
    chapter: () => false,
  };
}
