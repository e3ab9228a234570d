/** The three ships, the deck and the discard piles. */

/** @import { Schemas } from "../../api.js" */
/** @import { Stage } from "./index.js" */
import { h, s } from "../../dom.js";
import { box, picture, piece, spread, write } from "../../drawing.js";
import { numbered } from "../../words.js";
import { caption, prose } from "../fittings.js";
import { area } from "./area.js";
import { picked } from "./cards.js";
import { icon } from "./icons.js";
import { card, cardBack, gain, vacancy } from "./pieces.js";
import { label, labels, meaning, T } from "./words.js";

/**
 * The signs on each hull, which show the kind of load without a word.
 * @type {Record<Schemas["TrajanShipName"], Schemas["TrajanGood"][]>}
 */
const CARGO = {
  identical: ["wine", "wine", "wine"],
  pairs: ["wine", "wine", "fish", "fish"],
  different: ["wine", "fish", "oil"],
};
const SHIPS = /** @type {Schemas["TrajanShipName"][]} */ (Object.keys(CARGO));

/** @param {Stage} stage */
export function seaport(stage) {
  const ships = h(
    "div.ships",
    {},
    SHIPS.map((name) => ship(stage, name)),
  );
  const piles = h("div.piles", {}, discards(stage, "left"), deck(stage), discards(stage, "right"));
  return area(stage, "seaport", null, h("div.harbour", {}, ships, piles));
}

/** @param {Stage} stage */
function deck(stage) {
  const count = stage.view.table.deck_count;
  return stage.control(picture(46, 62, count ? cardBack(count) : vacancy(42, 58)), {
    key: "deck",
    label: `${label("pile", "deck")}: ${T.cards(count)}`,
    action:
      stage.decision === "starting_card"
        ? { type: "take_card", pile: "deck" }
        : { type: "draw_cards" },
  });
}

/**
 * @param {Stage} stage
 * @param {Schemas["TrajanDiscardPile"]} pile
 */
function discards(stage, pile) {
  const cards = stage.view.table.discards[pile];
  const [good] = picked(stage).goods;
  const top = cards.length
    ? piece(`${pile}:${cards.length}:${cards[0]}`, card(cards[0]))
    : vacancy(42, 58);
  const discarding = stage.decision === "discard";
  return stage.control(picture(46, 62, top), {
    key: `pile:${pile}`,
    label: label("pile", pile),
    note: `${T.fromTop}: ${labels("good", cards)}.`,
    why: discarding && !good && T.pickFirst,
    action: discarding ? !!good && { type: "discard", good, pile } : { type: "take_card", pile },
  });
}

/**
 * @param {Stage} stage
 * @param {Schemas["TrajanShipName"]} name
 */
function ship(stage, name) {
  const side = stage.view.table.ships[name];
  const points = stage.components.ships[name][side];
  const loads = stage.components.ship_loads[name];
  const load = picked(stage);
  const action = /** @type {const} */ ({ type: "ship", ship: name, ...load });
  const best = stage.decision && !stage.picks.length ? bestLoad(stage, name) : undefined;
  const columns = loads.map((size, index) => {
    const x = spread(index, loads.length, 66 / loads.length);
    const seam = index > 0 && s("path.seam", { d: `M${x - 33 / loads.length}-30V3` });
    const worth = caption(String(points[index]), [x, -7, 13], 48 / loads.length, "numeral");
    return [seam, write(size, [x, -22, 9.5], "load"), worth];
  });
  const cargo = CARGO[name].map((good, index, { length }) =>
    icon(good, [spread(index, length, 15), 26, 14]),
  );
  const art = s(
    `g.ship.${side}`,
    {},
    s("path.mast", { d: "M0-43V20M-35-33h70" }),
    s("path.pennant", { d: "M0-44l14 3.5L0-37z" }),
    s("path.rim.sail", { d: "M-33-32h66q4 20 0 39-33-5-66 0 -4-19 0-39z" }),
    s("path.rim.hull", { d: "M-39 8q5 8 14 8h50q9 0 14-8 0 27-18 29h-42q-18-2-18-29z" }),
    columns,
    s("g.cargo", {}, cargo),
  );
  const promised = best?.points ?? stage.offer(action).preview?.points;
  return stage.control(
    picture(
      82,
      90,
      box("rect.backdrop", 82, 90),
      piece(`${name}:${side}`, art),
      gain(promised, [26, -37]),
    ),
    {
      key: `ship:${name}`,
      label: `${label("ship", name)} (${label("ship_side", side)})`,
      note: prose(meaning("ship", name), best && T.bestLoad),
      picks: best?.picks,
      action,
    },
  );
}

/**
 * Of the legal loads, one that scores most with the fewest wildcards.
 * @param {Stage} stage
 * @param {Schemas["TrajanShipName"]} name
 */
function bestLoad({ view }, name) {
  const loads = (view.hints?.previews ?? []).flatMap(({ action, points, quarter_end_points }) =>
    action.type === "ship" && action.ship === name
      ? {
          goods: action.goods,
          wildcards: action.wildcards ?? 0,
          points: points - quarter_end_points,
        }
      : [],
  );
  const best = loads.sort((a, b) => b.points - a.points || a.wildcards - b.wildcards).at(0);
  if (!best) return undefined;
  return {
    points: best.points,
    picks: numbered([...best.goods, ...Array(best.wildcards).fill("wildcard")]),
  };
}
