/** What this board says itself. The names of pieces, and what they do, come from the API. */

import { labelsOf, meaningsOf } from "../../labels.js";
import { inLanguage } from "../../language.js";
import { counted, figure } from "../../words.js";

export const label = labelsOf("romans-go-home");
export const meaning = meaningsOf("romans-go-home");

const en = {
  blurb: "Plan six cards in secret, then watch the clans fight for the forts of the wall.",
  primer: [
    "In each of three rounds, every clan lays six cards face down, one under each fort. Then the battles are fought from left to right.",
    "In a battle each clan reveals its next card, and the highest total of face-up cards captures the fort. The captor discards its cards. The others keep theirs, and come to the next battle stronger.",
    "Every card has a power. Most act only in the battle that reveals them; after that the card is marked, and only its strength counts. Point at a card, or press and hold it, to read it.",
    "The most points in forts win. Legion forts cost points, but a clan that takes three of them wins at once.",
  ],
  guide: {
    place: { how: "Click a card in your hand. It goes under the next fort." },
    seduce: { how: "Click a rival's face-up card to take its strength.", skip: "Seduce nobody" },
    choose_fort: { how: "Click any fort that still stands." },
    keep_axe: { how: "Click your axe to keep it for the next battle.", skip: "Discard it" },
    discard: { how: "Click one of your other face-up cards." },
    reorder: { how: "Click your face-down cards in their new order.", skip: "Keep the order" },
  },
  atTable: "Settle a battle",
  wall: "The wall",
  planning: "Planning",
  allFought: "All battles are fought",
  nobody: "Nobody",
  hand: "Your hand",
  powers: "The cards' powers",
  discarded: "Discarded",
  mostPoints: "The most points in forts win.",
  neutralsCannotWin: "A neutral clan can win only against a single player, so it is left out.",
  /** @param {number} round */
  round: (round) => `Round ${round}`,
  /** @type {(round: number, rounds: number) => string} */
  roundOf: (round, rounds) => `Round ${round} of ${rounds}`,
  /** @param {number} round */
  battlesOf: (round) => `The battles of round ${round}`,
  /** @param {number} value */
  fort: (value) => `${value < 0 ? "Legion fort" : "Fort"} worth ${figure(value)}`,
  /** @param {string} name */
  forts: (name) => `Forts of ${name}`,
  /** @param {number} points */
  points: (points) => counted(points, "point"),
  /** @type {(card: string, strength: number) => string} */
  strength: (card, strength) => `${card}, strength ${strength}`,
  faceDown: "face down",
  hiddenCard: "A face-down card",
  /** @param {number} total */
  total: (total) => `Total in this battle: ${total}`,
  /** @param {number} total */
  carried: (total) => `Strength that is still face up: ${total}`,
};

/** @type {typeof en} */
const de = {
  blurb: "Plane geheim sechs Karten und sieh zu, wie die Clans um die Kastelle am Wall kämpfen.",
  primer: [
    "In jeder der drei Runden legt jeder Clan sechs Karten verdeckt aus, eine unter jedes Kastell. Dann wird von links nach rechts gekämpft.",
    "Im Kampf deckt jeder Clan seine nächste Karte auf, und die höchste Summe offener Karten erobert das Kastell. Der Eroberer wirft seine Karten ab. Die anderen behalten ihre und gehen stärker in den nächsten Kampf.",
    "Jede Karte hat eine Fähigkeit. Die meisten wirken nur in dem Kampf, in dem sie aufgedeckt werden; danach ist die Karte markiert, und nur ihr Kampfwert zählt. Zeige auf eine Karte oder halte sie gedrückt, um sie zu lesen.",
    "Wer die meisten Punkte an Kastellen hat, gewinnt. Legionskastelle kosten Punkte, doch wer drei davon erobert, gewinnt sofort.",
  ],
  guide: {
    place: { how: "Wähle eine Handkarte. Sie kommt unter das nächste Kastell." },
    seduce: { how: "Wähle eine offene fremde Karte.", skip: "Niemanden" },
    choose_fort: { how: "Wähle ein Kastell, das noch steht." },
    keep_axe: { how: "Wähle ihn, damit er liegen bleibt.", skip: "Abwerfen" },
    discard: { how: "Wähle eine deiner anderen offenen Karten." },
    reorder: { how: "Wähle sie in der neuen Reihenfolge.", skip: "So lassen" },
  },
  atTable: "Kampf entscheiden",
  wall: "Der Wall",
  planning: "Planung",
  allFought: "Alle Kämpfe sind vorbei",
  nobody: "Niemand",
  hand: "Deine Hand",
  powers: "Die Fähigkeiten der Karten",
  discarded: "Abgeworfen",
  mostPoints: "Die meisten Punkte an Kastellen gewinnen.",
  neutralsCannotWin: "Ein neutraler Clan kann nur im Solospiel gewinnen und bleibt außen vor.",
  round: (round) => `Runde ${round}`,
  roundOf: (round, rounds) => `Runde ${round} von ${rounds}`,
  battlesOf: (round) => `Die Kämpfe der Runde ${round}`,
  fort: (value) => `${value < 0 ? "Legionskastell" : "Kastell"} mit Wert ${figure(value)}`,
  forts: (name) => `Kastelle von ${name}`,
  points: (points) => counted(points, "Punkt", "Punkte"),
  strength: (card, strength) => `${card}, Kampfwert ${strength}`,
  faceDown: "verdeckt",
  hiddenCard: "Eine verdeckte Karte",
  total: (total) => `Summe in diesem Kampf: ${total}`,
  carried: (total) => `Kampfwert, der noch offen liegt: ${total}`,
};

export const T = inLanguage({ en, de });
