/** Single values as things on a table: chips, cards, dice, numbers and seats. */

/** @import { Game, Of } from "../../api.js" */
import { h, s } from "../../dom.js";
import { box, picture, range } from "../../drawing.js";
import { labelsOf } from "../../labels.js";
import { nameOf } from "../../seats.js";
import { figure } from "../../words.js";
import { nameplate } from "../fittings.js";
import { T } from "./words.js";

/** @typedef {Of<string, "FieldShape">} Shape */

const MAX_BACKS = 5;
/** The pips of each face, as places from 0 to 8 on a grid of three by three. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];
// In degrees: ids that follow each other get hues far apart, however many there are.
const GOLDEN_ANGLE = 137.5;

/**
 * A hidden field has no label of its own, so its name is spelt out as the API would.
 * @param {Game} game
 * @param {string} name
 */
export function fieldName(game, name) {
  const label = labelsOf(game.id)("field", name).replaceAll("_", " ");
  return label.charAt(0).toUpperCase() + label.slice(1);
}

/**
 * @param {Game} game
 * @param {Shape} shape
 * @param {unknown} value A number, a text, a flag or null.
 */
export function wordsFor(game, shape, value) {
  if (typeof value === "boolean") return value ? T.yes : T.no;
  if (typeof value === "number") return shape.seat ? nameOf(value) : figure(value);
  if (value === null) return T.none;
  return shape.text ? String(value) : labelsOf(game.id)("piece", String(value));
}

/**
 * @param {Game} game
 * @param {Shape} shape
 * @param {unknown} value A number, a text or a flag.
 * @param {boolean} listed Whether it is one of several, which makes a number a piece.
 */
export function piece(game, shape, value, listed) {
  const words = wordsFor(game, shape, value);
  if (typeof value === "number") {
    if (shape.seat) return nameplate(value);
    if (shape.pieces === "dice" && PIPS[value - 1]) return die(value);
    if (!shape.pieces) return h("b.number", { class: listed && "listed" }, words);
  }
  if (typeof value === "boolean") return h("b.flag", { class: value && "set" }, words);
  if (shape.text) return h("bdi.text", {}, words);
  const chip = h(shape.pieces === "cards" ? "b.chip.card" : "b.chip", {}, words);
  const index = Object.keys(game.labels.piece ?? {}).indexOf(String(value));
  const named = index >= 0 && CSS.supports("color", String(value));
  const hue = 25 + GOLDEN_ANGLE * (index < 0 ? Number(value) || 0 : index);
  chip.style.setProperty("--colour", named ? String(value) : `oklch(62% 0.17 ${hue})`);
  return chip;
}

/** @param {number} face */
function die(face) {
  const pips = [...PIPS[face - 1]]
    .map(Number)
    .map((place) =>
      s("circle", { cx: ((place % 3) - 1) * 10, cy: (Math.floor(place / 3) - 1) * 10, r: 3.6 }),
    );
  const art = picture(42, 42, box("rect", 40, 40, 8), pips);
  return h("span.die", { role: "img", "aria-label": String(face) }, art);
}

/** @param {Shape} shape */
export function nothing(shape) {
  const props = { role: "img", "aria-label": T.none };
  return shape.pieces ? h(`span.space.${shape.pieces}`, props) : h("span.nothing", props, "–");
}

/**
 * @param {number | null} count Null where not even that is known.
 * @param {Shape} shape
 */
export function faceDown(count, shape) {
  if (count === 0) return nothing(shape);
  const backs = range(Math.min(count ?? 1, MAX_BACKS)).map(() => h("i", {}, "?"));
  const props = { role: "img", "aria-label": count === null ? T.hidden : T.faceDown(count) };
  const number = count !== null && h("b", {}, `× ${count}`);
  return h(`span.face-down.${shape.pieces ?? "secret"}`, props, backs, number);
}
