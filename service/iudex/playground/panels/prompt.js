/** The bar above the table: what is happening, and what to do about it. */

/** @import { GameEvent } from "../api.js" */
/** @import { Board } from "../games/index.js" */
/** @import { Prompt, Scene } from "../play/scene.js" */
/** @import { Stage } from "../play/stage.js" */
import { button, byId, fill, h } from "../dom.js";
import { boardOf } from "../games/index.js";
import { T } from "../phrases/index.js";
import { pace } from "../play/pace.js";
import { badge, nameOf, told } from "../seats.js";
import { listed } from "../words.js";
import { clock } from "./clock.js";
import { isLogged } from "./log.js";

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
    const { how, skip = T.skip } = board.guide(stage, stage.decision);
    const action = /** @type {const} */ ({ type: "skip" });
    const skipper = stage.control(h("div.pill", {}, skip), { key: "skip", label: skip, action });
    const buttons = stage.offer(action).preview && skipper;
    return { seat: view.seat, headline: view.hints?.prompt, detail: how, buttons };
  }
  if (pause) return { headline: pause, buttons: continueButton() };
  if (curtain) {
    const { seat, undone } = curtain;
    return { seat, headline: (undone ? T.takenBack : T.isNext)(nameOf(seat)) };
  }
  if (phase === "over") return { headline: view.events.at(-1)?.text, buttons: REVIEW };

  const asked = view.status.to_act.map(({ seat }) => seat);
  if (!asked.length) return { headline: h("span.story", {}, story(board, news)), buttons: PACING };
  const detail = story(board, view.events, 2);
  if (phase === "waiting") {
    return { seat: asked[0], headline: T.awaiting(listed(asked.map(nameOf))), detail };
  }
  const bots = asked.filter((seat) => roles[seat] !== "person");
  const headline = T.playing(listed(bots.map(nameOf)), bots.length);
  return { seat: bots[0], headline, detail, buttons: pace.beat > 0 && PACING };
}

/** Each pause has its own, so that a double click does not end two. */
function continueButton() {
  const marks = { "data-key": "continue", "data-action": "continue", "data-onward": true };
  const props = { type: "button", onclick: () => pace.proceed(), ...marks };
  return h("button.primary.offered", props, T.proceed);
}

/**
 * What the log says of some events.
 * @param {Board} board
 * @param {GameEvent[]} events
 * @param {number} [most] How many of the last sentences.
 */
export function story(board, events, most = events.length) {
  const logged = events.filter((event) => isLogged(board, event));
  return logged.slice(-most).flatMap((event, index) => [index > 0 && " ", ...told(event)]);
}
