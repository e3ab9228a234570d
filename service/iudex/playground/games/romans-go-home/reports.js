/** What the events say of this round's battles. */

/** @import { Schemas } from "../../api.js" */

/**
 * @typedef {object} Report
 * @property {number[]} [totals] By seat, once they are counted.
 * @property {number} [winner]
 * @property {number} [fort] The one that was captured or discarded.
 */

/**
 * @param {Schemas["RomansGoHomeEvent"][]} events
 * @returns {Report[]} By position.
 */
export function battlesOf(events) {
  /** @type {Report[]} */
  const reports = [];
  for (const event of events.slice(events.findLastIndex(({ type }) => type === "round_started"))) {
    const report = reports[reports.length - 1];
    if (event.type === "battle_started") reports.push({});
    if (event.type === "totals_counted") report.totals = event.totals.map(({ total }) => total);
    if (event.type === "battle_won") report.winner = event.seat;
    if (event.type === "fort_captured" || event.type === "fort_discarded") report.fort = event.fort;
  }
  return reports;
}
