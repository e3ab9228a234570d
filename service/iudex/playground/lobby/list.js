/** The matches and games that this browser keeps. */

/** @import { Child } from "../dom.js" */
/** @import { Link } from "../friends/links.js" */
/** @import { KeptGame } from "../kept/games.js" */
/** @import { KeptMatch } from "../kept/matches.js" */
import { confirmed } from "../dialog.js";
import { byId, catchFocus, h, refill } from "../dom.js";
import { notificationSwitch } from "../friends/notifications.js";
import { icon } from "../icons.js";
import { forgetGame, keptGame, keptGames } from "../kept/games.js";
import { forgetMatch, isMyTurn, keptMatches } from "../kept/matches.js";
import { download } from "../kept/saves.js";
import { nameOfGame, roleLabel } from "../labels.js";
import { locale } from "../language.js";
import { clock } from "../panels/clock.js";
import { T } from "../phrases/index.js";
import {
  aboutMatch,
  byUrgency,
  deadlineOf,
  isOver,
  offersRematch,
  stateOf,
} from "./match-summary.js";

/** @typedef {{ game: (kept: KeptGame) => void, match: (link: Link) => void }} Open */

// Besides all matches that go on. One that has just ended is news, and must not be folded away.
const SHOWN_AT_FIRST = 3;

/**
 * The date, or today's time of day. That alone would read like a clock that counts down.
 * @param {number} time In milliseconds since 1970.
 */
function when(time) {
  const date = new Date(time);
  return date.toDateString() === new Date().toDateString()
    ? T.list.today(date.toLocaleString(locale, { timeStyle: "short" }))
    : date.toLocaleString(locale, { dateStyle: "medium" });
}

/** @param {Open} open */
export function showList(open) {
  const matches = keptMatches().sort(byUrgency);
  const live = matches.filter((match) => !isOver(match) || offersRematch(match));
  const past = matches.filter((match) => !live.includes(match));
  const games = keptGames().sort((a, b) => b.changed - a.changed);
  const matchRows = [...live, ...past].map((match) => matchRow(match, open));
  const gameRows = games.map((game) => gameRow(game, open));
  const notify = live.some(({ token }) => token) && notificationSwitch();
  byId("kept").hidden = !matches.length && !games.length;
  refill(
    byId("kept"),
    section("matches", matchRows, live.length + SHOWN_AT_FIRST, notify),
    section("games", gameRows, SHOWN_AT_FIRST),
  );
}

/**
 * @param {"matches" | "games"} kind
 * @param {HTMLElement[]} rows
 * @param {number} shown The others are folded away.
 * @param {Child} [footer]
 */
function section(kind, rows, shown, footer) {
  if (!rows.length) return null;
  const older = rows.slice(shown);
  const open = byId("kept").querySelector(`.${kind} details[open]`) !== null;
  const summary = h("summary", { "data-key": kind }, T.list.older(older.length));
  return h(
    `section.panel.${kind}`,
    {},
    h("h2", {}, T.list[kind]),
    h("ol", {}, rows.slice(0, shown)),
    older.length > 0 && h("details", { open }, summary, h("ol", {}, older)),
    footer,
  );
}

/**
 * @param {KeptMatch} match
 * @param {Open} open
 */
function matchRow(match, open) {
  const { id, game, token, changed } = match;
  const name = match.title ?? nameOfGame(game);
  const deadline = deadlineOf(match);
  const remove = async () => {
    const words = token && !match.problem ? T.ask.removeSeat : T.ask.removeMatch;
    if (!(await confirmed(words(name)))) return;
    forgetMatch(id);
    showList(open);
    catchFocus(byId("lobby"));
  };
  const time = deadline ? T.list.left(clock(deadline)) : changed && when(changed);
  return h(
    "li",
    { class: (isMyTurn(match) && "my-turn") || (offersRematch(match) && "offered-rematch") },
    entry(id, () => open.match({ game, id }), name, aboutMatch(match), stateOf(match), time),
    tool(id, "remove", remove),
  );
}

/**
 * @param {KeptGame} kept
 * @param {Open} open
 */
function gameRow(kept, open) {
  const { id, finished, changed } = kept;
  const { game, seats, record } = kept.save;
  // Another tab may have played on since.
  const present = () => keptGame(id) ?? kept;
  const name = nameOfGame(game);
  const who = [seats].flat().map((role, seat) => record.names?.[seat] ?? roleLabel(game, role));
  const about = [who.join(", "), T.list.moves(record.actions?.length ?? 0)];
  const state = finished ? T.list.finished : T.list.resume;
  const remove = async () => {
    if (!(await confirmed(T.ask.removeGame(name)))) return;
    forgetGame(id);
    showList(open);
    catchFocus(byId("lobby"));
  };
  return h(
    "li",
    {},
    entry(id, () => open.game(present()), name, about, state, when(changed)),
    tool(id, "save", () => download(present().save)),
    tool(id, "remove", remove),
  );
}

/**
 * @param {string} id
 * @param {() => void} onclick
 * @param {string} name
 * @param {unknown[]} about
 * @param {string} state
 * @param {Child} time
 */
function entry(id, onclick, name, about, state, time) {
  return h(
    "button.entry",
    { type: "button", "data-key": id, onclick },
    h("b", {}, name),
    h("small.about", {}, about.filter(Boolean).join(" · ")),
    h("span.state", {}, state),
    h("small.when", {}, time),
  );
}

/**
 * @param {string} id
 * @param {"save" | "remove"} kind
 * @param {() => void} onclick
 */
function tool(id, kind, onclick) {
  const title = T.list[kind];
  const props = { type: "button", title, "aria-label": title, "data-key": kind + id, onclick };
  return h("button.quiet", props, icon(kind));
}
