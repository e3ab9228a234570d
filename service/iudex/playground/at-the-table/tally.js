/** Trajan's final tally, for a game that was played with the real pieces. */

/** @import { Schemas, Trouble } from "../api.js" */
/** @import { Components } from "../games/trajan/index.js" */
import { getGame } from "../api.js";
import { button, byId, fill, h } from "../dom.js";
import { range } from "../drawing.js";
import { nameplate } from "../games/fittings.js";
import { badge, nameOf, nameSeats } from "../seats.js";
import { figure, listed } from "../words.js";
import { howMany, nameField, toggle } from "./fields.js";
import { askAnew, recalled, remember, showEntries, showFrame } from "./page.js";
import { excessIn, fieldName, group, seatOf, sheetForm, sheetFrom } from "./tally-sheet.js";
import { T } from "./words.js";

/** @typedef {Schemas["TrajanTallyAnswer"]} Answer */

showFrame(T.tally, T.tallyLead);
const game = await getGame("trajan");
const components = /** @type {Components} */ (game.components);
const most = Math.max(...game.players);

/** @param {Record<string, unknown>} kept */
function entriesFrom(kept) {
  const players = range(most + 1).find((count) => count > 0 && count === kept.players) ?? 2;
  const placed = Array.isArray(kept.election) ? [...new Set(kept.election)] : [];
  return {
    players,
    shown: range(players).find((seat) => seat === kept.shown) ?? 0,
    // Those of seats that are not in use stay, in case the count was changed by mistake.
    sheets: range(most).map((seat) => sheetFrom(components, Object(kept.sheets)[seat])),
    /** @type {number[]} */
    election: placed.filter((seat) => range(players).includes(seat)),
  };
}

let entries = entriesFrom(recalled("tally"));
/** @type {Answer | undefined} */
let answer;
/** @type {Map<string, string | undefined>} Each excess in words, and the control that caused it. */
let excesses = new Map();

/** @param {string} [key] The control that was used. */
function changed(key) {
  const { players, sheets, election } = entries;
  remember("tally", entries);
  nameSeats(sheets.map(({ name }) => name));
  fill(ballot, electionButtons());
  showTabs();
  const request = {
    seats: sheets.slice(0, players).map((sheet) => seatOf(components, sheet)),
    election: [...election, ...range(players).filter((seat) => !election.includes(seat))],
    names: range(players).map(nameOf),
    describe: true,
  };
  askAnew(["trajan", "tally", request], showAnswer, (trouble) => showTrouble(trouble, key));
}

/**
 * @param {Record<string, unknown>} [changes]
 * @param {string} [key] The control that was used.
 */
function redraw(changes = {}, key = undefined) {
  entries = entriesFrom({ ...entries, ...changes });
  const { players, shown, sheets } = entries;
  const sheet = sheets[shown];
  const name = nameField(shown, sheet.name, (text) => {
    sheet.name = text;
    changed();
  });
  const clear = () => confirm(T.sure) && redraw(entriesFrom({ players }));
  const form = sheetForm(components, sheet, { changed, redraw: (used) => redraw({}, used) });
  showEntries(
    howMany("count", T.players, [1, most], players, (count) =>
      redraw({ players: count, election: [] }),
    ),
    tabs,
    h(`div.sheet-form.seat-${shown}`, {}, name, form),
    players > 1 && group(T.election, [h("small", {}, T.electionHow), ballot]),
    button(T.clear, clear),
  );
  changed(key);
}

/** @param {number} seat */
function turnTo(seat) {
  redraw({ shown: seat });
  const form = /** @type {Element} */ (document.querySelector(".sheet-form"));
  if (form.getBoundingClientRect().top < tabs.getBoundingClientRect().bottom) {
    form.scrollIntoView({ behavior: "instant" });
  }
}

/**
 * Whether the election, as far as it has been entered, tells these seats apart.
 * @param {number[]} seats
 */
const areOrdered = (seats) => seats.filter((seat) => !entries.election.includes(seat)).length < 2;

/** Those with the most points. One of them wins, once the election tells who. */
function leaders() {
  const scores = answer?.scores ?? [];
  const best = Math.max(...scores.map(({ points }) => points));
  const level = scores.filter(({ points }) => points === best).map(({ seat }) => seat);
  const placed = entries.election.find((seat) => level.includes(seat));
  const empty = scores.every(({ points }) => points === 0);
  if (empty || entries.players < 2) return [];
  return placed === undefined ? level : [placed];
}

/** @param {number} seat */
const wins = (seat) => leaders().length === 1 && leaders()[0] === seat;

const ballot = h("div.ballot");
const tabs = h("div.tabs", { role: "group", "aria-label": T.players });

/** Each player's button, with the total so far. They stay in place, so that no tap is lost. */
function showTabs() {
  if (tabs.children.length !== entries.players) {
    const buttons = range(entries.players).map((seat) =>
      toggle(`seat:${seat}`, false, () => turnTo(seat)),
    );
    fill(tabs, buttons);
  }
  for (const [seat, tab] of [...tabs.children].entries()) {
    const score = answer?.scores.at(seat);
    tab.ariaPressed = String(seat === entries.shown);
    fill(tab, nameplate(seat), h("b", {}, wins(seat) && "★ ", score ? figure(score.points) : "–"));
  }
}

function electionButtons() {
  const { players, election } = entries;
  return range(players).map((seat) => {
    const place = election.indexOf(seat);
    const next = place < 0 ? [...election, seat] : election.slice(0, place);
    const press = () => redraw({ election: next });
    return toggle(
      `placed:${seat}`,
      place >= 0,
      press,
      place >= 0 && `${place + 1}.`,
      nameplate(seat),
    );
  });
}

/** @param {Answer} fresh */
function showAnswer(fresh) {
  answer = fresh;
  const { scores, events } = fresh;
  /**
   * @param {string} name
   * @param {number[]} points
   */
  const row = (name, points) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      points.map((each) => h("td", {}, figure(each))),
    );
  const breakdowns = scores.map(({ breakdown }) => new Map(Object.entries(breakdown)));
  const rows = [...breakdowns[0].keys()].map((category) =>
    row(
      fieldName(category),
      breakdowns.map((breakdown) => breakdown.get(category) ?? 0),
    ),
  );
  const heads = scores.map(({ seat }) =>
    h(
      "th",
      { scope: "col" },
      wins(seat) && h("b.star", {}, "★"),
      badge(seat),
      h("span.unseen", {}, nameOf(seat)),
    ),
  );
  const total = row(
    T.total,
    scores.map(({ points }) => points),
  );
  // The service was given a whole election, so what rests on its made-up part is left out.
  const told = events.filter((event) =>
    event.type === "tie_broken" ? areOrdered(event.seats) : event.type !== "game_ended",
  );
  const table = [
    h("thead", {}, h("tr", {}, h("td"), heads)),
    h("tbody", {}, rows),
    h("tfoot", {}, total),
  ];
  fill(
    byId("answer"),
    h(
      "section.panel",
      {},
      h("h3", {}, T.result),
      verdict(),
      h("table.totals", {}, table),
      h("h3", {}, T.why),
      h(
        "ol.account",
        {},
        told.map(({ text }) => h("li", {}, text)),
      ),
    ),
  );
  fill(byId("summary"));
  showExcesses([]);
  showTabs();
}

function verdict() {
  const names = leaders().map(nameOf);
  if (names.length > 1) return h("p.outcome", {}, T.level(listed(names)));
  return names.length > 0 && h("p.outcome.won", {}, `★ ${T.wins(names[0])}`);
}

/**
 * @param {Trouble} trouble
 * @param {string} [key] The control that was used last.
 */
function showTrouble({ message, problem }, key) {
  answer = undefined;
  const sentences = (problem.errors ?? []).map((fault) => excessIn(components, fault));
  fill(byId("answer"));
  fill(byId("summary"), h("p.trouble", {}, sentences.join(" ") || message));
  showExcesses(sentences, key);
  showTabs();
}

/**
 * Puts each under the field whose change brought it about.
 * @param {string[]} sentences
 * @param {string} [key] The control that was used last.
 */
function showExcesses(sentences, key) {
  excesses = new Map(sentences.map((sentence) => [sentence, excesses.get(sentence) ?? key]));
  for (const earlier of document.querySelectorAll(".excess")) earlier.remove();
  for (const [sentence, cause] of excesses) {
    document.getElementById(`${cause}:note`)?.append(h("span.excess", {}, sentence));
  }
}

redraw();
