/** The buttons at the top of the page, the help behind one of them, and the tab's title and icon. */

/** @import { Game } from "../api.js" */
/** @import { Director } from "../play/scene.js" */
import { byId, fill, h } from "../dom.js";
import { boardOf } from "../games/index.js";
import { icon } from "../icons.js";
import { isMyTurn, keptMatches, watchMatches } from "../kept/matches.js";
import { languageSwitch } from "../language.js";
import { T } from "../phrases/index.js";
import { pace } from "../play/pace.js";

/** @typedef {{ id: string, title: string | null, yourTurn: boolean }} ShownMatch */

const ICON = new URL("../icon.svg", import.meta.url);
const TURN_ICON = new URL("../icon-turn.svg", import.meta.url);

/** @type {Game | null} */
let shown = null;
/** @type {ShownMatch | null} */
let match = null;

/** @param {{ undo: () => void, save: () => void, load: (file: File) => void, new: () => void }} go */
export function showMasthead(go) {
  const chooser = /** @type {HTMLInputElement} */ (byId("file"));
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    chooser.value = "";
    if (file) go.load(file);
  });
  /**
   * @param {"undo" | "help" | "save" | "load" | "new"} id
   * @param {import("../dom.js").Props} props
   */
  const tool = (id, props) => h("button", { id, type: "button", ...props }, icon(id), T.tools[id]);
  const other = languageSwitch();
  other.prepend(icon("language"));
  byId("tools").ariaLabel = T.tools.all;
  fill(
    byId("tools"),
    tool("undo", { class: "in-game", onclick: go.undo }),
    h("label.in-game", {}, icon("pace"), h("span", {}, T.tools.pace), pace.menu),
    tool("help", { class: "in-game", popovertarget: "primer" }),
    tool("save", { class: "in-game", onclick: go.save }),
    tool("load", { onclick: () => chooser.click() }),
    tool("new", { class: "beyond-lobby", onclick: go.new }),
    other,
  );
  for (const element of document.querySelectorAll("[data-phrase]")) {
    fill(element, T.page[/** @type {keyof typeof T.page} */ (element.getAttribute("data-phrase"))]);
  }
  watchMatches(showTitle);
  showTitle();
}

/** @param {Game | null} game */
export function showGame(game) {
  if (game === shown) return;
  shown = game;
  showTitle();
  fill(byId("title"), game?.name);
  if (!game) return;
  fill(
    byId("primer"),
    h("button", { type: "button", popovertarget: "primer" }, T.close),
    h("h2", {}, game.name),
    boardOf(game).primer.map((paragraph) => h("p", {}, paragraph)),
    h("p.keys", {}, T.howToPlay),
  );
}

/** @param {ShownMatch | null} value The match that this tab shows. */
export function markMatch(value) {
  if (!match !== !value) fill(byId("new"), icon("new"), value ? T.tools.matches : T.tools.new);
  match = value;
  showTitle();
}

/** A match's tab speaks for that match alone, so that the right one of several can be found. */
function showTitle() {
  const others = keptMatches().filter((kept) => kept.id !== match?.id && isMyTurn(kept)).length;
  const elsewhere = others > 0 && T.turnsIn(others);
  const turn = match ? match.yourTurn && T.yourTurn : elsewhere;
  const names = shown ? [match?.title, shown.name, "Iudex"] : [T.title];
  document.title = [turn && `● ${turn}`, ...names].filter(Boolean).join(" · ");
  const link = /** @type {HTMLLinkElement} */ (byId("icon"));
  const { href } = turn ? TURN_ICON : ICON;
  if (link.href !== href) link.href = href;
  byId("new").title = elsewhere || "";
  byId("new").dataset.turns = String(others);
}

/** @param {Director} director */
export function showUndo({ canUndo }) {
  byId("undo").ariaDisabled = String(!canUndo);
}
