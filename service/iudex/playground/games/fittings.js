/** What the boards use to fit words of any length into their places. */

/** @import { Stage } from "../play/stage.js" */
import { h } from "../dom.js";
import { write } from "../drawing.js";
import { badge, nameOf } from "../seats.js";

// The width of an average letter in a wide typeface, as a share of its size.
const LETTER = 0.6;

/**
 * Text on a piece, made smaller where a language needs more room than there is.
 * @param {string} text
 * @param {number[]} place x, y and the size of the letters.
 * @param {number} room
 * @param {string} [kind] A class.
 */
export function caption(text, [x, y, size], room, kind) {
  return write(text, [x, y, Math.min(size, room / (LETTER * text.length))], kind);
}

/**
 * A seat's piece and name.
 * @param {number} seat
 */
export const nameplate = (seat) => h("span.nameplate", {}, badge(seat), h("bdi", {}, nameOf(seat)));

/**
 * @param {Pick<Stage, "roleOf">} stage
 * @param {number} seat
 */
export const seatHeading = (stage, seat) =>
  h("h3.seat-heading", {}, nameplate(seat), h("small", {}, stage.roleOf(seat)));

/**
 * One text from the sentences that apply.
 * @param {(string | false | null | undefined)[]} sentences
 */
export const prose = (...sentences) => sentences.filter(Boolean).join(" ");
