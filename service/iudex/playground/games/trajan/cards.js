/** A seat's hand and display, and which cards are picked from the hand. */

/** @import { Schemas } from "../../api.js" */
/** @import { Stage } from "./index.js" */
import { h } from "../../dom.js";
import { picture, piece } from "../../drawing.js";
import { toggled } from "../../play/stage.js";
import { listed, numbered, tally } from "../../words.js";
import { card, multiple } from "./pieces.js";
import { label, T } from "./words.js";

/** @typedef {Schemas["TrajanGood"]} Good */

/**
 * What is picked, with the goods in the order that actions list them in.
 * @param {Stage} stage
 */
export function picked({ picks, components }) {
  /** @param {string} kind */
  const ofKind = (kind) => picks.filter((pick) => pick.startsWith(`${kind}:`));
  const goods = components.goods.flatMap((good) => ofKind(good).map(() => good));
  return { goods, wildcards: ofKind("wildcard").length };
}

/**
 * @param {Stage} stage
 * @param {Good[]} goods
 */
export function hand(stage, goods) {
  const { decision, picks } = stage;
  return numbered(goods).map((pick, index) => {
    const good = goods[index];
    const chosen = picks.includes(pick);
    return stage.control(picture(46, 62, piece(`hand:${pick}`, card(good))), {
      key: `hand:${pick}`,
      label: label("good", good),
      picks:
        decision === "seaport"
          ? toggled(picks, pick)
          : decision === "discard" && (chosen ? [] : [pick]),
      picked: chosen,
    });
  });
}

/**
 * @param {Stage} stage
 * @param {number} seat
 */
export function display(stage, seat) {
  const kinds = tally(stage.view.table.seats[seat].display);
  const { goods, wildcards } = picked(stage);
  /** @type {{ type: "lay_cards", goods: Good[] }} */
  const action = { type: "lay_cards", goods };
  const laying = seat === stage.view.seat && stage.decision === "seaport";
  const legal = laying && !wildcards && !!stage.offer(action).preview;
  const cards = kinds.map(([good, count]) =>
    picture(
      46,
      62,
      piece(`display:${seat}:${good}:${count}`, card(good), multiple(count, [14, -22])),
    ),
  );
  return stage.control(
    h(
      "div.row.display",
      {},
      cards,
      legal ? h("span", {}, T.layHere) : !cards.length && h("small", {}, T.noneLaid),
    ),
    {
      key: "display",
      label: `${T.display}: ${listed(kinds.map(([id, count]) => `${count} ${label("good", id)}`))}`,
      note: T.displayIs,
      action: legal && action,
      why: laying && !legal && whyNotLaid(stage),
    },
  );
}

/**
 * No action can even name such a choice, so the reason comes from the choices that are legal.
 * @param {Stage} stage
 */
function whyNotLaid(stage) {
  const { goods, wildcards } = picked(stage);
  if (wildcards) return T.noWildcards;
  if (!goods.length) return T.pickFirst;
  const legal = stage.view.legal_actions.filter((action) => action.type === "lay_cards");
  return T.layAtMost(Math.max(...legal.map((action) => action.goods.length)));
}
