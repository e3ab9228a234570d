/** What each seat has: one mat at full size, and the others small. */

/** @import { Child } from "../../dom.js" */
/** @import { Stage } from "./index.js" */
import { h } from "../../dom.js";
import { nameOf } from "../../seats.js";
import { seatHeading } from "../fittings.js";
import { display, hand } from "./cards.js";
import { holdings, wildcards } from "./holdings.js";
import { toChoose } from "./markers.js";
import { ring } from "./ring.js";
import { T } from "./words.js";

/**
 * @param {Stage} stage
 * @param {number} seat
 * @param {boolean} visited Whether it stands in for the mat that is usually there.
 */
export function mat(stage, seat, visited) {
  const { hand: cards, hand_count } = stage.view.table.seats[seat];
  const way = { key: "back", label: T.back, opens: null };
  const back = visited && stage.control(h("div.pill.back", {}, T.back), way);
  const held = cards ? [...hand(stage, cards), ...wildcards(stage, seat)] : T.hidden(hand_count);
  return h(
    `section.mat.seat-${seat}`,
    { "aria-label": T.matOf(nameOf(seat)) },
    h(
      "div.circle",
      { "data-part": "ring" },
      heading(stage, seat, back),
      h("div.ring", { "data-uncovered": true }, ring(stage, seat, true)),
      seat === stage.view.seat && toChoose(stage, seat),
    ),
    shelf("hand", h("div.row.hand", {}, held)),
    shelf("display", display(stage, seat)),
    shelf("tiles", h("div.row.holdings", {}, holdings(stage, seat))),
  );
}

/**
 * @param {"hand" | "display" | "tiles"} part
 * @param {Child} content
 */
const shelf = (part, content) =>
  h("div.shelf", { "data-part": part }, h("h4", {}, T[part]), content);

/**
 * @param {Stage} stage
 * @param {number} seat
 * @param {boolean} usual Whether this is the mat that is usually at full size.
 */
export function smallMat(stage, seat, usual) {
  const { table } = stage.view;
  const name = T.matOf(nameOf(seat));
  const enlarge = stage.control(h("div.ring", {}, ring(stage, seat, false)), {
    key: `mat:${seat}`,
    label: name,
    note: T.enlarge,
    opens: usual ? null : `mat:${seat}`,
  });
  const { hand_count, display: shown } = table.seats[seat];
  return h(
    `section.small-mat.seat-${seat}`,
    { class: table.turn === seat && "active", "aria-label": name },
    enlarge,
    heading(stage, seat),
    h("small", {}, T.cardCounts(hand_count, shown.length)),
    h("div.row.holdings", {}, holdings(stage, seat)),
  );
}

/**
 * @param {Stage} stage
 * @param {number} seat
 * @param {Child} [back]
 */
function heading(stage, seat, back) {
  const { supply } = stage.view.table.seats[seat];
  return h("header", {}, seatHeading(stage, seat), h("small.supply", {}, T.supply(supply)), back);
}
