/** Cards and forts. */

/** @import { Schemas } from "../../api.js" */
import { s } from "../../dom.js";
import { at, box, lineArt, write } from "../../drawing.js";
import { figure } from "../../words.js";
import { caption } from "../fittings.js";
import { label } from "./words.js";

/** @type {Record<Schemas["RomansGoHomeCard"], string>} */
const EMBLEMS = {
  queen: "M4 17L2 6l6 5 4-8 4 8 6-5-2 11zM4 20.5h16M12 12v2",
  druid:
    "M8 22l3-7M11 15C2 11 6 1 14 2c4 .5 6 3 6 6-3-5-10-4-10 1 0 2 1 3 3 4zM18 13v5M15.5 15.5h5",
  sword: "M21 3l-1 5L10 17l-3-3 9-10zM4 12l8 8M8 16l-5 5M17 7l-7 7",
  axe: "M4 22L16 3M12 5l5 4c2 0 4-1 5-2 1 5-2 9-7 10 1-2 0-4-1-5l-4-3z",
  archer: "M5 3c11 0 16 5 16 16zM3 21L20 4M15 3.5h5.5V9M3 17h4v4",
  collector: "M9 7L7 2l5 1 5-1-2 5zM9 7c-8 7-7 15 3 15s11-8 3-15M12 12a3 3 0 1 0 .01 0z",
  rider: "M7 22c0-5 4-6 4-10l-5 2-3-3 6-6 1-3 2 2c7 1 9 8 8 18zM10 8v.5M15 8c2 3 2 6 2 9",
  chariot: "M9 11a5.5 5.5 0 1 0 .01 0zM9 11v11M3.5 16.5h11M3 11V7c5 0 7-4 13-4v10l7-2",
};
const KNOT =
  "M12 3c5 5 5 11 0 14-5-3-5-9 0-14zM3 19c2-7 7-10 12-7 0 5-5 9-12 7zM21 19c-2-7-7-10-12-7 0 5 5 9 12 7z";

/**
 * @param {Schemas["RomansGoHomeCard"]} id
 * @param {number[]} place x, y and size.
 */
export const emblem = (id, place) => lineArt(EMBLEMS[id], place);

export const heart = () => s("path.heart", { d: "M0 11C-19-2-8-16 0-6 8-16 19-2 0 11z" });

/**
 * @param {Schemas["RomansGoHomeCardFace"]} face
 * @param {number} seat
 * @param {string} [idle] In a word, why its power does not act.
 */
export function card({ id, strength }, seat, idle) {
  return s(
    `g.clan-card.seat-${seat}`,
    { class: !!idle && "idle" },
    box("rect.rim", 82, 106, 7),
    s("circle.halo", { cx: 3, cy: -1, r: 30 }),
    emblem(id, [3, -1, 42]),
    s("path.corner", { d: "M-40-46a6 6 0 0 1 6-6h22v34l-14-6-14 6z" }),
    write(strength, [-26, -38, 23], "numeral strength"),
    !!idle && at([0, 18], box("rect.ribbon", 81, 19, 0), caption(idle, [0, 0, 14], 76, "ribbon")),
    caption(label("card", id), [0, 40, 15], 74, "numeral"),
  );
}

/** @param {number} seat */
export function cardBack(seat) {
  const art = [
    box("rect.rim", 82, 106, 7),
    box("rect.inlay", 70, 94, 4),
    lineArt(KNOT, [0, 0, 46]),
  ];
  return s(`g.clan-back.seat-${seat}`, {}, art);
}

/** @param {number} value */
export function fort(value) {
  const towers =
    "M-50 50V-26h6v6h6v-6h6v6h6v-6h6v14h8v-6h8v6h8v-6h8v6h8v-14h6v6h6v-6h6v6h6v-6h6V50z";
  return s(
    "g.fort",
    { class: value < 0 && "legion" },
    s("path.pole", { d: "M0-12V-54" }),
    s("path.banner", { d: value < 0 ? "M-13-52h26v22l-13-5-13 5z" : "M0-54l22 7-22 7z" }),
    s("path.rim", { d: towers }),
    s("path.joints", {
      d: "M-50 20h18M-50 36h26M32 20h18M24 36h26M-41 20v16M41 20v16M-20-12V0M20-12V0",
    }),
    s("path.gate", { d: "M-10 50V42a10 10 0 0 1 20 0v8zM-38-8h5V6h-5zM33-8h5V6h-5z" }),
    s("circle.boss", { cy: 10, r: 19 }),
    caption(figure(value), [0, 10, 25], 25, "numeral"),
  );
}
