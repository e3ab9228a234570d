/** The cards on the table and in the hand, and what a click on each means. */

/** @import { Schemas } from "../../api.js" */
/** @import { Stage } from "./index.js" */
import { h, s } from "../../dom.js";
import { at, box, picture, piece, write } from "../../drawing.js";
import { toggled } from "../../play/stage.js";
import { nameOf } from "../../seats.js";
import { numbered, titled } from "../../words.js";
import { card, cardBack } from "./pieces.js";

/** @typedef {Schemas["RomansGoHomeCard"]} Card */

/** @param {import("../../dom.js").Child[]} art */
export const frame = (...art) => picture(88, 112, ...art);

/**
 * @param {Stage} stage
 * @param {Card} id
 * @param {number} seat
 */
function described({ components }, id, seat) {
  const [face] = components.cards.filter((each) => each.id === id);
  return {
    art: card(face, seat),
    label: `${titled(id)}, strength ${face.strength}`,
    note: face.power,
  };
}

/**
 * @param {Stage} stage
 * @param {number} seat
 * @param {Card[]} army
 * @param {number} index
 */
export function faceUp(stage, seat, army, index) {
  const id = army[index];
  const { art, label, note } = described(stage, id, seat);
  const { seduction } = stage.view.table.battle ?? {};
  const seduced = seduction?.target === seat && army.lastIndexOf(seduction.card) === index;
  const charmed = seduced || (seduction?.seat === seat && id === "queen");
  const heart = s("path.heart", { d: "M0 11C-19-2-8-16 0-6 8-16 19-2 0 11z" });
  const key = `up:${seat}:${numbered(army)[index]}`;
  return stage.control(frame(piece(key, art), charmed && at([25, -37], heart)), {
    key,
    label: `${nameOf(seat)}'s ${seduced ? "seduced " : ""}${label.toLowerCase()}`,
    note,
    action: actionOn(stage, seat, id),
  });
}

/**
 * @param {Stage} stage
 * @param {number} seat
 * @param {Card} id
 * @returns {Parameters<Stage["offer"]>[0]}
 */
function actionOn({ view, decision }, seat, id) {
  if (seat !== view.seat || decision === "seduce")
    return { type: "seduce", target: seat, card: id };
  if (decision === "keep_axe" && id === "axe") return { type: "keep_axe" };
  return { type: "discard", card: id };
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
    return stage.control(frame(piece(key, cardBack(seat))), {
      key,
      label: `${nameOf(seat)}'s face-down card`,
    });
  }
  const { art, label, note } = described(stage, cards[index], seat);
  const place = stage.picks.indexOf(String(index));
  const picks = toggled(stage.picks, String(index));
  const reordering = stage.decision === "reorder";
  const number =
    place >= 0 &&
    at([24, -36], s("circle.order", { r: 13 }), write(place + 1, [0, 0, 17], "bold order"));
  return stage.control(
    frame(s("g.secret", {}, piece(key, art, box("rect.veil", 74, 98, 4))), number),
    {
      key,
      label: `${label}, face down`,
      note,
      picked: place >= 0,
      picks: reordering && picks.length < cards.length && picks,
      action: reordering && { type: "reorder", cards: picks.map((pick) => cards[Number(pick)]) },
    },
  );
}

/**
 * The viewer's hand while there are cards to place, and otherwise a list of the cards' powers.
 * @param {Stage} stage
 */
export function hand(stage) {
  const { seat, table } = stage.view;
  if (seat === null || stage.decision !== "place") return powers(stage);
  const cards = table.clans[seat].hand ?? [];
  const held = numbered(cards).map((name, index) => {
    const { art, label, note } = described(stage, cards[index], seat);
    return stage.control(h("div.held", {}, frame(art), h("small", {}, note)), {
      key: `hand:${name}`,
      label,
      note,
      action: { type: "place", cards: [cards[index]] },
    });
  });
  return h("section.clan-hand", { "aria-label": "Your hand" }, held);
}

/** @param {Stage} stage */
function powers({ components, view }) {
  const entries = components.cards.map((face) =>
    h(
      "li",
      {},
      h("span", { "aria-hidden": "true" }, frame(card(face, view.seat ?? 0))),
      h(
        "div",
        {},
        h("b", {}, titled(face.id), face.copies > 1 && ` × ${face.copies}`),
        h("small", {}, face.power),
      ),
    ),
  );
  return h("ol.powers", { "aria-label": "The cards' powers" }, entries);
}
