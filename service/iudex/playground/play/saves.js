/** A match as text: in a file, and in the browser for the next visit. */

/** @import { Game } from "../api.js" */
/** @import { Match } from "./match.js" */
import { Trouble } from "../api.js";
import { h } from "../dom.js";
import { ROLES, replay } from "./match.js";

// The service takes no larger body.
const LARGEST_FILE = 2 ** 20;

/** @param {Match} match */
export function written({ game, roles, setup, actions }) {
  return JSON.stringify({ game: game.id, seats: roles, record: { ...setup, actions } });
}

/** @param {Match} match */
export function download(match) {
  const href = URL.createObjectURL(new Blob([written(match)], { type: "application/json" }));
  h("a", { href, download: `${match.game.id}-record.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {File} file
 * @param {Game[]} games
 */
export async function readFile(file, games) {
  if (file.size > LARGEST_FILE) throw new Trouble("It is larger than 1 MiB.");
  const text = await file.text().catch(() => {
    throw new Trouble("It cannot be read.");
  });
  return read(text, games);
}

/**
 * Checks what the page added to the record, and lets the service check the record itself.
 * @param {string} text
 * @param {Game[]} games
 */
export async function read(text, games) {
  const { game: id, seats, record } = parsed(text) ?? {};
  if (typeof record !== "object" || record === null || Array.isArray(record)) {
    throw new Trouble('It must be an object with "game", "seats" and "record".');
  }
  const game = games.find((known) => known.id === id);
  if (!game) throw new Trouble(`Its "game" must be ${games.map((g) => g.id).join(" or ")}.`);
  const roles = Object.keys(ROLES);
  if (!Array.isArray(seats) || !seats.every((role) => roles.includes(role))) {
    throw new Trouble(`Its "seats" must be a list, each one of: ${roles.join(", ")}.`);
  }
  const match = await replay(game, seats, record);
  if (seats.length !== match.setup.players) {
    throw new Trouble(`Its "seats" must have one entry for each player: ${match.setup.players}.`);
  }
  return match;
}

/** @param {string} text */
function parsed(text) {
  try {
    const value = JSON.parse(text);
    // What is nested very deeply can be read, but not written again for the service.
    JSON.stringify(value);
    return value;
  } catch {
    throw new Trouble("It is not JSON, or is nested too deeply.");
  }
}
