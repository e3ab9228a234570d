/** The viewer's hand, and the list of all powers. */

/** @import { Stage } from "./index.js" */
import { h } from "../../dom.js";
import { numbered } from "../../words.js";
import { cardName, faceOf, frame } from "./cards.js";
import { card } from "./pieces.js";
import { label, meaning, T } from "./words.js";

/**
 * Only while the viewer has cards to place.
 * @param {Stage} stage
 */
export function hand(stage) {
  const { seat, status, table } = stage.view;
  const placing = status.to_act.some((asked) => asked.seat === seat && asked.decision === "place");
  if (seat === null || !placing) return false;
  const cards = table.clans[seat].hand ?? [];
  const held = numbered(cards).map((name, index) => {
    const face = faceOf(stage.components, cards[index]);
    return stage.control(frame(card(face, seat)), {
      key: `hand:${name}`,
      label: cardName(face),
      note: meaning("card", face.id),
      action: { type: "place", cards: [face.id] },
    });
  });
  return h("section.clan-hand", { "aria-label": T.hand, "data-needed": true }, held);
}

/** @param {Stage} stage */
export function powers({ components, view }) {
  const entries = components.cards.map((face) =>
    h(
      "li",
      {},
      h("span", { "aria-hidden": "true" }, frame(card(face, view.seat ?? 0))),
      h(
        "div",
        {},
        h("b", {}, label("card", face.id), face.copies > 1 && ` × ${face.copies}`),
        h("small", {}, meaning("card", face.id)),
      ),
    ),
  );
  const reading = view.table.options.powers;
  return h(
    "section.powers",
    {},
    h("h3", {}, T.powers),
    h("ol", {}, entries),
    h(
      "p.reading",
      {},
      h("b", {}, `${label("option", "powers")}: ${label("powers", reading)}. `),
      meaning("powers", reading),
    ),
  );
}
