/** The game so far, in the service's words. */

/** @import { GameEvent } from "../api.js" */
/** @import { Board } from "../games/index.js" */
import { byId, fill, h } from "../dom.js";
import { told } from "../seats.js";

const list = byId("log");
/** @type {GameEvent[]} */
let shown = [];

/**
 * @param {Board} board
 * @param {GameEvent} event
 */
export function isLogged(board, event) {
  // Any other action is told by the events that follow it.
  if (event.type === "acted") return event.action?.type === "skip";
  return !board.unlogged.includes(event.type);
}

/**
 * @param {Board} board
 * @param {GameEvent[]} events
 */
export function showLog(board, events) {
  // After an undo, or for another viewer, the events are other objects.
  const continues = shown.length > 0 && events[shown.length - 1] === shown.at(-1);
  const following = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
  if (!continues) fill(list);
  for (const event of events.slice(continues ? shown.length : 0)) {
    const chapter = board.chapter(event);
    if (chapter) list.append(h("li.chapter", {}, chapter));
    if (isLogged(board, event)) {
      list.append(h("li", { "data-type": event.type }, told(event)));
    }
  }
  shown = events;
  if (following || !continues) list.scrollTop = list.scrollHeight;
}
