/** What the page tells a newcomer. */

/** @import { Schemas } from "../../api.js" */
/** @import { Stage } from "./index.js" */
import { inLanguage } from "../../language.js";
import { T } from "../../phrases/index.js";

const en = {
  blurb: "Sow markers around your ring of trays to ship, build, conquer and win the senate.",
  primer: [
    "On your turn you lift all markers from one of your six trays and drop them clockwise, one into each tray. The last tray gives you its action: seaport, forum, military, senate, Trajan or construction.",
    "If that tray then holds both colours of the Trajan tile beside it, you complete the tile for points and a reward. A star marks the choices that can do so.",
    "Each marker lifted moves time on by one step. The first three laps of a quarter each reveal a demand of the people. After the fourth you pay for the demands that you cannot meet, and the senate elects a consul.",
    "The most points after four quarters win. Point at any piece, or press and hold it, to learn what it does.",
  ],
  atTable: "Final tally",
  how: {
    fill_tray: "Click two markers under your ring, for the dashed tray.",
    starting_card: "Click the deck or a discard pile.",
    starting_tile: "Click a stack. Its top tile goes to the dashed slot.",
    sow: "Click a tray. The last marker's tray gives your action; a star means that it can complete a tile.",
    drop: "Click a marker under your ring. It falls at the arrow, and the last one in the dashed tray.",
    plus_two: "Click a tray. An extra tile then repeats its action twice.",
    seaport: "Draw, take a discard, or pick cards and click a ship or your display.",
    forum: "Click a tile in the forum.",
    military: "Recruit, march to a province, or deploy where your leader stands.",
    senate: "Click the next space of the senate track.",
    trajan: "Click a stack. Its top tile takes the place of your arch.",
    construction: "Recruit a worker, or click a site to build there.",
    discard: "Pick a card from your hand, then click a discard pile.",
    extra_action: "Click an outlined tile to spend it.",
    bonus_tile: "Click one of the two tiles under the table.",
  },
  keep: "Keep it",
  onlySkip: "Nothing is left to take here, so you can only skip.",
};

/** @type {typeof en} */
const de = {
  blurb: "Verteile Aktionssteine auf deine Mulden: handle, baue, erobere und gewinne den Senat.",
  primer: [
    "In deinem Zug nimmst du alle Aktionssteine aus einer deiner sechs Mulden und verteilst sie im Uhrzeigersinn, einen je Mulde. Die letzte Mulde gibt dir ihre Aktion: Handel, Forum, Militär, Senat, Trajan oder Bau.",
    "Liegen dann beide Farben des Trajanplättchens daneben in dieser Mulde, erfüllst du es und bekommst Siegpunkte und eine Belohnung. Ein Stern zeigt, womit das gelingen kann.",
    "Jeder genommene Stein rückt den Zeitstein einen Schritt vor. Die ersten drei Runden eines Quartals decken je einen Bedarf des Volkes auf. Nach der vierten kostet jeder unerfüllte Bedarf Punkte, und der Senat wählt einen Konsul.",
    "Wer nach vier Quartalen die meisten Siegpunkte hat, gewinnt. Zeige auf ein Teil oder halte es gedrückt, um zu lesen, was es tut.",
  ],
  atTable: "Schlusswertung",
  how: {
    fill_tray: "Wähle unter dem Tableau zwei Steine für die gestrichelte Mulde.",
    starting_card: "Wähle den Nachziehstapel oder eine Ablage.",
    starting_tile: "Wähle einen Stapel. Das Plättchen kommt auf den gestrichelten Platz.",
    sow: "Die Mulde des letzten Steins gibt die Aktion. Ein Stern: Ein Plättchen ist erfüllbar.",
    drop: "Wähle unten einen Stein. Er fällt beim Pfeil, der letzte in die gestrichelte Mulde.",
    plus_two: "Wähle eine Mulde. Ein Aktionsplättchen wiederholt ihre Aktion dann zweimal.",
    seaport: "Ziehe, nimm von einer Ablage, oder wähle Karten für Schiff oder Auslage.",
    forum: "Wähle ein Plättchen im Forum.",
    military: "Wirb an, ziehe in eine Provinz oder entsende einen Legionär.",
    senate: "Wähle das nächste Feld der Senatsleiste.",
    trajan: "Wähle einen Stapel. Das Plättchen ersetzt deinen Bogen.",
    construction: "Wirb einen Arbeiter an oder wähle ein Baufeld.",
    discard: "Wähle eine Handkarte und dann eine Ablage.",
    extra_action: "Wähle ein umrandetes Plättchen.",
    bonus_tile: "Die beiden Tafeln liegen unter der Tabelle.",
  },
  keep: "Behalten",
  onlySkip: "Hier gibt es nichts mehr, du kannst nur verzichten.",
};

export const GUIDE = inLanguage({ en, de });

/**
 * @param {Stage} stage
 * @param {Schemas["TrajanDecision"]} decision
 */
export function guide({ view: { legal_actions, hints } }, decision) {
  if (legal_actions.every(({ type }) => type === "skip")) {
    return {
      how: hints?.refusals.find(({ action }) => action)?.detail ?? GUIDE.onlySkip,
      skip: T.skip,
    };
  }
  return { how: GUIDE.how[decision], skip: decision === "extra_action" ? GUIDE.keep : T.skip };
}
