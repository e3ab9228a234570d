/** Small helpers for SVG. Pieces are drawn around the origin, and put in place with `at`. */

/** @import { Child } from "./dom.js" */
import { s } from "./dom.js";

/**
 * @param {number[]} place x, y and optionally a scale.
 * @param {Child[]} children
 */
export function at([x, y, scale = 1], ...children) {
  return s("g", { transform: `translate(${x} ${y}) scale(${scale})` }, ...children);
}

/**
 * A drawing that can stand among HTML. Its size is in rem, so it grows with the page.
 * @param {number} width
 * @param {number} height
 * @param {Child[]} children
 */
export function picture(width, height, ...children) {
  const viewBox = `${-width / 2} ${-height / 2} ${width} ${height}`;
  const drawing = s("svg.picture", { viewBox }, ...children);
  drawing.style.setProperty("--width", `${width / 16}rem`);
  return drawing;
}

/**
 * @param {string} name As for `s`.
 * @param {number} width
 * @param {number} height
 * @param {number} [rx]
 */
export function box(name, width, height, rx = 5) {
  return s(name, { x: -width / 2, y: -height / 2, width, height, rx });
}

/**
 * Text, centred on a point. The space after it is not drawn, and parts it from the next when read.
 * @param {string | number} text
 * @param {number[]} place x, y and the size of the letters.
 * @param {string} [kind] A class.
 */
export function write(text, [x, y, size], kind) {
  return s("text", { x, y: y + size * 0.35, "font-size": size, class: kind }, `${text} `);
}

/**
 * A line drawing, from a path on a grid of 24 by 24.
 * @param {string} path
 * @param {number[]} place x, y and size.
 */
export function lineArt(path, [x, y, size]) {
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})`;
  return s("path.line-art", { d: path, transform });
}

/**
 * @param {number} radius
 * @param {number} turns Clockwise from the top; 1 is the whole circle.
 */
export function polar(radius, turns) {
  const angle = turns * 2 * Math.PI;
  return [radius * Math.sin(angle), -radius * Math.cos(angle)];
}

/**
 * Marks a piece, so that it is seen to arrive when the last drawing had none of that name.
 * @param {string} name
 * @param {Child[]} children
 */
export function piece(name, ...children) {
  return s("g", { "data-piece": name }, ...children);
}

/**
 * The offset of one of several things in a centred row.
 * @param {number} index
 * @param {number} count
 * @param {number} step
 */
export const spread = (index, count, step) => (index - (count - 1) / 2) * step;

/** @param {number} count */
export const range = (count) => Array.from({ length: count }, (_, index) => index);
