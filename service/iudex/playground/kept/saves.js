/** A game as a file. */

/** @import { Action, Game, Of } from "../api.js" */
/** @import { Role } from "../play/local-game.js" */
import { Trouble } from "../api.js";
import { h } from "../dom.js";
import { rolesOf } from "../labels.js";
import { T } from "../phrases/index.js";
import { replay } from "../play/local-game.js";
import { USUAL_NAMES } from "../seats.js";

/**
 * @typedef {object} Save
 * @property {string} game
 * @property {Role[]} seats
 * @property {Pick<Of<string, "Setup">, "players"> & { actions?: Action[], names?: Names }} record
 */
/** @typedef {(string | null)[]} Names By seat. Null is for a seat with no name of its own. */

// The service takes no larger body.
const MAX_FILE_BYTES = 2 ** 20;

/** @param {Save} save */
export function download(save) {
  const href = URL.createObjectURL(new Blob([JSON.stringify(save)], { type: "application/json" }));
  h("a", { href, download: `${save.game}-record.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {File} file */
export async function readFile(file) {
  if (file.size > MAX_FILE_BYTES) throw new Trouble(T.file.tooLarge);
  const text = await file.text().catch(() => {
    throw new Trouble(T.file.unreadable);
  });
  return parsed(text);
}

/**
 * @param {string} text
 * @returns {Save} In outline. `restore` checks the rest.
 */
export function parsed(text) {
  let save;
  try {
    save = JSON.parse(text);
    // What is nested very deeply can be read, but not written again for the service.
    JSON.stringify(save);
  } catch {
    throw new Trouble(T.file.notJson);
  }
  const record = save?.record;
  if (typeof record !== "object" || record === null || Array.isArray(record)) {
    throw new Trouble(T.file.shape);
  }
  return save;
}

/**
 * Checks what the page added to the record, and lets the service check the record itself.
 * @param {Save} save
 * @param {Game[]} games
 * @param {AbortSignal} signal
 */
export async function restore({ game: id, seats, record }, games, signal) {
  const game = games.find((known) => known.id === id);
  if (!game) throw new Trouble(T.file.game(games.map((known) => known.id)));
  const roles = rolesOf(game);
  if (!Array.isArray(seats) || !seats.every((role) => roles.includes(role))) {
    throw new Trouble(T.file.roles(roles));
  }
  const ownNames = record.names ?? undefined;
  if (ownNames && !(Array.isArray(ownNames) && ownNames.every(isName))) {
    throw new Trouble(T.file.names);
  }
  const names = USUAL_NAMES.map((usual, seat) => ownNames?.[seat] ?? usual);
  const local = await replay({ game, roles: seats, names, ownNames }, record, signal).catch(
    (error) => {
      const index = error instanceof Trouble ? error.problem.action_index : undefined;
      if (typeof index !== "number") throw error;
      const refused = T.file.refused(index + 1, JSON.stringify(record.actions?.[index]));
      throw new Trouble(`${refused} ${error.message}`);
    },
  );
  if (seats.length !== local.setup.players) throw new Trouble(T.file.seats(local.setup.players));
  return local;
}

/** @param {unknown} value */
const isName = (value) => value === null || typeof value === "string";
