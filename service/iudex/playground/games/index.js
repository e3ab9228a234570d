/** The boards, by their games' ids. Any other game gets the generic one. */

/** @import { Game, Of } from "../api.js" */
/** @import { Preview } from "../play/offers.js" */
/** @import { Stage } from "../play/stage.js" */
import { h } from "../dom.js";
import { genericBoard, STYLES } from "./generic/index.js";

/**
 * @template {string} [G=string] How the game's shapes begin in the OpenAPI document.
 * @typedef {object} Board
 * @property {URL} styles
 * @property {string} blurb
 * @property {string[]} primer
 * @property {Partial<Of<G, "Options">>} suggested What the lobby starts with.
 * @property {Reading[]} [readings] Options that the lobby offers as one choice. The first is usual.
 * @property {(components: Of<G, "Components">) => Element} cover
 * @property {(stage: Stage<G>) => Element} draw
 * @property {(stage: Stage<G>, decision: Of<G, "Decision">) => Guidance} guide
 * @property {Of<G, "Event">["type"][]} unlogged Events too small for the log, or told by others.
 * @property {(event: Of<G, "Event">) => string | false} chapter Names a part of the game that begins.
 * @property {(table: Of<G, "View">["table"], event: Of<G, "Event">) => number} [follow]
 *   Changes a table as an event says, and returns how many beats to show it for.
 * @property {(event: Of<G, "Event">) => string | false} [pauses]
 *   Names the result that an event completes. The game waits there until it has been read.
 * @property {(preview: Preview<G>) => Preview<G>} [amend] Changes what is said of a legal action.
 * @property {(events: Of<G, "Event">[], index: number) => Of<G, "Decision">} [skipped]
 *   What the skip at that index declined.
 * @property {(stage: Stage<G>) => string | false} [verdict] Why a game came out as it did.
 * @property {{ page: URL, name: string }} [atTable] A page for use beside the real game.
 */
/**
 * @typedef {object} Guidance
 * @property {string} how Where to click for a decision.
 * @property {string} [headline] In place of the service's prompt.
 * @property {string} [skip] What the prompt's button for skipping is called, if it has one.
 */
/** @typedef {{ name: string, options: Record<string, unknown> }} Reading */

/** @type {[string, Promise<{ board: unknown }>][]} */
const REGISTRY = [
  ["trajan", import("./trajan/index.js")],
  ["romans-go-home", import("./romans-go-home/index.js")],
];

/** @type {Map<string, Board>} */
const BOARDS = new Map();
for (const [id, module] of REGISTRY) BOARDS.set(id, /** @type {Board} */ ((await module).board));

/** @param {Game} game */
export function boardOf(game) {
  const board = BOARDS.get(game.id) ?? genericBoard(game);
  BOARDS.set(game.id, board);
  return board;
}

export function loadStyles() {
  const loads = [STYLES, ...[...BOARDS.values()].map(({ styles }) => styles)].map(
    (styles) =>
      new Promise((done) => {
        const link = h("link", {
          rel: "stylesheet",
          href: styles.href,
          onload: done,
          onerror: done,
        });
        document.head.append(link);
      }),
  );
  return Promise.all(loads);
}
