/** Stands in for the table while the screen passes from one person to the next. */

/** @import { Director, Scene } from "../play/director.js" */
import { button, h } from "../dom.js";
import { badge, nameOf } from "../seats.js";

/**
 * @param {Scene} scene
 * @param {Director} director
 */
export function curtain({ view }, director) {
  const [{ seat }] = view.status.to_act;
  return h(
    "section.curtain",
    {},
    badge(seat),
    h("h2", {}, `Pass the screen to ${nameOf(seat)}`),
    h("p", {}, "The table stays hidden until then, so that nobody sees another's cards."),
    button(`I am ${nameOf(seat)}`, () => director.seat(seat), "primary"),
  );
}
