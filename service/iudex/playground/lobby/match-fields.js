/** The part of the lobby's form that only a match has. */

/** @import { Choices } from "./choices.js" */
import { h } from "../dom.js";
import { DAY, duration, HOUR, MINUTE } from "../panels/clock.js";
import { T } from "../phrases/index.js";
import { field, input, menu, nameField, textIn } from "./fields.js";

/**
 * @typedef {object} Terms
 * @property {string} [name] Its creator's.
 * @property {string} [title]
 * @property {number} [move_seconds]
 * @property {Choices["clock"]} [clock]
 * @property {boolean} random_seats
 */

const TIMES = [
  ...[10, 30],
  ...[1, 3, 10, 30].map((count) => count * MINUTE),
  ...[1, 4, 12].map((count) => count * HOUR),
  ...[1, 2, 3, 7, 14, 30].map((count) => count * DAY),
];

/** @param {Choices} choices Is kept up to date. */
export function matchFields(choices) {
  const name = nameField();
  const title = input({ name: "title", maxlength: 80, placeholder: T.lobby.optional }, () => {});
  const about = h("span");
  const showClock = () => {
    unit.hidden = !choices.moveSeconds;
    about.textContent = T.lobby.aboutClock[choices.moveSeconds ? choices.clock : "none"];
  };
  /** @type {[string, string][]} */
  const times = TIMES.map((seconds) => [String(seconds), duration(seconds)]);
  const chosen = String(choices.moveSeconds ?? "");
  const time = menu("move_seconds", [["", T.lobby.unlimited], ...times], chosen, (seconds) => {
    choices.moveSeconds = Number(seconds) || null;
    showClock();
  });
  const unit = menu("clock", Object.entries(T.lobby.clocks), choices.clock, (clock) => {
    choices.clock = /** @type {Choices["clock"]} */ (clock);
    showClock();
  });
  time.ariaLabel = T.lobby.clock;
  unit.ariaLabel = T.lobby.clockRuns;
  showClock();
  const clock = field(T.lobby.clock, h("span.pair", {}, time, unit), about);
  const lot = input({ name: "lot", type: "checkbox", checked: choices.randomSeats }, (box) => {
    choices.randomSeats = box.checked;
  });
  return {
    fields: [name.label, field(T.lobby.title, title), clock, field(T.lobby.byLot, lot)],
    /** @returns {Terms} */
    read: () => ({
      name: name.read(),
      title: textIn(title),
      random_seats: choices.randomSeats,
      ...(choices.moveSeconds && { move_seconds: choices.moveSeconds, clock: choices.clock }),
    }),
  };
}
