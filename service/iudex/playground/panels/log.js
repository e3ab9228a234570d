/** The game so far, in the service's words. */

/** @import { Game, GameEvent } from "../api.js" */
import { byId, fill, h } from "../dom.js";
import { boardOf } from "../games/index.js";
import { labelsOf } from "../labels.js";
import { T } from "../phrases/index.js";
import { nameOf, told } from "../seats.js";

const list = byId("log");
/** @type {GameEvent[]} */
let shown = [];

/**
 * What the log says of one event, if anything.
 * @param {Game} game
 * @param {GameEvent[]} events
 * @param {number} index
 */
export function entryOf(game, events, index) {
  const { unlogged, skipped } = boardOf(game);
  const event = events[index];
  if (skipped && event.type === "acted" && event.action?.type === "skip") {
    const what = labelsOf(game.id)("decision", skipped(events, index));
    return told({ ...event, text: T.skips(nameOf(event.seat), what) });
  }
  return !unlogged.includes(event.type) && told(event);
}

/**
 * @param {Game} game
 * @param {GameEvent[]} events
 */
export function showLog(game, events) {
  // After an undo, or for another viewer, the events are other objects.
  const continues = shown.length > 0 && events[shown.length - 1] === shown.at(-1);
  const following = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
  if (!continues) fill(list);
  for (let index = continues ? shown.length : 0; index < events.length; index++) {
    const [chapter, entry] = [boardOf(game).chapter(events[index]), entryOf(game, events, index)];
    if (chapter) list.append(h("li.chapter", {}, chapter));
    if (entry) list.append(h("li", { "data-type": events[index].type }, entry));
  }
  shown = events;
  if (following || !continues) list.scrollTop = list.scrollHeight;
}
