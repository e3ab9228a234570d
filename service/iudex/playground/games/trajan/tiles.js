/** The four kinds of tile: each one's drawing, with the API's name and explanation. */

/** @import { Schemas } from "../../api.js" */
/** @import { Components } from "./index.js" */
import { s } from "../../dom.js";
import { at, box, spread, write } from "../../drawing.js";
import { caption } from "../fittings.js";
import { icon } from "./icons.js";
import { marker } from "./pieces.js";
import { described, label, T } from "./words.js";

/** @typedef {{ art: SVGElement, label: string, note: string }} Tile */

/** @type {Record<string, string>} */
const WILD_ICONS = {
  commodity: "cards",
  demand: "demand",
  construction: "construction",
  extra: "again",
};

/**
 * @param {Schemas["TrajanForumTile"]} id
 * @returns {Tile}
 */
export function forumTile(id) {
  const [kind, detail] = id.split("_");
  /**
   * @param {string} tone
   * @param {string} word
   * @param {SVGElement[]} emblem
   */
  const tile = (tone, word, ...emblem) => {
    const parts = [box("rect.rim", 42, 42), ...emblem, caption(word, [0, 14, 9], 39)];
    return { art: s(`g.face.tinted.${tone}`, {}, parts), ...described("forum_tile", id) };
  };
  if (kind === "senate") {
    return tile(kind, T.votes, icon(kind, [-8, -5, 17]), write(detail, [10, -5, 20], "numeral"));
  }
  if (kind === "extra") {
    return tile(
      `${detail}-tone`,
      T.extra,
      icon(detail, [-5, -5, 21]),
      icon("again", [13, -12, 10]),
    );
  }
  if (kind === "wild") return tile(kind, T.wild, icon(WILD_ICONS[detail], [0, -5, 21]));
  return tile(id, label("demand", id), icon(id, [0, -5, 22]));
}

/**
 * @param {Components} components
 * @param {Schemas["TrajanTrajanTile"]} id
 * @returns {Tile}
 */
export function trajanTile(components, id) {
  const faces = Object.values(components.trajan_stacks).flat();
  const [{ effect, colours, points }] = faces.filter((face) => face.id === id);
  const [kind, count] = effect.split("_");
  const art = s(
    "g.face.trajan-tile",
    {},
    box("rect.rim", 50, 46),
    s("path.band", { d: "M-23 1h46v17a3 3 0 0 1-3 3h-40a3 3 0 0 1-3-3z" }),
    write(points, [-14, -11, 18], "numeral"),
    kind === "plus"
      ? write("+2", [10, -11, 14], "bold")
      : icon(kind, [count === "2" ? 5 : 9, -11, 17]),
    count === "2" && write("2", [18, -8, 10], "bold"),
    colours.map((colour, index) =>
      at([spread(index, colours.length, 21), 11, 0.78], marker(colour)),
    ),
  );
  return { art, ...described("trajan_tile", id) };
}

/**
 * @param {Components} components
 * @param {Schemas["TrajanConstructionTile"]} id
 * @returns {Tile}
 */
export function constructionTile({ construction_tiles, construction }, id) {
  const { type, points } = construction_tiles[id];
  const art = s(
    `g.face.tinted.${construction.free_action[type]}-tone`,
    {},
    box("rect.rim", 46, 42),
    icon(type, [-6, -3, 24]),
    write(points, [14, 10, 17], "numeral"),
  );
  return { art, ...described("construction_tile", id) };
}

/**
 * @param {Components} components
 * @param {Schemas["TrajanBonus"]} bonus
 * @returns {Tile}
 */
export function bonusTile(components, { tile, side }) {
  const face = components.bonus_tiles[tile];
  const emblems = face.goods ?? [tile];
  const worth = `${face[side] === 0.5 ? "½" : face[side]}${face.tile ? "" : " ×"}`;
  const art = s(
    `g.face.bonus.${side}-side`,
    {},
    s("path.rim", { d: "M-17-21h34l7 7v28l-7 7h-34l-7-7v-28z" }),
    emblems.map((id, index) => icon(id, [spread(index, emblems.length, 20), -6, 18])),
    write(worth, [0, 12, 12], "bold"),
  );
  return { art, ...described(`${side}_bonus_tile`, tile) };
}
