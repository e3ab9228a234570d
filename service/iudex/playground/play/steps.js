/** The tables between two views, made by following the events from one to the other. */

/** @import { GameEvent, View } from "../api.js" */
/** @import { Board } from "../games/index.js" */
/** @import { Scene } from "./scene.js" */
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

/**
 * Shows those steps at the chosen pace.
 * @param {Board} board
 * @param {View} before
 * @param {View} after
 * @param {AbortSignal} signal
 * @param {(step: Pick<Scene, "view" | "news" | "phase" | "pause">) => void} show
 */
export async function showSteps(board, before, after, signal, show) {
  for (const { view, news, beats, pause } of stepsBetween(board, before, after)) {
    if (pause && pace.pauses) {
      show({ view, news, phase: "asking", pause });
      await pace.pause(signal);
    } else if (beats && pace.beat) {
      show({ view, news, phase: "watching" });
      await pace.rest(beats, signal);
    }
  }
}
