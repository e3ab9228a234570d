/** One player's entries for Trajan's final tally: their form, and what they mean to the API. */

/** @import { Schemas } from "../api.js" */
/** @import { Child } from "../dom.js" */
/** @import { Components } from "../games/trajan/index.js" */
import { h } from "../dom.js";
import { picture } from "../drawing.js";
import { icon } from "../games/trajan/icons.js";
import { bonusTile, forumTile } from "../games/trajan/tiles.js";
import { label } from "../games/trajan/words.js";
import { nameOf } from "../seats.js";
import { stepper, tidyName, toggle } from "./fields.js";
import { T } from "./words.js";

/**
 * @typedef {object} Sheet
 * @property {string | null} name
 * @property {Record<string, number>} counts By a field of the request, or a field and an id.
 * @property {Schemas["TrajanBonus"][]} bonuses
 */

const LEFT_OVER = ["hand_cards", "camp_workers", "camp_legionnaires", "unfinished_trajan_tiles"];
const ON_THE_BOARD = /** @type {const} */ (["site_workers", "province_legionnaires"]);
/** @type {Schemas["TrajanForumTile"][]} */
const WILDCARDS = ["wild_construction", "wild_commodity", "wild_demand"];
/** @type {Schemas["TrajanBonus"]["side"][]} */
const SIDES = ["yellow", "grey"];

/** @param {string} key */
const spanOf = (key) => (key === "track" ? [-999, 999] : [0, 60]);

/**
 * A sheet from whatever was kept.
 * @param {Components} components
 * @param {unknown} kept
 * @returns {Sheet}
 */
export function sheetFrom(components, kept) {
  const { name, counts, bonuses } = Object(kept);
  const numbers = Object.entries(Object(counts)).filter(([key, count]) => {
    const [least, most] = spanOf(key);
    return Number.isInteger(count) && count >= least && count <= most;
  });
  const held = (Array.isArray(bonuses) ? bonuses : []).map(Object);
  return {
    name: tidyName(name),
    counts: Object.fromEntries(numbers),
    bonuses: held
      .filter(
        ({ tile, side }) => Object.hasOwn(components.bonus_tiles, tile) && SIDES.includes(side),
      )
      .map(({ tile, side }) => ({ tile, side })),
  };
}

/**
 * The pieces that are counted kind by kind. Goods and demands matter only on one's bonus tiles.
 * @param {Components} components
 * @param {Sheet} sheet
 */
function kinds(components, { bonuses }) {
  const faces = bonuses.map(({ tile }) => components.bonus_tiles[tile]);
  return {
    construction: Object.keys(components.construction.free_action),
    display: faces.flatMap(({ goods }) => goods ?? []),
    forum_tiles: [...faces.flatMap(({ tile }) => tile ?? []), ...WILDCARDS],
  };
}

/**
 * @param {Components} components
 * @param {Sheet} sheet
 */
export function seatOf(components, sheet) {
  /** @param {string} key */
  const count = (key) => sheet.counts[key] ?? 0;
  const numbers = ["track", ...LEFT_OVER, ...ON_THE_BOARD].map((field) => [field, count(field)]);
  const lists = Object.entries(kinds(components, sheet)).map(([field, ids]) => [
    field,
    ids.flatMap((id) => Array(count(`${field}:${id}`)).fill(id)),
  ]);
  return { ...Object.fromEntries([...numbers, ...lists]), bonus_tiles: sheet.bonuses };
}

/**
 * What the form calls a field of the request.
 * @param {string} field
 */
export function fieldName(field) {
  const { track, site_workers, province_legionnaires, construction, display } = T;
  const tiles = { forum_tiles: T.forumTiles, bonus_tiles: T.bonusTiles };
  /** @type {Record<string, string>} */
  const own = { track, site_workers, province_legionnaires, construction, display, ...tiles };
  return own[field] ?? label("score_category", field);
}

/** @type {Record<string, string>} The kind of label for the pieces in each list of the request. */
const PIECES = {
  construction: "construction_type",
  display: "good",
  forum_tiles: "forum_tile",
  bonus_tiles: "bonus_tile",
};

/**
 * Names what there is too much of, and its limit.
 * @param {Components} components
 * @param {Schemas["Fault"]} fault
 */
export function excessIn({ tokens_per_player }, { pointer, most, piece, detail }) {
  const [, , seat, field] = pointer.split("/");
  if (typeof most !== "number") return detail;
  if (piece) return T.boxHolds(label(PIECES[field], String(piece)), most);
  if (field === "display" || field === "hand_cards") return T.boxHolds(T.allCards, most);
  const what = most === tokens_per_player ? T.allTokens : fieldName(field);
  return T.playerHolds(what, nameOf(Number(seat)), most);
}

/**
 * @param {Components} components
 * @param {Sheet} sheet Is kept up to date.
 * @param {{ changed: (key: string) => void, redraw: (key: string) => void }} page
 *   Each is told which control was used.
 */
export function sheetForm(components, sheet, { changed, redraw }) {
  /**
   * @param {string} key
   * @param {string} name
   * @param {Child} [art]
   */
  const counter = (key, name, art) =>
    stepper({ key, name, art, span: spanOf(key) }, sheet.counts[key] ?? 0, (count) => {
      sheet.counts[key] = count;
      changed(key);
    });
  /** @param {string} field */
  const plain = (field) => counter(field, fieldName(field));
  /** @param {string} id */
  const sign = (id) => picture(32, 32, icon(id, [0, 0, 24]));
  const { construction, display, forum_tiles } = kinds(components, sheet);
  const tiles = Object.keys(components.bonus_tiles).map((tile) =>
    bonusButton(components, sheet, /** @type {Schemas["TrajanBonusTile"]} */ (tile), redraw),
  );
  return [
    group(T.onTheBoard, ["track", ...ON_THE_BOARD].map(plain)),
    group(T.leftOver, LEFT_OVER.map(plain)),
    group(
      T.construction,
      construction.map((id) =>
        counter(`construction:${id}`, label("construction_type", id), sign(id)),
      ),
    ),
    group(T.bonusTiles, [h("small", {}, T.bonusHow), h("div.bonus-tiles", {}, tiles)]),
    display.length > 0 &&
      group(T.display, [
        h("small", {}, T.displayHow),
        ...display.map((id) => counter(`display:${id}`, label("good", id), sign(id))),
      ]),
    group(
      T.forumTiles,
      forum_tiles.map((id) => {
        const { art, label: name } = forumTile(id);
        return counter(`forum_tiles:${id}`, name, picture(44, 44, art));
      }),
    ),
  ];
}

/**
 * @param {string} legend
 * @param {Child} fields
 */
export const group = (legend, fields) => h("fieldset.panel", {}, h("legend", {}, legend), fields);

/**
 * Each tap turns the tile: to its yellow side, to its grey one, and away.
 * @param {Components} components
 * @param {Sheet} sheet
 * @param {Schemas["TrajanBonusTile"]} tile
 * @param {(key: string) => void} redraw
 */
function bonusButton(components, sheet, tile, redraw) {
  const side = sheet.bonuses.find((bonus) => bonus.tile === tile)?.side;
  const turn = () => {
    const next = SIDES.at(side ? SIDES.indexOf(side) + 1 : 0);
    sheet.bonuses = sheet.bonuses.filter((bonus) => bonus.tile !== tile);
    if (next) sheet.bonuses.push({ tile, side: next });
    redraw(`bonus:${tile}`);
  };
  const { art } = bonusTile(components, { tile, side: side ?? "yellow" });
  return toggle(
    `bonus:${tile}`,
    Boolean(side),
    turn,
    h("span", { "aria-hidden": "true" }, picture(52, 46, art)),
    h("span", {}, label("bonus_tile", tile), side && h("b", {}, label("bonus_side", side))),
  );
}
