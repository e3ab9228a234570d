/** What a view says of an action. This is all that the page knows of the rules. */

/** @import { Action, Of, View } from "../api.js" */

/**
 * @template {string} [G=string]
 * @typedef {Of<G, "Preview"> & { text?: string, sequel?: string }} Preview
 *   With the action's sentence, and one on what follows that is not its own doing.
 */
/**
 * With neither field, the hints do not cover the action, and only `apply` can say why it is refused.
 * @template {string} [G=string]
 * @typedef {object} Offer
 * @property {Preview<G>} [preview] There just when the action is legal.
 * @property {Of<G, "Refused">} [refusal]
 */

/**
 * @param {View} view
 * @param {(preview: Preview) => Preview} [amend]
 * @returns {(action: Pick<Action, "type">) => Offer}
 */
export function offersOf({ hints, legal_actions }, amend = (preview) => preview) {
  /** @type {Map<string, Offer>} */
  const offers = new Map();
  hints?.previews.forEach((preview, index) => {
    offers.set(keyOf(preview.action), {
      preview: amend({ ...preview, text: legal_actions[index].text }),
    });
  });
  for (const refusal of hints?.refusals ?? []) {
    offers.set(refusal.action ? keyOf(refusal.action) : refusal.type, { refusal });
  }
  return (action) => offers.get(keyOf(action)) ?? offers.get(action.type) ?? {};
}

/** @param {object} action */
function keyOf(action) {
  const fields = Object.entries(action).filter(([name]) => name !== "seat");
  return JSON.stringify(Object.fromEntries(fields.sort(([a], [b]) => a.localeCompare(b))));
}
