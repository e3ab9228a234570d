/** Each clan's row under the wall. */

/** @import { Stage } from "./index.js" */
/** @import { Report } from "./reports.js" */
import { h } from "../../dom.js";
import { box, range, write } from "../../drawing.js";
import { badge, nameOf } from "../../seats.js";
import { figure, listed, numbered, titled } from "../../words.js";
import { faceDown, faceUp, frame } from "./cards.js";
import { fortName } from "./pieces.js";

/**
 * @param {Stage} stage
 * @param {number} seat
 * @param {Report[]} battles
 */
export function clanRow(stage, seat, battles) {
  const { battle, clans } = stage.view.table;
  const { positions } = stage.components;
  const { face_up, fresh, face_down_count } = clans[seat];
  const army = [...face_up];
  if (fresh) army.push(...army.splice(army.indexOf(fresh), 1));
  // Face-up cards close up behind the battle, and face-down ones stay under their forts.
  const front = battle ? positions - face_down_count : 0;
  const cards = new Map();
  for (const index of range(army.length))
    cards.set(front - army.length + index, faceUp(stage, seat, army, index));
  for (const index of range(face_down_count))
    cards.set(front + index, faceDown(stage, seat, index, front + index));

  const placing = stage.decision === "place" && seat === stage.view.seat;
  const cells = range(positions).map((position) => {
    const report = battles.at(position);
    const contested = battle?.position === position;
    const won = report?.winner === seat;
    const total = report?.totals && `${won ? "★ " : ""}${report.totals[seat]}`;
    const next = placing && position === face_down_count;
    const spot = box(next ? "rect.spot.next-spot" : "rect.spot", 82, 106, 7);
    const past = !contested && total && write(total, [0, 0, 22], won ? "numeral" : "numeral lost");
    const sum =
      contested &&
      total &&
      h("b.total", { class: won && "won", "data-piece": `total:${seat}` }, total);
    return h(
      "div.cell",
      { class: contested && "contested" },
      cards.get(position) ?? frame(spot, past),
      sum,
    );
  });
  return h(
    `section.rank.clan.seat-${seat}`,
    { "aria-label": `${nameOf(seat)}'s row` },
    banner(stage, seat),
    cells,
  );
}

/**
 * @param {Stage} stage
 * @param {number} seat
 */
function banner(stage, seat) {
  const { forts, discarded } = stage.view.table.clans[seat];
  const taken = numbered(forts).map((name, index) =>
    h(
      "span",
      { class: forts[index] < 0 && "legion", "data-piece": `taken:${seat}:${name}` },
      figure(forts[index]),
    ),
  );
  const spoils = stage.control(h("div.spoils", {}, taken), {
    key: `forts:${seat}`,
    label: `${nameOf(seat)}'s forts`,
    note: `${titled(listed(forts.map(fortName)))}.`,
  });
  return h(
    "header",
    {},
    h("h3", {}, badge(seat), nameOf(seat), h("small", {}, stage.roleOf(seat))),
    forts.length > 0 && spoils,
    discarded.length > 0 && h("small.discarded", {}, `Discarded: ${discarded.join(", ")}`),
  );
}
