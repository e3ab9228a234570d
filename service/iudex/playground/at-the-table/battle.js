/** One battle of Romans Go Home!, for a game that is played with the real cards. */

/** @import { Schemas } from "../api.js" */
/** @import { Components } from "../games/romans-go-home/index.js" */
import { getGame } from "../api.js";
import { button, byId, fill, h } from "../dom.js";
import { picture, range } from "../drawing.js";
import { nameplate } from "../games/fittings.js";
import { card } from "../games/romans-go-home/pieces.js";
import { label, meaning } from "../games/romans-go-home/words.js";
import { badge, nameOf, nameSeats } from "../seats.js";
import { listed } from "../words.js";
import { howMany, nameField, tidyName, toggle } from "./fields.js";
import { askAnew, recalled, remember, showEntries, showFrame, withdraw } from "./page.js";
import { T } from "./words.js";

/** @typedef {Schemas["RomansGoHomeCard"]} Card */
/** @typedef {Schemas["RomansGoHomeBattleAnswer"]} Answer */
/** @typedef {{ name: string | null, fresh: Card | undefined, older: Card[] }} Clan */

const CLANS = [2, 4];

showFrame(T.battle, T.battleLead);
const { cards, idle_when_older, positions } = /** @type {Components} */ (
  (await getGame("romans-go-home")).components
);
const readings = Object.keys(idle_when_older);

/**
 * A clan from whatever was kept, with no more cards of a kind than it owns.
 * @param {unknown} kept
 * @returns {Clan}
 */
function clanFrom(kept) {
  const { name, fresh, older } = Object(kept);
  const named = Array.isArray(older) ? older : [];
  return {
    name: tidyName(name),
    fresh: cards.find(({ id }) => id === fresh)?.id,
    older: cards.flatMap(({ id, copies }) =>
      named.filter((each) => each === id).slice(0, copies - Number(id === fresh)),
    ),
  };
}

/** @param {Record<string, unknown>} kept */
function entriesFrom(kept) {
  const [least, most] = CLANS;
  return {
    count: range(most + 1).find((count) => count >= least && count === kept.count) ?? least,
    position: range(positions).find((position) => position === kept.position) ?? 0,
    powers: readings.find((reading) => reading === kept.powers) ?? readings[0],
    clans: range(most).map((seat) => clanFrom(Object(kept.clans)[seat])),
  };
}

let entries = entriesFrom(recalled("battle"));

function changed() {
  remember("battle", entries);
  nameSeats(entries.clans.map(({ name }) => name));
  const clans = entries.clans.slice(0, entries.count);
  const missing = clans.flatMap(({ fresh }, seat) => (fresh ? [] : nameOf(seat)));
  if (missing.length) {
    withdraw();
    return showOnly(h("p", {}, T.missing(listed(missing))));
  }
  const request = {
    clans: clans.map(({ fresh, older }) => ({ fresh, older })),
    position: entries.position,
    options: { powers: entries.powers },
    names: range(entries.count).map(nameOf),
    describe: true,
  };
  askAnew(["romans-go-home", "battle", request], showAnswer, ({ problem, message }) =>
    showOnly(h("p.trouble", {}, problem?.code === "impossible_state" ? T.tooManyOlder : message)),
  );
}

/** @param {Record<string, unknown>} [changes] */
function redraw(changes = {}) {
  entries = entriesFrom({ ...entries, ...changes });
  const { count, position, powers, clans } = entries;
  const choices = readings.map((reading) => {
    const choose = () => redraw({ powers: reading });
    return toggle(`powers:${reading}`, reading === powers, choose, label("powers", reading));
  });
  const clear = () => redraw({ position: 0, clans: clans.map(({ name }) => ({ name })) });
  showEntries(
    howMany("count", T.clans, CLANS, count, (chosen) => redraw({ count: chosen })),
    h(
      "fieldset.panel",
      {},
      h("legend", {}, label("option", "powers")),
      h("div.readings", {}, choices),
      h("small", {}, meaning("powers", powers)),
    ),
    howMany("battle", T.battleNumber, [1, positions], position + 1, (number) =>
      redraw({ position: number - 1 }),
    ),
    clans.slice(0, count).map(clanForm),
    button(T.clearCards, clear),
  );
  changed();
}

/**
 * @param {Clan} clan Is kept up to date.
 * @param {number} seat
 */
function clanForm(clan, seat) {
  /**
   * @param {"fresh" | "older"} kind
   * @param {(id: Card) => number} copies How many are chosen.
   * @param {(face: Components["cards"][number]) => void} choose
   */
  const row = (kind, copies, choose) => {
    const buttons = cards.map((face) => {
      const count = copies(face.id);
      const press = () => {
        choose(face);
        redraw();
      };
      const art = h("span", { "aria-hidden": "true" }, picture(88, 112, card(face, seat)));
      const name = h("span.unseen", {}, label("card", face.id));
      const pair = count > 1 && h("b", {}, `${count} ×`);
      return toggle(`${kind}:${seat}:${face.id}`, count > 0, press, art, name, pair);
    });
    return h("fieldset", {}, h("legend", {}, T[kind]), h("div.card-row", {}, buttons));
  };
  const name = nameField(seat, clan.name, (text) => {
    clan.name = text;
    changed();
    fill(mark, badge(seat));
  });
  const mark = h("span", {}, badge(seat));
  /** @param {Card} id */
  const olderCopies = (id) => clan.older.filter((each) => each === id).length;
  return h(
    `div.panel.clan-form.seat-${seat}`,
    { role: "group", "aria-label": nameOf(seat) },
    h("div.who", {}, mark, name),
    row(
      "fresh",
      (id) => Number(clan.fresh === id),
      ({ id }) => {
        clan.fresh = clan.fresh === id ? undefined : id;
      },
    ),
    row("older", olderCopies, ({ id, copies }) => {
      const held = olderCopies(id);
      const full = held + Number(clan.fresh === id) >= copies;
      if (full && !held) clan.fresh = undefined;
      clan.older = full && held ? clan.older.filter((each) => each !== id) : [...clan.older, id];
    }),
  );
}

/** @param {Element} words */
function showOnly(words) {
  fill(byId("answer"));
  fill(byId("summary"), words);
}

/** @param {Answer["outcomes"][number]} outcome */
const resultOf = ({ captor }) => (captor === null ? T.nobody : T.captures(nameOf(captor)));

/** @param {Answer} answer */
function showAnswer({ outcomes }) {
  const last = entries.position === positions - 1;
  const sections = outcomes.map((outcome) => {
    const { seduction, totals, captor, events } = outcome;
    const choice = seduction
      ? T.seduction(nameOf(seduction.target), label("card", seduction.card))
      : T.noSeduction;
    const sums = totals.map((total, seat) =>
      h("li", { class: seat === captor && "won" }, nameplate(seat), h("b", {}, total)),
    );
    const story = events.filter(({ type }) => type !== "card_revealed").map(({ text }) => text);
    return h(
      "section.panel.outcome",
      {},
      outcomes.length > 1 && h("small", {}, choice),
      h("h3", {}, resultOf(outcome)),
      h("ol.sums", {}, sums),
      h("p.account", {}, story.join(" ")),
      button(last ? T.nextRound : T.next, () => carryOn(outcome), "primary"),
    );
  });
  fill(byId("answer"), sections, h("small", {}, last ? T.roundEnds : T.nextHow));
  const words = outcomes.length > 1 ? T.queenChooses : resultOf(outcomes[0]);
  fill(byId("summary"), h("a.result", { href: "#answer" }, words));
}

/**
 * Keeps the cards that the events do not send away, as older ones.
 * @param {Answer["outcomes"][number]} outcome
 */
function carryOn({ events }) {
  // The outcome on the page belongs to earlier entries until the next one has come.
  if (document.body.ariaBusy === "true") return;
  const clans = entries.clans.map(({ name, fresh, older }, seat) => {
    const left = fresh ? [...older, fresh] : older;
    const gone = events.flatMap((e) =>
      e.type === "cards_discarded" && e.seat === seat ? e.cards : [],
    );
    for (const id of gone) left.splice(left.indexOf(id), 1);
    return { name, older: left };
  });
  redraw({ clans, position: (entries.position + 1) % positions });
  document.querySelector(".how-many:has(+ .clan-form)")?.scrollIntoView();
}

redraw();
