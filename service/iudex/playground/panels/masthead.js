/** The buttons at the top of the page, the help behind one of them, and the page's title. */

/** @import { Game } from "../api.js" */
/** @import { Director } from "../play/scene.js" */
import { byId, fill, h } from "../dom.js";
import { lineArt, picture } from "../drawing.js";
import { boardOf } from "../games/index.js";
import { languageSwitch } from "../language.js";
import { T } from "../phrases/index.js";
import { pace } from "../play/pace.js";

const ICONS = {
  undo: "M8 4L3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4",
  pace: "M12 3a9 9 0 1 0 .01 0zM12 7v5l4 3",
  help: "M12 3a9 9 0 1 0 .01 0zM9 10a3 3 0 1 1 3 3v1M12 17v.1",
  save: "M12 3v12M7 10l5 5 5-5M4 17v4h16v-4",
  load: "M12 15V3M7 8l5-5 5 5M4 17v4h16v-4",
  new: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM17 14v6M14 17h6",
  language: "M12 3a9 9 0 1 0 .01 0zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18z",
};

/** @param {keyof typeof ICONS} name */
const icon = (name) =>
  h("span.icon", { "aria-hidden": "true" }, picture(20, 20, lineArt(ICONS[name], [0, 0, 20])));

/** @type {Game | null} */
let shown = null;
let awaited = false;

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

/** @param {boolean} value Whether people at other screens wait for the viewer. */
export function markTurn(value) {
  awaited = value;
  showTitle();
}

function showTitle() {
  const parts = shown ? [awaited && `● ${T.yourTurn}`, shown.name, "Iudex"] : [T.title];
  document.title = parts.filter(Boolean).join(" · ");
}

/** @param {Director} director */
export function showUndo({ canUndo }) {
  byId("undo").ariaDisabled = String(!canUndo);
}
