/** The board of Romans Go Home! */

/** @import { Schemas } from "../../api.js" */
/** @typedef {import("../../play/stage.js").Stage<"RomansGoHome">} Stage */
/** @typedef {Schemas["RomansGoHomeComponents"]} Components */
import { h } from "../../dom.js";
import { at, picture, spread } from "../../drawing.js";
import { hand } from "./cards.js";
import { clanRow } from "./clans.js";
import { follow } from "./follow.js";
import { readings } from "./options.js";
import { card, fort } from "./pieces.js";
import { battlesOf } from "./reports.js";
import { wall } from "./wall.js";

/** @param {Stage} stage */
function draw(stage) {
  const { table, events } = stage.view;
  const battles = battlesOf(events);
  const rows = table.clans.map((_, seat) => clanRow(stage, seat, battles));
  return h(
    `div.romans.clans-${rows.length}`,
    {},
    h("div.moor", {}, wall(stage, battles), rows),
    hand(stage),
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
  blurb: "Plan six cards in secret, then watch the clans fight for the forts of the wall.",
  primer: [
    "In each of three rounds, every clan lays six cards face down, one under each fort. Then the battles are fought from left to right.",
    "In a battle each clan reveals its next card, and the highest total of face-up cards captures the fort. The captor discards its cards. The others keep theirs, and come to the next battle stronger.",
    "Every card has a power: point at one to read it.",
    "The most points in forts win. Legion forts cost points, but a clan that takes three of them wins at once.",
  ],
  suggested: {},
  readings,
  cover,
  draw,
  follow,
  guide: (_, decision) =>
    ({
      place: { how: "Click a card in your hand. It goes under the next fort." },
      seduce: { how: "Click a rival's face-up card to take its strength.", skip: "Seduce nobody" },
      choose_fort: { how: "Click any fort that still stands." },
      keep_axe: { how: "Click your axe to keep it for the next battle.", skip: "Discard it" },
      discard: { how: "Click one of your other face-up cards." },
      reorder: {
        how: "Click your face-down cards in the order to reveal them.",
        skip: "Keep the order",
      },
    })[decision],
  unlogged: ["cards_placed"],
  chapter: (event) => event.type === "round_started" && `Round ${event.round}`,
};
