/** Each clan's row under the wall. */

/** @import { Stage } from "./index.js" */
/** @import { Report } from "./reports.js" */
import { h } from "../../dom.js";
import { box, picture, range, write } from "../../drawing.js";
import { nameOf } from "../../seats.js";
import { figure, listed, numbered } from "../../words.js";
import { seatHeading } from "../fittings.js";
import { faceDown, faceOf, faceUp, frame } from "./cards.js";
import { emblem } from "./pieces.js";
import { label, T } from "./words.js";

/**
 * @param {Stage} stage
 * @param {number} seat
 * @param {Report[]} battles
 */
export function clanRow(stage, seat, battles) {
  const { battle, clans } = stage.view.table;
  const { positions } = stage.components;
  const { face_up, fresh, face_down_count } = clans[seat];
  const present = battle ? battles.at(battle.position) : undefined;
  const army = [...face_up];
  if (fresh) army.push(...army.splice(army.indexOf(fresh), 1));
  // Face-up cards close up behind the battle, and face-down ones stay under their forts.
  const front = battle ? positions - face_down_count : 0;
  const cards = new Map();
  for (const index of range(army.length))
    cards.set(front - army.length + index, faceUp(stage, seat, army, index, present));
  for (const index of range(face_down_count))
    cards.set(front + index, faceDown(stage, seat, index, front + index));

  const own = seat === stage.view.seat;
  const cells = range(positions).map((position) => {
    const report = battles.at(position);
    const contested = battle?.position === position;
    const tag = contested && report && totalTag(stage, seat, report);
    const next = own && stage.decision === "place" && position === face_down_count;
    const spot = box(next ? "rect.spot.next-spot" : "rect.spot", 82, 106, 7);
    const kind = report?.winner === seat ? "numeral" : "numeral lost";
    const past = !tag && report?.totals && write(totalOf(report, seat), [0, 0, 22], kind);
    const content = cards.get(position) ?? frame(spot, past);
    return h("div.cell", { class: contested && "contested" }, content, tag);
  });
  const props = { class: !own && "rival", "aria-label": nameOf(seat) };
  return h(`section.rank.clan.seat-${seat}`, props, banner(stage, seat), cells);
}

/**
 * @param {Report} report
 * @param {number} seat
 */
const totalOf = ({ totals = [], winner }, seat) => `${winner === seat ? "★ " : ""}${totals[seat]}`;

/**
 * A clan's total in the battle under way and, once that is over, what its cards still add up to.
 * @param {Stage} stage
 * @param {number} seat
 * @param {Report} report
 */
function totalTag({ view, components }, seat, report) {
  if (!report.totals) return false;
  const aftermath = view.status.to_act.some(({ decision }) =>
    ["discard", "reorder"].includes(decision),
  );
  if (!report.dispersed && !aftermath) {
    const props = { role: "img", "aria-label": T.total(report.totals[seat]) };
    const kind = report.winner === seat ? "b.total.won" : "b.total";
    return h(kind, { ...props, "data-piece": `total:${seat}` }, totalOf(report, seat));
  }
  const { face_up } = view.table.clans[seat];
  const sum = face_up.reduce((total, id) => total + faceOf(components, id).strength, 0);
  return sum > 0 && h("b.total.carried", { role: "img", "aria-label": T.carried(sum) }, sum);
}

/**
 * @param {Stage} stage
 * @param {number} seat
 */
function banner(stage, seat) {
  const { forts, discarded } = stage.view.table.clans[seat];
  const { points } = stage.view.scores[seat];
  const taken = numbered(forts).map((name, index) =>
    h(
      "span",
      { class: forts[index] < 0 && "legion", "data-piece": `taken:${seat}:${name}` },
      figure(forts[index]),
    ),
  );
  const spoils = stage.control(h("div.spoils", {}, taken), {
    key: `forts:${seat}`,
    label: `${T.forts(nameOf(seat))}: ${T.points(points)}`,
    note: `${listed(forts.map(T.fort))}.`,
  });
  const gone = discarded.map((id) => picture(18, 18, emblem(id, [0, 0, 16])));
  const pile = stage.control(h("div.discarded", {}, h("small", {}, T.discarded), gone), {
    key: `discarded:${seat}`,
    label: `${T.discarded}: ${listed(discarded.map((id) => label("card", id)))}`,
  });
  return h(
    "header",
    {},
    seatHeading(stage, seat),
    forts.length > 0 && spoils,
    discarded.length > 0 && pile,
    h("b.clan-points", { role: "img", "aria-label": T.points(points) }, figure(points)),
  );
}
