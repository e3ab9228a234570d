/** What this board says itself. The names of pieces, and what they do, come from the API. */

import { labelsOf, meaningsOf } from "../../labels.js";
import { inLanguage } from "../../language.js";
import { counted, listed } from "../../words.js";

export const label = labelsOf("trajan");
export const meaning = meaningsOf("trajan");

/**
 * @param {string} kind
 * @param {string} id
 */
export const described = (kind, id) => ({ label: label(kind, id), note: meaning(kind, id) });

/**
 * @param {string} kind
 * @param {string[]} ids
 */
export const labels = (kind, ids) => listed(ids.map((id) => label(kind, id)));

const en = {
  // Time and scores
  time: "Time",
  demands: "Demands",
  /** @param {number} quarter */
  quarter: (quarter) => `Quarter ${quarter}`,
  /** @type {(round: number, ends: boolean) => string} */
  round: (round, ends) => `Round ${round}${ends ? " ends" : ""}`,
  /** @type {(step: number, lap: number) => string} */
  step: (step, lap) => `Time: step ${step} of ${lap}`,
  /** @param {number} steps */
  roundEndsAfter: (steps) => `The round ends after ${counted(steps, "more marker")}.`,
  roundEndsNow: "The round ends with this turn.",
  /** @param {number} points */
  points: (points) => counted(points, "point"),
  mostPoints: "The most points win.",

  // A quarter's end
  quarterEnd: "The quarter ends",
  /** @param {number} points */
  thenDemands: (points) => `Then the quarter ends, and unmet demands cost you ${points} points.`,
  /** @param {number} points */
  thenFinalScoring: (points) => `Then the game ends, and the final scoring adds ${points}.`,
  /** @param {number} quarter */
  endOf: (quarter) => `The end of quarter ${quarter}`,
  player: "Player",
  penalty: "Points",
  bonus: "Bonus",
  unmet: "Not met",
  spent: "Spent",
  kept: "Met by a kept Trajan tile",
  consul: "Consul",
  votesAre: "Votes: the senate track + tiles.",

  // A seat's mat
  hand: "Hand",
  display: "Display",
  tiles: "Tiles",
  back: "Back",
  displayIs: "Cards that are laid or shipped stay here, and bonus tiles count them.",
  layHere: "Lay here",
  noneLaid: "No cards laid yet",
  enlarge: "Click to see this mat at full size.",
  empty: "empty",
  arch: "The arch",
  archShows: "It shows where the next Trajan tile goes.",
  archLater: "After the set-up, it shows where the next Trajan tile goes.",
  archInCentre: "It waits in the centre until a slot is free.",
  plusTwo: "An extra tile repeats this action twice.",
  keptTile: "Completed and kept: it meets one such demand in every quarter.",
  canComplete: "The tile there can be completed.",
  /** @param {string} name */
  matOf: (name) => `Mat of ${name}`,
  /** @param {number} count */
  supply: (count) => `Supply ${count}`,
  /** @param {number} count */
  hidden: (count) => counted(count, "hidden card"),
  /** @type {(hand: number, display: number) => string} */
  cardCounts: (hand, display) => `${counted(hand, "card")} in hand · ${display} displayed`,
  /** @param {string} tray */
  endsAt: (tray) => `Ends at ${tray}.`,
  /** @param {string} colour */
  marker: (colour) => `${colour} marker`,

  // The city
  votes: "Votes",
  extra: "Extra",
  wild: "Wild",
  camp: "Camp",
  recruit: "Recruit",
  deploy: "Deploy",
  leaders: "Leaders",
  legionnaires: "Legionnaires",
  workers: "Workers",
  borders: "Borders",
  fromTop: "From the top",
  spaceIs: "Its number is scored on arrival, and counts as votes.",
  bestLoad: "Click to pick your best load.",
  /** @param {number} count */
  left: (count) => `${count} left`,
  /** @param {number} count */
  cards: (count) => counted(count, "card"),
  /** @param {number} points */
  forYou: (points) => `${counted(points, "point")} for your legionnaire`,
  /** @type {(worth: number, off: number, count: number) => string} */
  lessRivals: (worth, off, count) =>
    `Worth ${worth}, with ${off} off for each rival legionnaire (${count} here).`,

  // Why a click does nothing
  pickFirst: "Pick from your hand first.",
  noWildcards: "Wildcards cannot be laid here. Click a ship, or drop the wildcard.",
  /** @param {number} most */
  layAtMost: (most) => `You can lay ${counted(most, "card")} at most. Click a card to drop it.`,
  nextSpaceOnly: "Your disc goes one space at a time. Click the outlined one.",
};

/** @type {typeof en} */
const de = {
  time: "Zeit",
  demands: "Bedarf",
  quarter: (quarter) => `Quartal ${quarter}`,
  round: (round, ends) => `Runde ${round}${ends ? " endet" : ""}`,
  step: (step, lap) => `Zeit: Schritt ${step} von ${lap}`,
  roundEndsAfter: (steps) =>
    `Die Runde endet nach ${counted(steps, "weiteren Aktionsstein", "weiteren Aktionssteinen")}.`,
  roundEndsNow: "Die Runde endet mit diesem Zug.",
  points: (points) => counted(points, "Siegpunkt", "Siegpunkte"),
  mostPoints: "Die meisten Siegpunkte gewinnen.",

  quarterEnd: "Das Quartal endet",
  thenDemands: (points) =>
    `Danach endet das Quartal, und unerfüllter Bedarf kostet dich ${points} Siegpunkte.`,
  thenFinalScoring: (points) => `Danach endet das Spiel, und die Schlusswertung bringt ${points}.`,
  endOf: (quarter) => `Zwischenwertung: Quartal ${quarter}`,
  player: "Spieler",
  penalty: "Punkte",
  bonus: "Tafel",
  unmet: "Nicht erfüllt",
  spent: "Abgegeben",
  kept: "Erfüllt durch ein behaltenes Trajanplättchen",
  consul: "Konsul",
  votesAre: "Stimmen: Senatsleiste + Plättchen.",

  hand: "Hand",
  display: "Auslage",
  tiles: "Plättchen",
  back: "Zurück",
  displayIs: "Ausgelegte und verschiffte Karten bleiben hier und zählen für Senatstafeln.",
  layHere: "Hier auslegen",
  noneLaid: "Noch keine Karten",
  enlarge: "Klicke, um dieses Tableau groß zu sehen.",
  empty: "leer",
  arch: "Der Trajanbogen",
  archShows: "Er zeigt, wohin das nächste Trajanplättchen kommt.",
  archLater: "Nach dem Aufbau zeigt er, wohin das nächste Trajanplättchen kommt.",
  archInCentre: "Er wartet in der Mitte, bis ein Platz frei wird.",
  plusTwo: "Ein Aktionsplättchen wiederholt diese Aktion zweimal.",
  keptTile: "Erfüllt und behalten: Es deckt in jedem Quartal einen solchen Bedarf.",
  canComplete: "Das Plättchen dort kann erfüllt werden.",
  matOf: (name) => `Tableau von ${name}`,
  supply: (count) => `Vorrat ${count}`,
  hidden: (count) => counted(count, "verdeckte Karte", "verdeckte Karten"),
  cardCounts: (hand, display) => `${hand} auf der Hand · ${display} ausgelegt`,
  endsAt: (tray) => `Zielmulde: ${tray}.`,
  marker: (colour) => `Aktionsstein: ${colour}`,

  votes: "Stimmen",
  extra: "Extra",
  wild: "Joker",
  camp: "Lager",
  recruit: "Anwerben",
  deploy: "Entsenden",
  leaders: "Feldherren",
  legionnaires: "Legionäre",
  workers: "Arbeiter",
  borders: "Nachbarn",
  fromTop: "Von oben",
  spaceIs: "Die Zahl gibt beim Betreten Siegpunkte und zählt als Stimmen.",
  bestLoad: "Klicke, um deine beste Ladung zu wählen.",
  left: (count) => `noch ${count}`,
  cards: (count) => counted(count, "Karte", "Karten"),
  forYou: (points) => `${counted(points, "Siegpunkt", "Siegpunkte")} für deinen Legionär`,
  lessRivals: (worth, off, count) =>
    `Wert ${worth}, abzüglich ${off} je fremdem Legionär (hier ${count}).`,

  pickFirst: "Wähle zuerst aus deiner Hand.",
  noWildcards: "Joker kannst du nicht auslegen. Klicke auf ein Schiff, oder wähle den Joker ab.",
  layAtMost: (most) =>
    `Du kannst höchstens ${counted(most, "Karte", "Karten")} auslegen. Wähle eine wieder ab.`,
  nextSpaceOnly: "Deine Scheibe geht nur ein Feld weiter. Klicke auf das umrandete.",
};

export const T = inLanguage({ en, de });
