/** The cards on the table, and what a click on each means. */

/** @import { Schemas } from "../../api.js" */
/** @import { Components, Stage } from "./index.js" */
/** @import { Report } from "./reports.js" */
import { s } from "../../dom.js";
import { at, box, picture, piece, write } from "../../drawing.js";
import { toggled } from "../../play/stage.js";
import { nameOf } from "../../seats.js";
import { numbered } from "../../words.js";
import { prose } from "../fittings.js";
import { card, cardBack, heart } from "./pieces.js";
import { label, meaning, T } from "./words.js";

/** @typedef {Schemas["RomansGoHomeCard"]} Card */

/** @param {import("../../dom.js").Child[]} art */
export const frame = (...art) => picture(88, 112, ...art);

/**
 * @param {Components} components
 * @param {Card} id
 */
export const faceOf = ({ cards }, id) => cards.filter((each) => each.id === id)[0];

/** @param {{ id: Card, strength: number }} face */
export const cardName = ({ id, strength }) => T.strength(label("card", id), strength);

/**
 * @param {Stage} stage
 * @param {number} seat
 * @param {Card[]} army The clan's face-up cards, a fresh one last.
 * @param {number} index
 * @param {Report} [report] Of the battle under way.
 */
export function faceUp(stage, seat, army, index, report) {
  const { table } = stage.view;
  const id = army[index];
  const fresh = table.clans[seat].fresh === id && index === army.length - 1;
  const idle = fresh
    ? report?.idle.find((power) => power.seat === seat)?.cause
    : stage.components.idle_when_older[table.options.powers][id];

  const seduction = table.battle?.seduction && !report?.dispersed ? report?.seduction : undefined;
  const seduced = seduction?.target === seat && army.lastIndexOf(seduction.card) === index;
  const seducing = seduction?.seat === seat && fresh;
  const face = { ...faceOf(stage.components, id) };
  if (seduced || seducing) face.strength = seducing ? seduction.strength : 0;

  const key = `up:${seat}:${numbered(army)[index]}`;
  const art = piece(key, card(face, seat, idle && label("idle_cause", idle)));
  return stage.control(frame(art, (seduced || seducing) && at([-26, -5], heart())), {
    key,
    label: `${nameOf(seat)}: ${cardName(face)}`,
    note: prose((seduced || seducing) && seduction.text, powerNow(id, idle)),
    action: actionOn(stage, seat, id),
  });
}

/**
 * @param {Card} id
 * @param {string} [idle] Its cause.
 */
function powerNow(id, idle) {
  if (!idle) return meaning("card", id);
  return idle === "spent" ? meaning("older_card", id) : meaning("idle_cause", idle);
}

/**
 * A card that the decision is not about has no action, so a click only reads it.
 * @param {Stage} stage
 * @param {number} seat
 * @param {Card} id
 * @returns {Parameters<Stage["offer"]>[0] | false}
 */
function actionOn({ view, decision }, seat, id) {
  if (seat !== view.seat)
    return decision === "seduce" && { type: "seduce", target: seat, card: id };
  if (decision === "keep_axe") return id === "axe" && { type: "keep_axe" };
  return decision === "discard" && { type: "discard", card: id };
}

/**
 * @param {Stage} stage
 * @param {number} seat
 * @param {number} index Among the clan's face-down cards.
 * @param {number} position
 */
export function faceDown(stage, seat, index, position) {
  const cards = stage.view.table.clans[seat].face_down;
  const key = `down:${seat}:${position}`;
  if (!cards) {
    const back = frame(piece(key, cardBack(seat)));
    return stage.control(back, { key, label: `${nameOf(seat)}: ${T.hiddenCard}` });
  }
  const face = faceOf(stage.components, cards[index]);
  const art = s("g.secret", {}, piece(key, card(face, seat), box("rect.veil", 74, 98, 4)));
  const place = stage.picks.indexOf(String(index));
  const picks = toggled(stage.picks, String(index));
  const reordering = stage.decision === "reorder";
  const number =
    place >= 0 &&
    at([24, -36], s("circle.order", { r: 13 }), write(place + 1, [0, 0, 17], "bold order"));
  return stage.control(frame(art, number), {
    key,
    label: `${cardName(face)}, ${T.faceDown}`,
    note: meaning("card", face.id),
    picked: place >= 0,
    picks: reordering && picks.length < cards.length && picks,
    action: reordering && { type: "reorder", cards: picks.map((pick) => cards[Number(pick)]) },
  });
}
