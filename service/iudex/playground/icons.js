/** The small drawings on the page's own buttons. */

import { h } from "./dom.js";
import { lineArt, picture } from "./drawing.js";

const ICONS = {
  undo: "M8 4L3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4",
  pace: "M12 3a9 9 0 1 0 .01 0zM12 7v5l4 3",
  help: "M12 3a9 9 0 1 0 .01 0zM9 10a3 3 0 1 1 3 3v1M12 17v.1",
  save: "M12 3v12M7 10l5 5 5-5M4 17v4h16v-4",
  load: "M12 15V3M7 8l5-5 5 5M4 17v4h16v-4",
  new: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM17 14v6M14 17h6",
  language: "M12 3a9 9 0 1 0 .01 0zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18z",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6M14 11v6",
  key: "M7.5 12a4.5 4.5 0 1 0 .01 0zM11 13l9-9M17 7l3 3M14 10l2 2",
};

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
  h("span.icon", { "aria-hidden": "true" }, picture(20, 20, lineArt(ICONS[name], [0, 0, 20])));
