/** What the page tells a newcomer. */

export const PRIMER = [
  "On your turn you lift all markers from one of your six trays and drop them clockwise, one into each tray. The last tray gives you its action: seaport, forum, military, senate, Trajan or construction.",
  "If that tray then holds both colours of the Trajan tile beside it, you complete the tile for points and a reward. A star marks the choices that can do so.",
  "Each marker lifted moves time on by one step. The first three laps of a quarter each reveal a demand of the people. After the fourth you pay for the demands that you cannot meet, and the senate elects a consul.",
  "The most points after four quarters win. Point at any piece to learn what it does.",
];

/** @type {Record<import("../../api.js").Schemas["TrajanDecision"], { how: string, skip?: string }>} */
export const GUIDE = {
  fill_tray: { how: "Click two markers in the middle of your ring." },
  starting_card: { how: "Click the deck or a discard pile at the seaport." },
  starting_tile: { how: "Click a stack of Trajan tiles." },
  sow: {
    how: "Click a tray. The last marker's tray gives your action; a star means that it can complete a tile.",
  },
  drop: {
    how: "Click a marker in the middle of your ring. It falls at the arrow, and the last one in the dashed tray.",
  },
  plus_two: { how: "Click a tray. An extra tile then repeats its action twice." },
  seaport: {
    how: "Draw from the deck, take a discard, or pick cards and click a ship or your display.",
  },
  forum: { how: "Click a tile in the forum." },
  military: {
    how: "Recruit, march to a province, or deploy a legionnaire where your leader stands.",
  },
  senate: { how: "Click the next space of the senate track." },
  trajan: { how: "Click a stack. Its top tile takes the place of your arch." },
  construction: { how: "Recruit a worker, or click a site to build there." },
  discard: { how: "Pick a card from your hand, then click a discard pile." },
  extra_action: { how: "Click one of your extra tiles to act again.", skip: "Keep it" },
  bonus_tile: { how: "Click a bonus tile in the senate. The runner-up gets the other." },
};
