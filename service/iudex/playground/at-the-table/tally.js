/** Trajan's final tally, for a game that was played with the real pieces. */

/** @import { Schemas, Trouble } from "../api.js" */
/** @import { Components } from "../games/trajan/index.js" */
import { getGame } from "../api.js";
import { button, byId, fill, h } from "../dom.js";
import { range } from "../drawing.js";
import { nameplate } from "../games/fittings.js";
import { badge, nameOf, nameSeats } from "../seats.js";
import { figure } from "../words.js";
import { howMany, nameField, toggle } from "./fields.js";
import { askAnew, recalled, remember, showEntries, showFrame } from "./page.js";
import { fieldName, group, seatOf, sheetForm, sheetFrom } from "./tally-sheet.js";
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

function changed() {
  const { players, sheets, election } = entries;
  remember("tally", entries);
  nameSeats(sheets.map(({ name }) => name));
  fill(ballot, electionButtons());
  showTabs();
  const request = {
    seats: sheets.slice(0, players).map((sheet) => seatOf(components, sheet)),
    election: election.length === players ? election : null,
    names: range(players).map(nameOf),
    describe: true,
  };
  askAnew(["trajan", "tally", request], showAnswer, showTrouble);
}

/** @param {Record<string, unknown>} [changes] */
function redraw(changes = {}) {
  entries = entriesFrom({ ...entries, ...changes });
  const { players, shown, sheets } = entries;
  const sheet = sheets[shown];
  const name = nameField(shown, sheet.name, (text) => {
    sheet.name = text;
    changed();
  });
  const clear = () => confirm(T.sure) && redraw(entriesFrom({ players }));
  showEntries(
    howMany(T.players, [1, most], players, (count) => redraw({ players: count, election: [] })),
    tabs,
    h(`div.sheet-form.seat-${shown}`, {}, name, sheetForm(components, sheet, { changed, redraw })),
    players > 1 && group(T.election, [h("small", {}, T.electionHow), ballot]),
    button(T.clear, clear),
  );
  changed();
}

const ballot = h("div.ballot");
const tabs = h("div.tabs", { role: "group", "aria-label": T.players });

/** Each player's button, with the total so far. They stay in place, so that no tap is lost. */
function showTabs() {
  if (tabs.children.length !== entries.players) {
    const buttons = range(entries.players).map((seat) =>
      toggle(`seat:${seat}`, false, () => redraw({ shown: seat })),
    );
    fill(tabs, buttons);
  }
  for (const [seat, tab] of [...tabs.children].entries()) {
    const score = answer?.scores.at(seat);
    const sole = answer?.winners.length === 1 && score?.rank === 1 && entries.players > 1;
    tab.ariaPressed = String(seat === entries.shown);
    fill(tab, nameplate(seat), h("b", {}, sole && "★ ", score ? figure(score.points) : "–"));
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
    h("th", { scope: "col" }, badge(seat), h("span.unseen", {}, nameOf(seat))),
  );
  const total = row(
    T.total,
    scores.map(({ points }) => points),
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
      h("table.totals", {}, table),
      h("h3", {}, T.why),
      h(
        "ol.account",
        {},
        events.map(({ text }) => h("li", {}, text)),
      ),
    ),
  );
  fill(byId("summary"));
  showTabs();
}

/** @param {Trouble} trouble */
function showTrouble({ message, problem }) {
  answer = undefined;
  const places = (problem?.errors ?? []).flatMap(({ pointer }) => {
    const [, list, seat, field] = pointer.split("/");
    return list === "seats" && field ? `${fieldName(field)} (${nameOf(Number(seat))})` : [];
  });
  fill(byId("answer"));
  const words = places.length ? `${T.tooMany} ${[...new Set(places)].join(", ")}` : message;
  fill(byId("summary"), h("p.trouble", {}, words));
  showTabs();
}

redraw();
