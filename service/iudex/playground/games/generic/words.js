/** What this board says itself. All that is particular to a game comes from the API. */

import { inLanguage } from "../../language.js";

const en = {
  table: "On the table",
  choices: "Your choices",
  news: "Just now",
  clickCell: "Click an outlined cell.",
  yes: "Yes",
  no: "No",
  none: "none",
  empty: "empty",
  hidden: "hidden",
  noMore: "No more",
  /** @param {string} name */
  yourTurn: (name) => `${name}, it is your turn.`,
  /** @param {number} count */
  faceDown: (count) => `${count} face down`,
  /** @type {(row: number, column: number) => string} */
  cell: (row, column) => `Row ${row}, column ${column}`,
};

/** @type {typeof en} */
const de = {
  table: "Auf dem Tisch",
  choices: "Deine Möglichkeiten",
  news: "Gerade eben",
  clickCell: "Wähle ein umrandetes Feld.",
  yes: "Ja",
  no: "Nein",
  none: "nichts",
  empty: "leer",
  hidden: "verdeckt",
  noMore: "Mehr nicht",
  yourTurn: (name) => `${name}, du bist am Zug.`,
  faceDown: (count) => `${count} verdeckt`,
  cell: (row, column) => `Zeile ${row}, Spalte ${column}`,
};

export const T = inLanguage({ en, de });
