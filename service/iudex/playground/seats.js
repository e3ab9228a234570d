/** How seats are told apart: by a name and its initial as well as by a colour. */

import { h, s } from "./dom.js";
import { picture, write } from "./drawing.js";
import { inLanguage } from "./language.js";

export const USUAL_NAMES = inLanguage({
  en: ["Eagle", "Wolf", "Boar", "Stag", "Fox", "Lynx", "Otter", "Raven", "Hare", "Mole"],
  de: ["Adler", "Wolf", "Eber", "Hirsch", "Fuchs", "Luchs", "Otter", "Rabe", "Dachs", "Marder"],
});

let names = USUAL_NAMES;
let initials = initialsOf(names);

/** @param {(string | null)[]} chosen By seat. The others keep their usual names. */
export function nameSeats(chosen) {
  names = USUAL_NAMES.map((usual, seat) => chosen[seat] ?? usual);
  initials = initialsOf(names);
}

/**
 * The service takes no more names than a game has seats.
 * @param {import("./api.js").Game} game
 * @param {string[]} [all]
 */
export const namesFor = (game, all = USUAL_NAMES) => all.slice(0, Math.max(...game.players));

/** @param {number} seat */
export const nameOf = (seat) => names[seat];

/**
 * Where names begin alike, the later ones take a letter that is still free.
 * @param {string[]} all
 */
function initialsOf(all) {
  /** @type {string[]} */
  const taken = [];
  for (const name of all) {
    const letters = `${name.toUpperCase()}ABCDEFGHIJ`.match(/[\p{L}\p{N}]/gu) ?? [];
    taken.push(letters.filter((letter) => !taken.includes(letter))[0]);
  }
  return taken;
}

/**
 * A seat's playing piece.
 * @param {number} seat
 * @param {string} [outline] A path about 20 across. By default a disc.
 */
export function token(seat, outline) {
  const body = outline ? s("path", { d: outline }) : s("circle", { r: 9 });
  return s(`g.token.seat-${seat}`, {}, body, write(initials[seat], [0, 0, 11]));
}

/** @param {number} seat */
export function badge(seat) {
  return h("span.badge", { "aria-hidden": "true" }, picture(20, 20, token(seat)));
}

/**
 * An event in the service's words. Where they begin with its seat's name, that is in its colour.
 * @param {import("./api.js").GameEvent} event
 */
export function told(event) {
  const text = event.text ?? "";
  const seat = "seat" in event ? event.seat : null;
  if (seat === null || !text.startsWith(names[seat])) return [text];
  return [h(`b.name.seat-${seat}`, {}, names[seat]), text.slice(names[seat].length)];
}
