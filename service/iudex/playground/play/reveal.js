/** Where the board is taller than the screen, brings what a decision needs into sight. */

import { byId } from "../dom.js";

const MARGIN = 4;

/** That is what the board marks as `data-needed`, or else the areas with something to play. */
export function reveal() {
  /** @param {string} selector */
  const all = (selector) => [...byId("table").querySelectorAll(selector)];
  const marked = all("[data-needed]");
  const needed = marked.length ? marked : all(".offered");
  const prompt = byId("prompt").getBoundingClientRect();
  const hidden = needed.some((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top < prompt.bottom || bottom > innerHeight;
  });
  if (!hidden) return;
  const areas = needed.map((element) =>
    ((!marked.length && element.closest("section")) || element).getBoundingClientRect(),
  );
  const top = Math.min(...areas.map((area) => area.top)) - prompt.height - MARGIN;
  const bottom = Math.max(...areas.map((area) => area.bottom)) - innerHeight + MARGIN;
  // As little as shows them whole, or their upper end if they are too tall.
  scrollBy(0, Math.min(top, Math.max(bottom, 0)));
}
