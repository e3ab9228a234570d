/** Puts a scene on the page. */

/** @import { Action } from "../api.js" */
/** @import { Scene } from "./scene.js" */
import { Trouble } from "../api.js";
import { byId, fill } from "../dom.js";
import { boardOf } from "../games/index.js";
import { dropComplaint } from "../notice.js";
import { followCalls, forgetCalls } from "../panels/calls.js";
import { curtain } from "../panels/curtain.js";
import { showLog } from "../panels/log.js";
import { showGame, showUndo } from "../panels/masthead.js";
import { showPrompt } from "../panels/prompt.js";
import { result } from "../panels/result.js";
import { showScores } from "../panels/scores.js";
import { hideTips, showRefusal } from "../panels/tips.js";
import { dropPendingPresses, keepingFocus, listenToKeys, playPendingPresses } from "./focus.js";
import * as gate from "./gate.js";
import { reveal } from "./reveal.js";
import { stageFor } from "./stage.js";

const table = byId("table");
/** @type {Scene | null} */
let scene = null;
/** @type {string[]} */
let picks = [];
/** @type {string | null} */
let opened = null;

listenToKeys(() => {
  if (opened === null) picks = [];
  opened = null;
  draw();
});

/** @param {Scene} next */
export function show(next) {
  const { phase, view, question } = next;
  const last = scene;
  const sameQuestion = question !== undefined && question === last?.question;
  const goesOn = sameQuestion || (phase === last?.phase && phase !== "asking");
  scene = next;
  if (!sameQuestion) picks = [];
  if (view.seat !== last?.view.seat || (phase === "asking" && !sameQuestion)) opened = null;
  document.body.dataset.phase = phase;
  // The last person's calls hold their secrets, and now others may be looking.
  if (next.shared && view.seat === null) forgetCalls();
  showGame(next.game);
  showUndo(next.director);
  showScores(next);
  showLog(next.game, view.events);
  draw();
  if (phase === "handover" || phase === "over") scrollTo({ top: 0, behavior: "instant" });
  if (!goesOn && phase !== "over") reveal();
  gate.open();
  if (phase === "asking" && !next.pause) queueMicrotask(playPendingPresses);
  else dropPendingPresses();
}

/** Forgets the scene, when something else takes the page. */
export function clear() {
  scene = null;
  hideTips();
  fill(table);
  fill(byId("prompt-buttons"));
  scrollTo({ top: 0, behavior: "instant" });
}

/** Whose view is on the screen. */
export const viewer = () => scene?.view.seat ?? null;

export function undo() {
  const director = scene?.director;
  if (!director?.canUndo) return;
  gate.shut();
  dropComplaint();
  director.undo();
  showUndo(director);
}

function draw() {
  const shown = scene;
  if (!shown) return;
  const board = boardOf(shown.game);
  const stage = stageFor(shown, board, { picks, opened }, HANDS);
  const earlier = new Set(pieces().map(([name]) => name));
  hideTips();
  keepingFocus(() => {
    showPrompt(shown, stage);
    if (shown.curtain) fill(table, curtain(shown.curtain));
    else fill(table, shown.phase === "over" && result(shown, stage), board.draw(stage));
  });
  for (const [name, piece] of earlier.size ? pieces() : []) {
    piece.classList.toggle("arrived", !earlier.has(name));
  }
  gate.mark();
}

/** @returns {[string | null, Element][]} */
function pieces() {
  const all = [...table.querySelectorAll("[data-piece]")];
  return all.map((piece) => [piece.getAttribute("data-piece"), piece]);
}

/** @type {import("./stage.js").Hands} */
const HANDS = {
  act,
  pick(next) {
    picks = next;
    draw();
    // A pick may open further choices below it.
    table.querySelector("[data-unfolded]")?.scrollIntoView({ block: "nearest" });
    gate.open();
  },
  open(next) {
    opened = next;
    draw();
    gate.open();
    reveal();
  },
};

/**
 * @param {Action} action
 * @param {Element} source
 */
async function act(action, source) {
  if (!scene) return;
  const { director } = scene;
  gate.shut();
  dropComplaint();
  followCalls();
  try {
    const acting = director.act(action);
    showUndo(director);
    await acting;
  } catch (error) {
    if (!(error instanceof Trouble)) throw error;
    gate.open();
    dropPendingPresses();
    showUndo(director);
    showRefusal(source, error.message, error.problem.rule);
  }
}
