/** The bar above the table: what is happening, and what to do about it. */

/** @import { Child } from "../dom.js" */
/** @import { Director, Scene } from "../play/director.js" */
/** @import { Stage } from "../play/stage.js" */
import { button, byId, fill, h } from "../dom.js";
import { boardOf } from "../games/index.js";
import { badge, named, nameOf } from "../seats.js";
import { listed } from "../words.js";
import { isLogged } from "./log.js";

/** @typedef {{ seat?: number | null, headline: Child, detail?: Child, buttons?: Child }} Prompt */

let spoken = "";
/** @type {HTMLElement | undefined} Kept from step to step, or a click that spans two would be lost. */
let paceButtons;

/**
 * @param {Scene} scene
 * @param {Stage} stage
 * @param {Director} director
 */
export function showPrompt(scene, stage, director) {
  const { seat, headline, detail, buttons } = promptFor(scene, stage, director);
  const words = h("div", {}, h("h2", {}, headline), h("p", {}, detail));
  // Screen readers say whatever is put here, even the same again.
  if (spoken !== `${seat}${words.textContent}`) {
    fill(byId("prompt-words"), typeof seat === "number" && badge(seat), words);
  }
  spoken = `${seat}${words.textContent}`;
  if (byId("prompt-buttons").firstChild !== buttons) fill(byId("prompt-buttons"), buttons);
}

/**
 * @param {Scene} scene
 * @param {Stage} stage
 * @param {Director} director
 * @returns {Prompt}
 */
function promptFor({ phase, match, view, news, pause, trouble }, stage, director) {
  const board = boardOf(match.game);
  const asked = view.status.to_act.map(({ seat }) => seat);
  if (stage.decision) {
    const { how, skip = "Skip" } = board.guide(stage, stage.decision);
    const action = /** @type {const} */ ({ type: "skip" });
    const skipper = stage.control(h("div.pill", {}, skip), { key: "skip", label: skip, action });
    const buttons = stage.offer(action).preview && skipper;
    return { seat: view.seat, headline: view.hints?.prompt, detail: how, buttons };
  }
  if (pause) {
    const onward = button("Continue", () => director.pace.next(), "primary legal");
    onward.dataset.action = "continue";
    return { headline: pause, buttons: onward };
  }
  if (phase === "stalled") {
    const buttons = button("Try again", () => director.resume(), "primary");
    return { headline: "The game is on hold.", detail: trouble, buttons };
  }
  if (phase === "over") return { headline: named(view.events.at(-1)?.text ?? "") };
  if (phase === "handover") return { seat: asked[0], headline: `${nameOf(asked[0])} is next.` };

  /** @param {Scene["news"]} events */
  const told = (events) => events.filter((event) => isLogged(board, event)).map(({ text }) => text);
  paceButtons ??= h(
    "div.pacing",
    {},
    button("Next", () => director.pace.next()),
    button("Skip ahead", () => director.pace.hurry()),
  );
  if (!asked.length) return { headline: named(told(news).join(" ")), buttons: paceButtons };
  const bots = asked.filter((seat) => match.roles[seat] !== "person");
  const headline = `${listed(bots.map(nameOf))} ${bots.length > 1 ? "are" : "is"} playing…`;
  const detail = named(told(view.events).slice(-2).join(" "));
  return { seat: bots[0], headline, detail, buttons: paceButtons };
}
