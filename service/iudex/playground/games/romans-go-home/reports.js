/** What the events say of a round's battles. */

/** @import { Schemas } from "../../api.js" */
/** @typedef {Schemas["RomansGoHomeEvent"]} GameEvent */

/**
 * @typedef {object} Report
 * @property {number} position
 * @property {string[]} story What happened and why, in the service's words.
 * @property {Schemas["RomansGoHomeIdlePower"][]} idle Fresh cards whose power cannot act.
 * @property {Schemas["RomansGoHomeCardSeducedEvent"]} [seduction]
 * @property {number[]} [totals] By seat, once they are counted.
 * @property {number} [winner]
 * @property {number} [fort] The one that was captured or discarded.
 * @property {boolean} [dispersed] Whether cards have left since the totals were counted.
 */

/** @type {GameEvent["type"][]} Those that a battle's story can do without. */
const UNTOLD = ["acted", "battle_started", "battle_won", "scored", "sword_acted"];

/**
 * @param {GameEvent[]} events
 * @param {number} round
 * @returns {Report[]} By position.
 */
export function battlesOf(events, round) {
  /** @type {Report[]} */
  const reports = [];
  const start = events.findIndex((e) => e.type === "round_started" && e.round === round);
  for (const event of start < 0 ? [] : events.slice(start)) {
    if (event.type === "round_ended" || event.type === "game_ended") break;
    if (event.type === "battle_started") {
      reports.push({ position: event.position, story: [], idle: [] });
    }
    const report = reports.at(-1);
    if (report) note(report, event);
  }
  return reports;
}

/**
 * @param {Report} report
 * @param {GameEvent} event
 */
function note(report, event) {
  const tidying = event.type === "cards_discarded" && event.cause === "round_end";
  if (event.text && !tidying && !UNTOLD.includes(event.type)) report.story.push(event.text);
  switch (event.type) {
    case "card_seduced":
      report.seduction = event;
      break;
    case "totals_counted":
      report.totals = event.totals.map(({ total }) => total);
      report.idle = event.idle ?? [];
      break;
    case "battle_won":
      report.winner = event.seat;
      break;
    case "fort_captured":
    case "fort_discarded":
      report.fort = event.fort;
      break;
    case "cards_discarded":
      report.dispersed = report.totals !== undefined;
  }
}

/**
 * What a skip declined, which shows in what follows it.
 * @param {GameEvent[]} events
 * @param {number} index The skip's.
 * @returns {Schemas["RomansGoHomeDecision"]}
 */
export function skipped(events, index) {
  const next = events[index + 1].type;
  if (next === "sword_acted") return "reorder";
  return next === "collector_acted" || next === "totals_counted" ? "seduce" : "keep_axe";
}
