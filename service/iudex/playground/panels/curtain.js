/**
 * Stands in for the table while the screen passes from one person to the next.
 *
 * Lifting it takes two taps in two places, so that no stray tap does, however late it comes.
 * A key needs only one press, since the focus never comes here by itself.
 */

/** @import { Curtain } from "../play/scene.js" */
import { button, h } from "../dom.js";
import { T } from "../phrases/index.js";
import { badge, nameOf } from "../seats.js";

/** @param {Curtain} curtain */
export function curtain({ seat, undone, lift }) {
  const name = nameOf(seat);
  const claim = h("button.primary", { type: "button", "aria-expanded": "false" }, T.iAm(name));
  const confirm = button(T.showMyTable, lift, "primary lift");
  confirm.hidden = true;
  const section = h(
    "section.curtain",
    {},
    badge(seat),
    h("h2", {}, undone ? T.passBack(name) : T.pass(name)),
    claim,
    h("p", {}, T.hiddenUntilThen),
    h("div.lift-place", {}, confirm),
  );
  section.addEventListener("click", ({ target, detail }) => {
    if (target === claim && detail === 0) return lift();
    // A tap anywhere else takes the first one back.
    confirm.hidden = target !== claim;
    claim.ariaExpanded = String(target === claim);
  });
  return section;
}
