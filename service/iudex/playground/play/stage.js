/** What a board is given to draw from, and how it makes its pieces answer to clicks and keys. */

/** @import { Action, Of } from "../api.js" */
/** @import { Board } from "../games/index.js" */
/** @import { Offer } from "./offers.js" */
/** @import { Scene } from "./scene.js" */
import { labelsOf } from "../labels.js";
import { isBeingRead, showRefusal, showTip, showTipOn } from "../panels/tips.js";
import { T } from "../phrases/index.js";
import { isCalling } from "./gate.js";
import { offersOf } from "./offers.js";

/**
 * An action without its seat, which is always the viewer's.
 * @template A
 * @typedef {A extends unknown ? Omit<A, "seat"> : never} Unseated
 */
/**
 * @template {string} [G=string]
 * @typedef {object} Control
 * @property {string} key Names it from one drawing to the next.
 * @property {string} label What it is.
 * @property {string | false} [note] More about it.
 * @property {Unseated<Of<G, "Action">> | false} [action] What a click tries.
 * @property {string[] | false} [picks] Or: what is picked after a click, on the way to an action.
 * @property {string | false} [why] Or: why a click does nothing yet, as when nothing is picked.
 * @property {string | null} [opens] Or: what a click opens to look at. Null closes it.
 * @property {boolean} [picked]
 */
/**
 * @template {string} [G=string]
 * @typedef {object} Stage
 * @property {Of<G, "View">} view
 * @property {Of<G, "Components">} components
 * @property {Partial<Of<G, "Options">>} options Those that the game is played with.
 * @property {Of<G, "Decision"> | undefined} decision What the viewer is asked.
 * @property {string[]} picks What the viewer has picked so far. A new view starts with none.
 * @property {string | null} opened What the viewer has opened. It stays open from view to view.
 * @property {Of<G, "Event"> | undefined} paused The event at which the game waits to be read.
 * @property {(seat: number) => string} roleOf
 * @property {(action: Unseated<Of<G, "Action">>) => Offer<G>} offer
 * @property {<E extends Element>(element: E, control: Control<G>) => E} control
 */
/**
 * @typedef {object} Hands What the viewer can do.
 * @property {(action: Action, source: Element) => void} act
 * @property {(picks: string[]) => void} pick
 * @property {(opened: string | null) => void} open
 */

/**
 * @param {Scene} scene
 * @param {Board} board
 * @param {Pick<Stage, "picks" | "opened">} held
 * @param {Hands} hands
 * @returns {Stage}
 */
export function stageFor(scene, board, { picks, opened }, hands) {
  const { view, game, options } = scene;
  const asking = scene.phase === "asking" && !scene.pause;
  const offer = offersOf(view, board.amend);

  /** @type {Stage["control"]} */
  function control(element, { key, label, note, action, picks: next, why, opens, picked }) {
    const { preview, refusal } = action && !next ? offer(action) : {};
    const legal = asking && Boolean(preview || next);
    const promised = legal && preview && promise(preview, label);
    const lines = [label, note, promised].flatMap((line) => line || []);
    const press = () => {
      if (isCalling() || isBeingRead()) return;
      if (opens !== undefined) hands.open(opens);
      else if (next) hands.pick(next);
      else if (why) showRefusal(element, why);
      else if (refusal?.action) showRefusal(element, refusal.detail, refusal.rule);
      // Where no action of its type is asked for, a click is somebody reading the piece.
      else if (refusal || !action || !asking) showTip(element);
      else hands.act(/** @type {Action} */ ({ seat: view.seat, ...action }), element);
    };
    element.classList.add("control");
    element.classList.toggle("offered", legal);
    element.setAttribute("data-key", key);
    element.setAttribute("role", action || next || opens !== undefined ? "button" : "img");
    element.setAttribute("tabindex", legal || next || opens !== undefined ? "0" : "-1");
    element.setAttribute("aria-label", spokenName(element, lines));
    if (picked !== undefined && next) element.setAttribute("aria-pressed", String(picked));
    if (legal && preview) element.setAttribute("data-action", preview.action.type);
    element.addEventListener("click", press);
    showTipOn(element, lines);
    return element;
  }

  return {
    view,
    components: game.components,
    options,
    decision: asking ? view.status.to_act.find((q) => q.seat === view.seat)?.decision : undefined,
    picks,
    opened,
    paused: scene.pause ? view.events.at(-1) : undefined,
    roleOf: (seat) => roleOf(scene, seat),
    offer,
    control,
  };
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export function roleOf({ game, roles, view, phase }, seat) {
  const role = roles.at(seat);
  if (!role) return T.neutral;
  if (role !== "person") return labelsOf(game.id)("level", role);
  return seat === view.seat && phase !== "reviewing" ? T.you : labelsOf(game.id)("player", role);
}

/**
 * What a screen reader says. It includes the words on the piece, by which voice control finds it.
 * @param {Element} element
 * @param {string[]} lines
 */
function spokenName(element, lines) {
  const name = lines.join(". ").replaceAll("..", ".");
  const written = (element.textContent ?? "").trim().replace(/\s+/g, " ");
  return name.startsWith(written) ? name : `${name.replace(/\.$/, "")}. ${T.inscription(written)}`;
}

/**
 * @param {NonNullable<Offer["preview"]>} preview
 * @param {string} label It is not said a second time.
 */
function promise({ text, points, sequel, reveals }, label) {
  return [
    text !== `${label}.` && text,
    points !== 0 && T.scores(points),
    sequel,
    reveals && T.reveals,
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * The picks with one put in, or taken out if it is there.
 * @param {string[]} picks
 * @param {string} pick
 */
export function toggled(picks, pick) {
  return picks.includes(pick) ? picks.filter((other) => other !== pick) : [...picks, pick];
}
