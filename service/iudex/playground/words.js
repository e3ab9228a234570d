/** Numbers and lists as people read them. */

import { inLanguage, language } from "./language.js";

/** @param {number} number */
export const figure = (number) => String(number).replace("-", "−");

/** @param {number} number */
export const signed = (number) => (number > 0 ? `+${number}` : figure(number));

/**
 * @param {number} count
 * @param {string} one
 * @param {string} [many]
 */
export const counted = (count, one, many = `${one}s`) =>
  `${figure(count)} ${Math.abs(count) === 1 ? one : many}`;

const LIST = new Intl.ListFormat(language === "en" ? "en-GB" : language);

/** @param {string[]} words */
export const listed = (words) => LIST.format(words) || inLanguage({ en: "none", de: "keine" });

/**
 * Each kind in a list, with how often it is there.
 * @template T
 * @param {T[]} items
 * @returns {[T, number][]}
 */
export function tally(items) {
  return [...new Set(items)].map((kind) => [kind, items.filter((item) => item === kind).length]);
}

/**
 * A name for each item that tells equal ones apart: "fish:0", "fish:1", "oil:0".
 * @param {(string | number)[]} items
 */
export function numbered(items) {
  return items.map(
    (item, index) => `${item}:${items.slice(0, index).filter((other) => other === item).length}`,
  );
}
