/** Which parts of the board each decision is about. On a phone they move to the top. */

/** @import { Schemas } from "../../api.js" */

/** @typedef {Schemas["TrajanTray"] | "time" | "quarter" | "ring" | "hand" | "display" | "tiles"} Part */

/** @type {Record<Schemas["TrajanDecision"], Part[]>} */
export const NEEDS = {
  fill_tray: ["ring"],
  starting_card: ["seaport", "hand"],
  starting_tile: ["trajan", "ring"],
  sow: ["ring"],
  drop: ["ring"],
  plus_two: ["ring"],
  seaport: ["seaport", "hand", "display"],
  discard: ["seaport", "hand"],
  forum: ["forum", "tiles"],
  military: ["military"],
  senate: ["senate"],
  trajan: ["trajan", "ring"],
  construction: ["construction"],
  extra_action: ["tiles"],
  bonus_tile: [],
};

/** @type {Part[]} */
export const WHOLE_MAT = ["ring", "hand", "display", "tiles"];

/**
 * @param {Element} board Its parts have their names in `data-part`.
 * @param {Part[]} parts
 */
export function markNeeded(board, parts) {
  for (const part of parts) {
    board.querySelector(`[data-part="${part}"]`)?.toggleAttribute("data-needed", true);
  }
}
