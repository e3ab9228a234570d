/** The middle of a ring: the markers that are waiting to go into a tray. */

/** @import { Schemas } from "../../api.js" */
/** @import { Stage } from "./index.js" */
import { s } from "../../dom.js";
import { at, polar } from "../../drawing.js";
import { tally, titled } from "../../words.js";
import { icon } from "./icons.js";
import { marker, multiple } from "./pieces.js";

/** @typedef {Schemas["TrajanColour"]} Colour */

/**
 * The sign of a choice that can complete a Trajan tile.
 * @param {number[]} place
 */
export function star(place) {
  return at(place, s("g.gain.star", {}, s("circle", { r: 12 }), icon("points", [0, -0.5, 15])));
}

/**
 * @param {Stage} stage
 * @param {number} seat The one whose turn it is.
 * @param {boolean} own
 */
export function centre(stage, seat, own) {
  const { lifted, pending } = stage.view.table;
  const filling = pending[0]?.decision === "fill_tray";
  const kinds = tally(filling ? unplaced(stage, seat) : lifted);
  if (!kinds.length) return false;
  const [radius, scale] = kinds.length > 4 ? [37, 0.88] : [kinds.length > 2 ? 33 : 27, 1.02];
  return kinds.map(([colour, count], index) => {
    const choice = filling ? fillWith(stage, colour) : dropping(colour);
    const completes = own && choice.action && stage.offer(choice.action).preview?.can_complete;
    const turns = index / kinds.length - 0.25;
    const art = at(
      [...polar(radius, turns), scale],
      s("circle.rim.socket", { r: 20, class: stage.picks.includes(colour) && "picked" }),
      at([0, 0, 1.2], marker(colour)),
      // On the outer side, where no neighbour covers them.
      multiple(count, polar(20, turns + 0.13)),
      completes && star([...polar(21, turns - 0.11), 0.8]),
    );
    if (!own) return art;
    const note = !!completes && "The tile at the target can still be completed.";
    return stage.control(art, {
      key: `marker:${colour}`,
      label: `${titled(colour)} marker`,
      note,
      ...choice,
    });
  });
}

/** @typedef {Pick<import("../../play/stage.js").Control<"Trajan">, "action" | "picks">} Choice */

/**
 * @param {Colour} colour
 * @returns {Choice}
 */
const dropping = (colour) => ({ action: { type: "drop", colour } });

/**
 * @param {Stage} stage
 * @param {Colour} colour
 * @returns {Choice}
 */
function fillWith({ picks, components }, colour) {
  const order = components.colours;
  const first = order.find((each) => picks.includes(each));
  if (!first) return { picks: [colour] };
  const colours = [first, colour].sort((a, b) => order.indexOf(a) - order.indexOf(b));
  return { action: { type: "fill_tray", colours } };
}

/**
 * @param {Stage} stage
 * @param {number} seat
 * @returns {Colour[]}
 */
function unplaced({ view, components }, seat) {
  const placed = new Map(tally(Object.values(view.table.seats[seat].trays).flat()));
  return components.colours.flatMap((colour) =>
    Array(components.markers_per_colour - (placed.get(colour) ?? 0)).fill(colour),
  );
}
