/** The board of Romans Go Home! */

/** @import { Schemas } from "../../api.js" */
/** @typedef {import("../../play/stage.js").Stage<"RomansGoHome">} Stage */
/** @typedef {Schemas["RomansGoHomeComponents"]} Components */
import { h } from "../../dom.js";
import { at, picture, spread } from "../../drawing.js";
import { accounts, verdict } from "./accounts.js";
import { clanRow } from "./clans.js";
import { follow } from "./follow.js";
import { hand, powers } from "./hand.js";
import { readings } from "./options.js";
import { card, fort } from "./pieces.js";
import { battlesOf, skipped } from "./reports.js";
import { wall } from "./wall.js";
import { T } from "./words.js";

/** @param {Stage} stage */
function draw(stage) {
  const { table, events } = stage.view;
  const battles = battlesOf(events, table.round);
  const rows = table.clans.map((_, seat) => clanRow(stage, seat, battles));
  const held = hand(stage);
  return h(
    `div.romans.clans-${rows.length}`,
    { class: held && "planning" },
    h("div.moor", { "data-needed": true }, wall(stage, battles), rows),
    held ? [held, powers(stage), accounts(stage)] : [accounts(stage), powers(stage)],
  );
}

/** @param {Components} components */
function cover({ cards, forts }) {
  const wall = [forts[0], forts[8], forts[13], forts[17]].map((value, index) =>
    at([spread(index, 4, 140), -52, 1.1], fort(value)),
  );
  const row = [0, 3, 4, 6, 7].map((face, index) =>
    at([spread(index, 5, 100), 74], card(cards[face], index % 4)),
  );
  return h("span.romans-cover", {}, picture(560, 280, wall, row));
}

/** @type {import("../index.js").Board<"RomansGoHome">} */
export const board = {
  styles: new URL("board.css", import.meta.url),
  blurb: T.blurb,
  primer: T.primer,
  suggested: {},
  readings,
  cover,
  draw,
  follow,
  guide: (_, decision) => T.guide[decision],
  pauses: (event) => event.type === "round_ended" && T.battlesOf(event.round),
  verdict,
  atTable: { page: new URL("../../at-the-table/battle.html", import.meta.url), name: T.atTable },
  skipped,
  unlogged: ["acted", "cards_placed"],
  chapter: (event) => event.type === "round_started" && T.round(event.round),
};
