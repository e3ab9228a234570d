/**
 * The games played in this browser, side by side.
 *
 * A tab writes over a game only if that is still as the tab last saw it. Otherwise another tab has
 * played on, and this one's game is kept beside it. Each tab also has a copy of its own.
 */

/** @import { Save } from "./saves.js" */
import { dropWarning, warn } from "../notice.js";
import { T } from "../phrases/index.js";
import { parsed } from "./saves.js";
import { inBrowser, inTab, randomId } from "./storage.js";

/**
 * @typedef {object} KeptGame
 * @property {string} id
 * @property {string} stamp New with each writing.
 * @property {number} changed When, in milliseconds since 1970.
 * @property {boolean} finished
 * @property {Save} save
 */

/**
 * Whether two values are the same as JSON, in whatever order their keys are.
 * @type {(a: unknown, b: unknown) => boolean}
 */
const equal = (a, b) => JSON.stringify(a, sortKeys) === JSON.stringify(b, sortKeys);

/** @type {(key: string, value: unknown) => unknown} */
function sortKeys(_, value) {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** @param {Save} save */
const movesIn = ({ record }) => record.actions?.length ?? 0;

/** @type {(id: string) => KeptGame | null} */
export const keptGame = (id) => inBrowser.value(`game.${id}`);

/** @returns {KeptGame[]} */
export const keptGames = () => inBrowser.values("game.").filter((kept) => kept.save?.record);

/**
 * Keeps a game, and makes it this tab's.
 * @param {Save} save
 * @param {boolean} finished
 * @param {KeptGame} [earlier] What it goes on from.
 */
export function keepGame(save, finished, earlier) {
  const present = earlier ? keptGame(earlier.id) : keptGames().find((k) => equal(k.save, save));
  if (present && equal(present.save, save) && present.finished === finished) return held(present);
  // A game that has only been opened is the same game, though the service may spell it otherwise.
  const untouched = earlier?.finished === finished && movesIn(earlier.save) === movesIn(save);
  if (present && earlier && untouched && present.stamp === earlier.stamp) return held(present);
  const ours = earlier && (!present || present.stamp === earlier.stamp);
  const id = ours ? earlier.id : randomId();
  const kept = { id, stamp: randomId(), changed: Date.now(), finished, save };
  if (!inBrowser.keep(`game.${id}`, kept)) {
    warn(T.notKept, T.saveIt);
    return held({ ...kept, stamp: earlier?.stamp ?? "" });
  }
  dropWarning();
  return held(kept);
}

/** @param {KeptGame} kept */
function held(kept) {
  inTab.keep("game", kept);
  return kept;
}

/**
 * This tab's game, with the moves that another tab has added since.
 * @returns {KeptGame | null}
 */
export function gameOfTab() {
  /** @type {KeptGame | null} */
  const own = inTab.value("game");
  const shared = own && keptGame(own.id);
  if (!shared) return own;
  const played = own.save.record.actions ?? [];
  return equal(played, shared.save.record.actions?.slice(0, played.length)) ? shared : own;
}

/** @param {string} id */
export function forgetGame(id) {
  inBrowser.forget(`game.${id}`);
  if (inTab.value("game")?.id === id) inTab.forget("game");
}

/** Version 1.0 of the page kept a single game. This makes it the tab's, and one of the list. */
export function adoptSingleGame() {
  const text = inBrowser.text("match");
  if (text === null) return;
  // The room that it takes may be needed to keep it.
  inBrowser.forget("match");
  const { id } = keepGame(parsed(text), false);
  if (!keptGame(id)) inBrowser.keep("match", text);
}
