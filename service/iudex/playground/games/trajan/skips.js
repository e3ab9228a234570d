/** What a skip declined, which its own event does not say. */

/** @import { Schemas } from "../../api.js" */

/** @type {Schemas["TrajanAction"]["type"][]} These come between the actions of the six trays. */
const IN_BETWEEN = ["drop", "place_plus_two", "discard", "use_extra"];

/**
 * The latest action that the events granted and that has had no answer, or else an extra one.
 * @param {Schemas["TrajanEvent"][]} events
 * @param {number} index The skip's.
 * @returns {Schemas["TrajanDecision"]}
 */
export function skipped(events, index) {
  const earlier = events.slice(0, index);
  /** @type {Schemas["TrajanTray"][]} */
  const due = [];
  for (const event of earlier.slice(earlier.findLastIndex((e) => e.type === "markers_lifted"))) {
    if (event.type === "markers_lifted") due.push(event.target);
    if (event.type === "free_action_granted") due.push(event.tray);
    if (event.type === "extra_action_granted") due.push(...Array(event.times).fill(event.tray));
    if (event.type === "acted" && event.action && !IN_BETWEEN.includes(event.action.type))
      due.pop();
  }
  return due.at(-1) ?? "extra_action";
}
