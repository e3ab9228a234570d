/**
 * The two links to a match. The invitation names it, and a personal link has a seat's token too.
 * Both have all that behind the `#`, which a browser sends to no server.
 */

/** @import { Ticket } from "./match.js" */
import { fill, h } from "../dom.js";
import { T } from "../phrases/index.js";

/** @typedef {{ game: string, id: string, token?: string }} Link */

/** @type {(game: string, id: string) => string} */
export const hashOf = (game, id) => `#match=${game}/${id}`;

const here = () => `${location.origin}${location.pathname}`;

/** @param {Ticket} ticket */
export const invitationTo = ({ game, id }) => `${here()}${hashOf(game.id, id)}`;

/** @param {Ticket} ticket */
export const personalLinkTo = ({ game, id, token }) => `${here()}#seat=${game.id}/${id}/${token}`;

/**
 * What a link names, if it is one to a match. In one that is cut short, the rest is empty.
 * @param {string} text
 * @returns {Link | null}
 */
export function parseLink(text) {
  const [, kind, game, id, token] =
    text.match(/#(match|seat)=([\w-]*)\/?([\w-]*)\/?([\w.~-]*)/) ?? [];
  if (!kind) return null;
  return kind === "seat" ? { game, id, token } : { game, id };
}

/** Reads the page's address, and takes the token out of it. */
export function takeLink() {
  const link = parseLink(location.hash);
  if (link?.token !== undefined) setHash(hashOf(link.game, link.id));
  return link;
}

/** @param {string} hash */
export function setHash(hash) {
  history.replaceState(null, "", `${location.pathname}${location.search}${hash}`);
}

/** @param {string} text */
export const isToken = (text) => /^[\w.~-]{20,128}$/.test(text);

/** Whether the page's address leads, on any other computer, to that computer itself. */
export const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);

/**
 * A link to read, with a button that copies it.
 * @param {string} value
 * @param {{ label: string, copy: string }} words
 */
export function linkField(value, { label, copy }) {
  const props = { readonly: true, value, "aria-label": label };
  const field = /** @type {HTMLInputElement} */ (h("input", props));
  field.addEventListener("focus", () => field.select());
  const onclick = () => {
    field.focus();
    // Unlike `navigator.clipboard`, this is also there over plain HTTP.
    if (!document.execCommand("copy")) return;
    fill(copier, T.copied);
    copier.focus();
  };
  const copier = h("button", { type: "button", "aria-live": "polite", onclick }, copy);
  return h("div.link", {}, field, copier);
}

/** @param {Ticket} ticket */
export function invitation(ticket) {
  return h("div.invitation", {}, linkField(invitationTo(ticket), T.match.invitation));
}
