/** What the pages for a real table say themselves. The names of pieces come from the API. */

import { inLanguage } from "../language.js";

const en = {
  name: "Name",
  fewer: "one fewer",
  more: "one more",
  clear: "Start again",
  sure: "Clear all that was entered?",
  /** @param {number} number */
  nameOf: (number) => `Name of player ${number}`,

  tally: "Trajan: the final tally",
  tallyLead: "After the last quarter, enter what each player has. The points follow as you go.",
  players: "Players",
  track: "Points on the track",
  leftOver: "Left over",
  onTheBoard: "On the board",
  site_workers: "Workers on sites",
  province_legionnaires: "Legionnaires in provinces",
  construction: "Construction tiles",
  bonusTiles: "Bonus tiles",
  bonusHow: "Tap once for the yellow side, twice for the grey one.",
  display: "Cards in the display",
  displayHow: "Only the goods on this player's bonus tiles are asked for.",
  forumTiles: "Forum tiles still held",
  election: "The last election",
  electionHow: "It breaks ties. If points are equal, tap all players in the order they placed.",
  result: "Result",
  total: "Total",
  why: "How it adds up",
  tooMany: "That is more than the box holds. Please check:",

  battle: "Romans Go Home!: a battle",
  battleLead: "Tap the card that each clan has just turned up, and any that are still face up.",
  clans: "Clans",
  fresh: "Just turned up",
  older: "Still face up from earlier",
  nobody: "Nobody captures the fort.",
  queenChooses: "The queen chooses: see below what follows from each choice.",
  noSeduction: "If the queen seduces nobody",
  tooManyOlder: "A clan has more cards face up than a round has battles.",
  clearCards: "Clear the cards",
  next: "Next battle",
  nextHow: "This keeps the cards that stay. Where a player had a choice, tap off what has left.",
  /** @param {string} names */
  missing: (names) => `Tap the new card of ${names}.`,
  /** @param {string} name */
  captures: (name) => `${name} captures the fort.`,
  /** @type {(name: string, card: string) => string} */
  seduction: (name, card) => `If the queen seduces: ${card} of ${name}`,
};

/** @type {typeof en} */
const de = {
  name: "Name",
  fewer: "eins weniger",
  more: "eins mehr",
  clear: "Neu beginnen",
  sure: "Alle Eingaben löschen?",
  nameOf: (number) => `Name von Spieler ${number}`,

  tally: "Trajan: die Schlusswertung",
  tallyLead: "Trage nach dem letzten Quartal ein, wer was hat. Die Punkte werden mitgerechnet.",
  players: "Spieler",
  track: "Punkte auf der Leiste",
  leftOver: "Übrig",
  onTheBoard: "Auf dem Spielplan",
  site_workers: "Arbeiter auf Baufeldern",
  province_legionnaires: "Legionäre in Provinzen",
  construction: "Gebäudeplättchen",
  bonusTiles: "Senatstafeln",
  bonusHow: "Tippe einmal für die gelbe Seite, zweimal für die graue.",
  display: "Karten in der Auslage",
  displayHow: "Gefragt sind nur die Waren auf den eigenen Senatstafeln.",
  forumTiles: "Übrige Forumsplättchen",
  election: "Die letzte Wahl",
  electionHow: "Sie entscheidet bei Gleichstand. Tippe dann alle in der Reihenfolge der Wahl an.",
  result: "Ergebnis",
  total: "Summe",
  why: "So kommt es zustande",
  tooMany: "Das ist mehr, als die Schachtel enthält. Bitte prüfe:",

  battle: "Romans Go Home!: ein Kampf",
  battleLead: "Tippe für jeden Clan die eben aufgedeckte Karte an, und die noch offenen.",
  clans: "Clans",
  fresh: "Eben aufgedeckt",
  older: "Noch offen von vorher",
  nobody: "Niemand erobert das Kastell.",
  queenChooses: "Die Königin hat die Wahl: Unten steht, was jeweils folgt.",
  noSeduction: "Wenn die Königin niemanden verführt",
  tooManyOlder: "Ein Clan hat mehr offene Karten, als eine Runde Kämpfe hat.",
  clearCards: "Karten abräumen",
  next: "Nächster Kampf",
  nextHow: "Was liegen bleibt, wird übernommen. Gab es eine Wahl, tippe das Abgeworfene weg.",
  missing: (names) => `Es fehlt die neue Karte von ${names}.`,
  captures: (name) => `${name} erobert das Kastell.`,
  seduction: (name, card) => `Wenn die Königin verführt: ${card} von ${name}`,
};

export const T = inLanguage({ en, de });
