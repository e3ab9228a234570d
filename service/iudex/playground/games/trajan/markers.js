/** The markers that are waiting to go into a tray. */

/** @import { Schemas } from "../../api.js" */
/** @import { Stage } from "./index.js" */
import { h, s } from "../../dom.js";
import { at, picture, polar, range } from "../../drawing.js";
import { toggled } from "../../play/stage.js";
import { tally } from "../../words.js";
import { marker, multiple, star } from "./pieces.js";
import { label, T } from "./words.js";

/** @typedef {Schemas["TrajanColour"]} Colour */

/** @param {Colour} colour */
const socket = (colour) => [s("circle.rim.socket", { r: 20 }), at([0, 0, 1.2], marker(colour))];

/**
 * What others see in the middle of the ring.
 * @param {Stage} stage
 */
export function inTheMiddle({ view }) {
  const kinds = tally(view.table.lifted);
  const [radius, scale] = kinds.length > 4 ? [37, 0.88] : [kinds.length > 2 ? 33 : 27, 1.02];
  return kinds.map(([colour, count], index) => {
    const turns = index / kinds.length - 0.25;
    // The count is on the outer side, where no neighbour covers it.
    const corner = polar(20, turns + 0.13);
    return at([...polar(radius, turns), scale], socket(colour), multiple(count, corner));
  });
}

/**
 * What the viewer chooses from: under the ring, where there is room for a finger.
 * @param {Stage} stage
 * @param {number} seat The viewer's.
 */
export function toChoose(stage, seat) {
  const { pending, turn } = stage.view.table;
  const decision = turn === seat && pending[0]?.decision;
  if (decision === "drop") return h("div.markers", {}, toDrop(stage));
  return decision === "fill_tray" && h("div.markers.unplaced", {}, toFill(stage, seat));
}

/** @param {Stage} stage */
function toDrop(stage) {
  return tally(stage.view.table.lifted).map(([colour, count]) => {
    const action = /** @type {const} */ ({ type: "drop", colour });
    const completes = !!stage.offer(action).preview?.can_complete;
    const art = [...socket(colour), multiple(count, [15, 15]), completes && star([15, -15, 0.75])];
    return stage.control(picture(48, 48, art), {
      key: `marker:${colour}`,
      label: T.marker(label("colour", colour)),
      note: completes && T.canComplete,
      action,
    });
  });
}

/**
 * Each marker is a piece of its own, so that a second click drops it, and its twin makes a pair.
 * @param {Stage} stage
 * @param {number} seat
 */
function toFill(stage, seat) {
  const { colours, markers_per_colour } = stage.components;
  const placed = new Map(tally(Object.values(stage.view.table.seats[seat].trays).flat()));
  const first = colours.find((colour) => stage.picks.some((pick) => pick.startsWith(`${colour}:`)));
  return range(markers_per_colour).map((copy) =>
    colours.map((colour) => {
      if (copy >= markers_per_colour - (placed.get(colour) ?? 0)) return h("span");
      const pick = `${colour}:${copy}`;
      const picked = stage.picks.includes(pick);
      const pair = first && [first, colour].sort((a, b) => colours.indexOf(a) - colours.indexOf(b));
      return stage.control(picture(48, 48, socket(colour)), {
        key: `marker:${pick}`,
        label: T.marker(label("colour", colour)),
        picked,
        picks: !!stage.decision && (picked || !pair) && toggled(stage.picks, pick),
        action: !!pair && { type: "fill_tray", colours: pair },
      });
    }),
  );
}
