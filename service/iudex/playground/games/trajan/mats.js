/** What each seat has: one mat at full size, and the others small. */

/** @import { Stage } from "./index.js" */
import { h } from "../../dom.js";
import { badge, nameOf } from "../../seats.js";
import { counted } from "../../words.js";
import { display, hand } from "./cards.js";
import { holdings } from "./holdings.js";
import { ring } from "./ring.js";

/**
 * @param {Stage} stage
 * @param {number} seat
 */
export function mat(stage, seat) {
  const { hand: cards, hand_count } = stage.view.table.seats[seat];
  /**
   * @param {string} name
   * @param {import("../../dom.js").Child} content
   */
  const shelf = (name, content) => h("div.shelf", {}, h("h4", {}, name), content);
  return h(
    `section.mat.seat-${seat}`,
    { "aria-label": `${nameOf(seat)}'s mat` },
    heading(stage, seat),
    h("div.ring", { "data-uncovered": true }, ring(stage, seat, true)),
    shelf(
      "Hand",
      h("div.row.hand", {}, cards ? hand(stage, cards) : counted(hand_count, "hidden card")),
    ),
    shelf("Display", display(stage, seat)),
    shelf("Tiles", h("div.row.holdings", {}, holdings(stage, seat))),
  );
}

/**
 * @param {Stage} stage
 * @param {number} seat
 */
export function smallMat(stage, seat) {
  const { table } = stage.view;
  const enlarge = stage.control(h("div.ring", {}, ring(stage, seat, false)), {
    key: `mat:${seat}`,
    label: `${nameOf(seat)}'s ring`,
    note: "Click to see this mat at full size.",
    picks: seat === stage.view.seat ? [] : [`mat:${seat}`],
    optional: true,
  });
  const { hand_count, display: shown } = table.seats[seat];
  return h(
    `section.small-mat.seat-${seat}`,
    { class: table.turn === seat && "active", "aria-label": `${nameOf(seat)}'s mat` },
    enlarge,
    heading(stage, seat),
    h("small", {}, `${counted(hand_count, "card")} in hand · ${shown.length} displayed`),
    h("div.row.holdings", {}, holdings(stage, seat)),
  );
}

/**
 * @param {Stage} stage
 * @param {number} seat
 */
function heading(stage, seat) {
  const { supply } = stage.view.table.seats[seat];
  return h(
    "header",
    {},
    h("h3", {}, badge(seat), nameOf(seat), h("small", {}, stage.roleOf(seat))),
    h("small", {}, `Supply ${supply}`),
  );
}
