/** What the pages for a real table say themselves. The names of pieces come from the API. */

import { inLanguage } from "../language.js";

const en = {
  name: "Name",
  fewer: "one fewer",
  more: "one more",
  clear: "Start again",
  sure: "Clear all that was entered?",
  /** @param {string} typed */
  notTaken: (typed) => `${typed || "This"} does not count.`,
  /** @type {(least: string, most: string) => string} */
  needsNumber: (least, most) => `Enter a whole number from ${least} to ${most}.`,
  needsCount: "Enter a whole number, 0 or more.",
  tooMany: "The box does not hold that many.",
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
  electionHow: "It breaks ties. If points are equal, tap the players in the order they placed.",
  result: "Result",
  total: "Total",
  why: "How it adds up",
  allCards: "Cards in hands and displays",
  allTokens: "Workers and legionnaires",
  /** @type {(what: string, most: number) => string} */
  boxHolds: (what, most) => `${what}: the box holds ${most}, for all players together.`,
  /** @type {(what: string, name: string, most: number) => string} */
  playerHolds: (what, name, most) => `${what}: ${name} can have ${most} at most.`,
  /** @param {string} name */
  wins: (name) => `${name} wins.`,
  /** @param {string} names */
  level: (names) => `${names} are level. Tap above who placed highest in the last election.`,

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
  battleNumber: "Battle",
  next: "Next battle",
  nextRound: "Next round",
  roundEnds: "This is the round's last battle, so all cards leave the table.",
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
  notTaken: (typed) => `${typed || "Das"} zählt nicht.`,
  needsNumber: (least, most) => `Gib eine ganze Zahl von ${least} bis ${most} ein.`,
  needsCount: "Gib eine ganze Zahl ab 0 ein.",
  tooMany: "So viele enthält die Schachtel nicht.",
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
  electionHow:
    "Sie entscheidet bei Gleichstand. Tippe die Spieler dann in der Reihenfolge der Wahl an.",
  result: "Ergebnis",
  total: "Summe",
  why: "So kommt es zustande",
  allCards: "Karten in Händen und Auslagen",
  allTokens: "Arbeiter und Legionäre",
  boxHolds: (what, most) => `${what}: Die Schachtel enthält ${most}, für alle zusammen.`,
  playerHolds: (what, name, most) => `${what}: ${name} kann höchstens ${most} haben.`,
  wins: (name) => `${name} gewinnt.`,
  level: (names) => `${names} liegen gleichauf. Tippe oben an, wer in der letzten Wahl vorn lag.`,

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
  battleNumber: "Kampf",
  next: "Nächster Kampf",
  nextRound: "Nächste Runde",
  roundEnds: "Das ist der letzte Kampf der Runde, also werden alle Karten abgeworfen.",
  nextHow: "Was liegen bleibt, wird übernommen. Gab es eine Wahl, tippe das Abgeworfene weg.",
  missing: (names) => `Es fehlt die neue Karte von ${names}.`,
  captures: (name) => `${name} erobert das Kastell.`,
  seduction: (name, card) => `Wenn die Königin verführt: ${card} von ${name}`,
};

export const T = inLanguage({ en, de });
