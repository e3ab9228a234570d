/** The games and matches that this browser keeps, the latest first. */

/** @import { Game } from "../api.js" */
/** @import { KeptGame } from "../kept/games.js" */
import { button, byId, fill, h } from "../dom.js";
import { forgetGame, keptGame, keptGames } from "../kept/games.js";
import { forgetMatch, keptMatches } from "../kept/matches.js";
import { download } from "../kept/saves.js";
import { labelsOf } from "../labels.js";
import { locale } from "../language.js";
import { T } from "../phrases/index.js";

/**
 * @typedef {object} Entry
 * @property {string} game
 * @property {string[]} about
 * @property {number} [changed]
 * @property {boolean} [finished]
 * @property {() => void} open
 * @property {() => void} [save]
 * @property {string} warning
 * @property {() => void} forget
 */

const SHOWN_AT_FIRST = 3;
const WHEN = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {Game[]} games
 * @param {{ game: (kept: KeptGame) => void, match: (game: string, id: string) => void }} open
 */
export function showList(games, open) {
  const list = byId("kept");
  /** @type {Entry[]} */
  const entries = [
    ...keptGames().map((kept) => ({
      ...kept,
      game: kept.save.game,
      about: aboutGame(kept),
      open: () => open.game(keptGame(kept.id) ?? kept),
      save: () => download(kept.save),
      warning: T.list.reallyRemove,
      forget: () => forgetGame(kept.id),
    })),
    ...keptMatches().map((kept) => ({
      ...kept,
      about: [T.match.title, kept.names?.join(", ") ?? ""],
      open: () => open.match(kept.game, kept.id),
      warning: T.list.reallyRemoveMatch,
      forget: () => forgetMatch(kept.id),
    })),
  ].sort((a, b) => (b.changed ?? 0) - (a.changed ?? 0));
  const rows = entries.map((entry) => row(entry, games, () => showList(games, open)));
  const older = rows.slice(SHOWN_AT_FIRST);
  const unfolded = list.querySelector("details")?.open;
  list.hidden = !rows.length;
  fill(
    list,
    h("h2", {}, T.list.title),
    h("ol", {}, rows.slice(0, SHOWN_AT_FIRST)),
    older.length > 0 &&
      h(
        "details",
        { open: unfolded },
        h("summary", {}, T.list.older(older.length)),
        h("ol", {}, older),
      ),
  );
}

/** @param {KeptGame} kept */
function aboutGame({ save: { game, seats, record } }) {
  const roles = [seats]
    .flat()
    .map((role) => labelsOf(game)(role === "person" ? "player" : "level", role));
  return [roles.join(", "), T.list.moves(record.actions?.length ?? 0)];
}

/**
 * @param {Entry} entry
 * @param {Game[]} games
 * @param {() => void} refresh
 */
function row({ game, about, changed, finished, open, save, warning, forget }, games, refresh) {
  const remove = () => {
    if (!confirm(warning)) return;
    forget();
    refresh();
  };
  const facts = [...about, finished && T.list.finished, changed && WHEN.format(changed)];
  return h(
    "li",
    {},
    h(
      "button.entry",
      { type: "button", onclick: open },
      h("b", {}, games.find(({ id }) => id === game)?.name ?? game),
      h("small", {}, facts.filter(Boolean).join(" · ")),
      h("span", {}, finished ? T.list.look : T.list.resume),
    ),
    save && button(T.list.download, save, "quiet"),
    button(T.list.remove, remove, "quiet"),
  );
}
