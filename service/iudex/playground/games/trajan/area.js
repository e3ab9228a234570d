/** What the six places of the city have in common. */

/** @import { Schemas } from "../../api.js" */
/** @import { Child } from "../../dom.js" */
/** @import { Stage } from "./index.js" */
import { h } from "../../dom.js";
import { picture } from "../../drawing.js";
import { icon } from "./icons.js";
import { label } from "./words.js";

/**
 * @param {Stage} stage
 * @param {Schemas["TrajanTray"]} tray The action that takes place here.
 * @param {Child} extras For the heading's line.
 * @param {Child[]} content
 */
export function area(stage, tray, extras, ...content) {
  const active = stage.view.status.to_act.some(({ decision }) => decision === tray);
  const name = label("tray", tray);
  return h(
    `section.area.at-${tray}.${tray}-tone`,
    { class: active && "active", "aria-label": name, "data-part": tray },
    h("header", {}, h("h3", {}, picture(18, 18, icon(tray, [0, 0, 17])), name), extras),
    ...content,
  );
}

/**
 * A button for an action that has no place of its own on the board.
 * @param {Stage} stage
 * @param {"recruit_legionnaire" | "deploy_legionnaire" | "recruit_worker"} type
 * @param {string} word
 */
export function order(stage, type, word) {
  const pill = h("div.pill", {}, word);
  return stage.control(pill, { key: type, label: label("action", type), action: { type } });
}
