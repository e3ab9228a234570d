/** What the start page says of a match, from the poll's last entry. */

/** @import { Standing } from "../friends/poll.js" */
/** @import { KeptMatch } from "../kept/matches.js" */
import { nameIn } from "../friends/match.js";
import { isMyTurn, keptMatch } from "../kept/matches.js";
import { nameOfGame, roleLabel } from "../labels.js";
import { T } from "../phrases/index.js";
import { listed } from "../words.js";

/** @param {KeptMatch} match */
export const isOver = ({ finished, problem }) => Boolean(finished || problem);

/** @param {KeptMatch} match */
export function offersRematch({ entry }) {
  return Boolean(entry?.rematch && entry.seat !== null && !keptMatch(entry.rematch));
}

/**
 * My turn comes first, with the least time left at the top. The others follow, the latest first.
 * @param {KeptMatch} a
 * @param {KeptMatch} b
 */
export function byUrgency(a, b) {
  /** @param {KeptMatch} match */
  const due = (match) => (isMyTurn(match) && deadlineOf(match)) || Number.MAX_SAFE_INTEGER;
  return +isMyTurn(b) - +isMyTurn(a) || due(a) - due(b) || (b.changed ?? 0) - (a.changed ?? 0);
}

/**
 * When my own time is up, or else the first of the others'.
 * @param {KeptMatch} match
 */
export function deadlineOf({ entry, heard = 0 }) {
  const seats = entry?.seats.filter(({ seat }) => !entry.your_turn || seat === entry.seat) ?? [];
  const left = seats.flatMap(({ seconds_left }) => seconds_left ?? []);
  return left.length ? heard + 1000 * Math.min(...left) : null;
}

/** @param {KeptMatch} match */
export function aboutMatch({ game, title, entry }) {
  const rivals = (entry?.seats ?? [])
    .filter(({ seat, player, name }) => seat !== entry?.seat && (player !== "open" || name))
    .map((seat) => (seat.name || seat.player === "person" ? nameIn : botIn(game))(seat));
  const who = entry?.seat === null ? T.list.watching : T.list.against;
  return [title && nameOfGame(game), rivals.length > 0 && who(listed(rivals))];
}

/** @type {(game: string) => (seat: Standing["seats"][number]) => string} */
const botIn = (game) => (seat) => roleLabel(game, seat.player);

/** @param {KeptMatch} match */
export function stateOf(match) {
  const { entry, problem } = match;
  if (problem) return problem === "unknown_token" ? T.list.seatLost : T.list.gone;
  if (!entry) return match.finished ? T.list.finished : "";
  if (offersRematch(match)) return T.list.rematch;
  const { seat, seats, result } = entry;
  /** @param {number[]} numbers */
  const names = (numbers) => listed(numbers.map((number) => nameIn(seats[number])));
  if (result) {
    if (seat !== null && result.winners.includes(seat)) return T.list.youWon;
    const { length } = result.winners;
    return length ? T.list.won(names(result.winners), length) : T.list.noWinner;
  }
  if (!entry.started) {
    return T.match.gathering(seats.filter(({ player }) => player === "open").length);
  }
  if (entry.your_turn) return T.yourTurn;
  if (seat !== null && seats[seat].resigned) return T.list.youResigned;
  if (seat !== null && seats[seat].player !== "person") return T.list.botPlays;
  return T.list.awaiting(names(entry.to_act));
}
