/** @import { Game } from "../api.js" */
/** @import { Match } from "./match.js" */
import { unusualOptions } from "../lobby/options.js";
import { duration } from "../panels/clock.js";
import { T } from "../phrases/index.js";

/**
 * A match's clock and options, in sentences.
 * @param {Game} game
 * @param {Match} match
 */
export function termsOf(game, { move_seconds, clock, random_seats, options, seats, view }) {
  const terms = [
    move_seconds ? T.match.clock[clock](duration(move_seconds)) : T.match.noClock,
    random_seats && !view && T.match.byLot,
    ...unusualOptions(game, seats.length, options),
  ];
  return terms.filter(Boolean).join(" ");
}
