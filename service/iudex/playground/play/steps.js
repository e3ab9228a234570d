/** The tables between two views, made by following the events from one to the other. */

/** @import { GameEvent, View } from "../api.js" */
/** @import { Board } from "../games/index.js" */
/** @import { Scene } from "./scene.js" */
import { inTab } from "../kept/storage.js";
import { pace } from "./pace.js";

/**
 * @param {Board} board
 * @param {View} before
 * @param {View} after
 * @returns {{ view: View, news: GameEvent[], beats: number, pause: string | false }[]}
 */
export function stepsBetween({ follow, pauses }, before, after) {
  const table = follow ? structuredClone(before.table) : after.table;
  const scores = structuredClone(before.scores);
  const status = { finished: false, to_act: [], winners: [] };
  const steps = [];
  let told = before.events.length;
  for (let index = told; index < after.events.length; index++) {
    const event = after.events[index];
    if (event.type === "scored") scores[event.seat].points += event.points;
    const beats = follow?.(table, event) ?? 0;
    const pause = pauses?.(event) ?? false;
    if (!beats && !pause) continue;
    const events = after.events.slice(0, index + 1);
    const shown = structuredClone({ table, scores, projected_scores: scores });
    const view = { ...shown, seat: before.seat, status, legal_actions: [], events };
    steps.push({ view: /** @type {View} */ (view), news: events.slice(told), beats, pause });
    told = events.length;
  }
  return steps;
}

/** @typedef {(step: Pick<Scene, "view" | "news" | "phase" | "pause">) => void} Show */

/**
 * Shows those steps at the chosen pace.
 * @param {Board} board
 * @param {View} before
 * @param {View} after
 * @param {AbortSignal} signal
 * @param {Show} show
 */
export async function showSteps(board, before, after, signal, show) {
  const steps = stepsBetween(board, before, after);
  for (const [index, { view, news, beats, pause }] of steps.entries()) {
    const unread = steps.slice(index).find((step) => step.pause);
    if (unread) inTab.keep("unread", { event: unread.view.events.length - 1 });
    if (pause && pace.pauses) {
      show({ view, news, phase: "asking", pause });
      await pace.pause(signal);
    } else if (beats && pace.beat) {
      show({ view, news, phase: "watching" });
      await pace.rest(beats, signal);
    }
    inTab.forget("unread");
  }
}

/**
 * Pauses again at a result that this tab had not got past, as before a reload.
 * @param {Board} board
 * @param {View} view
 * @param {AbortSignal} signal
 * @param {Show} show
 */
export async function showUnread(board, view, signal, show) {
  const index = inTab.value("unread")?.event;
  if (!view.events[index] || !board.pauses?.(view.events[index])) return;
  const scores = structuredClone(view.scores);
  for (const event of view.events.slice(index)) {
    if (event.type === "scored") scores[event.seat].points -= event.points;
  }
  const before = /** @type {View} */ ({ ...view, scores, events: view.events.slice(0, index) });
  // The table of that moment is not to be had, so the present one stands in for it.
  await showSteps({ ...board, follow: undefined }, before, view, signal, show);
}
