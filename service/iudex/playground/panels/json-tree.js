/** JSON that unfolds on demand. What is folded is not in the page, so no secret shows by chance. */

import { h } from "../dom.js";
import { T } from "../phrases/index.js";

/**
 * @param {unknown} value An object or a list.
 * @param {string[]} spelled The fields to write out in one line.
 * @returns {HTMLElement}
 */
export function fields(value, spelled) {
  const rows = Object.entries(value ?? {}).map(([name, field]) => {
    const label = h("span.field", {}, `${name}: `);
    if (typeof field !== "object" || field === null || spelled.includes(name)) {
      return h("div", {}, label, JSON.stringify(field, null, 1).replace(/\n */g, " "));
    }
    const size = Object.keys(field).length;
    const gist = Array.isArray(field) ? `[${T.calls.items(size)}]` : `{${T.calls.fields(size)}}`;
    const fold = h("details", {}, h("summary", {}, label, h("i", {}, gist)));
    fold.addEventListener("toggle", () => fold.append(fields(field, [])), { once: true });
    return fold;
  });
  return h("div.json", {}, rows);
}
