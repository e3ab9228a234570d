/** How seats are told apart: by a name and its initial as well as by a colour. */

import { h, s } from "./dom.js";
import { picture, write } from "./drawing.js";
import { inLanguage } from "./language.js";

const NAMES = inLanguage({
  en: ["Eagle", "Wolf", "Boar", "Stag"],
  de: ["Adler", "Wolf", "Eber", "Hirsch"],
});

/** @param {number} seat */
export const nameOf = (seat) => NAMES[seat];

/**
 * A seat's playing piece.
 * @param {number} seat
 * @param {string} [outline] A path about 20 across. By default a disc.
 */
export function token(seat, outline) {
  const body = outline ? s("path", { d: outline }) : s("circle", { r: 9 });
  return s(`g.token.seat-${seat}`, {}, body, write(nameOf(seat)[0], [0, 0, 11]));
}

/** @param {number} seat */
export function badge(seat) {
  return h("span.badge", { "aria-hidden": "true" }, picture(20, 20, token(seat)));
}

/**
 * The service's sentence, with names where it says "seat 0" or "seats 0 and 1".
 * @param {string} sentence
 */
export function named(sentence) {
  return sentence
    .split(/\b(seat [0-3]|seats [0-3](?:(?:, | and )[0-3])+)\b/i)
    .flatMap((part, index) => (index % 2 ? names(part.replace(/^\w+ /, "")) : [part]));
}

/** @param {string} numbers */
function names(numbers) {
  return numbers
    .split(/(\d)/)
    .map((part, index) => (index % 2 ? h(`b.name.seat-${part}`, {}, nameOf(Number(part))) : part));
}
