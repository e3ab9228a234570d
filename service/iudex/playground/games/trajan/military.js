/** The map: provinces, leaders, legionnaires and their camp. */

/** @import { Schemas } from "../../api.js" */
/** @import { Stage } from "./index.js" */
import { s } from "../../dom.js";
import { at, piece, spread, write } from "../../drawing.js";
import { nameOf } from "../../seats.js";
import { listed } from "../../words.js";
import { caption, prose } from "../fittings.js";
import { area, order } from "./area.js";
import { outline, REGIONS, SEA_LANES } from "./geography.js";
import { gain, leader, legionnaire } from "./pieces.js";
import { forumTile } from "./tiles.js";
import { label, labels, T } from "./words.js";

/** @param {Stage} stage */
export function military(stage) {
  /** @param {Schemas["TrajanProvinceFace"]} face */
  const open = ({ id }) => Number(!!stage.offer(actionIn(stage, id)).preview);
  // Those that can be played are drawn last, so that no neighbour covers a part of their outline.
  const faces = stage.components.provinces.toSorted((a, b) => open(a) - open(b));
  const lands = faces.map((face) => province(stage, face));
  // Above all provinces, since a long name may reach over its border.
  const names = faces.map(({ id }) =>
    at(REGIONS[id].centre, caption(label("province", id), [0, -21, 11.5], 104, "place")),
  );
  const map = s(
    "svg.map",
    { viewBox: "0 0 462 300" },
    s("path.lanes", { d: SEA_LANES }),
    camp(stage),
    lands,
    s("g.names", { "aria-hidden": "true" }, names),
  );
  const orders = [
    order(stage, "recruit_legionnaire", T.recruit),
    order(stage, "deploy_legionnaire", T.deploy),
  ];
  return area(stage, "military", orders, map);
}

/**
 * @param {Stage} stage
 * @param {Schemas["TrajanProvince"]} id
 * @returns {Parameters<Stage["offer"]>[0]}
 */
function actionIn(stage, id) {
  const here = leadersIn(stage, id).some((seat) => seat === stage.view.seat);
  return here ? { type: "deploy_legionnaire" } : { type: "move_leader", province: id };
}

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
  const name = label("province", id);
  const action = actionIn(stage, id);
  const preview = stage.decision && stage.offer(action).preview;
  const promised = preview?.legionnaire_points ?? undefined;
  const worth = promised ?? points;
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
      at([-24, 7], laurel(worth, worth !== points)),
      prize && at([12, 8, 0.9], piece(`prize:${id}`, prize.art)),
      figures,
      gain(preview?.points, [-24, 25]),
    ),
  );
  const rivals = legionnaires.filter((seat) => seat !== stage.view.seat).length;
  const off = -stage.components.rival_legionnaire_points;
  return stage.control(art, {
    key: `province:${id}`,
    label: `${name}: ${promised === undefined ? T.points(points) : T.forYou(promised)}`,
    note: prose(
      rivals > 0 && T.lessRivals(points, off, rivals),
      prize && `${prize.label}: ${prize.note}`,
      present(T.leaders, leaders),
      present(T.legionnaires, legionnaires),
      `${T.borders}: ${labels("province", borders)}.`,
    ),
    action,
  });
}

/**
 * @param {number} points
 * @param {boolean} lessened Whether rivals have taken some off.
 */
const laurel = (points, lessened) => [
  s("circle.laurel", { r: 11, class: lessened && "lessened" }),
  write(points, [0, 0, 14], "numeral"),
];

/**
 * @param {string} pieces
 * @param {number[]} seats
 */
const present = (pieces, seats) => seats.length > 0 && `${pieces}: ${listed(seats.map(nameOf))}.`;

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
  const content = at(REGIONS.camp.centre, write(T.camp, [0, -25, 12], "place"), tents);
  const counts = seats.map((player, seat) => `${nameOf(seat)} ${player.camp_legionnaires}`);
  return stage.control(s("g.province.home", {}, s("path.rim", { d: outline("camp") }), content), {
    key: "camp",
    label: T.camp,
    note: prose(`${T.legionnaires}: ${listed(counts)}.`, present(T.leaders, home)),
  });
}
