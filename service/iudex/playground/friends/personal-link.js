/** Taking a seat to another device: showing its personal link, and reading one. */

/** @import { Game } from "../api.js" */
/** @import { Match, Ticket } from "./match.js" */
import { closeDialog, confirmed, showDialog } from "../dialog.js";
import { button, h } from "../dom.js";
import { icon } from "../icons.js";
import { keepMatch, keepToken, keptMatch } from "../kept/matches.js";
import { field } from "../lobby/fields.js";
import { T } from "../phrases/index.js";
import { isLoopback, isToken, linkField, parseLink, personalLinkTo } from "./links.js";
import { lookAsAllowed, nameIn } from "./match.js";

const QR_CODE = new URL("../qr-code", import.meta.url);

/**
 * A button that leads to the personal link. Only those have the key and its colour.
 * @param {string} label
 * @param {() => void} press
 */
export function keyButton(label, press) {
  const element = button(label, press, "personal");
  element.prepend(icon("key"));
  return element;
}

/** @param {Ticket} ticket */
export function showPersonalLink(ticket) {
  const link = personalLinkTo(ticket);
  const done = button(T.close, () => closeDialog());
  done.autofocus = true;
  showDialog(
    T.personal.title,
    [h("strong", {}, T.personal.secret), " ", T.personal.power],
    qrCode(link),
    h("p", {}, isLoopback ? T.personal.onlyHere : T.personal.how),
    linkField(link, T.personal.link),
    h("footer", {}, done),
  ).classList.add("personal");
  keepMatch({ game: ticket.game.id, id: ticket.id, linkOffered: true });
}

/**
 * The service draws it. The link travels in the request's body, as no log has those.
 * @param {string} link
 */
function qrCode(link) {
  const frame = h("div.qr-code");
  const failed = () => frame.append(h("small", {}, T.personal.noCode));
  fetch(QR_CODE, { method: "POST", body: link })
    .then(async (reply) => {
      if (!reply.ok) return failed();
      const src = `data:image/svg+xml,${encodeURIComponent(await reply.text())}`;
      frame.append(h("img", { src, alt: T.personal.code }));
    })
    .catch(failed);
  return frame;
}

/**
 * Asks for a token, such as one from the operator, or for a whole personal link.
 * @param {(token: string) => void} use
 */
export function askForToken(use) {
  const props = { name: "token", autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  const box = /** @type {HTMLInputElement} */ (h("input", props));
  const mistake = h("p.mistake", { role: "alert" });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const token = parseLink(box.value)?.token ?? box.value.trim();
    if (isToken(token)) {
      closeDialog();
      return use(token);
    }
    box.ariaInvalid = "true";
    mistake.textContent = T.personal.noToken;
  };
  const cancel = button(T.cancel, () => closeDialog());
  const footer = h("footer", {}, cancel, h("button.primary", {}, T.personal.use));
  const form = h("form", { onsubmit }, field(T.personal.linkOrToken, box), mistake, footer);
  showDialog(T.personal.enter, T.personal.aboutEntering, form);
}

/**
 * Keeps a token that came from elsewhere, once the service has found its seat and the visitor has
 * said that it is theirs. So a link that was sent by mistake shows no hand, and costs no seat.
 * @param {Game} game
 * @param {string} id
 * @param {string} token
 * @param {AbortSignal} signal
 * @returns {Promise<string | null>} Why not, if the token has no seat.
 */
export async function adoptToken(game, id, token, signal) {
  /** @param {string | undefined} token */
  const holderOf = async (token) =>
    token && isToken(token)
      ? ownName(await lookAsAllowed({ game, id, token }, null, signal))
      : null;
  const name = await holderOf(token);
  if (name === null) return T.match.problems.unknown_token;
  const kept = keptMatch(id)?.token;
  if (token !== kept && (await confirmed(T.personal.adopt(name, await holderOf(kept))))) {
    keepToken(game.id, id, token);
    keepMatch({ game: game.id, id, linkOffered: true });
  }
  signal.throwIfAborted();
  return null;
}

/** @param {Match} match */
const ownName = ({ seat, seats }) => (seat === null ? null : nameIn(seats[seat]));
