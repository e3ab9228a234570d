/** The map: provinces, leaders, legionnaires and their camp. */

/** @import { Schemas } from "../../api.js" */
/** @import { Stage } from "./index.js" */
import { s } from "../../dom.js";
import { at, piece, spread, write } from "../../drawing.js";
import { nameOf } from "../../seats.js";
import { counted, listed, titled } from "../../words.js";
import { area, order } from "./area.js";
import { outline, REGIONS, SEA_LANES } from "./geography.js";
import { gain, leader, legionnaire } from "./pieces.js";
import { forumTile } from "./tiles.js";

/** @param {Stage} stage */
export function military(stage) {
  const lands = stage.components.provinces.map((face) => province(stage, face));
  // Drawn last, so that no neighbour covers a part of their outline.
  lands.sort((a, b) => Number(a.matches(".legal")) - Number(b.matches(".legal")));
  const map = s(
    "svg.map",
    { viewBox: "0 0 462 300" },
    s("path.lanes", { d: SEA_LANES }),
    camp(stage),
    lands,
  );
  const orders = [order(stage, "recruit_legionnaire"), order(stage, "deploy_legionnaire")];
  return area(stage, "military", orders, map);
}

/** @param {string} id */
const nameOfProvince = (id) => id.split("_").map(titled).join(" ");

/**
 * @param {Stage} stage
 * @param {Schemas["TrajanProvince"] | null} place
 */
function leadersIn({ view }, place) {
  return view.table.seats.flatMap((player, seat) => (player.leader === place ? seat : []));
}

/**
 * @param {Stage} stage
 * @param {Schemas["TrajanProvinceFace"]} face
 */
function province(stage, { id, points, borders }) {
  const { tile, legionnaires } = stage.view.table.provinces[id];
  const leaders = leadersIn(stage, id);
  const here = leaders.some((seat) => seat === stage.view.seat);
  /** @type {Parameters<Stage["offer"]>[0]} */
  const action = here ? { type: "deploy_legionnaire" } : { type: "move_leader", province: id };
  const prize = tile && forumTile(tile);
  const kinds = [
    leaders.map((seat) => piece(`leader:${seat}:${id}`, leader(seat))),
    legionnaires.map((seat) => piece(`legionnaire:${seat}:${id}`, legionnaire(seat))),
  ].filter((row) => row.length);
  const rows = kinds.flat().length > 3 ? kinds : [kinds.flat()];
  const figures = rows.map((row, line) =>
    row.map((figure, index) => {
      const x = 14 + spread(index, row.length, [0, 21, 17, 13][row.length - 1]);
      return at(
        [x, 8 + line * 21 - (rows.length - 1) * 8, kinds.flat().length > 2 ? 0.85 : 1.05],
        figure,
      );
    }),
  );
  const art = s(
    `g.province.worth-${points}`,
    {},
    s("path.rim", { d: outline(id) }),
    at(
      REGIONS[id].centre,
      write(nameOfProvince(id), [0, -21, 12], "place"),
      at([-24, 7], s("circle.laurel", { r: 11 }), write(points, [0, 0, 14], "numeral")),
      prize && at([12, 8, 0.9], piece(`prize:${id}`, prize.art)),
      figures,
      gain(stage.decision && stage.offer(action).preview?.points, [-24, 25]),
    ),
  );
  const notes = [
    prize && `Tile: ${prize.label}. ${prize.note}`,
    leaders.length > 0 && `Leaders: ${listed(leaders.map(nameOf))}.`,
    legionnaires.length > 0 && `Legionnaires: ${listed(legionnaires.map(nameOf))}.`,
    `Borders ${listed(borders.map(nameOfProvince))}.`,
  ];
  return stage.control(art, {
    key: `province:${id}`,
    label: `${nameOfProvince(id)}, ${counted(points, "point")}`,
    note: notes.filter(Boolean).join(" "),
    action,
  });
}

/** @param {Stage} stage */
function camp(stage) {
  const { seats } = stage.view.table;
  const home = leadersIn(stage, null);
  const tents = seats.map(({ camp_legionnaires: count }, seat) =>
    at(
      [4 + spread(seat, seats.length, 37), 0],
      home.includes(seat) && at([-2, -1], leader(seat)),
      at([-7, 26, 0.9], piece(`camp:${seat}:${count}`, legionnaire(seat))),
      write(count, [9, 26, 13], "bold"),
    ),
  );
  const content = at(REGIONS.camp.centre, write("Camp", [0, -25, 12], "place"), tents);
  const counts = seats.map((player, seat) => `${nameOf(seat)} ${player.camp_legionnaires}`);
  return stage.control(s("g.province.home", {}, s("path.rim", { d: outline("camp") }), content), {
    key: "camp",
    label: "The military camp",
    note: `Legionnaires: ${listed(counts)}. Leaders: ${listed(home.map(nameOf))}.`,
  });
}
