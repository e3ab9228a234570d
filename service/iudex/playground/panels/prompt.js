/** The bar above the table: what is happening, and what to do about it. */

/** @import { Game, GameEvent } from "../api.js" */
/** @import { Prompt, Scene } from "../play/scene.js" */
/** @import { Stage } from "../play/stage.js" */
import { button, byId, fill, h } from "../dom.js";
import { boardOf } from "../games/index.js";
import { labelsOf } from "../labels.js";
import { T } from "../phrases/index.js";
import { pace } from "../play/pace.js";
import { badge, nameOf } from "../seats.js";
import { listed } from "../words.js";
import { clock } from "./clock.js";
import { entryOf } from "./log.js";

// With more letters than this, a phone shows the words smaller.
const LONG = 120;

let spoken = "";

// This is kept from step to step, or a click that spans two would be lost.
const PACING = h(
  "div.pacing",
  {},
  h("button", { type: "button", "data-onward": true, onclick: () => pace.next() }, T.next),
  button(T.skipAhead, () => pace.hurry()),
);
export const REVIEW = h("button.primary", { type: "button" }, T.review.begin);

/**
 * @param {Scene} scene
 * @param {Stage} stage
 */
export function showPrompt(scene, stage) {
  const { seat, headline, detail, buttons } = { ...promptFor(scene, stage), ...scene.prompt };
  const words = h("div", {}, h("h2", {}, headline), h("p", {}, detail));
  words.classList.toggle("long", (words.textContent ?? "").length > LONG);
  // Screen readers say whatever is put here, even the same again.
  if (spoken !== `${seat}${words.textContent}`) {
    fill(byId("prompt-words"), typeof seat === "number" && badge(seat), words);
  }
  spoken = `${seat}${words.textContent}`;
  const deadlines = scene.deadlines ?? [];
  fill(byId("prompt-clock"), clock(deadlines[scene.view.seat ?? -1] ?? deadlines[seat ?? -1]));
  if (byId("prompt-buttons").firstChild !== buttons) fill(byId("prompt-buttons"), buttons);
}

/**
 * @param {Scene} scene
 * @param {Stage} stage
 * @returns {Prompt}
 */
function promptFor({ phase, game, roles, view, news, pause, curtain }, stage) {
  const board = boardOf(game);
  if (stage.decision) {
    const { how, skip, headline = view.hints?.prompt } = board.guide(stage, stage.decision);
    const buttons = skip && skipButton(game, stage, skip);
    return { seat: view.seat, headline, detail: how, buttons };
  }
  if (pause) return { headline: pause, buttons: continueButton() };
  if (curtain) {
    const { seat, undone } = curtain;
    return { seat, headline: (undone ? T.takenBack : T.isNext)(nameOf(seat)) };
  }
  if (phase === "over") {
    // The page's own words, as a game from another package may not speak its language.
    const { winners } = view.status;
    return { headline: T.gameOver(listed(winners.map(nameOf)), winners.length), buttons: REVIEW };
  }

  const asked = view.status.to_act.map(({ seat }) => seat);
  if (!asked.length)
    return {
      headline: h("span.story", {}, story(game, view.events, news.length)),
      buttons: PACING,
    };
  const detail = story(game, view.events, view.events.length, 2);
  if (phase === "waiting") {
    return { seat: asked[0], headline: T.awaiting(listed(asked.map(nameOf))), detail };
  }
  const bots = asked.filter((seat) => roles[seat] !== "person");
  const headline = T.playing(listed(bots.map(nameOf)), bots.length);
  return { seat: bots[0], headline, detail, buttons: pace.beat > 0 && PACING };
}

/**
 * @param {Game} game
 * @param {Stage} stage
 * @param {string} words
 */
function skipButton(game, stage, words) {
  const action = /** @type {const} */ ({ type: "skip" });
  if (!stage.decision || !stage.offer(action).preview) return false;
  const label = `${words}: ${labelsOf(game.id)("decision", stage.decision)}`;
  return stage.control(h("div.pill", {}, words), { key: "skip", label, action });
}

/** Each pause has its own, so that a double click does not end two. */
function continueButton() {
  const marks = { "data-key": "continue", "data-action": "continue", "data-onward": true };
  const props = { type: "button", onclick: () => pace.proceed(), ...marks };
  return h("button.primary.offered", props, T.proceed);
}

/**
 * What the log says of the latest events.
 * @param {Game} game
 * @param {GameEvent[]} events All since the start.
 * @param {number} count How many of them are news.
 * @param {number} [most] How many of the last sentences.
 */
export function story(game, events, count, most = count) {
  const entries = [];
  for (let back = 1; back <= count && entries.length < most; back++) {
    const entry = entryOf(game, events, events.length - back);
    if (entry) entries.unshift(entry);
  }
  return entries.flatMap((entry, index) => [index > 0 && " ", ...entry]);
}
