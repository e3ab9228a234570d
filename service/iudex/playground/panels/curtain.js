/** Stands in for the table while the screen passes from one person to the next. */

/** @import { Curtain } from "../play/scene.js" */
import { button, h } from "../dom.js";
import { T } from "../phrases/index.js";
import { gated } from "../play/gate.js";
import { badge, nameOf } from "../seats.js";

/** @param {Curtain} curtain */
export function curtain({ seat, undone, lift }) {
  const name = nameOf(seat);
  return h(
    "section.curtain",
    {},
    badge(seat),
    h("h2", {}, undone ? T.passBack(name) : T.pass(name)),
    h("p", {}, T.hiddenUntilThen),
    button(T.iAm(name), gated(lift), "primary gated"),
  );
}
