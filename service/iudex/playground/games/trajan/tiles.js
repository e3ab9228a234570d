/** The four kinds of tile: each one's drawing, name and explanation. */

/** @import { Schemas } from "../../api.js" */
/** @import { Components } from "./index.js" */
import { s } from "../../dom.js";
import { at, box, spread, write } from "../../drawing.js";
import { counted, listed, spaced, titled } from "../../words.js";
import { icon } from "./icons.js";
import { marker } from "./pieces.js";

/** @typedef {{ art: SVGElement, label: string, note: string }} Tile */

/** @type {Record<string, [icon: string, note: string]>} */
const WILDCARDS = {
  commodity: ["cards", "Stands for any card on a ship."],
  demand: ["demand", "Meets any one demand."],
  construction: ["construction", "Counts as any construction tile in the final scoring."],
  extra: ["again", "Repeats any action."],
};

/**
 * @param {Schemas["TrajanForumTile"]} id
 * @returns {Tile}
 */
export function forumTile(id) {
  const [kind, detail] = id.split("_");
  /**
   * @param {string} tone
   * @param {string} caption
   * @param {SVGElement[]} emblem
   */
  const art = (tone, caption, ...emblem) =>
    s(`g.face.tinted.${tone}`, {}, box("rect.rim", 42, 42), emblem, write(caption, [0, 14, 9]));
  if (kind === "senate") {
    const emblem = [icon("senate", [-8, -5, 17]), write(detail, [10, -5, 20], "numeral")];
    const note = "Counts in the next election.";
    return { art: art("senate", "votes", ...emblem), label: `${detail} votes`, note };
  }
  if (kind === "extra") {
    const emblem = [icon(detail, [-5, -5, 21]), icon("again", [13, -12, 10])];
    const note = `Spend it after a ${detail} action to take that action again.`;
    return {
      art: art(`${detail}-tone`, "extra", ...emblem),
      label: `Extra ${detail} action`,
      note,
    };
  }
  if (kind === "wild") {
    const [emblem, note] = WILDCARDS[detail];
    return { art: art("wild", "wild", icon(emblem, [0, -5, 21])), label: titled(id), note };
  }
  const note = `Meets one demand for ${id}.`;
  return { art: art(id, id, icon(id, [0, -5, 22])), label: titled(id), note };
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
  const label = `Trajan tile: ${counted(points, "point")}${reward(components, kind, Number(count))}`;
  return { art, label, note: `Needs ${listed(colours)} in its tray when a sowing ends there.` };
}

/**
 * @param {Components} components
 * @param {string} kind
 * @param {number} count
 */
function reward(components, kind, count) {
  if (kind in components.demand_tiles) return `, and ${kind} for every quarter`;
  if (count) return ` and ${counted(count, kind.slice(0, -1))}`;
  return { plus: " and a +2 marker", cards: " and two cards" }[kind] ?? "";
}

/**
 * @param {Components} components
 * @param {Schemas["TrajanConstructionTile"]} id
 * @returns {Tile}
 */
export function constructionTile({ construction_tiles, construction }, id) {
  const { type, points } = construction_tiles[id];
  const action = construction.free_action[type];
  const sets = Object.entries(construction.set_points).map(
    ([n, worth]) => `a set of ${n} scores ${worth}`,
  );
  return {
    art: s(
      `g.face.tinted.${action}-tone`,
      {},
      box("rect.rim", 46, 42),
      icon(type, [-6, -3, 24]),
      write(points, [14, 10, 17], "numeral"),
    ),
    label: `${titled(type)}, ${counted(points, "point")}`,
    note: `Your first gives a free ${action} action. At the end, ${listed(sets)}.`,
  };
}

/**
 * @param {Components} components
 * @param {Schemas["TrajanBonus"]} bonus
 * @returns {Tile}
 */
export function bonusTile(components, { tile, side }) {
  const face = components.bonus_tiles[tile];
  const emblems = face.goods ?? [tile];
  const what = {
    displayed_cards: `for each card of ${face.goods?.join(" or ")} in your display`,
    holding_forum_tile: `if you still hold a ${face.tile} forum tile`,
    workers_on_sites: "for each of your workers on a site",
    legionnaires_in_provinces: "for each of your legionnaires in a province",
    yellow_bonus_tiles: "for each of your yellow bonus tiles",
  }[face.counts];
  const worth = `${face[side] === 0.5 ? "½" : face[side]}${face.tile ? "" : " each"}`;
  return {
    art: s(
      `g.face.bonus.${side}-side`,
      {},
      s("path.rim", { d: "M-17-21h34l7 7v28l-7 7h-34l-7-7v-28z" }),
      emblems.map((id, index) => icon(id, [spread(index, emblems.length, 20), -6, 18])),
      write(worth, [0, 12, 11], "bold"),
    ),
    label: `Bonus tile: ${face.goods ? listed(face.goods) : spaced(tile)}, ${side} side`,
    note: `At the end, ${counted(face[side], "point")} ${what}.`,
  };
}
