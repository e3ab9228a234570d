/** The link to a match. It has the match's id, behind the `#` so that no server logs it. */

/** @import { Ticket } from "./match.js" */
import { copy } from "../clipboard.js";
import { fill, h } from "../dom.js";
import { T } from "../phrases/index.js";

/** @type {(game: string, id: string) => string} */
export const hashOf = (game, id) => `#match=${game}/${id}`;

/** The match that the page's address names, if it names one. */
export function invited() {
  if (!location.hash.startsWith("#match=")) return null;
  const [, game, id] = location.hash.match(/^#match=([\w-]+)\/([\w-]+)/) ?? [];
  return { game, id };
}

/** Whether the page's address leads, on any other computer, to that computer itself. */
export const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);

/** @param {Ticket} ticket */
export function invitation({ game, id }) {
  const value = `${location.origin}${location.pathname}${hashOf(game.id, id)}`;
  const props = { readonly: true, value, "aria-label": T.match.link };
  const field = /** @type {HTMLInputElement} */ (h("input", props));
  field.addEventListener("focus", () => field.select());
  const onclick = async () => ((await copy(value)) ? fill(copier, T.copied) : field.focus());
  const copier = h("button", { type: "button", onclick }, T.match.copyLink);
  return h("div.invitation", {}, field, copier);
}
