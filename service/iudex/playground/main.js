/** Starts the page, and connects the masthead's buttons. */

/** @import { Match } from "./play/match.js" */
import { getGame, Trouble, watchCalls } from "./api.js";
import { button, byId, fill, h } from "./dom.js";
import { BOARDS, boardOf, loadStyles } from "./games/index.js";
import { addCall } from "./panels/calls.js";
import { showLobby } from "./panels/lobby.js";
import { Director } from "./play/director.js";
import { lastChoice, start } from "./play/match.js";
import { download, read, readFile } from "./play/saves.js";
import { Screen } from "./play/screen.js";
import { recall } from "./play/storage.js";

const director = new Director((scene) => screen.show(scene));
const screen = new Screen(director);
const notice = byId("notice");

/**
 * @template T
 * @param {string} failure What to say, before the reason, if the work fails.
 * @param {Promise<T>} work
 */
async function attempt(failure, work) {
  try {
    const outcome = await work;
    fill(notice);
    return outcome;
  } catch (error) {
    if (!(error instanceof Trouble)) throw error;
    const words = h("p", {}, h("b", {}, failure), " ", error.message);
    fill(
      notice,
      words,
      button("Close", () => fill(notice)),
    );
    scrollTo(0, 0);
    return null;
  }
}

/** @param {Match | null} match */
function open(match) {
  if (!match) return;
  const { name } = match.game;
  const primer = boardOf(match.game).primer.map((paragraph) => h("p", {}, paragraph));
  fill(byId("title"), name);
  fill(byId("primer"), h("h2", {}, name), primer, h("p.keys", {}, KEYS));
  fill(byId("table"));
  scrollTo(0, 0);
  director.open(match);
}

const KEYS =
  "Whatever has a golden outline can be played; anything else says why not. " +
  "Tab goes through your choices, the arrow keys through all pieces, " +
  "Enter plays and Escape drops what you have picked.";

/** @param {import("./api.js").Game[]} games */
function enterLobby(games) {
  director.stop();
  document.body.dataset.phase = "lobby";
  showLobby(games, {
    start: async (...choices) => open(await attempt("The game cannot start.", start(...choices))),
    back: director.match && (() => director.resume()),
  });
}

/** @param {import("./api.js").Game[]} games */
function connectButtons(games) {
  const chooser = /** @type {HTMLInputElement} */ (byId("file"));
  byId("new").addEventListener("click", () => enterLobby(games));
  byId("save").addEventListener("click", () => director.match && download(director.match));
  byId("load").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    chooser.value = "";
    if (file) open(await attempt("This file was not loaded.", readFile(file, games)));
  });
  byId("undo").addEventListener("click", () => {
    if (!director.match || lastChoice(director.match) < 0) return;
    screen.hold();
    director.undo();
  });
}

watchCalls(addCall);
const catalogue = Promise.all([...BOARDS.keys()].map(getGame));
const [games] = await Promise.all([attempt("The games did not load.", catalogue), loadStyles()]);
if (games) {
  connectButtons(games);
  const kept = recall("match");
  const match = kept && (await attempt("Your last game was not restored.", read(kept, games)));
  if (match) open(match);
  else enterLobby(games);
}
