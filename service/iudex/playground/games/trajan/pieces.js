/** Markers, cards and the seats' figures. */

/** @import { Schemas } from "../../api.js" */
import { s } from "../../dom.js";
import { at, box, write } from "../../drawing.js";
import { token } from "../../seats.js";
import { signed } from "../../words.js";
import { caption } from "../fittings.js";
import { icon } from "./icons.js";
import { label } from "./words.js";

/**
 * Each colour has a shape of its own.
 * @type {Record<Schemas["TrajanColour"], string>}
 */
const MARKERS = {
  yellow: "M0-10L8.7-5V5L0 10-8.7 5V-5z",
  orange: "M0-10L10.5 8.5h-21z",
  green: "M-8-8H8V8H-8z",
  white: "M-3.6-9.5h7.2v5.9h5.9v7.2H3.6v5.9h-7.2V3.6h-5.9v-7.2h5.9z",
  pink: "M0 9.5C-16-2-7-14 0-5.5 7-14 16-2 0 9.5z",
  blue: "M0-11L9.5 0 0 11-9.5 0z",
};

/** @param {Schemas["TrajanColour"]} colour */
export const marker = (colour) => s(`path.marker.${colour}`, { d: MARKERS[colour] });

/** @param {number} seat */
export const leader = (seat) => token(seat, "M-8 13V-10H12L8-1.5 12 7H-6v6z");

/** @param {number} seat */
export const legionnaire = (seat) => token(seat, "M-8-9H8V2C8 6 4 9 0 11-4 9-8 6-8 2z");

/** @param {number} seat */
export const worker = (seat) => token(seat, "M0-11L9-4V8H-9V-4z");

/**
 * Seen from the side, so that each in a stack shows its initial.
 * @param {number} seat
 */
export const disc = (seat) => token(seat, "M-8-6H8q4 0 4 6T8 6H-8q-4 0-4-6t4-6z");

/** @param {Schemas["TrajanGood"]} good */
export function card(good) {
  return s(
    `g.face.card.${good}`,
    {},
    box("rect.rim", 42, 58),
    s("circle.wash", { cy: -7, r: 17 }),
    icon(good, [0, -7, 23]),
    caption(label("good", good), [0, 19, 9], 39),
  );
}

/** @param {number} count */
export function cardBack(count) {
  return s(
    "g.card-back",
    {},
    box("rect.rim", 42, 58),
    box("rect.inlay", 34, 50, 3),
    icon("seaport", [0, -7, 21]),
    write(count, [0, 15, 10]),
  );
}

/**
 * A place with nothing on it.
 * @param {number} width
 * @param {number} height
 */
export const vacancy = (width, height) => box("rect.rim.vacancy", width, height);

/**
 * How many there are of a piece, on its corner.
 * @param {number} count
 * @param {number[]} place
 */
export function multiple(count, place) {
  return (
    count > 1 && at(place, s("g.multiple", {}, s("circle", { r: 8 }), write(count, [0, 0, 11])))
  );
}

/**
 * The sign of a choice that can complete a Trajan tile.
 * @param {number[]} place
 */
export function star(place) {
  return at(place, s("g.gain.star", {}, s("circle", { r: 12 }), icon("points", [0, -0.5, 15])));
}

/**
 * What a preview says of a choice.
 * @param {string} text
 * @param {number[]} place
 */
export function promise(text, place) {
  return at(place, s("g.gain", {}, box("rect", 26, 15, 7), write(text, [0, 0, 11])));
}

/**
 * @param {number | undefined} points
 * @param {number[]} place
 */
export const gain = (points, place) => !!points && promise(signed(points), place);
